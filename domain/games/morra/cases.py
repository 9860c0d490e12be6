"""How the cases of Morra are searched for."""

from collections.abc import Hashable, Iterable

from domain.check.cases import Case, CaseFinder, Cases, CasesRequest
from domain.check.checker import Printed
from domain.games.morra.checking import CHECKER
from domain.games.morra.rules import (
    MorraMove,
    MorraPosition,
    MorraRound,
    MorraRules,
    MorraSetup,
    Outcome,
)
from domain.play import Play
from domain.validation.models import example

# An odd and an even sum with each player closer to it, then equal fingers.
_KINDS_OF_ROUND = [(10, 1), (1, 10), (7, 3), (2, 8), (5, 5)]
_PLAYS = [Play(MorraMove(fingers=human), (computer,)) for human, computer in _KINDS_OF_ROUND]


class MorraCasesRequest(CasesRequest):
    model_config = example({"rules": {"winning_score": 6}})

    rules: MorraRules = MorraRules()


class MorraCase(Case):
    setup: MorraSetup
    moves: list[MorraMove]
    history: list[MorraRound]
    outcome: Outcome


class MorraCases(Cases):
    cases: list[MorraCase]


class MorraCaseFinder(CaseFinder[MorraSetup, MorraPosition, MorraMove, MorraRound]):
    checker = CHECKER
    request = MorraCasesRequest
    case = MorraCase
    cases = MorraCases

    def openings(self) -> Iterable[Printed]:
        return [{"side": "odds"}, {"side": "evens"}]

    def plays(self, setup: MorraSetup, position: MorraPosition) -> Iterable[Play[MorraMove]]:
        last, rules = position.last_round, position.rules
        near_end = rules.winning_score - 1 - rules.round_points - rules.bonus_points
        if last is None or max(last.human_score, last.computer_score) >= near_end:
            return _PLAYS
        # Far from the end the order of rounds does not matter, so only one order is tried.
        return _PLAYS[_KINDS_OF_ROUND.index((last.human_fingers, last.computer_fingers)) :]

    def merge_key(self, position: MorraPosition) -> Hashable:
        goal = position.rules.winning_score
        return min(position.human.score, goal), min(position.computer.score, goal)

    def variant(self, position: MorraPosition) -> Hashable:
        """Reach each situation once in a round won and once in a round lost.

        With only a won round, a program that gives every joint finish to the human would look as
        if it followed the `round_winner` reading.
        """
        return position.last_round and position.last_round.winner


CASE_FINDER = MorraCaseFinder()
