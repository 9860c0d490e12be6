"""The routes of a stored game, the same for every game."""

from typing import Annotated

from fastapi import APIRouter, Body, Header, Request, Response

from api import errors
from api.routes import replies
from api.routes.body import validated_as
from api.routes.parameters import DEFAULT_LIMIT, CreationKey, Cursor, Id, Limit, MoveKey
from api.routes.replies import READ_ERRORS, WRITE_ERRORS, links, problems, with_headers
from api.schemas import SCHEMAS, NewGame, NewMove
from api.service import Service
from domain.game import AnyGame

_MOVE_ERRORS = (errors.NotFound, errors.StaleVersion, errors.GameFinished, errors.ScriptExhausted)


def add_routes(router: APIRouter, game: AnyGame, service: Service) -> None:
    path, name, schemas = f"/v1/{game.name}/games", game.prefix, SCHEMAS[game]

    @router.post(
        path,
        operation_id=f"create{name}Game",
        tags=[game.name],
        status_code=201,
        response_model=schemas.state,
        responses={
            201: with_headers("The new game.", "Location", "Idempotent-Replayed")
            | links(f"get{name}Game", f"make{name}Move", f"get{name}History"),
            **problems(errors.NotFound, *WRITE_ERRORS),
        },
    )
    async def create_game(
        request: Request,
        setup: Annotated[NewGame, Body(), validated_as(schemas.new_game)],
        key: CreationKey = None,
    ) -> Response:
        """Start a game. To play again, create another with the same `session_id`."""
        return replies.created(await service.create_game(game, setup, key), request)

    @router.get(
        path + "/{id}",
        operation_id=f"get{name}Game",
        tags=[game.name],
        response_model=schemas.state,
        responses={
            200: with_headers("The game.", "ETag"),
            304: with_headers("No move has been made since.", "ETag"),
            **problems(*READ_ERRORS),
        },
    )
    async def get_game(
        id: Id,
        known: Annotated[
            str, Header(alias="If-None-Match", description="The `ETag` that you last saw.")
        ] = "",
    ) -> Response:
        """Read a game's state."""
        stored = await service.store.game(game.name, id)
        etag = f'"{stored.version}"'
        headers = {"ETag": etag, "Cache-Control": "private, no-cache"}
        if {etag, "*"} & {tag.strip().removeprefix("W/") for tag in known.split(",")}:
            return Response(status_code=304, headers=headers)
        return replies.json_reply(stored.state, headers=headers)

    @router.post(
        path + "/{id}/moves",
        operation_id=f"make{name}Move",
        tags=[game.name],
        response_model=schemas.state,
        responses={
            200: with_headers("The game after the move.", "Idempotent-Replayed"),
            **problems(*_MOVE_ERRORS, *WRITE_ERRORS),
        },
    )
    async def make_move(
        id: Id,
        move: Annotated[NewMove, Body(), validated_as(schemas.new_move)],
        key: MoveKey = None,
    ) -> Response:
        """Make one move. It is on disk before the reply is sent."""
        return replies.changed(await service.move(game, id, move, key))

    @router.get(
        path + "/{id}/history",
        operation_id=f"get{name}History",
        tags=[game.name],
        response_model=schemas.round_page,
        response_description="A page of rounds.",
        responses=problems(errors.InvalidRequest, *READ_ERRORS),
    )
    async def get_history(id: Id, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None) -> Response:
        """List a game's rounds, oldest first."""
        return replies.paged(await service.store.rounds(game.name, id, limit, cursor))
