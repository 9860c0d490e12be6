"""The routes of a room, the same for every game that two can play."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from api.http import replies
from api.http.operation import READ_PROBLEMS, WRITE_PROBLEMS, Answer, Handler, Operation
from api.http.parameters import Paging, Parameters, SeatHeaders
from api.http.presence import unless_gone
from api.http.problems import Code
from api.http.requests import bearer_token, path_id, read, read_parameters
from api.services.rooms.seats import RoomService, Visitor
from domain.rooms.models import Departure, RoomRequest
from domain.rooms.seating import RoomMoveT, TableT
from domain.validation.models import Input
from domain.validation.values import MAX_SAFE_INTEGER, MustBe


class Waiting(Parameters):
    after: (
        Annotated[int, Field(ge=0, le=MAX_SAFE_INTEGER), MustBe("a room's version, from 0")] | None
    ) = None
    """Answer once `version` is above this. Without it, the answer comes at once."""
    wait: Annotated[int, Field(ge=0, le=60), MustBe("a whole number from 0 to 60")] = 25
    """After this many seconds, answer with the room as it is."""


async def get_room(service: RoomService[TableT, RoomMoveT], request: Request) -> Response:
    """Read a room, or wait for its next change. Without a token, you see it as a spectator."""
    query, visitor = read_parameters(request, Waiting), _visitor(request)
    if query.after is None:
        room = await service.get(visitor)
    else:
        room = await unless_gone(request, service.wait(visitor, query.after, query.wait))
    return replies.personal(replies.shown(room))


async def make_move(service: RoomService[TableT, RoomMoveT], request: Request) -> Response:
    """Make your seat's move. It is on disk before the reply is sent."""
    headers, move = await read(request, SeatHeaders, service.seating.move)
    reply = await service.move(_visitor(request), move, headers.key)
    return replies.personal(replies.changed(reply))


async def resign(service: RoomService[TableT, RoomMoveT], request: Request) -> Response:
    """Give up the current game, which the other seat then wins."""
    headers, body = await read(request, SeatHeaders, RoomRequest)
    reply = await service.resign(_visitor(request), body, headers.key)
    return replies.personal(replies.changed(reply))


async def request_rematch(service: RoomService[TableT, RoomMoveT], request: Request) -> Response:
    """Ask for another game. Once both seats have, it starts with the roles swapped."""
    headers, body = await read(request, SeatHeaders, RoomRequest)
    reply = await service.rematch(_visitor(request), body, headers.key)
    return replies.personal(replies.changed(reply))


async def leave_room(service: RoomService[TableT, RoomMoveT], request: Request) -> Response:
    """Close the room for both seats, and resign a game in progress. The histories stay."""
    headers, body = await read(request, SeatHeaders, Departure)
    reply = await service.leave(_visitor(request), body, headers.key)
    return replies.personal(replies.changed(reply))


async def get_history(service: RoomService[TableT, RoomMoveT], request: Request) -> Response:
    """List a room's finished games, oldest first."""
    paging = read_parameters(request, Paging)
    page = await service.history(_visitor(request), paging.limit, paging.cursor)
    return replies.personal(replies.shown(page))


async def get_rounds(service: RoomService[TableT, RoomMoveT], request: Request) -> Response:
    """List the rounds of one of a room's games, finished or current, oldest first."""
    paging, text = read_parameters(request, Paging), request.path_params["game_number"]
    game_number = int(text) if re.fullmatch("[0-9]{1,9}", text) else None
    page = await service.rounds(_visitor(request), game_number, paging.limit, paging.cursor)
    return replies.personal(replies.shown(page))


def _visitor(request: Request) -> Visitor:
    return Visitor(path_id(request), bearer_token(request))


def operations(service: RoomService[TableT, RoomMoveT]) -> list[Operation]:
    seating, prefix = service.seating, service.seating.game.prefix
    path = f"/v1/{seating.game.name}/rooms/{{id}}"

    def reading(
        id: str, suffix: str, handler: Handler, parameters: type[Parameters], answer: Answer
    ) -> Operation:
        return Operation(
            id,
            "GET",
            path + suffix,
            handler,
            tag="rooms",
            parameters=parameters,
            answers={200: answer},
            problems=[Code.INVALID_REQUEST, Code.SEAT_REQUIRED, *READ_PROBLEMS],
            token="optional",
        )

    def acting(
        id: str, suffix: str, handler: Handler, body: type[Input] | None, refusals: Sequence[Code]
    ) -> Operation:
        return Operation(
            id,
            "POST",
            path + suffix,
            handler,
            tag="rooms",
            parameters=SeatHeaders,
            body=body,
            answers={200: Answer("The room afterwards.", seating.room, ["Idempotent-Replayed"])},
            problems=[Code.NOT_FOUND, Code.SEAT_REQUIRED, *refusals, *WRITE_PROBLEMS],
            token="required",
        )

    too_late = [Code.ROOM_CLOSED, Code.STALE_TURN]
    no_move = [*too_late, Code.GAME_FINISHED, Code.NOT_YOUR_TURN]
    no_rematch = [*too_late, Code.GAME_IN_PROGRESS]
    room = Answer("The room.", seating.room)
    games = Answer("A page of finished games.", seating.game_page)
    rounds = Answer("A page of rounds.", seating.round_page)
    return [
        reading(f"get{prefix}Room", "", partial(get_room, service), Waiting, room),
        acting(
            f"make{prefix}RoomMove", "/moves", partial(make_move, service), seating.move, no_move
        ),
        acting(
            f"resign{prefix}RoomGame", "/resign", partial(resign, service), RoomRequest, no_move
        ),
        acting(
            f"request{prefix}Rematch",
            "/rematch",
            partial(request_rematch, service),
            RoomRequest,
            no_rematch,
        ),
        acting(f"leave{prefix}Room", "/leave", partial(leave_room, service), None, []),
        reading(
            f"get{prefix}RoomHistory", "/history", partial(get_history, service), Paging, games
        ),
        reading(
            f"get{prefix}RoomRounds",
            "/games/{game_number}/history",
            partial(get_rounds, service),
            Paging,
            rounds,
        ),
    ]
