"""Find the two scores among the numbers of a round."""

from collections.abc import Sequence
from itertools import permutations
from statistics import mean
from typing import NamedTuple

from api.grader.extract.columns import Column, patchwork, share
from api.grader.extract.text import parse, vocabulary
from api.grader.extract.thresholds import MOSTLY, NEARLY_ALWAYS, SHARE_ALIKE, WORST_MISS
from api.grader.games.morra.extract.computer import USUAL_PARTIES, owner_of
from api.grader.games.morra.extract.layout import PLAYERS, SIDES, points_due
from api.grader.games.morra.extract.samples import Sample
from domain.games.morra.rules import MorraRules, Player, Side

Points = Sequence[float | None]
"""One player's points in each sample, or None where they are not known."""

_SCORE = vocabulary("score scoreboard")
_NOT_A_SCORE = vocabulary("round need more left remaining")


class Scores(NamedTuple):
    human: Column
    computer: Column
    running: bool
    """False if they are only the points of each round."""
    miss: float = 0
    """How far their steps are from the rules', on average."""


class ScoreFinder:
    def __init__(
        self, rules: MorraRules, samples: Sequence[Sample], columns: Sequence[Column], drawn: Column
    ) -> None:
        self._rules, self._samples, self._columns = rules, samples, columns
        self._drawn = drawn.values
        self._due = {
            (player, side): self._points_due(player, side)
            for player in PLAYERS
            for side in (None, *SIDES)
        }

    def find(self) -> Scores | None:
        """Return the scores: by how they rise, by their labels, or as each round's points."""
        return self._running_scores() or self._called_scores() or self._points_of_rounds()

    def could_be_scores(self) -> int:
        """Return how many numbers are not fingers, their sum or gap, or the number of a round."""
        rounds = [
            (sample.round.fingers, drawn or 0, sample.earlier)
            for sample, drawn in zip(self._samples, self._drawn, strict=True)
        ]
        figures = [(h, c, h + c, abs(h - c), earlier + 1, earlier + 2) for h, c, earlier in rounds]
        known = list(zip(*figures, strict=True))
        return len(
            {
                tuple(column.values)
                for column in self._columns
                if column.figure.keys[0].context[0] == 0
                and len(set(column.found)) > 1
                and all(column.agreement(one) < NEARLY_ALWAYS * column.coverage for one in known)
            }
        )

    def _steps(self, column: Column) -> Points:
        """Return what a running score gains in each sample."""
        values = column.values
        befores = [values[at - 1] if one.earlier else 0 for at, one in enumerate(self._samples)]
        return [
            None if value is None or before is None else value - before
            for value, before in zip(values, befores, strict=True)
        ]

    def _running_scores(self) -> Scores | None:
        """Return the pair that rises most nearly as the rules say, which leaves out subtotals."""
        patches = (patchwork(self._columns, self._totals_due(one)) for one in PLAYERS)
        rising = [one for one in (*self._columns, *filter(None, patches)) if self._rises(one)]
        misses = [
            [self._miss_on_either_side(column, player) for player in PLAYERS] for column in rising
        ]
        pairs = [
            (round(misses[first][0] + misses[second][1], 2), first, second)
            for first, second in permutations(range(len(rising)), 2)
            if _are_apart(rising[first], rising[second])
        ]
        if not pairs:
            return None
        miss, first, second = min(
            pairs, key=lambda pair: (pair[0], -rising[pair[1]].coverage - rising[pair[2]].coverage)
        )
        one, other = rising[first], rising[second]
        if self._miss_as_played(other, one) < self._miss_as_played(one, other):
            one, other = other, one
        return Scores(one, other, running=True, miss=miss)

    def _called_scores(self) -> Scores | None:
        """Return two numbers that are called the players' scores, however they behave."""
        called = {
            owner_of(self._samples, column, USUAL_PARTIES): column
            for column in reversed(self._columns)
            if column.coverage > MOSTLY and self._is_called_a_score(column)
        }
        if not called.keys() >= set(PLAYERS):
            return None
        return Scores(called["human"], called["computer"], running=True, miss=WORST_MISS)

    def _is_called_a_score(self, column: Column) -> bool:
        pairs = zip(self._samples, column.spots, strict=True)
        lines = (parse(sample.lines[spot.row]) for sample, spot in pairs if spot)
        return all(
            len(line.numbers) <= len(PLAYERS)
            and not _SCORE.isdisjoint(line.tokens)
            and _NOT_A_SCORE.isdisjoint(line.tokens)
            for line in lines
        )

    def _points_of_rounds(self) -> Scores | None:
        def best(player: Player) -> Column:
            due = self._due[player, None]
            return max(
                self._columns,
                key=lambda column: (
                    column.agreement(due),
                    owner_of(self._samples, column, USUAL_PARTIES) == player,
                ),
            )

        human, computer = best("human"), best("computer")
        fits = min(
            human.agreement(self._due["human", None]),
            computer.agreement(self._due["computer", None]),
        )
        return Scores(human, computer, running=False) if fits > NEARLY_ALWAYS else None

    def _rises(self, column: Column) -> bool:
        steps = [step for step in self._fair_steps(column) if step is not None]
        later = [
            step
            for step, sample in zip(self._steps(column), self._samples, strict=True)
            if step is not None and sample.earlier
        ]
        varies = len(set(steps)) > 1 and len(set(column.found)) > 2
        seldom_falls = share(step < 0 for step in later) < 1 - NEARLY_ALWAYS
        return column.coverage > MOSTLY and varies and seldom_falls

    def _fair_steps(self, column: Column) -> Points:
        """Return its gains, but for a later game's first round, which may not start from 0."""
        return [
            step if sample.earlier or sample.game.number == 1 else None
            for step, sample in zip(self._steps(column), self._samples, strict=True)
        ]

    def _miss_on_either_side(self, column: Column, player: Player) -> float:
        """Return how far it is from a score, even in a program that mistakes the side."""
        steps = self._fair_steps(column)
        total = 0.0
        for chosen in SIDES:
            own = [
                step if sample.game.side == chosen else None
                for step, sample in zip(steps, self._samples, strict=True)
            ]
            total += min(_miss(own, self._due[player, taken]) for taken in SIDES)
        return total

    def _miss_as_played(self, human: Column, computer: Column) -> float:
        return _miss(self._fair_steps(human), self._due["human", None]) + _miss(
            self._fair_steps(computer), self._due["computer", None]
        )

    def _points_due(self, player: Player, side: Side | None) -> Points:
        """Return the points due on this side, or the one chosen. None for equal fingers."""
        return [
            None
            if drawn is None or drawn == played.fingers
            else points_due(self._rules, side or game.side, played.fingers, drawn)[
                player != "human"
            ]
            for (game, _, played, _), drawn in zip(self._samples, self._drawn, strict=True)
        ]

    def _totals_due(self, player: Player) -> Points:
        totals: list[float | None] = []
        for sample, points in zip(self._samples, self._due[player, None], strict=True):
            before = totals[-1] if sample.earlier else 0
            totals.append(None if before is None or points is None else before + points)
        return totals


def _miss(steps: Points, due: Points) -> float:
    pairs = zip(steps, due, strict=True)
    misses = [min(abs(a - b), WORST_MISS) for a, b in pairs if a is not None and b is not None]
    return mean(misses) if misses else 0


def _are_apart(one: Column, other: Column) -> bool:
    """Say whether they are two numbers, rather than one number found twice or printed twice."""
    return share(a == b for a, b in zip(one.values, other.values, strict=True)) < SHARE_ALIKE
