"""The public models of a target sum room."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from domain.games.target_sum.rules import NUMBER, TARGET, Outcome, TargetSumRound, TargetSumRules
from domain.rooms import models
from domain.validation.models import Model, example, is_absent
from domain.validation.values import Range, any_case
from domain.views import Page

Role = Literal["player_1", "player_2"]

_FIELDS = ["target", "number"]
_BOTH = {"required": _FIELDS, "properties": {name: {"type": "integer"} for name in _FIELDS}}
_NEITHER = {"properties": {name: {"not": {"type": "integer"}} for name in _FIELDS}}
_ONE_OF_THE_TWO: dict[str, Any] = {
    # Client generators would make a `oneOf` into two classes, but they pass over a `not`.
    "not": {"anyOf": [_BOTH, _NEITHER]},
    "examples": [{"target": 50}, {"number": 10}],
}


class TargetSumNewRoom(models.NewRoom):
    model_config = example({"name": "Host", "role": "player_1"})

    rules: TargetSumRules = TargetSumRules()
    role: Annotated[Role, any_case()] = "player_1"
    """The creator's role in the first game."""


class TargetSumRoomMove(models.RoomMove):
    """Player 1's `target` or one of player 2's `number`s: exactly one of the two."""

    model_config = ConfigDict(json_schema_extra=_ONE_OF_THE_TWO)

    target: Annotated[int, TARGET] | None = None
    """Player 1's move, hidden until the game is finished."""
    number: Annotated[int, NUMBER] | None = None
    """Player 2's move."""

    @model_validator(mode="after")
    def _has_exactly_one(self) -> Self:
        if (self.target is None) == (self.number is None):
            raise PydanticCustomError("one_move", "must have exactly one of target and number")
        return self


class TargetSumRoomLegalMoves(Model):
    """Only the field that this seat may send is present."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    target: Range | None = Field(default=None, exclude_if=is_absent)
    number: Range | None = Field(default=None, exclude_if=is_absent)


class TargetSumHiddenMove(Model):
    """Player 1's target, until the game is finished."""

    target: int


class TargetSumRoomState(Model):
    """Where a game stands. `outcome` is what the rules decided: null after a resignation."""

    outcome: Outcome | None
    target: int | None
    """Null for everyone until the game is finished."""
    total: int
    numbers_left: int
    difference: int | None
    """The total minus the target. Null until the last number."""
    last_round: TargetSumRound | None


class TargetSumSeat(models.SeatView):
    role: Role


class TargetSumOwnSeat(models.OwnView):
    legal_moves: TargetSumRoomLegalMoves | None
    hidden_move: TargetSumHiddenMove | None


class TargetSumRoom(models.RoomView):
    game: Literal["target-sum"]
    rules: TargetSumRules
    seats: list[TargetSumSeat]
    you: TargetSumOwnSeat | None
    state: TargetSumRoomState


class TargetSumCreatedRoom(models.Admission):
    room: TargetSumRoom


class TargetSumRoomGame(models.FinishedGame):
    roles: list[Role]
    """In seat order."""
    state: TargetSumRoomState


class TargetSumRoomGamePage(Page):
    items: list[TargetSumRoomGame]
