"""The routes of a session."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from api.http import replies
from api.http.description.responses import READING, WRITING, links, problems, reply
from api.http.parameters import DEFAULT_LIMIT, CreationKey, Cursor, Id, InOrder, Limit
from api.http.problems import Code
from api.http.routing import new_router
from api.services.backend import Backend
from domain import games
from domain.session import Inclusion, NewSession, Session, StatePage
from domain.validation.values import MustBe
from domain.views import GameStatus

GameName = Annotated[
    str, GetPydanticSchema(lambda *_: core_schema.literal_schema(list(games.NAMES)))
]
OnlyGame = Annotated[
    GameName | None,
    Query(description="List only this game."),
    MustBe(f"one of {', '.join(games.NAMES)}"),
]
OnlyStatus = Annotated[
    GameStatus | None,
    Query(description="List only the games with this status."),
    MustBe("in_progress or finished"),
]
Include = Annotated[
    Inclusion | None,
    Query(description="Give each game its `rounds`. A page then ends at 10,000 rounds in all."),
    MustBe("rounds"),
]


def router(backend: Backend) -> APIRouter:
    router = new_router("/v1/sessions", tags=["sessions"])
    next_steps = links("getSession", "getSessionHistory", "deleteSession")

    @router.post(
        "",
        operation_id="createSession",
        status_code=201,
        response_model=Session,
        responses={
            201: reply("The new session.", "Location", "Idempotent-Replayed") | next_steps,
            **problems(*WRITING),
        },
    )
    async def create_session(
        body: NewSession, request: Request, response: Response, key: CreationKey = ""
    ) -> Response:
        """Start a run of games. Pass its id as `session_id` when you create each one."""
        services = await backend.services()
        return replies.created(await services.sessions.create(body, key), request, response)

    @router.get(
        "/{id}",
        operation_id="getSession",
        responses={200: reply("The session."), **problems(*READING)},
    )
    async def get_session(id: Id) -> Session:
        """Read a session with its current totals."""
        services = await backend.services()
        return await services.sessions.get(id)

    @router.delete(
        "/{id}",
        operation_id="deleteSession",
        status_code=204,
        response_class=Response,
        responses={204: reply("The session and its games are gone."), **problems(*READING)},
    )
    async def delete_session(id: Id) -> None:
        """Delete a session and all its games."""
        services = await backend.services()
        await services.sessions.delete(id)

    # Generated clients take parameters in this order, so a new one goes last.
    @router.get(
        "/{id}/history",
        operation_id="getSessionHistory",
        response_model=StatePage,
        responses={200: reply("A page of games."), **problems(*READING, Code.INVALID_REQUEST)},
    )
    async def get_history(
        id: Id,
        response: Response,
        game: OnlyGame = None,
        order: InOrder = "oldest",
        limit: Limit = DEFAULT_LIMIT,
        cursor: Cursor = None,
        status: OnlyStatus = None,
        include: Include = None,
    ) -> Response:
        """List the states of a session's games, in the order of their creation."""
        services = await backend.services()
        page = await services.sessions.history(
            id, game, status, order, limit, cursor, with_rounds=include == "rounds"
        )
        return replies.json_text(page, response)

    return router
