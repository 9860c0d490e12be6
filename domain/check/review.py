"""Follow one printed game move by move, under one fixed set of rules."""

from collections.abc import Set
from operator import attrgetter
from typing import Any, Generic, NamedTuple

from domain.check.checker import Printed
from domain.check.stepper import Step, Stepper
from domain.game import MoveT, PositionT, RoundT, SetupT, as_sequence
from domain.play import Play, apply_play


class RuleBreach(NamedTuple, Generic[PositionT, RoundT]):
    """A finding without its message. Only the few that a report lists are put into words."""

    game_number: int
    round: int
    rule: str
    field: str
    expected: Any
    actual: Any
    position: PositionT | None
    played: RoundT | None
    """The round, when `field` is one of its claims."""


class Review(Generic[SetupT, PositionT, MoveT, RoundT]):
    """The breaches in one game, the claims that were checked, and the situations it reached."""

    def __init__(
        self,
        stepper: Stepper[SetupT, PositionT, MoveT, RoundT],
        require: Set[str],
        number: int,
        printed: Printed,
        max_breaches: int,
    ) -> None:
        self.broken: list[str] = []
        """The rule of every breach."""
        self.breaches: list[RuleBreach[PositionT, RoundT]] = []
        """The first `max_breaches` of them in full."""
        self.checked: list[str] = []
        self.not_reached: set[str] = set()
        """The required claims that the game stopped too soon to make."""
        self.situations: set[str] = set()
        self._stepper, self._checker = stepper, stepper.checker
        self._require, self._game_number, self._max_breaches = require, number, max_breaches
        self._round = len(printed["rounds"])
        if self._is_possible(printed):
            self._follow(printed)

    @property
    def decided_by(self) -> list[str]:
        """The open rules that mattered in this game. No other could change the review."""
        open_rules = self._checker.open_rules
        return [name for name in open_rules if not self.situations.isdisjoint(open_rules[name])]

    def _follow(self, printed: Printed) -> None:
        setup, position = self._stepper.start(printed)
        for number, claims in enumerate(printed["rounds"], 1):
            self._round = number
            if position.outcome is not None:
                self._note("game_end", "outcome", position.outcome, None, position)
                return
            if not self._is_possible(claims):
                return
            position = self._check_round(self._stepper.step(setup, position, claims), claims)
        if not printed["rounds"]:
            self.not_reached |= self._require & set(self._checker.round_claims)
        self._check_outcome(position, printed.get("outcome"))
        self._check_tallies(position, printed)

    def _is_possible(self, printed: Printed) -> bool:
        """Say whether every fact is within its range, and note the first that is not."""
        for name, possible in self._checker.facts.items():
            for value in as_sequence(printed.get(name, ())):
                if value not in possible:
                    self._note("range", name, possible.range, printed[name], None)
                    return False
        return True

    def _check_round(self, step: Step[PositionT, RoundT], printed: Printed) -> PositionT:
        """Report the first wrong claim, and go on from the claims so that it does not cascade."""
        position, played, situations = step
        expected, wrong = vars(played), False
        for name in self._checker.round_claims:
            if name in printed:
                self.checked.append(name)
                if not wrong and printed[name] != expected[name]:
                    wrong = True
                    rule = self._checker.rule_broken(played, name)
                    self._note(rule, name, expected[name], printed[name], position, played)
            elif name in self._require:
                self._note("missing", name, expected[name], None, position, played)
        if wrong:
            position = self._checker.resume(position, printed)
            situations = tuple(self._checker.situations_at(position))
        self.situations.update(situations)
        return position

    def _check_outcome(self, position: PositionT, claimed: str | None) -> None:
        if claimed is None:
            if position.outcome is None:
                self.not_reached |= self._require & {"outcome"}
            elif "outcome" in self._require:
                self._note("missing", "outcome", position.outcome, None, position)
            return
        self.checked.append("outcome")
        if position.outcome is None and (move := self._checker.closing_move(claimed)):
            position, _ = apply_play(self._checker.game, position, Play(move))
            self.situations.update(self._checker.situations_at(position))
        if claimed != position.outcome:
            rule = "outcome" if position.outcome else "game_end"
            self._note(rule, "outcome", position.outcome, claimed, position)

    def _check_tallies(self, position: PositionT, printed: Printed) -> None:
        """Check the end-of-game counts, unless an earlier breach may have skewed them."""
        claimed = {
            f"{part}.{name}": value
            for part, counts in printed.items()
            if isinstance(counts, dict)
            for name, value in counts.items()
        }
        for name in self._checker.tally_claims:
            if name in self._require and name not in claimed:
                self._note("missing", name, attrgetter(name)(position), None, position)
        if not self.broken:
            for name, value in claimed.items():
                self.checked.append(name)
                if value != (expected := attrgetter(name)(position)):
                    self._note("tally", name, expected, value, position)

    def _note(
        self,
        rule: str,
        field: str,
        expected: Any,
        actual: Any,
        position: PositionT | None,
        played: RoundT | None = None,
    ) -> None:
        self.broken.append(rule)
        if len(self.breaches) < self._max_breaches:
            place = self._game_number, self._round
            self.breaches.append(
                RuleBreach(*place, rule, field, expected, actual, position, played)
            )
