"""Follow one printed game move by move, under one fixed set of rules."""

from collections.abc import Set
from operator import attrgetter
from typing import Any, Generic, NamedTuple

from domain.game import MoveT, PositionT, RoundT, SetupT, each
from domain.grading.checker import Checker, Printed
from domain.play import Play, enact
from domain.validation.models import Input


class Breach(NamedTuple, Generic[PositionT, RoundT]):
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
        checker: Checker[SetupT, PositionT, MoveT, RoundT],
        rules: Input,
        require: Set[str],
        number: int,
        printed: Printed,
    ) -> None:
        self.rules = rules
        self.breaches: list[Breach[PositionT, RoundT]] = []
        self.checked: list[str] = []
        self.situations: set[str] = set()
        self._checker, self._require, self._game_number = checker, require, number
        self._round = len(printed["rounds"])
        if self._is_possible(printed):
            self._follow(printed)

    def holds_under(self, rules: Input) -> bool:
        """Whether other rules would give this same review, so that it need not be made again.

        They would if each rule that differs matters only in situations that the game never reached.
        """
        for name, situations in self._checker.open_rules.items():
            if getattr(rules, name) != getattr(self.rules, name) and situations & self.situations:
                return False
        return True

    def _follow(self, printed: Printed) -> None:
        checker = self._checker
        facts = {name: printed[name] for name in checker.setup_facts}
        setup = checker.game.setup(rules=self.rules, **facts)
        position = checker.game.start(setup)
        for number, claims in enumerate(printed["rounds"], 1):
            self._round = number
            if position.outcome is not None:
                self._note("game_end", "outcome", position.outcome, None, position)
                return
            if not self._is_possible(claims):
                return
            position = self._check_round(position, checker.play_of(setup, claims), claims)
            self.situations.update(checker.situations_at(position))
        self._check_outcome(position, printed.get("outcome"))
        self._check_tallies(position, printed)

    def _is_possible(self, printed: Printed) -> bool:
        for name, possible in self._checker.facts.items():
            for value in each(printed.get(name, ())):
                if value not in possible:
                    self._note("range", name, possible.range, printed[name], None)
                    return False
        return True

    def _check_round(self, before: PositionT, play: Play[MoveT], printed: Printed) -> PositionT:
        """Report the first wrong claim, and go on from the claims so that it does not cascade."""
        position, played = enact(self._checker.game, before, play)
        assert played is not None, "Only a closing move makes no round."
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
        return self._checker.resume(position, printed) if wrong else position

    def _check_outcome(self, position: PositionT, claimed: str | None) -> None:
        if claimed is None:
            if position.outcome is not None and "outcome" in self._require:
                self._note("missing", "outcome", position.outcome, None, position)
            return
        self.checked.append("outcome")
        if position.outcome is None and (move := self._checker.closing_move(claimed)):
            position, _ = enact(self._checker.game, position, Play(move))
            self.situations.update(self._checker.situations_at(position))
        if claimed != position.outcome:
            rule = "outcome" if position.outcome else "game_end"
            self._note(rule, "outcome", position.outcome, claimed, position)

    def _check_tallies(self, position: PositionT, printed: Printed) -> None:
        """Counts are judged only in an otherwise clean game, since any breach may skew them."""
        claimed = {
            f"{part}.{name}": value
            for part, counts in printed.items()
            if isinstance(counts, dict)
            for name, value in counts.items()
        }
        for name in self._checker.tally_claims:
            if name in self._require and name not in claimed:
                self._note("missing", name, attrgetter(name)(position), None, position)
        if not self.breaches:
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
        self.breaches.append(
            Breach(self._game_number, self._round, rule, field, expected, actual, position, played)
        )
