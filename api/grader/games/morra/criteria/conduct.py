"""Judge how a program takes its answers: `runs`, `play_again`, `bad_input` and `side`."""

from collections.abc import Iterator
from dataclasses import replace

from api.grader.dialogue.exchanges import broke_down
from api.grader.evidence import Breach, Held, Observation, Question
from api.grader.extract.thresholds import FEWEST_FOR_A_PATTERN
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.shown import ShownGame, read_games
from api.grader.games.morra.extract.winners import leader
from api.grader.games.morra.record import GAMES_IN_A_SITTING, PlayedGame, Recording, Sitting
from api.grader.games.shared import GUESSED, NO_WHOLE_GAME, breakdown, misleading
from domain.words import counted


def runs(facts: MorraFacts) -> Iterator[Observation]:
    games = facts.games
    taken = {one.fingers for game in games for one in game.unread}
    taken |= {one.played.fingers for game in games for one in game.rounds}
    for played in (one for game in games for one in game.refused):
        typed = counted(played.fingers, "finger")
        yield Breach(
            f"Your program did not play the round with {typed}, which is a legal move.",
            "Play the round.",
            played.exchanges,
            doubt="It took that number at other times." if played.fingers in taken else "",
            line=next(iter(played.lines), None),
        )
    # A crash in a game that should have been over is the fault of its late end.
    overdue = {id(game.played) for game in games if _is_overdue(game)}
    broken = [game for game in facts.recording.games if game.crashed]
    for game in () if _runs_out_of_room(facts.recording) else broken:
        if id(game) not in overdue:
            when = f"in round {len(game.rounds)} of game {game.number}"
            yield breakdown(game.rounds[-1].exchanges, when, guessed=game.guessed)
    rounds = counted(sum(len(game.played.rounds) for game in games), "round")
    yield Held(f"Your program took every legal move in {rounds}.")


def play_again(facts: MorraFacts) -> Iterator[Observation]:
    recording = facts.recording
    sittings = [one for one in recording.sittings if one.games and one.games[-1].finished]
    for game in facts.games:
        if game.restarted:
            ask = "Was that another game, and was it offered?"
            yield Question("Your program began the scores again.", ask, game.ending.exchanges)
    if not any(game.finished for game in recording.games):
        yield NO_WHOLE_GAME
        return
    for sitting in sittings:
        yield from _disobedience(sitting)
    if _runs_out_of_room(recording):
        full = next(game for game in recording.games if game.crashed)
        yield breakdown(full.rounds[-1].exchanges, f"in game {full.number} of a run")
    if not any(game.finished and game.number == GAMES_IN_A_SITTING for game in recording.games):
        statement = f"Another fault ended your program before game {GAMES_IN_A_SITTING} was over."
        yield Question(statement, "Could it play that many otherwise?")
    yield from misleading(recording.misleading_offers)
    yield Held(
        f"Your program went on and stopped as it was asked to, and played {GAMES_IN_A_SITTING} "
        "games in a row."
    )


def bad_input(facts: MorraFacts) -> Iterator[Observation]:
    games = facts.recording.bad_inputs
    for game in games:
        bad, *rest = game.rounds
        typed = counted(bad.fingers, "finger")
        if broke_down(bad.exchanges):
            yield breakdown(bad.exchanges, "in the first round")
        elif not game.looks_refused(0):
            statement = f"Your program played a round with {typed}."
            yield Breach(statement, "Ask again.", bad.exchanges, line=next(iter(bad.lines), None))
        elif all(map(game.looks_refused, range(1, len(game.rounds)))):
            statement = f"Your program did not go on with the game after it refused {typed}."
            yield Breach(statement, "Ask again.", (rest or [bad])[-1].exchanges)
        else:
            yield from _ignored_retry(facts, game)
    if refused := " and ".join(str(game.rounds[0].fingers) for game in games):
        yield Held(f"Your program refused {refused} fingers, and play went on.")


def side(facts: MorraFacts) -> Iterator[Observation]:
    recording, should_say = facts.recording, "Ask for odds or evens, before a game's first round."
    if not recording.side_is_asked:
        is_unsure = recording.has_unexplained_question
        doubt = "One of its questions was not understood." if is_unsure else ""
        opening = recording.games[0].opening
        yield Breach("Your program did not ask for a side.", should_say, opening, doubt=doubt)
        return
    for game in facts.games:
        played = game.played
        if (later := played.side_asked_after - {0}) and not game.restarted:
            exchanges = played.rounds[min(later) - 1].exchanges
            statement = "Your program asked for the side after the game had begun."
            yield Breach(statement, should_say, exchanges, line=exchanges[-1].asked)
        elif not played.side_asked_after:
            statement = f"Your program did not ask for the side in game {played.number}."
            is_unsure = sum(bool(one.answer) for one in played.opening) > 1
            doubt = "One of its questions may have been for that." if is_unsure else ""
            yield Breach(statement, should_say, played.opening, doubt=doubt)
    if all(game.times_asked > 1 for game in recording.games):
        statement = "Your program asks for the side twice before a game."
        yield Question(statement, "Accept it?", recording.games[-1].opening)
    games = counted(len(facts.games), "game")
    yield Held(f"Your program asked for the side once, at the start of each of {games}.")


def _ignored_retry(facts: MorraFacts, game: PlayedGame) -> Iterator[Breach]:
    """Yield the fault of asking again, and then playing the fingers that were refused."""
    layout, (bad, *rest) = facts.layout, game.rounds
    for one in read_games(layout, [replace(game, rounds=rest)])[0].rounds:
        fingers, computer = one.played.fingers, one.computer.value
        is_usual = layout.scores and layout.is_steady and not one.is_equal
        if is_usual and leader(one.points) != leader(layout.points(game.side, fingers, computer)):
            statement = (
                f"Your program asked again after {bad.fingers}, but did not play the round with "
                f"{fingers}."
            )
            exchanges = bad.exchanges + one.played.exchanges
            yield Breach(statement, "A round with the new number.", exchanges, [one.computer])


def _disobedience(sitting: Sitting) -> Iterator[Observation]:
    played, ending = len(sitting.games), sitting.games[-1].rounds[-1].exchanges
    after = f"after game {played}"
    if sitting.obeyed or (played >= GAMES_IN_A_SITTING and sitting.wish != "stop"):
        return
    if sitting.wish is None or not sitting.closing:
        did = "ended" if sitting.wish is None else "began another game"
        statement = f"Your program {did} {after} without waiting to hear whether to play again."
        was_asked = any(one.answer for one in ending[1:])
        doubt = "Its last question may have been the offer." if was_asked else ""
        should_say = "Ask whether to play another game, and wait for the answer."
        yield Breach(statement, should_say, ending, doubt=doubt)
        return
    closing = sitting.closing
    if broke_down(closing):
        wish = "stop" if sitting.wish == "stop" else "play again"
        yield breakdown(closing, f"when asked to {wish} {after}", guessed=sitting.guessed)
        return
    # Where it refused every answer, the one to show is the one that it offered.
    first = closing[0]
    is_refused = len(closing) > 1 and closing[1].answer == first.answer
    told = f'Given "{first.answer}" {after},'
    if sitting.wish == "stop":
        statement, should_say = f"{told} your program did not stop.", "Show the history, and end."
    else:
        statement, should_say = f"{told} your program began no new game.", "Begin a new game."
    doubt = GUESSED if sitting.guessed else closing[-1].output.doubt
    shown = closing[:1] if is_refused else closing
    yield Breach(statement, should_say, shown, doubt=doubt, line=next(iter(first.lines), None))


def _is_overdue(game: ShownGame) -> bool:
    """Say whether fingers were asked for after a round that ends a game under every reading."""
    went_on = game.rounds[:-1] if game.is_read_to_its_end else game.rounds
    goal = game.layout.rules.winning_score
    return any(max(one.after) >= goal and len(set(one.after)) > 1 for one in went_on)


def _runs_out_of_room(recording: Recording) -> bool:
    """Say whether it breaks at about the same later game of every run, as a full array does."""
    numbers = [game.number for game in recording.games if game.crashed]
    if len(numbers) < FEWEST_FOR_A_PATTERN or min(numbers) == 1:
        return False
    # An array of rounds fills in a game that varies a little with the games' lengths.
    farthest = max(game.number for game in recording.games)
    long_runs = sum(len(sitting.games) >= max(numbers) for sitting in recording.sittings)
    return farthest <= 1.5 * min(numbers) + 1 and len(numbers) >= long_runs / 2
