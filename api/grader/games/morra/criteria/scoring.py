"""Judge each round's winner and scores: `scoring`."""

from collections.abc import Iterator, Sequence

from api.grader.evidence import Breach, Held, NothingShown, Observation, Question
from api.grader.extract.text import numbers_in
from api.grader.extract.thresholds import MOSTLY
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.layout import PLAYERS, Pair, points_due
from api.grader.games.morra.extract.shown import ShownGame, ShownRound
from api.grader.games.morra.extract.winners import round_winners
from api.grader.games.shared import DueResult, judge_results
from domain.words import counted

_WINNERS: dict[str, str] = {player: f"a round won by the {player}" for player in PLAYERS}


def judge(facts: MorraFacts) -> Iterator[Observation]:
    for one in _observe(facts):
        # Whichever fault comes first, a side that is ignored is the first thing to mend.
        if isinstance(one, Breach) and (mistake := facts.mistaken_side):
            one = one._replace(statement=f"Your program {mistake}. {one.statement}")
        yield one


def _observe(facts: MorraFacts) -> Iterator[Observation]:
    layout = facts.layout
    games = [
        game
        for game in facts.games
        if game.rounds and all(float(one.computer.value).is_integer() for one in game.rounds)
    ]
    if not games:
        yield NothingShown("In your program the computer's fingers were never a whole number.")
        return
    first = games[0].rounds[0]
    example = games[0].up_to(first)
    if layout.scores is None:
        statement = "Your program does not show both players' points after a round."
        should_say = "Both scores, after every round."
        yield Breach(statement, should_say, example, doubt=layout.doubt, line=first.computer.line)
    if not facts.recording.side_is_asked:
        statement = "Your program was not seen to ask for odds or evens."
        yield Question(statement, "Can a side be chosen?", example)
    for game in games:
        yield from _wrong_scores(facts, game)
    winners = (
        DueResult(
            announced,
            [one.kind.winner],
            f"The human had {one.kind.side} and the sum was "
            f"{one.played.fingers + one.computer.value}, so the {one.kind.winner} won the round",
            f"The {one.kind.winner} wins the round.",
            game.up_to(one),
            [one.computer],
            facts.doubt_of_side(game),
        )
        for game, one, announced in round_winners(games)
    )
    yield from judge_results(winners, _WINNERS)
    for played in (one for game in facts.games for one in game.unread):
        statement = "The grader did not find the computer's fingers in this round of your program."
        yield Question(statement, "Is the round right?", played.exchanges)
    if layout.scores and layout.running:
        yield from _unshown_last_scores(games)
    elif layout.scores:
        statement = "Your program shows the points of each round rightly, but no running score."
        yield Question(statement, "Is that enough?", example)
    rounds = counted(sum(len(game.rounds) for game in games), "round")
    yield Held(f"In {rounds}, your program gave the right winner and scores for unequal fingers.")


def wrong_score(facts: MorraFacts, game: ShownGame, shown: ShownRound, due: Pair) -> Breach:
    """Return the fault of a round that gave other points than those that are due."""
    which = int(shown.points[0] == due[0])
    player, before = PLAYERS[which], shown.before[which]
    fingers, drawn = shown.played.fingers, shown.computer.value
    prize = game.layout.rules.round_points * (shown.kind.winner == player)
    earned = [f"{counted(prize, 'point')} for winning the round"] if prize else []
    if due[which] > prize:
        why = "equal fingers" if shown.is_equal else "being closer to the sum"
        earned.append(f"a bonus of {due[which] - prize} for {why}")
    if not shown.is_equal and shown.kind.closer != player:
        earned.append("no bonus, being further from the sum")
    if not prize:
        earned.insert(0, "nothing for losing the round")
    change = f"go from {before} to {before + due[which]}" if due[which] else f"stay at {before}"
    statement = (
        f"The human had {shown.kind.side} and showed {fingers}, and the computer showed {drawn}, "
        f"so the sum was {fingers + drawn}. The {player} earns {', and '.join(earned)}. That "
        f"score should {change}, but your program said "
        f"{shown.after[which]}."
    )
    if shown is game.rounds[0] and game.played.number > 1 and game.layout.carries_over:
        statement = f"Your program does not set the scores back to 0 for a new game. {statement}"
    should_say = f"A score of {before + due[which]} for the {player}."
    rests_on = game.score(shown, which), shown.computer
    return Breach(statement, should_say, game.up_to(shown), rests_on, facts.doubt_of_side(game))


def _unshown_last_scores(games: Sequence[ShownGame]) -> Iterator[Question]:
    """Yield a question if the last scores are often nowhere, not even among the result's words."""
    whole = [game for game in games if game.is_whole]
    unshown = [
        game
        for game in whole
        if not game.rounds[-1].score_lines
        and not set(game.scores) <= set(numbers_in(game.ending.lines))
    ]
    if unshown and len(unshown) > (1 - MOSTLY) * len(whole):
        statement = "Your program does not show the scores after the last round of a game."
        yield Question(statement, "Accept it?", unshown[0].ending.exchanges)


def _wrong_scores(facts: MorraFacts, game: ShownGame) -> Iterator[Observation]:
    for one in game.rounds if game.layout.scores and not game.unread else ():
        due = points_due(game.layout.rules, one.kind.side, one.played.fingers, one.computer.value)
        if one.is_equal:
            continue
        if one.score_lines and one.points != due:
            yield wrong_score(facts, game, one, due)
        elif not one.score_lines and one is not game.rounds[-1]:
            statement = "The grader did not find the scores in this round of your program."
            yield Question(statement, "Are they shown, and right?", game.up_to(one))
