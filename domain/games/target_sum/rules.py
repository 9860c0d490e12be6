"""The rules of target sum."""

from typing import Annotated, Literal, get_args

from domain.chance import Draw, Secret
from domain.game import Game, Position, Setup
from domain.validation.models import Input, Model
from domain.validation.values import Between, Range
from domain.words import counted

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
        """Keep the target as the only draw. The last move makes it, so none before can leak it."""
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


def with_outcome(position: TargetSumPosition) -> TargetSumPosition:
    """Return the position with its difference and outcome filled in, once it holds the target."""
    if position.target is None:
        return position
    difference = position.total - position.target
    outcome = "player_2_wins" if abs(difference) <= position.rules.tolerance else "player_1_wins"
    return position.model_copy(update={"difference": difference, "outcome": outcome})


_LEGAL_MOVES = TargetSumLegalMoves(number=NUMBER.range)


class TargetSum(Game[TargetSumSetup, TargetSumPosition, TargetSumMove, TargetSumRound]):
    name = "target-sum"
    title = "Target Sum"
    outcomes = get_args(Outcome)

    rules = TargetSumRules
    setup = TargetSumSetup
    position = TargetSumPosition
    move = TargetSumMove
    round = TargetSumRound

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
        return with_outcome(after), played

    def legal_moves(self, position: TargetSumPosition) -> TargetSumLegalMoves:
        return _LEGAL_MOVES

    def message(self, position: TargetSumPosition) -> str:
        if position.outcome:
            return "Player 1 wins" if position.outcome == "player_1_wins" else "Player 2 wins"
        return f"Total: {position.total}. Numbers left for player 2: {position.numbers_left}."

    def explain(self, rules: TargetSumRules, opponent: str) -> str:
        close = f"within {rules.tolerance} of" if rules.tolerance else "exactly"
        return (
            f"Player 1 picks a secret target from {TARGET.min} to {TARGET.max}. Player 2 then "
            f"enters {counted(rules.number_count, 'whole number')}, and wins if their total is "
            f"{close} the target. Otherwise player 1 wins."
        )


GAME = TargetSum()
