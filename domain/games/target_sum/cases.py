"""How the cases of target sum are searched for."""

from collections.abc import Hashable, Iterable

from domain.check.cases import Case, CaseFinder, Cases, CasesRequest
from domain.check.checker import Printed
from domain.games.target_sum.checking import CHECKER
from domain.games.target_sum.rules import (
    TARGET,
    Outcome,
    TargetSumMove,
    TargetSumPosition,
    TargetSumRound,
    TargetSumRules,
    TargetSumSetup,
)
from domain.play import Play
from domain.validation.models import example


class TargetSumCasesRequest(CasesRequest):
    model_config = example({"rules": {"tolerance": 2}})

    rules: TargetSumRules = TargetSumRules()


class TargetSumCase(Case):
    setup: TargetSumSetup
    moves: list[TargetSumMove]
    history: list[TargetSumRound]
    outcome: Outcome


class TargetSumCases(Cases):
    cases: list[TargetSumCase]


class TargetSumCaseFinder(
    CaseFinder[TargetSumSetup, TargetSumPosition, TargetSumMove, TargetSumRound]
):
    checker = CHECKER
    request = TargetSumCasesRequest
    case = TargetSumCase
    cases = TargetSumCases

    def openings(self) -> Iterable[Printed]:
        return [{"target": target} for target in (50, TARGET.min, TARGET.max)]

    def plays(
        self, setup: TargetSumSetup, position: TargetSumPosition
    ) -> Iterable[Play[TargetSumMove]]:
        """Offer an equal share of the target, and last each number that ends close to it."""
        numbers = [max(1, setup.target // setup.rules.number_count)]
        if position.numbers_left == 1:
            reach = setup.rules.tolerance + 1
            misses = sorted(range(-reach, reach + 1), key=abs)
            numbers = [setup.target - position.total + miss for miss in misses]
        return [self.checker.play_of(setup, {"number": number}) for number in numbers]

    def merge_key(self, position: TargetSumPosition) -> Hashable:
        return position.total, position.numbers_left


CASE_FINDER = TargetSumCaseFinder()
