"""The routes of a room, the same for every game that two can play."""

import re
from typing import Annotated, Any

from fastapi import APIRouter, Body, Path, Query, Request, Response
from fastapi.openapi.models import Example
from pydantic import WithJsonSchema

from api.http import replies
from api.http.description.responses import READING, WRITING, Responses, links, problems, reply
from api.http.parameters import DEFAULT_LIMIT, CreationKey, Cursor, Id, InOrder, Limit, SeatKey
from api.http.presence import unless_gone
from api.http.problems import Code
from api.http.routing import new_router
from api.http.seats import PRIVATE, RoomVisitor
from api.services.backend import Backend
from domain import games
from domain.rooms.joining import JoinedRoom
from domain.rooms.models import Departure, JoinRequest, RoomRequest, RoomView
from domain.rooms.seating import RoomMoveT, Seating, TableT
from domain.validation.values import MAX_SAFE_INTEGER, MustBe
from domain.views import Page

After = Annotated[
    int | None,
    Query(
        ge=0,
        le=MAX_SAFE_INTEGER,
        description="Answer once `version` is above this. Without it, the answer comes at once.",
    ),
    MustBe("a room's version, from 0"),
]
Wait = Annotated[
    int,
    Query(ge=0, le=60, description="After this many seconds, answer with the room as it is."),
    MustBe("a whole number from 0 to 60"),
]
# Taken as text, because a path that names no game is 404, and not 422.
GameNumber = Annotated[
    str,
    Path(
        description="One of the room's games, up to its current `game_number`.",
        openapi_examples={"first": {"summary": "The first game", "value": 1}},
    ),
    WithJsonSchema({"type": "integer", "minimum": 1}),
]

_NO_TOKEN_NEEDED: dict[str, Any] = {"security": [{}]}
_TOO_LATE = (Code.ROOM_CLOSED, Code.STALE_TURN)
_NO_MOVE = (*_TOO_LATE, Code.GAME_FINISHED, Code.NOT_YOUR_TURN)


def _reading(description: str) -> Responses:
    return {200: reply(description), **problems(*READING, Code.INVALID_REQUEST, Code.SEAT_REQUIRED)}


def _acting(*refusals: Code) -> Responses:
    return {
        200: reply("The room afterwards.", "Idempotent-Replayed"),
        **problems(*WRITING, Code.NOT_FOUND, Code.SEAT_REQUIRED, *refusals),
    }


def _by_role(seating: Seating[TableT, RoomMoveT]) -> dict[str, Example] | None:
    """Return a choice of moves for `/docs`, if the model has an example for each role."""
    moves = seating.move.model_json_schema()["examples"]
    if len(moves) != len(seating.roles):
        return None
    return {role: Example(value=move) for role, move in zip(seating.roles, moves, strict=True)}


def join_router(backend: Backend) -> APIRouter:
    router = new_router("/v1", tags=["rooms"], dependencies=[PRIVATE])

    @router.post(
        "/join",
        operation_id="joinRoom",
        response_model=JoinedRoom,
        responses={
            200: reply("Seat 2's token, and the room.", "Idempotent-Replayed"),
            **problems(*WRITING, Code.NOT_FOUND),
        },
    )
    async def join_room(
        body: JoinRequest, request: Request, response: Response, key: CreationKey = ""
    ) -> Response:
        """Take seat 2 of the room that has this code. An address gets 60 guesses a minute."""
        services = await backend.services()
        address = request.client.host if request.client else "unknown"
        return replies.changed(await services.lobby.join(body, key, address), response)

    return router


def router(backend: Backend, name: str) -> APIRouter:
    seating, prefix = games.seating(name), games.game(name).prefix
    router = new_router(f"/v1/{name}/rooms", tags=["rooms"], dependencies=[PRIVATE])
    created = reply("Seat 1's token, and the new room.", "Location", "Idempotent-Replayed")
    next_steps = links(f"get{prefix}Room", f"get{prefix}RoomHistory", id_at="/room/id")

    @router.post(
        "",
        operation_id=f"create{prefix}Room",
        status_code=201,
        response_model=seating.admission,
        responses={201: created | next_steps, **problems(*WRITING)},
    )
    async def create_room(
        body: seating.new_room,  # type: ignore[name-defined]
        request: Request,
        response: Response,
        key: CreationKey = "",
    ) -> Response:
        """Open a room and take seat 1. Give `room.you.code` to the other player."""
        services = await backend.services()
        return replies.created(await services.lobby.create(seating, body, key), request, response)

    @router.get(
        "/{id}",
        operation_id=f"get{prefix}Room",
        response_model=seating.room,
        responses=_reading("The room."),
        openapi_extra=_NO_TOKEN_NEEDED,
    )
    async def get_room(
        visitor: RoomVisitor, request: Request, after: After = None, wait: Wait = 25
    ) -> RoomView:
        """Read a room, or wait for its next change. Without a token, you see it as a spectator."""
        services = await backend.services()
        if after is None:
            return await services.rooms[name].get(visitor)
        return await unless_gone(request, services.rooms[name].wait(visitor, after, wait))

    @router.post(
        "/{id}/moves",
        operation_id=f"make{prefix}RoomMove",
        response_model=seating.room,
        responses=_acting(*_NO_MOVE),
    )
    async def make_move(
        visitor: RoomVisitor,
        move: Annotated[seating.move, Body(openapi_examples=_by_role(seating))],  # type: ignore[name-defined]
        response: Response,
        key: SeatKey = "",
    ) -> Response:
        """Make your seat's move. It is on disk before the reply is sent."""
        services = await backend.services()
        return replies.changed(await services.rooms[name].move(visitor, move, key), response)

    @router.post(
        "/{id}/resign",
        operation_id=f"resign{prefix}RoomGame",
        response_model=seating.room,
        responses=_acting(*_NO_MOVE),
    )
    async def resign(
        visitor: RoomVisitor, body: RoomRequest, response: Response, key: SeatKey = ""
    ) -> Response:
        """Give up the current game, which the other seat then wins."""
        services = await backend.services()
        return replies.changed(await services.rooms[name].resign(visitor, body, key), response)

    @router.post(
        "/{id}/rematch",
        operation_id=f"request{prefix}Rematch",
        response_model=seating.room,
        responses=_acting(*_TOO_LATE, Code.GAME_IN_PROGRESS),
    )
    async def request_rematch(
        visitor: RoomVisitor, body: RoomRequest, response: Response, key: SeatKey = ""
    ) -> Response:
        """Ask for another game. Once both seats have, it starts with the roles swapped."""
        services = await backend.services()
        return replies.changed(await services.rooms[name].rematch(visitor, body, key), response)

    @router.post(
        "/{id}/leave",
        operation_id=f"leave{prefix}Room",
        response_model=seating.room,
        responses=_acting(),
        # The body can only be empty, and generated clients take no argument for it.
        openapi_extra={"requestBody": None},
    )
    async def leave_room(
        visitor: RoomVisitor, body: Departure, response: Response, key: SeatKey = ""
    ) -> Response:
        """Close the room for both seats, and resign a game in progress. The histories stay."""
        services = await backend.services()
        return replies.changed(await services.rooms[name].leave(visitor, body, key), response)

    @router.get(
        "/{id}/history",
        operation_id=f"get{prefix}RoomHistory",
        response_model=seating.game_page,
        responses=_reading("A page of finished games."),
        openapi_extra=_NO_TOKEN_NEEDED,
    )
    async def get_history(
        visitor: RoomVisitor,
        limit: Limit = DEFAULT_LIMIT,
        cursor: Cursor = None,
        order: InOrder = "oldest",
    ) -> Page:
        """List a room's finished games."""
        services = await backend.services()
        return await services.rooms[name].history(visitor, order, limit, cursor)

    @router.get(
        "/{id}/games/{game_number}/history",
        operation_id=f"get{prefix}RoomRounds",
        response_model=seating.round_page,
        responses=_reading("A page of rounds."),
        openapi_extra=_NO_TOKEN_NEEDED,
    )
    async def get_rounds(
        id: Id,  # `visitor` has it, but generated clients take it before `game_number`.
        visitor: RoomVisitor,
        game_number: GameNumber,
        limit: Limit = DEFAULT_LIMIT,
        cursor: Cursor = None,
    ) -> Page:
        """List the rounds of one of a room's games, finished or current, oldest first."""
        services = await backend.services()
        number = int(game_number) if re.fullmatch("[0-9]{1,9}", game_number) else None
        return await services.rooms[name].rounds(visitor, number, limit, cursor)

    return router
