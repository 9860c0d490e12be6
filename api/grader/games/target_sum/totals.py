"""Read the totals that a program prints, along the way or at the end. None is required."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from api.grader.dialogue.exchanges import lines_of
from api.grader.evidence import Fact
from api.grader.extract.columns import Column, columns_of
from api.grader.extract.labels import words_beside
from api.grader.extract.parties import is_english
from api.grader.extract.text import vocabulary
from api.grader.extract.thresholds import NEARLY_ALWAYS, SHARE_WITH_A_TOTAL
from api.grader.games.shared import FOREIGN_LABELS
from api.grader.games.target_sum.record import SumGame

_TOTAL = vocabulary("total totl sum summ summation sumation add added")
_BARE_TOTAL = vocabulary("total sum the your is was so far")
_NOT_A_TOTAL = vocabulary(
    "difference diff away off left remaining from between need average by even odd"
)
_MAY_BE_AN_ECHO = "That is a number which was typed, and it may not be meant for the total."


class _Moment(NamedTuple):
    """The reply to one of player 2's numbers."""

    game: SumGame
    entered: int

    @property
    def lines(self) -> list[str]:
        return lines_of(self.game.replies[self.entered])

    @property
    def total(self) -> int:
        return sum(self.game.numbers[: self.entered])


def totals_shown(games: Sequence[SumGame]) -> list[dict[int, Fact[float]]]:
    """Return the totals that each game printed, by how many numbers had been entered."""
    shown: dict[int, dict[int, Fact[float]]] = {id(game): {} for game in games}
    last = len(games[0].numbers)
    for stage in (range(1, last), [last]):
        moments = [_Moment(game, entered) for game in games for entered in stage]
        column = _total_column(moments)
        doubt = _MAY_BE_AN_ECHO if column and _is_an_echo(moments, column) else ""
        for moment, spot in zip(moments, column.spots if column else (), strict=False):
            if spot:
                total = Fact(spot.value, moment.lines[spot.row], doubt)
                total = total.doubted("" if is_english([total.line or ""]) else FOREIGN_LABELS)
                shown[id(moment.game)][moment.entered] = total
    return list(shown.values())


def _total_column(moments: Sequence[_Moment]) -> Column | None:
    """Return the column that is always the total, or one that is called so and is nothing else."""
    columns = columns_of([moment.lines for moment in moments])
    varied = [
        column for column in columns if len(set(column.found)) > len(moments) * (1 - NEARLY_ALWAYS)
    ]
    right = [one for one in varied if _always_is(one, [moment.total for moment in moments])]
    called = [
        column
        for column in varied
        if _is_called_total(moments, column) and not _is_something_else(moments, column)
    ]
    return max(right or called, key=lambda column: column.coverage, default=None)


def _is_something_else(moments: Sequence[_Moment], column: Column) -> bool:
    """Say whether it follows from the target or from the distance to it, as a range or a prize may.

    A number that was typed is something else too, unless it is called the total and nothing more.
    """

    def follows_from(causes: Iterable[int]) -> bool:
        pairs = {pair for pair in zip(causes, column.values, strict=True) if pair[1] is not None}
        return len(pairs) == len(dict(pairs))

    if _is_an_echo(moments, column):
        return not all(words <= _BARE_TOTAL for words in _labels(moments, column))
    targets = [one.game.target for one in moments]
    gaps = [one.total - one.game.target for one in moments]
    return follows_from(targets) or follows_from(gaps)


def _is_an_echo(moments: Sequence[_Moment], column: Column) -> bool:
    """Say whether it is always the target, or always the last number."""
    typed = zip(*((one.game.target, one.game.typed[one.entered]) for one in moments), strict=True)
    return any(_always_is(column, numbers) for numbers in typed)


def _always_is(column: Column, values: Sequence[int]) -> bool:
    pairs = zip(column.values, values, strict=True)
    return column.coverage > SHARE_WITH_A_TOTAL and all(
        found in (None, value) for found, value in pairs
    )


def _is_called_total(moments: Sequence[_Moment], column: Column) -> bool:
    return column.coverage > SHARE_WITH_A_TOTAL and all(
        words & _TOTAL and not words & _NOT_A_TOTAL for words in _labels(moments, column)
    )


def _labels(moments: Sequence[_Moment], column: Column) -> Iterator[set[str]]:
    pairs = zip(moments, column.spots, strict=True)
    return (words_beside(moment.lines, spot) for moment, spot in pairs if spot)
