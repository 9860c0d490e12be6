"""The routes of a session."""

from functools import partial
from typing import Annotated

from pydantic import GetPydanticSchema
from pydantic_core import core_schema
from starlette.requests import Request
from starlette.responses import Response

from api.http import replies
from api.http.operation import READ_PROBLEMS, WRITE_PROBLEMS, Answer, Operation
from api.http.parameters import CreationHeaders, Paging, Parameters
from api.http.problems import Code
from api.http.requests import path_id, read, read_parameters
from api.services.sessions import SessionService
from domain import games
from domain.session import NewSession, Order, Session, StatePage
from domain.validation.values import MustBe
from domain.views import Status

GameName = Annotated[
    str,
    GetPydanticSchema(lambda *_: core_schema.literal_schema(list(games.NAMES))),
    MustBe(f"one of {', '.join(games.NAMES)}"),
]


class Selection(Parameters):
    game: GameName | None = None
    """List only this game."""
    order: Annotated[Order, MustBe("oldest or newest")] = "oldest"
    """Which games come first."""


class HistoryQuery(Paging, Selection):
    """The bases put `game` and `order` first. Generated clients take parameters in this order."""

    status: Annotated[Status, MustBe("in_progress or finished")] | None = None
    """List only the games with this status."""


async def create_session(service: SessionService, request: Request) -> Response:
    """Start a run of games. Pass its id as `session_id` when you create each one."""
    headers, body = await read(request, CreationHeaders, NewSession)
    return replies.created(await service.create(body, headers.key), request)


async def get_session(service: SessionService, request: Request) -> Response:
    """Read a session with its current totals."""
    return replies.shown(await service.get(path_id(request)))


async def get_history(service: SessionService, request: Request) -> Response:
    """List the states of a session's games, in the order of their creation."""
    query = read_parameters(request, HistoryQuery)
    return replies.shown(
        await service.history(
            path_id(request), query.game, query.status, query.order, query.limit, query.cursor
        )
    )


async def delete_session(service: SessionService, request: Request) -> Response:
    """Delete a session and all its games."""
    await service.delete(path_id(request))
    return Response(status_code=204)


def operations(service: SessionService) -> list[Operation]:
    next_steps = ["getSession", "getSessionHistory", "deleteSession"]
    return [
        Operation(
            "createSession",
            "POST",
            "/v1/sessions",
            partial(create_session, service),
            tag="sessions",
            parameters=CreationHeaders,
            body=NewSession,
            answers={
                201: Answer(
                    "The new session.", Session, ["Location", "Idempotent-Replayed"], next_steps
                )
            },
            problems=WRITE_PROBLEMS,
        ),
        Operation(
            "getSession",
            "GET",
            "/v1/sessions/{id}",
            partial(get_session, service),
            tag="sessions",
            answers={200: Answer("The session.", Session)},
            problems=READ_PROBLEMS,
        ),
        Operation(
            "deleteSession",
            "DELETE",
            "/v1/sessions/{id}",
            partial(delete_session, service),
            tag="sessions",
            answers={204: Answer("The session and its games are gone.")},
            problems=READ_PROBLEMS,
        ),
        Operation(
            "getSessionHistory",
            "GET",
            "/v1/sessions/{id}/history",
            partial(get_history, service),
            tag="sessions",
            parameters=HistoryQuery,
            answers={200: Answer("A page of games.", StatePage)},
            problems=[Code.INVALID_REQUEST, *READ_PROBLEMS],
        ),
    ]
