"""Find where the history of all games holds each count."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from api.grader.dialogue.exchanges import Exchange, lines_of
from api.grader.extract.columns import Context, Spot, spots_by_context, strides_of
from api.grader.extract.labels import label_of
from api.grader.extract.text import NUMBER, parse
from api.grader.games.morra.extract.counts import COUNTS, Count, Label, fair_values, measure_marks
from api.grader.games.morra.extract.shown import ShownGame
from api.grader.games.morra.record import GAMES_IN_A_SITTING

_NUMBERED = (f"game {NUMBER}", NUMBER)


class Summary:
    """What a program printed after the last game of a run."""

    def __init__(self, exchanges: Sequence[Exchange], games: Sequence[ShownGame]) -> None:
        self.exchanges, self.games = exchanges, games
        self.lines = lines_of(exchanges)
        self.due = {count: fair_values(count, games) for count in COUNTS}

    @cached_property
    def spots(self) -> dict[Context, list[Spot]]:
        return spots_by_context(self.lines)

    @property
    def measures(self) -> set[str]:
        """Those that its words mention."""
        return {mark for line in self.lines for mark in measure_marks(parse(line).english)}

    @property
    def is_shuffled(self) -> bool:
        """Whether it numbers a full sitting's games, and lists them out of order."""
        rows = (row for row in map(parse, self.lines) if row.template.startswith(_NUMBERED))
        numbers, due = [row.numbers[0] for row in rows], list(range(1, GAMES_IN_A_SITTING + 1))
        return sorted(numbers) == due and numbers not in (due, due[::-1])

    def holds(self, values: Sequence[float]) -> bool:
        numbers = ([spot.value for spot in spots] for spots in self.spots.values())
        return not values or any(any(strides_of(some, values)) for some in numbers)

    def lacks(self, count: Count) -> bool:
        """Say whether its values are nowhere, even in a history that leaves its zeros out."""
        return not any(self.holds([value for value in due if value]) for due in self.due[count])

    def label(self, spot: Spot) -> Label:
        owner = label_of(self.lines, spot, self.games[0].layout.parties.marks)
        return owner, label_of(self.lines, spot, measure_marks)


class Place(NamedTuple):
    """Where a count is among the numbers with one context, in a history of any length."""

    context: Context
    start: int
    start_per_game: int
    """Not 0 if other lists, each with an entry for every game, come first."""
    step: int
    newest_first: bool

    def spots(self, summary: Summary, beyond: int = 0) -> list[Spot]:
        games = len(summary.games)
        start = self.start + self.start_per_game * games
        found = summary.spots.get(self.context, [])[start :: self.step][: games + beyond]
        return found[::-1] if self.newest_first else found


def places_of(count: Count, summaries: Sequence[Summary]) -> Iterator[Place]:
    """Look in the longest history, where chance matches are fewest, and confirm in the others."""
    longest = summaries[-1]
    games = len(longest.games)
    ways = zip(*(summary.due[count] for summary in summaries), strict=True)
    for dues in {tuple(map(tuple, way)): way for way in ways}.values():
        due = dues[-1]
        for context, spots in longest.spots.items():
            numbers = [spot.value for spot in spots]
            for newest_first in (False, True):
                for found in strides_of(numbers, due[::-1] if newest_first else due):
                    for lists in range(found.start // games + 1):
                        start = found.start - lists * games
                        place = Place(context, start, lists, found.step, newest_first)
                        if all(
                            [spot.value for spot in place.spots(one)] == own
                            for one, own in zip(summaries, dues, strict=True)
                        ):
                            yield place
