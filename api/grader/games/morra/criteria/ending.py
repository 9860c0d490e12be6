"""Judge when each game ends and who is said to win: `game_end` and `outcome`."""

from collections.abc import Iterator, Sequence

from api.grader.evidence import Breach, Held, NothingShown, Observation, Question
from api.grader.extract.announcements import Announced
from api.grader.extract.parties import DRAW
from api.grader.extract.thresholds import FEWEST_SAMPLES
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.layout import PLAYERS, readings
from api.grader.games.morra.extract.shown import ShownGame, ShownRound
from api.grader.games.morra.extract.winners import GameResults, leader, names_a_game_winner
from api.grader.games.shared import NO_WHOLE_GAME, DueResult, judge_results, never_reached
from domain.games.morra.rules import MorraRules, outcome_at
from domain.words import counted

_RESULTS = {DRAW: "a draw"} | {player: f"a win for the {player}" for player in PLAYERS}


def game_end(facts: MorraFacts) -> Iterator[Observation]:
    rules, games = facts.layout.rules, facts.kept_games
    allowed = readings(rules, "joint_finish")
    ended = [game for game in games if game.has_ended]
    # Whatever its points are, they cannot bring every game to an end after the same round.
    is_fixed = len(ended) >= FEWEST_SAMPLES and len({len(game.rounds) for game in ended}) == 1
    goal = rules.winning_score
    for game in games:
        for one in game.ordinary_rounds:
            if all(_result(reading, one) for reading in allowed):
                statement = f"{_standing(one)}, and {goal} ends it. Yet your program went on."
                yield _untimely(facts, game, one, statement, is_fixed=is_fixed)
        last = game.rounds[-1]
        if game.is_whole and not any(_result(reading, last) for reading in allowed):
            statement = f"{_standing(last)}, and it takes {goal} to win. Yet your program ended it."
            if is_fixed:
                length = counted(len(game.rounds), "round")
                statement = f"Your program ends every game after {length}. {statement}"
            yield _untimely(facts, game, last, statement, is_fixed=is_fixed)
    endless = [game for game in games if not game.played.crashed and not game.played.finished]
    if not ended and (longest := max(endless, key=lambda game: len(game.rounds), default=None)):
        rounds = counted(len(longest.rounds), "round")
        statement = f"Your program never ended a game, though one had {rounds}."
        should_say = f"The result, once a player has {goal} points."
        yield Breach(statement, should_say, longest.ending.exchanges)
    yield from never_reached(facts.unseen)
    on_time = (
        f"In {counted(len(ended), 'game')} your program played neither too few rounds nor too "
        f"many.{facts.by_own_points}"
    )
    yield Held(on_time) if ended else NO_WHOLE_GAME


def _untimely(
    facts: MorraFacts, game: ShownGame, shown: ShownRound, statement: str, *, is_fixed: bool
) -> Breach:
    is_early = shown is game.rounds[-1] and game.is_whole
    should_say = "Ask for the next round's fingers." if is_early else "The result of the game."
    doubt = "" if is_fixed else _doubt_of_scores(facts, game, shown)
    line = shown.score_lines and shown.score_lines[shown.after[0] < shown.after[1]]
    return Breach(statement, should_say, game.up_to(shown), doubt=doubt, line=line)


def outcome(facts: MorraFacts) -> Iterator[Observation]:
    ended = [game for game in facts.kept_games if game.has_ended]
    if not ended:
        yield NO_WHOLE_GAME
    elif any(game.ordinary_rounds for game in ended):
        yield from _results(facts, ended)
    elif any(map(names_a_game_winner, ended)):
        statement = "Your program's games have one round."
        yield Question(statement, "Is the result right?", ended[0].ending.exchanges)
    else:
        yield NothingShown("Your program ends after one round, and gives no result of a game.")


def _results(facts: MorraFacts, ended: Sequence[ShownGame]) -> Iterator[Observation]:
    # A game that ends at another score than the rules' is judged by the program's own goal.
    goal, reader = facts.kept.value.goal, GameResults(facts.kept_games)
    allowed = readings(
        facts.layout.rules.model_copy(update={"winning_score": goal}), "joint_finish"
    )
    # A crash in place of a result is charged to `runs`.
    read = ((game, reader.read(game)) for game in ended)
    results = [(game, said) for game, said in read if game.is_whole or said.results]
    if not results:
        yield NothingShown("Your program broke down at the end of every game, before its result.")
        return
    given = {leader(game.scores) for game, _ in results}
    for game in ended:
        if leader(game.scores) not in given:
            standing = _standing(game.rounds[-1], "ended")
            statement = f"{standing}. Your program broke down in every such game."
            yield Question(statement, "Would its result be right?", game.ending.exchanges)
    due = list(_due(facts, allowed, results))
    yield from judge_results(due, _RESULTS)
    yield from _mixed_readings(allowed, results)
    yield from never_reached(facts.unseen)
    games = counted(len(due), "game")
    yield Held(f"Your program named the right result in {games}.{facts.by_own_points}")


def _due(
    facts: MorraFacts, allowed: Sequence[MorraRules], results: Sequence[tuple[ShownGame, Announced]]
) -> Iterator[DueResult]:
    """Yield each result that was due, beside what was announced."""
    goal = allowed[0].winning_score
    level = {said.results for game, said in results if leader(game.scores) == DRAW}
    for game, said in results:
        last, doubt = game.rounds[-1], ""
        is_late = any(all(_result(way, one) for way in allowed) for one in game.ordinary_rounds)
        fair = [result for way in allowed if (result := _result(way, last))]
        if (is_late and min(game.scores) >= goal) or not (fair or said.results):
            continue  # No result is due at such a score, and `game_end` has charged it.
        if not fair:
            fair, doubt = [leader(game.scores)], "But the game ended before anyone had won."
        elif leader(game.scores) == DRAW and level >= {(player,) for player in PLAYERS}:
            doubt = "It may have a fair way of its own to break a tie."
        due = " or ".join(_RESULTS[one] for one in dict.fromkeys(fair))
        yield DueResult(
            said,
            fair,
            f"{_standing(last, 'ended')}. That is {due}",
            f"{due.capitalize()}.",
            game.ending.exchanges,
            doubt=_doubt_of_scores(facts, game, last) or doubt,
        )


def _mixed_readings(
    allowed: Sequence[MorraRules], results: Sequence[tuple[ShownGame, Announced]]
) -> Iterator[Question]:
    """Yield a question if each joint finish has a fair result, and no one reading gives all."""
    goal = allowed[0].winning_score
    for game, said in results:
        last = game.rounds[-1]
        if max(last.before) < goal <= min(last.after) and said.results:
            allowed = [way for way in allowed if (_result(way, last),) == said.results]
            if not allowed:
                standing = _standing(last, "ended")
                statement = f"{standing}. Your program settles such games in more than one way."
                yield Question(statement, "Accept it?", game.ending.exchanges)
                return


def _result(rules: MorraRules, shown: ShownRound) -> str | None:
    """Return the winner or `DRAW`, if the game is over after this round."""
    human, computer = shown.after
    gainer = leader(shown.points)
    winner = shown.kind.winner if gainer == DRAW else PLAYERS[gainer != "human"]
    result = outcome_at(rules, int(human), int(computer), winner)
    return result and result.removesuffix("_wins")


def _standing(shown: ShownRound, verb: str = "stood at") -> str:
    return f"The game {verb} {shown.after[0]} for the human and {shown.after[1]} for the computer"


def _doubt_of_scores(facts: MorraFacts, game: ShownGame, shown: ShownRound) -> str:
    is_hidden = not shown.score_lines and any(one.is_equal for one in game.rounds)
    if facts.kept.doubt or not is_hidden or game.layout.scores:
        return facts.kept.doubt
    return "Its points for equal fingers were not shown."
