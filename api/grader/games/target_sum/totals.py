"""Read the totals that a program prints, along the way or at the end. None is required."""

from collections.abc import Sequence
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
_NOT_A_TOTAL = vocabulary("difference diff away off left remaining from between need average by")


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

    @property
    def other_figures(self) -> tuple[int, ...]:
        """What a program might rightly print beside the word "total"."""
        gap = self.total - self.game.target
        return self.game.target, self.game.typed[self.entered], gap, -gap, abs(gap)


def totals_shown(games: Sequence[SumGame]) -> list[dict[int, Fact[float]]]:
    """Return the totals that each game printed, by how many numbers had been entered."""
    shown: dict[int, dict[int, Fact[float]]] = {id(game): {} for game in games}
    last = len(games[0].numbers)
    for stage in (range(1, last), [last]):
        moments = [_Moment(game, entered) for game in games for entered in stage]
        column = _total_column(moments)
        for moment, spot in zip(moments, column.spots if column else (), strict=False):
            if spot:
                total = Fact(spot.value, moment.lines[spot.row])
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
    others = list(zip(*(moment.other_figures for moment in moments), strict=True))
    called = [
        column
        for column in varied
        if _is_called_total(moments, column) and not any(_always_is(column, one) for one in others)
    ]
    return max(right or called, key=lambda column: column.coverage, default=None)


def _always_is(column: Column, values: Sequence[int]) -> bool:
    pairs = zip(column.values, values, strict=True)
    return column.coverage > SHARE_WITH_A_TOTAL and all(
        found in (None, value) for found, value in pairs
    )


def _is_called_total(moments: Sequence[_Moment], column: Column) -> bool:
    pairs = zip(moments, column.spots, strict=True)
    beside = (words_beside(moment.lines, spot) for moment, spot in pairs if spot)
    return column.coverage > SHARE_WITH_A_TOTAL and all(
        one & _TOTAL and not one & _NOT_A_TOTAL for one in beside
    )
