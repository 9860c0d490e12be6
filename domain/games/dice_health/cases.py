"""How the cases of dice health are searched for."""

from collections.abc import Hashable, Iterable

from domain.check.cases import Case, CaseFinder, Cases, CasesRequest
from domain.check.checker import Printed
from domain.games.dice_health.checking import CHECKER
from domain.games.dice_health.rules import (
    ROLL,
    STOP,
    DiceHealthMove,
    DiceHealthPosition,
    DiceHealthRound,
    DiceHealthRules,
    DiceHealthSetup,
    Outcome,
)
from domain.play import Play
from domain.validation.models import example

_PLAYS = [*(Play(ROLL, dice) for dice in [(6, 6), (1, 1), (2, 4), (5, 2)]), Play(STOP)]


class DiceHealthCasesRequest(CasesRequest):
    model_config = example({"rules": {"winning_health": 10}})

    rules: DiceHealthRules = DiceHealthRules()


class DiceHealthCase(Case):
    setup: DiceHealthSetup
    moves: list[DiceHealthMove]
    history: list[DiceHealthRound]
    outcome: Outcome


class DiceHealthCases(Cases):
    cases: list[DiceHealthCase]


class DiceHealthCaseFinder(
    CaseFinder[DiceHealthSetup, DiceHealthPosition, DiceHealthMove, DiceHealthRound]
):
    checker = CHECKER
    request = DiceHealthCasesRequest
    case = DiceHealthCase
    cases = DiceHealthCases

    def openings(self) -> Iterable[Printed]:
        return [{}]

    def plays(
        self, setup: DiceHealthSetup, position: DiceHealthPosition
    ) -> Iterable[Play[DiceHealthMove]]:
        return _PLAYS

    def merge_key(self, position: DiceHealthPosition) -> Hashable:
        return position.health, min(position.turns, position.rules.tie_after_turns + 1)


CASE_FINDER = DiceHealthCaseFinder()
