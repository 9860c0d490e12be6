"""The one interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar, get_args

from pydantic import ConfigDict, Field, ValidationInfo, field_validator

from domain.chance import Draw, Secret, Seed
from domain.model import Input, Model
from domain.values import Between

MAX_SCRIPT = 1000

ItemT = TypeVar("ItemT")
Script = Annotated[list[ItemT], Field(max_length=MAX_SCRIPT, fail_fast=True)]

Printed = Mapping[str, Any]
"""The facts and claims that a program printed about one round or game, by field name."""


class Setup(Input):
    rules: Input

    def secret(self, random_seed: str) -> Secret:
        """What this game keeps from its players. By default, nothing."""
        return Secret(source="script")


def _absent(value: object) -> bool:
    return value is None


class ChanceSetup(Setup):
    model_config = ConfigDict(
        json_schema_extra={
            "not": {
                "required": ["seed", "script"],
                "properties": {name: {"not": {"type": "null"}} for name in ("seed", "script")},
            }
        }
    )

    seed: Seed | None = Field(default=None, exclude_if=_absent)
    """Makes the draws repeatable. 42 and "42" are the same seed."""
    script: list[Any] | None = None

    @field_validator("script")
    @classmethod
    def _is_the_only_source(cls, script: object, others: ValidationInfo) -> object:
        if others.data.get("seed") is not None:
            raise ValueError("cannot be given together with seed")
        return script

    def secret(self, random_seed: str) -> Secret:
        if self.script is not None:
            draws = (value for entry in self.script for value in each(entry))
            return Secret(source="script", script=tuple(draws))
        if self.seed is not None:
            return Secret(source="seed", seed=str(self.seed))
        return Secret(source="random", seed=random_seed)


def each(value: int | Sequence[int]) -> Sequence[int]:
    """The numbers in a fact, which is one number or, like a pair of dice, several."""
    return (value,) if isinstance(value, int) else value


class Position(Model):
    outcome: str | None
    rules: Input
    last_round: Model | None


SetupT = TypeVar("SetupT", bound=Setup)
PositionT = TypeVar("PositionT", bound=Position)
MoveT = TypeVar("MoveT", bound=Input)
RoundT = TypeVar("RoundT", bound=Model)


class Play(NamedTuple, Generic[MoveT]):
    """A move, and what chance gives if the move draws."""

    move: MoveT
    draws: Sequence[int] = ()


class Game(ABC, Generic[SetupT, PositionT, MoveT, RoundT]):
    """A game's rules, stated once. Play, replay, the check and the cases all run on `step`.

    A position is frozen and wholly public, and does not grow as the game goes on.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    explanation: ClassVar[str]

    rules: type[Input]
    setup: type[SetupT]
    position: type[PositionT]
    move: type[MoveT]
    round: type[RoundT]
    legal: type[Model]

    @cached_property
    def outcome(self) -> Any:
        """The `Literal` of this game's outcomes."""
        return get_args(self.position.model_fields["outcome"].annotation)[0]

    @property
    def prefix(self) -> str:
        """What the names of this game's models start with."""
        return type(self).__name__

    # Playing

    @abstractmethod
    def start(self, setup: SetupT) -> PositionT: ...

    @abstractmethod
    def step(self, position: PositionT, move: MoveT, draw: Draw) -> tuple[PositionT, RoundT | None]:
        """Make one move in an unfinished game. A move need not make a round."""

    @abstractmethod
    def legal_moves(self, position: PositionT) -> Model: ...

    @abstractmethod
    def message(self, position: PositionT) -> str:
        """What to show a player."""

    # Checking what another program printed

    facts: ClassVar[Mapping[str, Between]]
    """The numbers of a round or setup that the rules cannot derive, and their possible values."""
    drawn: ClassVar[str | None] = None
    """The fact that chance supplies, in a game with a `ChanceSetup`."""
    tallies: ClassVar[Sequence[str]] = ()
    """The parts of a position whose fields a program may claim at the end of a game."""
    open_rules: ClassVar[Mapping[str, Set[str]]] = {}
    """The rules that the assignment leaves open, and the only situations where each matters."""
    waivable_rules: ClassVar[Sequence[str]] = ()
    """What `rule_broken` may return beside `scoring`."""

    @abstractmethod
    def play_of(self, setup: SetupT, printed: Printed) -> Play[MoveT]:
        """The play that a printed round shows."""

    @abstractmethod
    def resume(self, position: PositionT, printed: Printed) -> PositionT:
        """The position with the running figures that a round claimed, judged again."""

    @abstractmethod
    def explain_round(self, position: PositionT, played: RoundT) -> str:
        """What was played in the round that led here, what the rules make of it, and why."""

    @abstractmethod
    def explain_standing(self, position: PositionT) -> str:
        """Why the game is over here, or is not."""

    def rule_broken(self, played: RoundT, field: str) -> str:
        return "scoring"

    def closing_move(self, outcome: str) -> MoveT | None:
        """The move, made after the last round, that a claim of this outcome implies."""
        return None

    # Searching for cases

    situations: ClassVar[Mapping[str, str]]
    """The corners of the rules: a name and a sentence for each."""

    @abstractmethod
    def situations_at(self, position: PositionT) -> Iterable[str]:
        """The situations reached by the move that led here."""

    @abstractmethod
    def openings(self) -> Iterable[Printed]:
        """The setups to search from, without their rules."""

    @abstractmethod
    def plays(self, setup: SetupT, position: PositionT) -> Iterable[Play[MoveT]]:
        """One play of each kind. Repeating the first must bring the end within reach."""

    @abstractmethod
    def merge_key(self, position: PositionT) -> Hashable:
        """Equal for positions that have the same futures. It takes finitely many values."""

    def variant(self, position: PositionT) -> Hashable:
        """The cases reach a situation once for each value that this takes there."""
        return None


AnyGame = Game[Any, Any, Any, Any]
