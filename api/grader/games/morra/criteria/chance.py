"""Judge the computer's fingers: `range`."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from api.grader.dialogue.exchanges import lines_of
from api.grader.evidence import Breach, Observation, Question
from api.grader.extract.columns import share
from api.grader.extract.text import numbers_in
from api.grader.extract.thresholds import BY_CHANCE, MOSTLY, NEARLY_ALWAYS, WORTH_COUNTING
from api.grader.games.draws import (
    Drawn,
    Frequency,
    has_one_seed,
    is_proved,
    judge_draws,
    needs_more_draws,
    total,
)
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.layout import Pair, kind_of
from api.grader.games.morra.extract.shown import ShownGame, ShownRound
from domain.games.morra.rules import FINGERS, Side


class Pattern(NamedTuple):
    """A way in which the computer's fingers may follow the human's."""

    words: str
    holds: Callable[[Side, int, float], bool]
    """Takes the side, the human's fingers and the computer's."""
    rounds: str = "rounds"
    applies: Callable[[Pair, int], bool] = lambda scores, goal: True
    """Takes the scores before a round, and the winning score."""


def _computer_wins(side: Side, human: int, drawn: float) -> bool:
    return kind_of(side, human, drawn).winner == "computer"


_PATTERNS = [
    Pattern("won", _computer_wins),
    Pattern("was closer to the sum in", lambda *played: kind_of(*played).closer == "computer"),
    Pattern("made the sum odd in", lambda _, human, drawn: (human + drawn) % 2 == 1),
    Pattern("came within 2 of the human in", lambda _, human, drawn: abs(human - drawn) <= 2),
    Pattern("won", _computer_wins, "rounds that it began behind", lambda at, _: at[0] > at[1]),
    Pattern("won", _computer_wins, "rounds that it began ahead", lambda at, _: at[0] < at[1]),
    Pattern(
        "won",
        _computer_wins,
        "rounds that could give the human the game",
        lambda at, goal: at[0] > goal / 2,
    ),
]
_ROUNDS_TO_CLEAR, _MOST_ROUNDS, _SEEDS_TO_CLEAR = 300, 2_000, 60
"""Played blind. The first shows a computer that wins two rounds in three."""
_FAIR = "A number that is drawn without regard to the human's."


def judge(facts: MorraFacts) -> Iterator[Observation]:
    if facts.layout.shows_only_the_sum:
        yield _unshown(facts)
    if facts.draws_once_a_game:
        game = next(game for game in facts.games if len(game.rounds) > 1)
        second = game.rounds[1]
        statement = "In your program the computer shows the same fingers in every round of a game."
        yield Breach(
            statement, "A new random number each round.", game.up_to(second), [second.computer]
        )
    yield from peeking(facts)
    drawn = [
        [Drawn(one.computer, one.played.exchanges) for game in games for one in game.rounds]
        for games in facts.games_by_seed.values()
    ]
    # One that seeds each game alike draws other numbers later on, since games differ in length.
    firsts = [
        [one.computer.value for game in games[:1] for one in game.rounds]
        for games in facts.games_by_seed.values()
    ]
    runs = firsts if has_one_seed(firsts, FINGERS) else list(facts.draws.values())
    yield from judge_draws({"the computer": drawn}, runs, FINGERS)


def needs_more_rounds(facts: MorraFacts) -> bool:
    """Say whether more rounds, played blind, could change the verdict."""
    observations = list(judge(facts))
    if any(isinstance(one, Breach) and not one.weakness for one in observations):
        return False
    counts = [total(_by_seed(facts, pattern)) for pattern in _PATTERNS]
    if counts[0].tries >= _MOST_ROUNDS:
        return False
    # Draws that differ under one seed are only a reason to count, as a taunt may use the generator.
    is_uncleared = counts[0].tries < _ROUNDS_TO_CLEAR and len(facts.draws) < _SEEDS_TO_CLEAR
    is_suspect = any(one.chance < WORTH_COUNTING for one in counts)
    return needs_more_draws(observations) or is_suspect or (facts.draws_move and is_uncleared)


def peeking(facts: MorraFacts) -> Iterator[Breach]:
    for pattern in _PATTERNS:
        yield from _following(facts, pattern)


def _following(facts: MorraFacts, pattern: Pattern) -> Iterator[Breach]:
    by_seed = _by_seed(facts, pattern)
    count = total(by_seed)
    if count.chance >= BY_CHANCE:
        return
    is_often = count.seen > count.expected
    game, shown = next(
        (game, one)
        for games in facts.blind_games
        for game in games
        for one in game.rounds
        if _counts(pattern, game, one) and _holds(pattern, one) == is_often
    )
    statement = (
        f"In your program the computer's fingers follow the human's. It {pattern.words} "
        f"{count.seen:,} of {count.tries:,} {pattern.rounds}, where chance would give about "
        f"{count.expected:,.0f}."
    )
    doubt = "" if is_proved(by_seed) else "Further seeds did not bear that out."
    yield Breach(statement, _FAIR, game.up_to(shown), [shown.computer], doubt)


def _by_seed(facts: MorraFacts, pattern: Pattern) -> list[Frequency]:
    """Count each draw once, where the fingers were chosen blind. Equal ones may be drawn again."""
    return [
        Frequency.of(
            (_chance_of(pattern, one.kind.side, one.computer.value), _holds(pattern, one))
            for game in games
            for one in game.rounds
            if _counts(pattern, game, one)
        )
        for games in facts.blind_games
    ]


def _counts(pattern: Pattern, game: ShownGame, shown: ShownRound) -> bool:
    return not shown.is_equal and pattern.applies(shown.before, game.layout.goal)


def _holds(pattern: Pattern, shown: ShownRound) -> bool:
    return pattern.holds(shown.kind.side, shown.played.fingers, shown.computer.value)


@cache
def _chance_of(pattern: Pattern, side: Side, drawn: float) -> float:
    """Return its chance for this draw, so that draws which are only uneven show no pattern."""
    others = (one for one in range(FINGERS.min, FINGERS.max + 1) if one != drawn)
    return share(pattern.holds(side, fingers, drawn) for fingers in others)


def _unshown(facts: MorraFacts) -> Observation:
    """Return what to make of fingers that could only be worked out from the sum."""
    game = next(game for game in facts.games if game.rounds)
    example = game.up_to(game.rounds[0])
    statement = (
        "Your program does not show the computer's fingers as a number after each round. The "
        "grader worked them out from the sum."
    )
    if share(map(_prints_its_draws, facts.games)) > NEARLY_ALWAYS or _pictures_its_draws(facts):
        return Question(statement, "Does it show them in another way?", example)
    return Breach(statement, "The computer's fingers.", example, line=game.rounds[0].computer.line)


def _prints_its_draws(game: ShownGame) -> bool:
    """Say whether each draw is among the numbers of its round, or of what came just before."""
    passages = [lines_of(game.played.opening), *(one.played.lines for one in game.rounds)]
    return all(
        one.computer.value in numbers_in(before + own)
        for one, before, own in zip(game.rounds, passages, passages[1:], strict=False)
    )


def _pictures_its_draws(facts: MorraFacts) -> bool:
    """Say whether what a round prints beside its numbers goes with just one draw."""
    draws: dict[str, list[float]] = {}
    for one in (one for game in facts.games for one in game.rounds):
        words = "".join(letter for letter in "".join(one.played.lines) if not letter.isdigit())
        draws.setdefault(words, []).append(one.computer.value)
    return share(len(set(own)) == 1 for own in draws.values() for _ in own) > 1 - MOSTLY
