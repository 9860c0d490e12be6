"""The routes of a stored game, the same for every game."""

from fastapi import APIRouter, Request, Response

from api.http import replies
from api.http.description.responses import READING, WRITING, links, problems, reply
from api.http.parameters import (
    DEFAULT_LIMIT,
    CreationKey,
    Cursor,
    Id,
    IfMatch,
    IfNoneMatch,
    Limit,
    MoveKey,
)
from api.http.presence import unless_gone
from api.http.problems import Code
from api.http.routing import new_router
from api.services.backend import Backend
from api.services.etags import etag, etag_of
from domain import games
from domain.views import Page


def moves_router(backend: Backend, name: str) -> APIRouter:
    """Return the route of a move. It has a router of its own, so that FastAPI searches it first."""
    views, prefix = games.views(name), games.game(name).prefix
    router = new_router(f"/v1/{name}/games", tags=[name])

    @router.post(
        "/{id}/moves",
        operation_id=f"make{prefix}Move",
        response_model=views.state,
        responses={
            200: reply("The game after the move.", "ETag", "Idempotent-Replayed"),
            **problems(
                *WRITING,
                Code.NOT_FOUND,
                Code.PRECONDITION_FAILED,
                Code.STALE_VERSION,
                Code.GAME_FINISHED,
                Code.SCRIPT_EXHAUSTED,
            ),
        },
    )
    async def make_move(
        id: Id,
        move: views.new_move,  # type: ignore[name-defined]
        response: Response,
        key: MoveKey = "",
        if_match: IfMatch = (),
    ) -> Response:
        """Make one move. It is on disk before the reply is sent."""
        services = await backend.services()
        moved = await services.games[name].move(id, move, key, if_match)
        response.headers["ETag"] = etag_of(moved.body)
        return replies.changed(moved, response)

    return router


def router(backend: Backend, name: str) -> APIRouter:
    views, prefix = games.views(name), games.game(name).prefix
    router = new_router(f"/v1/{name}/games", tags=[name])
    next_steps = links(
        f"get{prefix}Game", f"make{prefix}Move", f"get{prefix}History", f"delete{prefix}Game"
    )

    @router.post(
        "",
        operation_id=f"create{prefix}Game",
        status_code=201,
        response_model=views.state,
        responses={
            201: reply("The new game.", "Location", "ETag", "Idempotent-Replayed") | next_steps,
            **problems(*WRITING, Code.NOT_FOUND),
        },
    )
    async def create_game(
        setup: views.new_game,  # type: ignore[name-defined]
        request: Request,
        response: Response,
        key: CreationKey = "",
    ) -> Response:
        """Start a game. To play again, create another with the same `session_id`."""
        services = await backend.services()
        response.headers["ETag"] = etag(0)
        return replies.created(await services.games[name].create(setup, key), request, response)

    @router.get(
        "/{id}",
        operation_id=f"get{prefix}Game",
        response_model=views.state,
        responses={
            200: reply("The game.", "ETag"),
            304: reply("No move has been made since.", "ETag"),
            **problems(*READING),
        },
    )
    async def get_game(id: Id, response: Response, known: IfNoneMatch = ()) -> Response:
        """Read a game's state."""
        services = await backend.services()
        version, state = await services.games[name].get(id, unless_known=known)
        response.headers.update({"ETag": etag(version), "Cache-Control": "private, no-cache"})
        if state is None:
            return Response(status_code=304, headers=response.headers)
        return replies.json_text(state, response)

    @router.delete(
        "/{id}",
        operation_id=f"delete{prefix}Game",
        status_code=204,
        response_class=Response,
        responses={
            204: reply("The game is gone."),
            **problems(*READING, Code.PRECONDITION_FAILED, Code.GAME_FINISHED),
        },
    )
    async def delete_game(id: Id, if_match: IfMatch = ()) -> None:
        """Abandon an unfinished game. It leaves its session's history and totals too."""
        services = await backend.services()
        await services.games[name].delete(id, if_match)

    @router.get(
        "/{id}/history",
        operation_id=f"get{prefix}History",
        response_model=views.round_page,
        responses={200: reply("A page of rounds."), **problems(*READING, Code.INVALID_REQUEST)},
    )
    async def get_history(id: Id, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None) -> Page:
        """List a game's rounds, oldest first."""
        services = await backend.services()
        return await services.games[name].history(id, limit, cursor)

    if name in games.names_with("odds"):
        solver = games.solver(name)

        @router.get(
            "/{id}/odds",
            operation_id=f"get{prefix}Odds",
            response_model=solver.odds,
            responses={
                200: reply("Every legal move with its chances."),
                **problems(*READING, Code.GAME_FINISHED),
            },
        )
        async def get_odds(id: Id, request: Request, response: Response) -> Response:
            """Give the exact chance of each outcome for each legal move, with the best play after.

            The draws are taken to be fair, so the answer tells nothing of a seed or a script.
            """
            services = await backend.services()
            odds = await unless_gone(request, services.games[name].odds(id, solver))
            return replies.json_text(odds, response)

    return router
