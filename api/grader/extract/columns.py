"""Follow one number, such as a score, through many rounds of a program's output.

Each printed number is keyed in several ways, from its whole line down to its place in the round.
Every key gives a column of values, and a game's reader picks the column that behaves as it should.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from api.grader.extract.text import NUMBER, REMEMBERED_LINES, parse
from api.grader.extract.thresholds import MOST_REPEATS

Passage = Sequence[str]
"""The lines printed in one round."""
Context = tuple[Hashable, ...]
"""What surrounds a number. It starts with a rank, which is lowest for the most exact kind."""

ANYWHERE: Context = (5,)
LAST = -1


class Spot(NamedTuple):
    """A number, and where it stands in a passage."""

    row: int
    place: int
    """Among the numbers of its line."""
    value: float


class Key(NamedTuple):
    context: Context
    repeat: int
    """Which of the numbers with that context: counted from 0, or `LAST`."""


class Figure(NamedTuple):
    """How to find one number in any round: by the first of these keys that is there."""

    keys: tuple[Key, ...]

    def find(self, passage: Passage) -> Spot | None:
        for context, repeat in self.keys:
            spots = [
                Spot(row, place, parse(line).numbers[place])
                for row, line in enumerate(passage)
                for place in _contexts(line).get(context, ())
            ]
            if len(spots) > max(repeat, 0):
                return spots[repeat]
        return None


class Column(NamedTuple):
    """A figure, with what it finds in each of some passages."""

    figure: Figure
    spots: tuple[Spot | None, ...]

    @property
    def values(self) -> list[float | None]:
        return [spot and spot.value for spot in self.spots]

    @property
    def found(self) -> list[float]:
        return [spot.value for spot in self.spots if spot]

    @property
    def coverage(self) -> float:
        return len(self.found) / len(self.spots)

    def agreement(self, expected: Sequence[float | None]) -> float:
        """Return the share of passages with the expected value, of those that expect one."""
        pairs = zip(self.values, expected, strict=True)
        return share(value == wanted for value, wanted in pairs if wanted is not None)


def share(truths: Iterable[bool]) -> float:
    counted = list(truths)
    return sum(counted) / len(counted) if counted else 0.0


def spots_by_context(passage: Passage) -> dict[Context, list[Spot]]:
    spots: dict[Context, list[Spot]] = defaultdict(list)
    for row, line in enumerate(passage):
        numbers = parse(line).numbers
        for context, places in _contexts(line).items():
            spots[context] += [Spot(row, place, numbers[place]) for place in places]
    return spots


def columns_of(passages: Sequence[Passage]) -> list[Column]:
    """Return every distinct column, with the most exact keys first."""
    found: dict[Key, list[Spot | None]] = defaultdict(lambda: [None] * len(passages))
    for index, passage in enumerate(passages):
        for context, spots in spots_by_context(passage).items():
            for repeat, spot in [*enumerate(spots[:MOST_REPEATS]), (LAST, spots[LAST])]:
                found[Key(context, repeat)][index] = spot
    distinct: dict[tuple[Spot | None, ...], Key] = {}
    for key in sorted(found, key=lambda key: (key.context[0], key.repeat == LAST)):
        distinct.setdefault(tuple(found[key]), key)
    return [Column(Figure((key,)), spots) for spots, key in distinct.items()]


def patchwork(columns: Sequence[Column], expected: Sequence[float | None]) -> Column | None:
    """Return one column made of all that are right wherever they appear.

    It follows a number that moves about, as in "You lead 5-2" and "I lead 5-2".
    """
    pieces = [
        column
        for column in columns
        if len(set(column.found)) > 1
        and all(
            value is None or wanted is None or value == wanted
            for value, wanted in zip(column.values, expected, strict=True)
        )
    ]
    if not pieces:
        return None
    pieces.sort(key=lambda column: -column.coverage)
    keys = tuple(key for piece in pieces for key in piece.figure.keys)
    rounds = zip(*(piece.spots for piece in pieces), strict=True)
    return Column(Figure(keys), tuple(next(filter(None, spots), None) for spots in rounds))


def strides_of(values: Sequence[float], wanted: Sequence[float]) -> Iterator[range]:
    """Yield every way to find `wanted` at even steps among `values`, as in any list or table."""
    starts = [place for place, value in enumerate(values) if value == wanted[0]]
    if len(wanted) == 1:
        yield from (range(start, start + 1) for start in starts)
        return
    seconds = [place for place, value in enumerate(values) if value == wanted[1]]
    sought = list(wanted)
    for start, second in product(starts, seconds):
        step = second - start
        end = start + step * len(sought)
        if step > 0 and list(values[start:end:step]) == sought:
            yield range(start, end, step)


@lru_cache(REMEMBERED_LINES)
def _contexts(line: str) -> dict[Context, list[int]]:
    places: dict[Context, list[int]] = defaultdict(list)
    for place, context in _contexts_in_template(parse(line).template):
        places[context].append(place)
    return dict(places)


@lru_cache(REMEMBERED_LINES)
def _contexts_in_template(template: str) -> list[tuple[int, Context]]:
    words = template.split()
    positions = [position for position, word in enumerate(words) if word == NUMBER]
    return [
        (place, context)
        for place, position in enumerate(positions)
        for context in _surroundings(words[:position], words[position + 1 :])
    ]


def _surroundings(before: list[str], after: list[str]) -> Iterator[Context]:
    yield 0, " ".join(before), " ".join(after)
    yield 1, "after", " ".join(before)
    yield 1, "before", " ".join(after)
    yield 2, "after", *before[-2:]
    yield 2, "before", *after[:2]
    yield 3, "after", *before[-1:]
    yield 3, "before", *after[:1]
    # All the numbers of a list share this one, however long the list is.
    yield 4, "among", *(word for word in before + after if word != NUMBER)
    yield ANYWHERE
