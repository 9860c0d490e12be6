"""What a game must supply to be played."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import Field, GetJsonSchemaHandler, ValidationInfo, field_validator
from pydantic_core import CoreSchema

from domain.chance import Draw, Secret, Seed
from domain.validation.models import Input, Model, is_absent

MAX_SCRIPT = 1000
COMPUTER = "the computer"

ItemT = TypeVar("ItemT")
Script = Annotated[list[ItemT], Field(max_length=MAX_SCRIPT, fail_fast=True)]


class Setup(Input):
    """The choices that are made before the first move."""

    rules: Input

    def secret(self, random_seed: str) -> Secret:
        """Return the values that the game will draw. By default there are none."""
        return Secret(source="script")


class ChanceSetup(Setup):
    """The setup of a game with chance, whose draws a seed or a script may fix."""

    seed: Seed | None = Field(default=None, exclude_if=is_absent)
    """Makes the draws repeatable. 42 and "42" are the same seed."""
    script: list[Any] | None = None

    @field_validator("script")
    @classmethod
    def _is_the_only_source(cls, script: object, others: ValidationInfo) -> object:
        if others.data.get("seed") is not None:
            raise ValueError("cannot be given together with seed")
        return script

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core_schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        """Say that a seed and a script exclude each other."""
        schema = super().__get_pydantic_json_schema__(core_schema, handler)
        given = {name: {"not": {"type": "null"}} for name in ("seed", "script")}
        schema["not"] = {"required": list(given), "properties": given}
        return schema

    def secret(self, random_seed: str) -> Secret:
        if self.script is not None:
            draws = (value for entry in self.script for value in as_sequence(entry))
            return Secret(source="script", script=tuple(draws))
        if self.seed is not None:
            return Secret(source="seed", seed=str(self.seed))
        return Secret(source="random", seed=random_seed)


def as_sequence(value: int | Sequence[int]) -> Sequence[int]:
    """Return one number, or several such as a pair of dice, as a sequence."""
    return (value,) if isinstance(value, int) else value


class Position(Model):
    """Where a game stands. It is wholly public, and does not grow as the game goes on."""

    outcome: str | None
    rules: Input
    last_round: Model | None


SetupT = TypeVar("SetupT", bound=Setup)
PositionT = TypeVar("PositionT", bound=Position)
MoveT = TypeVar("MoveT", bound=Input)
RoundT = TypeVar("RoundT", bound=Model)


class Game(ABC, Generic[SetupT, PositionT, MoveT, RoundT]):
    """A game's rules, stated once. Everything else that knows of the game runs on `step`."""

    name: ClassVar[str]
    title: ClassVar[str]
    outcomes: ClassVar[Sequence[str]]

    # The game's own models.
    rules: type[Input]
    setup: type[SetupT]
    position: type[PositionT]
    move: type[MoveT]
    round: type[RoundT]

    @abstractmethod
    def start(self, setup: SetupT) -> PositionT:
        """Return the position before the first move."""

    @abstractmethod
    def step(self, position: PositionT, move: MoveT, draw: Draw) -> tuple[PositionT, RoundT | None]:
        """Make one move in an unfinished game. Return the new position, and any round played."""

    @abstractmethod
    def legal_moves(self, position: PositionT) -> Model:
        """Return the values that each field of a move may have, in an unfinished game."""

    @abstractmethod
    def message(self, position: PositionT) -> str:
        """Return what to tell the player at this position."""

    @abstractmethod
    def explain(self, rules: Any, opponent: str) -> str:
        """Return how to play under these rules. `opponent` is a phrase such as `COMPUTER`."""

    @property
    def explanation(self) -> str:
        """How to play alone under the default rules."""
        return self.explain(self.rules(), COMPUTER)

    @property
    def prefix(self) -> str:
        """What the names of this game's schemas and operations contain, such as `DiceHealth`."""
        return type(self).__name__

    @property
    def has_chance(self) -> bool:
        return issubclass(self.setup, ChanceSetup)
