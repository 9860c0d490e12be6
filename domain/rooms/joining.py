"""The reply to a join, whose code does not say which game the room is for."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from domain import games
from domain.rooms.models import Admission, RoomView

if TYPE_CHECKING:
    AnyRoom = RoomView
else:  # This follows from the list of games.
    AnyRoom = Annotated[
        reduce(or_, (games.seating(name).room for name in games.names_with("seats"))),
        Field(title="AnyRoom", discriminator="game"),
    ]


class JoinedRoom(Admission):
    """Seat 2's token, and the room as it sees it. `room.game` says which game is played there."""

    room: AnyRoom
