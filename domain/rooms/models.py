"""The requests that a room takes and the views of it: the bases that each game fills in."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, StringConstraints
from pydantic_core import SchemaValidator, core_schema

from domain.rooms.codes import TypedCode
from domain.validation.models import Input, Model, example
from domain.validation.values import MAX_SAFE_INTEGER, Between, MustBe
from domain.views import Timestamp

RoomStatus = Literal["waiting", "in_progress", "finished", "closed"]

# Pydantic's patterns know Unicode's properties, and `re` does not. U+2800 is Braille's blank.
_VISIBLE = r"[^\s\p{Format}\p{Default_Ignorable_Code_Point}\u2800]"
_shows_something = SchemaValidator(core_schema.str_schema(pattern=_VISIBLE)).isinstance_python

Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=40, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$"),
    MustBe("text of at most 40 characters, with no control character"),
    AfterValidator(lambda name: name if _shows_something(name) else None),
]


class NewRoom(Input):
    """The creator's name and first role, and the rules of every game in the room."""

    name: Name | None = None
    """Shown to everyone who sees the room. It is trimmed, and one that shows nothing is null."""
    rules: Input
    role: str


class JoinRequest(Input):
    """A claim to seat 2 of a room."""

    model_config = example({"code": "K7MW4R", "name": "Guest"})

    code: TypedCode
    """The creator's `you.code`. Case, spaces and hyphens are ignored."""
    name: Name | None = None
    """Shown to everyone who sees the room. It is trimmed, and one that shows nothing is null."""


class RoomMove(Input):
    """One seat's move, and the turn that it is meant for."""

    turn: Annotated[int, Between(0, MAX_SAFE_INTEGER)] | None = None
    """If given, the move applies only while `you.turn` has this value."""


class RoomRequest(Input):
    """A resignation or a request for a rematch."""

    model_config = example({})

    game_number: Annotated[int, Between(1, MAX_SAFE_INTEGER)] | None = None
    """If given, the request applies only while this is the room's current game."""


class Departure(Input):
    """Leaving takes no settings."""


class SeatView(Model):
    """What everyone may know of a seat."""

    seat: int
    """1 for the creator, 2 for the joiner."""
    role: str
    name: str | None
    taken: bool
    wins: int
    """The games won in this room."""
    to_move: bool
    wants_rematch: bool


class OwnView(Model):
    """What only the holder of a seat may know."""

    seat: int
    turn: int
    """The number of moves that this seat has made in the room, over all its games."""
    legal_moves: Model | None
    hidden_move: Model | None
    code: str | None
    """What lets someone take seat 2. Null once used, once the room closes, and after 24 hours."""


class RoomView(Model):
    """A room as one reader sees it. `you` is null for a spectator."""

    id: str
    """Whoever holds this may watch the room and read its histories."""
    game: str
    version: int
    """The number of changes so far. Of two replies, keep the one with the higher version."""
    status: RoomStatus
    game_number: int
    """The current game, from 1."""
    rules: Input
    seats: Sequence[SeatView]
    you: OwnView | None
    winner_seat: int | None
    """Of the current game. Null until its end, and after a draw."""
    resigned_seat: int | None
    state: Model
    message: str
    """What to show this reader. The wording may change."""
    created_at: Timestamp
    updated_at: Timestamp


class Admission(Model):
    """A seat's token, and the room as that seat sees it."""

    token: str
    """Send it as `Authorization: Bearer …` to see and act as this seat. Keep it secret."""
    room: RoomView


class FinishedGame(Model):
    """How one of a room's games ended."""

    game_number: int
    roles: Sequence[str]
    """In seat order."""
    winner_seat: int | None
    """Null for a draw."""
    resigned_seat: int | None
    state: Model
