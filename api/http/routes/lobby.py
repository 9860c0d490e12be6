"""The routes that give out a room's seats."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from api.http import replies
from api.http.operation import WRITE_PROBLEMS, Answer, Operation
from api.http.parameters import CreationHeaders
from api.http.problems import Code
from api.http.requests import read
from api.services.rooms.lobby import LobbyService
from domain import games
from domain.rooms.joining import JoinedRoom
from domain.rooms.models import JoinRequest
from domain.rooms.seating import RoomMoveT, Seating, TableT


async def create_room(
    service: LobbyService, seating: Seating[TableT, RoomMoveT], request: Request
) -> Response:
    """Open a room and take seat 1. Give `room.you.code` to the other player."""
    headers, body = await read(request, CreationHeaders, seating.new_room)
    reply = await service.create(seating, body, headers.key)
    return replies.personal(replies.created(reply, request))


async def join_room(service: LobbyService, request: Request) -> Response:
    """Take seat 2 of the room that has this code. An address gets 60 wrong codes a minute."""
    headers, body = await read(request, CreationHeaders, JoinRequest)
    address = request.client.host if request.client else "unknown"
    return replies.personal(replies.changed(await service.join(body, headers.key, address)))


def operations(service: LobbyService) -> list[Operation]:
    join = Operation(
        "joinRoom",
        "POST",
        "/v1/join",
        partial(join_room, service),
        tag="rooms",
        parameters=CreationHeaders,
        body=JoinRequest,
        answers={200: Answer("Seat 2's token, and the room.", JoinedRoom, ["Idempotent-Replayed"])},
        problems=[Code.NOT_FOUND, *WRITE_PROBLEMS],
    )
    return [*(_creation(service, games.seating(name)) for name in games.names_with("seats")), join]


def _creation(service: LobbyService, seating: Seating[TableT, RoomMoveT]) -> Operation:
    prefix = seating.game.prefix
    created = Answer(
        "Seat 1's token, and the new room.",
        seating.admission,
        headers=["Location", "Idempotent-Replayed"],
        links=[f"get{prefix}Room", f"get{prefix}RoomHistory"],
        id_at="/room/id",
    )
    return Operation(
        f"create{prefix}Room",
        "POST",
        f"/v1/{seating.game.name}/rooms",
        partial(create_room, service, seating),
        tag="rooms",
        parameters=CreationHeaders,
        body=seating.new_room,
        answers={201: created},
        problems=WRITE_PROBLEMS,
    )
