"""Where one program prints its dice, health and count of turns, learned from many turns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from domain.games.dice_health.reading.record import Game, looks_like_a_turn
from domain.games.dice_health.rules import DIE, DiceHealthRules, score_roll
from domain.grading.reading.dialogue import Exchange, lines_of
from domain.grading.reading.figures import Column, Figure, columns_of, share
from domain.grading.reading.labels import words_beside
from domain.grading.reading.text import parse, vocabulary

_HEALTH = vocabulary("health helth heath healt hp life live")
_MOSTLY = 0.8
_FEWEST_DISTINCT = 8


@dataclass(frozen=True)
class Layout:
    rules: DiceHealthRules
    usual: Counter[str]
    """The templates of an ordinary turn's lines, and how many of each it may print."""
    dice: tuple[Figure, Figure]
    health: Figure | None
    count: Figure | None
    sure: bool
    """Whether the health, or its absence, is certain enough to take a mark away."""


class _Sample(NamedTuple):
    """A turn with no opening mixed into it."""

    lines: list[str]
    follows_another: bool


def learn_layout(rules: DiceHealthRules, games: Sequence[Game]) -> Layout | None:
    samples = [sample for game in games for sample in _samples(game.parts[:-1])]
    is_scant = len({tuple(sample.lines) for sample in samples}) < _FEWEST_DISTINCT
    if is_scant:  # Its games are short or all alike, so their last turns must serve as well.
        samples = [sample for game in games for sample in _samples(game.parts)]
    columns = columns_of([sample.lines for sample in samples])
    columns = [one for one in columns if one.coverage > _MOSTLY and len(set(one.found)) > 1]
    steps = [_steps(samples, column) for column in columns]
    ticks = [share(step == 1 for step in own if step is not None) for own in steps]
    others = [at for at in range(len(columns)) if ticks[at] <= _MOSTLY]
    pairs = [
        (columns[first], columns[second])
        for first, second in combinations(filter(lambda at: _is_die(columns[at]), others), 2)
        if _are_apart(columns[first], columns[second])
    ]
    if not pairs:
        return None

    def fit(dice: tuple[Column, Column], health: int) -> float:
        both = zip(steps[health], _changes(rules, dice), strict=True)
        return share(step == due for step, due in both if step is not None and due is not None)

    def rank(choice: tuple[tuple[Column, Column], int]) -> tuple[bool, bool, float, float]:
        dice, health = choice
        named = _is_named_health(samples, columns[health])
        coverage = dice[0].coverage + dice[1].coverage + columns[health].coverage
        return fit(dice, health) > 0.95, named, round(fit(dice, health), 2), coverage

    dice, best = max(((pair, health) for pair in pairs for health in others), key=rank)
    _, named, fitness, _ = rank((dice, best))
    is_health = named or fitness > 0.4
    counts = [one for at, one in enumerate(columns) if _MOSTLY < ticks[at] == max(ticks)]
    count = max(counts, key=_count_rank, default=None)
    usual: Counter[str] = Counter()
    for sample in samples:
        usual |= Counter(parse(line).template for line in sample.lines)
    return Layout(
        rules,
        usual,
        (dice[0].figure, dice[1].figure),
        columns[best].figure if is_health else None,
        count and count.figure,
        sure=is_health or not any(min(columns[at].found) < rules.odd_change for at in others),
    )


def _samples(parts: Sequence[list[Exchange]]) -> list[_Sample]:
    turns = [part for before, part in pairwise(parts) if looks_like_a_turn(part, before)]
    return [_Sample(lines_of(part), at > 0) for at, part in enumerate(turns)]


def _steps(samples: Sequence[_Sample], column: Column) -> list[float | None]:
    values = column.values
    return [
        value - before
        if sample.follows_another and value is not None and before is not None
        else None
        for sample, value, before in zip(samples, values, [None, *values], strict=False)
    ]


def _changes(rules: DiceHealthRules, dice: tuple[Column, Column]) -> list[int | None]:
    return [
        None if first is None or second is None else score_roll(rules, int(first), int(second))[1]
        for first, second in zip(dice[0].values, dice[1].values, strict=True)
    ]


def _is_die(column: Column) -> bool:
    """A faulty die may be a face off at either end. A sum or a health strays much further."""
    return share(DIE.min - 1 <= value <= DIE.max + 1 for value in column.found) > 0.9


def _are_apart(one: Column, other: Column) -> bool:
    return all(a != b for a, b in zip(one.spots, other.spots, strict=True) if a)


def _is_named_health(samples: Sequence[_Sample], column: Column) -> bool:
    """The change in health goes by the same name, but takes only three values."""
    pairs = zip(samples, column.spots, strict=True)
    named = share(bool(words_beside(one.lines, spot) & _HEALTH) for one, spot in pairs if spot)
    return named > _MOSTLY and len(set(column.found)) > 3


def _count_rank(column: Column) -> tuple[float, float]:
    """Of two counts the lower is of turns completed, and the higher heads the turn to come."""
    return column.coverage, -abs(min(column.found) - 1.25)
