"""Every problem that a client can be told of (RFC 9457), and the error that each one stands for."""

from collections.abc import Mapping
from enum import Enum
from http.client import responses as status_phrases
from typing import Annotated, Any

from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import WithJsonSchema
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from api.http import notes
from api.process.logs import log
from api.services import errors as services
from api.storage import errors as storage
from domain import errors as rules
from domain.validation.errors import Fault, InvalidValues, MalformedJson, fault_at
from domain.validation.models import Model

MEDIA_TYPE = "application/problem+json"


class Code(Enum):
    """A kind of problem, with its status and title. Its name in lower case is its `code`."""

    MALFORMED_JSON = 400, "The body is not JSON"
    MALFORMED_REQUEST = 400, "The request is not HTTP"
    SEAT_REQUIRED = 401, "The request needs a token of this room"
    KEY_REQUIRED = 401, "The request needs the grading key"
    GRADING_OFF = 403, "This server marks no programs"
    NOT_FOUND = 404, "No such route, game or session"
    METHOD_NOT_ALLOWED = 405, "The route does not take this method"
    REQUEST_TIMEOUT = 408, "The request came too slowly"
    STALE_VERSION = 409, "The game is at another version"
    GAME_FINISHED = 409, "The game is over"
    SCRIPT_EXHAUSTED = 409, "The script has run out"
    ROOM_CLOSED = 409, "A player has left the room"
    STALE_TURN = 409, "The room is at another turn or game"
    GAME_IN_PROGRESS = 409, "The game is not over"
    NOT_YOUR_TURN = 409, "This seat has no such move now"
    PRECONDITION_FAILED = 412, "The game has another ETag"
    BODY_TOO_LARGE = 413, "The body is too large"
    INVALID_REQUEST = 422, "A value is not allowed"
    IDEMPOTENCY_KEY_REUSED = 422, "The key belongs to another request"
    RATE_LIMITED = 429, "Too many requests"
    HEAD_TOO_LARGE = 431, "The headers are too large"
    INTERNAL_ERROR = 500, "Parlour has a bug"
    STORAGE_UNAVAILABLE = 503, "The database is unavailable"
    OVERLOADED = 503, "The server has too much to do"
    SHUTTING_DOWN = 503, "The server is stopping"
    HTTP_ERROR = 500, "Refused"
    """An `HTTPException` from a route or a dependency that was added. It brings its own status."""

    def __init__(self, status: int, title: str) -> None:
        self.status, self.title, self.code = status, title, self.name.lower()


PROBLEM_CODES = tuple(kind.code for kind in Code)


class Refusal(Exception):
    """A problem that the HTTP layer finds before the request reaches a service."""

    def __init__(self, kind: Code, detail: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(detail)
        self.kind, self.headers = kind, headers


class Problem(Model):
    """Why a request was refused (RFC 9457). Branch on `code`, and show `detail`."""

    model_config = Fault.model_config

    type: str
    title: str
    status: int
    detail: str
    code: Annotated[str, WithJsonSchema({"type": "string", "enum": list(PROBLEM_CODES)})]
    errors: list[Fault] | None = None
    """With `invalid_request`."""
    current_version: int | None = None
    """With `stale_version` or `precondition_failed`."""
    move_index: int | None = None
    """With `game_finished` or `script_exhausted` in a replay, from 0."""
    current_turn: int | None = None
    """With `stale_turn`."""
    game_number: int | None = None
    """With `stale_turn`: the room's current game."""


class ProblemReply(JSONResponse):
    media_type = MEDIA_TYPE

    def __init__(self, problem: dict[str, Any], headers: Mapping[str, str] | None) -> None:
        super().__init__(problem, problem["status"], headers)
        self.problem = problem
        self.code: str = problem["code"]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        notes.of(scope)[notes.PROBLEM_CODE] = self.code
        await super().__call__(scope, receive, send)


def reply_to(error: Exception) -> ProblemReply:
    """Return the reply to any error. Log a bug or an outage, whose cause no client is shown."""
    reply = problem_for(error)
    if reply.code == Code.INTERNAL_ERROR.code:
        log.error("Unexpected error", exc_info=error)
    elif reply.code == Code.STORAGE_UNAVAILABLE.code:
        log.warning("Storage is unavailable: %r", str(error))
    return reply


def is_bug(error: Exception) -> bool:
    return problem_for(error).code == Code.INTERNAL_ERROR.code


def reply_to_http_exception(error: HTTPException) -> ProblemReply:
    """Return a problem with the error's own status, headers and detail, which may be any JSON."""
    own = {
        "title": status_phrases.get(error.status_code, Code.HTTP_ERROR.title),
        "status": error.status_code,
        "detail": jsonable_encoder(error.detail),
    }
    return ProblemReply(_reply(Code.HTTP_ERROR, "").problem | own, error.headers)


def problem_for(error: Exception) -> ProblemReply:
    """Return the problem that an error stands for. An error that is not listed here is a bug."""
    match error:
        case Refusal():
            return _reply(error.kind, error, error.headers)
        case RequestValidationError():
            return problem_for(InvalidValues(*map(_fault, error.errors())))
        case MalformedJson():
            return _reply(Code.MALFORMED_JSON, error)
        case InvalidValues():
            return _reply(Code.INVALID_REQUEST, error, errors=error.faults)
        case rules.GameFinished():
            return _reply(Code.GAME_FINISHED, error, move_index=error.move_index)
        case rules.ScriptExhausted():
            return _reply(Code.SCRIPT_EXHAUSTED, error, move_index=error.move_index)
        case rules.RoomClosed():
            return _reply(Code.ROOM_CLOSED, error)
        case rules.StaleTurn(current_turn=turn, game_number=number):
            return _reply(Code.STALE_TURN, error, current_turn=turn, game_number=number)
        case rules.GameInProgress():
            return _reply(Code.GAME_IN_PROGRESS, error)
        case rules.NotYourTurn():
            return _reply(Code.NOT_YOUR_TURN, error)
        case services.SeatRequired():
            return _reply(Code.SEAT_REQUIRED, error, {"WWW-Authenticate": 'Bearer realm="seat"'})
        case services.KeyRequired():
            return _reply(Code.KEY_REQUIRED, error, {"WWW-Authenticate": "APIKey"})
        case services.GradingOff():
            return _reply(Code.GRADING_OFF, error)
        case services.NotFound() | rules.CodeDoesNotWork():
            return _reply(Code.NOT_FOUND, error)
        case services.StaleVersion():
            return _reply(Code.STALE_VERSION, error, current_version=error.current_version)
        case services.PreconditionFailed():
            return _reply(Code.PRECONDITION_FAILED, error, current_version=error.current_version)
        case services.KeyReused():
            return _reply(Code.IDEMPOTENCY_KEY_REUSED, error)
        case services.TooManyWrongCodes():
            return _reply(Code.RATE_LIMITED, error, {"Retry-After": str(error.retry_after)})
        case services.GradingStopped():
            return _reply(Code.SHUTTING_DOWN, error, {"Retry-After": "1"})
        case services.Overloaded():
            return _reply(Code.OVERLOADED, error, {"Retry-After": "2"})
        case storage.UnstorableText():
            detail = "The database is not UTF-8, and cannot store a character in the body."
            return _reply(Code.INVALID_REQUEST, detail, errors=[Fault(pointer="#", detail=detail)])
        case storage.Unavailable() | storage.CannotOpen():
            detail = "The database is down, locked or full."
            return _reply(Code.STORAGE_UNAVAILABLE, detail, {"Retry-After": "1"})
        case _:
            detail = "The request failed on a bug, which is in the server's log."
            return _reply(Code.INTERNAL_ERROR, detail)


def _reply(
    kind: Code, detail: object, headers: Mapping[str, str] | None = None, **members: Any
) -> ProblemReply:
    problem = Problem(
        type=f"urn:parlour:problem:{kind.code}",
        title=kind.title,
        status=kind.status,
        detail=str(detail),
        code=kind.code,
        **members,
    )
    return ProblemReply(problem.model_dump(exclude_none=True), headers)


def _fault(error: Mapping[str, Any]) -> Fault:
    """Return one of FastAPI's validation errors as a fault, with its pointer or its parameter."""
    source, *path = error["loc"]
    message = error["msg"]
    if message[:1].isupper():  # Pydantic's own is a sentence. Ours read on from the field's name.
        message = f"is not valid: {message}"
    if source == "body":
        return fault_at(() if error["type"] == "json_invalid" else tuple(path), message)
    name = str(path[0] if path else source)
    return Fault(parameter=name, detail=f"{name} {message}.")
