"""The routes of a session."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from api import errors
from api.routes import replies
from api.routes.body import validated_as
from api.routes.parameters import DEFAULT_LIMIT, CreationKey, Cursor, Id, Limit
from api.routes.replies import READ_ERRORS, WRITE_ERRORS, links, problems, with_headers
from api.schemas import NewSession, StatePage
from api.service import Service
from domain.games import GAMES
from domain.model import Model, one_of
from domain.session import Session, summarise
from domain.values import MustBe

GameName = Annotated[str, validated_as(one_of(*GAMES)), MustBe(f"one of {', '.join(GAMES)}")]
Order = Annotated[Literal["oldest", "newest"], MustBe("oldest or newest")]


def add_routes(router: APIRouter, service: Service) -> None:
    store = service.store

    @router.post(
        "/v1/sessions",
        operation_id="createSession",
        tags=["sessions"],
        status_code=201,
        response_model=Session,
        responses={
            201: with_headers("The new session.", "Location", "Idempotent-Replayed")
            | links("getSession", "getSessionHistory", "deleteSession"),
            **problems(*WRITE_ERRORS),
        },
    )
    async def create_session(
        request: Request, body: NewSession, key: CreationKey = None
    ) -> Response:
        """Start a run of games. Pass its id as `session_id` when you create each one."""
        return replies.created(await service.create_session(body, key), request)

    @router.get(
        "/v1/sessions/{id}",
        operation_id="getSession",
        tags=["sessions"],
        response_model=Session,
        response_description="The session.",
        responses=problems(*READ_ERRORS),
    )
    async def get_session(id: Id) -> Model:
        """Read a session with its current totals."""
        session = await store.session(id)
        return summarise(id, session.created_at, await store.outcome_counts(id))

    @router.get(
        "/v1/sessions/{id}/history",
        operation_id="getSessionHistory",
        tags=["sessions"],
        response_model=StatePage,
        response_description="A page of games.",
        responses=problems(errors.InvalidRequest, *READ_ERRORS),
    )
    async def get_history(
        id: Id,
        game: Annotated[GameName | None, Query(description="List only this game.")] = None,
        order: Annotated[Order, Query(description="Which games come first.")] = "oldest",
        limit: Limit = DEFAULT_LIMIT,
        cursor: Cursor = None,
    ) -> Response:
        """List the states of a session's games, in the order of their creation."""
        return replies.paged(await store.session_games(id, game, order, limit, cursor))

    @router.delete(
        "/v1/sessions/{id}",
        operation_id="deleteSession",
        tags=["sessions"],
        status_code=204,
        response_description="The session and its games are gone.",
        responses=problems(*READ_ERRORS),
    )
    async def delete_session(id: Id) -> None:
        """Delete a session and all its games."""
        await store.delete_session(id)
