"""Follow one printed game move by move, under one fixed set of rules."""

from collections.abc import Set
from operator import attrgetter
from typing import Any, NamedTuple

from domain.game import AnyGame, Play, Position, Printed, each
from domain.grading.transcript import round_claims, setup_facts, tally_claims
from domain.model import Input
from domain.play import enact


class Fault(NamedTuple):
    """A finding before it is put into words. Most never are."""

    game_number: int
    round: int
    rule: str
    field: str
    expected: Any
    actual: Any
    position: Position | None


class Review:
    """The faults in one game, the claims that were checked, and the situations that it reached."""

    def __init__(
        self, game: AnyGame, rules: Input, require: Set[str], number: int, printed: Printed
    ) -> None:
        self.rules = rules
        self.faults: list[Fault] = []
        self.checked: list[str] = []
        self.situations: set[str] = set()
        self._game, self._require, self._game_number = game, require, number
        self._round = len(printed["rounds"])
        if self._is_possible(printed):
            self._follow(printed)

    def holds_under(self, rules: Input) -> bool:
        """Whether these rules differ from its own only where this game never went."""
        for name, situations in self._game.open_rules.items():
            if getattr(rules, name) != getattr(self.rules, name) and situations & self.situations:
                return False
        return True

    def _follow(self, printed: Printed) -> None:
        game = self._game
        setup = game.setup(rules=self.rules, **{name: printed[name] for name in setup_facts(game)})
        position = game.start(setup)
        for number, claims in enumerate(printed["rounds"], 1):
            self._round = number
            if position.outcome is not None:
                self._fault("game_end", "outcome", position.outcome, None, position)
                return
            if not self._is_possible(claims):
                return
            position = self._check_round(position, game.play_of(setup, claims), claims)
            self.situations.update(game.situations_at(position))
        self._check_outcome(position, printed.get("outcome"))
        self._check_tallies(position, printed)

    def _is_possible(self, printed: Printed) -> bool:
        for name, possible in self._game.facts.items():
            for value in each(printed.get(name, ())):
                if value not in possible:
                    self._fault("range", name, possible.range, printed[name], None)
                    return False
        return True

    def _check_round(self, before: Position, play: Play[Any], printed: Printed) -> Position:
        """Report the first wrong claim, and go on from the claims so that it does not cascade."""
        position, played = enact(self._game, before, play)
        expected, wrong = vars(played), False
        for name in round_claims(self._game):
            if name in printed:
                self.checked.append(name)
                if not wrong and printed[name] != expected[name]:
                    wrong = True
                    rule = self._game.rule_broken(played, name)
                    self._fault(rule, name, expected[name], printed[name], position)
            elif name in self._require:
                self._fault("missing", name, expected[name], None, position)
        return self._game.resume(position, printed) if wrong else position

    def _check_outcome(self, position: Position, claimed: str | None) -> None:
        if claimed is None:
            if position.outcome is not None and "outcome" in self._require:
                self._fault("missing", "outcome", position.outcome, None, position)
            return
        self.checked.append("outcome")
        if position.outcome is None and (move := self._game.closing_move(claimed)):
            position, _ = enact(self._game, position, Play(move))
            self.situations.update(self._game.situations_at(position))
        if claimed != position.outcome:
            rule = "outcome" if position.outcome else "game_end"
            self._fault(rule, "outcome", position.outcome, claimed, position)

    def _check_tallies(self, position: Position, printed: Printed) -> None:
        """Counts are judged only in an otherwise clean game, since any fault may skew them."""
        claimed = {
            f"{part}.{name}": value
            for part in self._game.tallies
            for name, value in printed.get(part, {}).items()
        }
        for name in tally_claims(self._game):
            if name in self._require and name not in claimed:
                self._fault("missing", name, attrgetter(name)(position), None, position)
        if not self.faults:
            for name, value in claimed.items():
                self.checked.append(name)
                if value != (expected := attrgetter(name)(position)):
                    self._fault("tally", name, expected, value, position)

    def _fault(
        self, rule: str, field: str, expected: Any, actual: Any, position: Position | None
    ) -> None:
        self.faults.append(
            Fault(self._game_number, self._round, rule, field, expected, actual, position)
        )
