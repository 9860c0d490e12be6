"""What a program for target sum is marked on."""

from collections.abc import Iterator, Sequence

from api.grader.assignment import Criterion
from api.grader.dialogue.exchanges import Exchange, broke_down, lines_of
from api.grader.dialogue.prompts import complains
from api.grader.evidence import Breach, Held, NothingShown, Observation, Question
from api.grader.games import shared
from api.grader.games.shared import (
    NO_WHOLE_GAME,
    DueResult,
    breakdown,
    judge_results,
    never_reached,
)
from api.grader.games.target_sum.record import SumFacts, SumGame, read_alike
from api.grader.games.target_sum.results import RESULTS, Results, winner_of
from api.grader.games.target_sum.totals import totals_shown
from domain.words import counted

_PROMPTS = ("Player 1, enter a number:", "Player 2, enter a number:")
_SOME_EDGES = ["Some totals at the edges of the margin."]
_WINS = {
    outcome: f"a win for {words.lower().removesuffix(' wins')}"
    for outcome, words in RESULTS.items()
}


def _runs(facts: SumFacts) -> Iterator[Observation]:
    for game in facts.games:
        if broke_down(game.exchanges):
            yield breakdown(game.exchanges, f"with {counted(len(game.typed), 'number')} entered")
        elif refusal := _refusal(game, facts.usual):
            yield refusal
    yield Held(f"Your program took every legal number in {counted(len(facts.games), 'game')}.")


def _game_end(facts: SumFacts) -> Iterator[Observation]:
    due = facts.rules.number_count
    reader = Results(facts.rules, _whole(facts))
    # One that gives its result and then crashes has ended its game, and `runs` has charged it.
    games = [
        game
        for game in _accepted(facts)
        if game.finished
        or len(game.numbers) > due
        or (len(game.numbers) == due and reader.read(game).results)
    ]
    for game in games:
        if (taken := len(game.numbers)) != due:
            did = "ended the game after" if game.finished else "was still asking after"
            statement = f"Player 2 enters {counted(due, 'number')}, but your program {did} {taken}."
            should_say = "Ask for the next number." if taken < due else "Give the result."
            yield Breach(statement, should_say, game.exchanges)
    right = f"Your program ended {counted(len(games), 'game')} after player 2's last number."
    yield Held(right) if games else NO_WHOLE_GAME


def _outcome(facts: SumFacts) -> Iterator[Observation]:
    # A program that takes the wrong count of numbers is judged on those that it took.
    games = _whole(facts)
    reader = Results(facts.rules, games)
    announced = [(game, reader.read(game)) for game in games]
    if not any(game.finished or said.results for game, said in announced):
        yield NothingShown("Your program never came to a result.")
        return
    results = []
    for (game, said), totals in zip(announced, totals_shown(games), strict=True):
        for entered, total in totals.items():
            if total.value != (due := sum(game.numbers[:entered])):
                statement = f"The total was {due}, but your program said {total.value}."
                yield Breach(statement, f"Total: {due}", game.exchanges, [total])
        winner = winner_of(facts.rules, game.target, sum(game.numbers))
        situation = (
            f"The total was {sum(game.numbers)} against a target of {game.target}, and the "
            f"margin is {facts.rules.tolerance}. So {RESULTS[winner].lower()}"
        )
        doubt = "" if game.finished or said.results else "It broke down there."
        results.append(
            DueResult(said, [winner], situation, RESULTS[winner], game.exchanges, (), doubt)
        )
    yield from judge_results(results, _WINS)
    for game in filter(reader.is_early, games):
        statement = "Your program also names a winner before the last number."
        yield Question(statement, "Accept it?", game.exchanges)
    yield from never_reached(_SOME_EDGES if facts.is_cut_short else ())
    yield Held(f"Your program named the right winner in {counted(len(games), 'game')}.")


def _bad_input(facts: SumFacts) -> Iterator[Observation]:
    for game in facts.bad_inputs:
        if not game.refused_target(facts.usual):
            statement = f"Your program accepted a target of {game.target}."
            yield Breach(statement, "Ask again.", game.replies[0])
        elif broke_down(game.replies[0]):
            yield breakdown(game.exchanges, "at the target")
        elif len(game.typed) <= len(facts.usual.typed):
            statement = f"Your program did not ask again after refusing a target of {game.target}."
            yield Breach(statement, "Ask again.", game.exchanges)
    refused = " and ".join(str(game.target) for game in facts.bad_inputs)
    held = Held(f"Your program refused targets of {refused}, and play went on.")
    yield held if refused else NO_WHOLE_GAME


def _wording(facts: SumFacts) -> Iterator[Observation]:
    usual = facts.usual
    for at, reply in enumerate(usual.replies):
        due, asked = _PROMPTS[at > 0], reply[0].asked if reply else ""
        if _bare(asked) != _bare(due):
            statement = "Your program does not ask for this number as the assignment's tests do."
            yield Breach(statement, due, usual.exchanges, line=asked)
    games = [game for game in _whole(facts) if game.finished]
    for game in games:
        if {*map(_bare, lines_of(game.replies[-1]))}.isdisjoint(map(_bare, RESULTS.values())):
            statement = "Your program does not word its result as the assignment's tests do."
            due = RESULTS[winner_of(facts.rules, game.target, sum(game.numbers))]
            yield Breach(statement, due, game.exchanges)
    held = Held("Your program's prompts and results are worded as in the assignment.")
    yield held if games else NO_WHOLE_GAME


def _bare(text: str) -> str:
    return "".join(text.lower().split())


def _accepted(facts: SumFacts) -> list[SumGame]:
    return [game for game in facts.games if not _refusal(game, facts.usual)]


def _whole(facts: SumFacts) -> list[SumGame]:
    """Return the games that took as many numbers as usual, and then asked for no more."""
    count = len(facts.usual.numbers) if facts.usual.finished else facts.rules.number_count
    return [game for game in _accepted(facts) if len(game.numbers) == count]


def _refusal(game: SumGame, usual: SumGame) -> Breach | None:
    if game.refused_target(usual) and not broke_down(game.replies[0]):
        reply = game.replies[0]
        statement = f"Your program refused a target of {game.target}, which is legal."
        return Breach(statement, "Ask player 2 for a number.", reply, (), _doubt(reply, usual))
    if len(game.typed) > len(usual.typed) and usual.finished:
        # A program that takes more numbers than it usually does has turned one down.
        replies = zip(game.numbers, game.replies[1:], usual.replies[1:-1], strict=False)
        for number, reply, usual_reply in replies:
            if complains(lines_of(reply)) or not read_alike(reply, usual_reply):
                statement = f"Your program refused {number} from player 2, which is legal."
                return Breach(statement, "Take the number.", reply, (), _doubt(reply, usual))
    return None


def _doubt(reply: Sequence[Exchange], usual: SumGame) -> str:
    """Return why a reply may be no refusal: it asks something new, and makes no complaint."""
    lines = lines_of(reply)
    last = "".join(lines[-1:])
    is_usual = any(one.lines[-1] in last for one in usual.prompts if one.lines)
    return (
        "" if complains(lines) or is_usual or "?" not in last else "It may only be asking about it."
    )


CRITERIA = {
    "runs": shared.runs(20, _runs),
    "game_end": shared.game_end(20, _game_end),
    "outcome": shared.outcome(
        60, "The winner is shown and right, as is any total that is printed.", _outcome
    )._replace(starter_weight=50),
    "bad_input": shared.bad_input(_bad_input),
    "wording": Criterion(
        0,
        "The wording",
        "The prompts and the result are those of the assignment's test cases, spaces and letter "
        "case aside.",
        _wording,
        depends_on=("runs", "game_end"),
        starter_weight=10,
    ),
}
