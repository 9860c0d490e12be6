"""Target sum."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from domain.chance import Draw, Secret
from domain.game import Game, Play, Position, Printed, Setup
from domain.model import Input, Model
from domain.values import Between, Range

TARGET = Between(1, 100)
NUMBER = Between(-1_000_000, 1_000_000)

Outcome = Literal["player_1_wins", "player_2_wins"]


class TargetSumRules(Input):
    """The rules of one game of target sum."""

    number_count: Annotated[int, Between(1, 100)] = 5
    """How many numbers player 2 enters."""
    tolerance: Annotated[int, Between(0, 100)] = 3
    """Player 2 wins with a total this close to the target, or closer."""


class TargetSumSetup(Setup):
    """How a game of target sum starts."""

    rules: TargetSumRules = TargetSumRules()
    target: Annotated[int, TARGET]
    """Player 1's number, hidden until the end."""

    def secret(self, random_seed: str) -> Secret:
        """The target is drawn on the last move, so that no earlier position can leak it."""
        return Secret(source="script", script=(self.target,))


class TargetSumMove(Input):
    """One of player 2's numbers."""

    number: Annotated[int, NUMBER]


class TargetSumLegalMoves(Model):
    number: Range


class TargetSumRound(Model):
    """One number, and the total with it."""

    round: int
    number: int
    total: int


class TargetSumPosition(Position):
    outcome: Outcome | None = None
    rules: TargetSumRules
    last_round: TargetSumRound | None = None
    target: int | None = None
    """Null until the end."""
    total: int = 0
    numbers_left: int
    difference: int | None = None
    """The total minus the target. Null until the end."""


def _judged(position: TargetSumPosition) -> TargetSumPosition:
    """The position with its result, once the target is out."""
    if position.target is None:
        return position
    difference = position.total - position.target
    outcome = "player_2_wins" if abs(difference) <= position.rules.tolerance else "player_1_wins"
    return position.model_copy(update={"difference": difference, "outcome": outcome})


_LEGAL_MOVES = TargetSumLegalMoves(number=NUMBER.range)


class TargetSum(Game[TargetSumSetup, TargetSumPosition, TargetSumMove, TargetSumRound]):
    name = "target-sum"
    title = "Target Sum"
    explanation = (
        "Player 1 picks a secret target from 1 to 100. Player 2 then enters 5 whole numbers, and "
        "wins if their total is within 3 of the target. Otherwise player 1 wins."
    )

    rules = TargetSumRules
    setup = TargetSumSetup
    position = TargetSumPosition
    move = TargetSumMove
    round = TargetSumRound
    legal = TargetSumLegalMoves

    def start(self, setup: TargetSumSetup) -> TargetSumPosition:
        return TargetSumPosition(rules=setup.rules, numbers_left=setup.rules.number_count)

    def step(
        self, position: TargetSumPosition, move: TargetSumMove, draw: Draw
    ) -> tuple[TargetSumPosition, TargetSumRound]:
        left = position.numbers_left - 1
        played = TargetSumRound(
            round=position.rules.number_count - left,
            number=move.number,
            total=position.total + move.number,
        )
        after = TargetSumPosition(
            rules=position.rules,
            last_round=played,
            target=None if left else draw(TARGET.max),
            total=played.total,
            numbers_left=left,
        )
        return _judged(after), played

    def legal_moves(self, position: TargetSumPosition) -> TargetSumLegalMoves:
        return _LEGAL_MOVES

    def message(self, position: TargetSumPosition) -> str:
        if position.outcome:
            return "Player 1 wins" if position.outcome == "player_1_wins" else "Player 2 wins"
        return f"Total: {position.total}. Numbers left for player 2: {position.numbers_left}."

    facts: ClassVar[Mapping[str, Between]] = {"target": TARGET, "number": NUMBER}

    def play_of(self, setup: TargetSumSetup, printed: Printed) -> Play[TargetSumMove]:
        return Play(TargetSumMove(number=printed["number"]), (setup.target,))

    def resume(self, position: TargetSumPosition, printed: Printed) -> TargetSumPosition:
        return _judged(position.model_copy(update={"total": printed.get("total", position.total)}))

    def explain_round(self, position: TargetSumPosition, played: TargetSumRound) -> str:
        return (
            f"Number {played.round} was {played.number}, which takes the total from "
            f"{played.total - played.number} to {played.total}."
        )

    def explain_standing(self, position: TargetSumPosition) -> str:
        rules = position.rules
        if position.difference is None:
            entered = rules.number_count - position.numbers_left
            return f"Player 2 had entered {entered} of {rules.number_count} numbers."
        return (
            f"After number {rules.number_count}, the last, the total {position.total} was "
            f"{abs(position.difference)} from the target {position.target}. Player 2 wins at "
            f"{rules.tolerance} or less."
        )

    situations: ClassVar[Mapping[str, str]] = {
        "exact": "The total equals the target.",
        "inside": "The total misses the target by less than the tolerance.",
        "low_edge": "The total is below the target by exactly the tolerance.",
        "high_edge": "The total is above the target by exactly the tolerance.",
        "just_under": "The total is one too low to win.",
        "just_over": "The total is one too high to win.",
        "target_1": "The target is 1.",
        "target_100": "The target is 100.",
    }

    def situations_at(self, position: TargetSumPosition) -> Iterator[str]:
        difference, tolerance = position.difference, position.rules.tolerance
        if difference is not None:
            reached = {
                "exact": difference == 0,
                "inside": 0 < abs(difference) < tolerance,
                "low_edge": difference == -tolerance,
                "high_edge": difference == tolerance,
                "just_under": difference == -tolerance - 1,
                "just_over": difference == tolerance + 1,
                "target_1": position.target == TARGET.min,
                "target_100": position.target == TARGET.max,
            }
            yield from filter(reached.__getitem__, reached)

    def openings(self) -> Iterable[Printed]:
        return [{"target": target} for target in (50, TARGET.min, TARGET.max)]

    def plays(
        self, setup: TargetSumSetup, position: TargetSumPosition
    ) -> Iterable[Play[TargetSumMove]]:
        """Even shares of the target, none of them zero, then each last number that comes close."""
        numbers = [max(1, setup.target // setup.rules.number_count)]
        if position.numbers_left == 1:
            reach = setup.rules.tolerance + 1
            misses = sorted(range(-reach, reach + 1), key=abs)
            numbers = [setup.target - position.total + miss for miss in misses]
        return [self.play_of(setup, {"number": number}) for number in numbers]

    def merge_key(self, position: TargetSumPosition) -> Hashable:
        return position.total, position.numbers_left
