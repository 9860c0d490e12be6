"""Answer every error, the framework's included, as RFC 9457 problem details."""

from typing import Any, NoReturn

from fastapi.exceptions import RequestValidationError
from pydantic import ConfigDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send

from api import errors
from api.logs import log
from domain.errors import IllegalMove
from domain.model import Model

MEDIA_TYPE = "application/problem+json"


class Fault(Model):
    """One bad value, named by `pointer` in a body and by `parameter` in a query or header."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    pointer: str | None = None
    parameter: str | None = None
    detail: str


class Problem(Model):
    """Why a request was refused (RFC 9457). Branch on `code`, and show `detail`."""

    model_config = Fault.model_config

    type: str
    title: str
    status: int
    detail: str
    code: str
    errors: list[Fault] | None = None
    """With `invalid_request`."""
    current_version: int | None = None
    """With `stale_version`."""
    move_index: int | None = None
    """With `game_finished` or `script_exhausted` in a replay, from 0."""


def problem_response(error: errors.Refusal) -> Response:
    problem = Problem(
        type=f"urn:parlour:problem:{error.code}",
        title=error.title,
        status=error.status,
        detail=str(error),
        code=error.code,
        **error.members,
    )
    body = problem.model_dump_json(exclude_none=True)
    return Response(body, error.status, error.headers, MEDIA_TYPE)


class Problems:
    """Sits inside the CORS middleware, so that a browser may read even a 500."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        try:
            return await self.app(scope, receive, send)
        except ClientDisconnect:
            return None
        except Exception as error:
            return await problem_response(_as_refusal(error))(scope, receive, send)


def _as_refusal(error: Exception) -> errors.Refusal:
    if isinstance(error, errors.StorageUnavailable):
        log.warning("Storage is unavailable: %r", error.cause)
    if isinstance(error, errors.Refusal):
        return error
    if isinstance(error, IllegalMove):
        return errors.refusal_for(error)
    log.error("Unexpected error", exc_info=error)
    return errors.InternalError("The request failed on a bug, which is in the server's log.")


async def _refuse_values(_: Request, error: RequestValidationError) -> NoReturn:
    raise errors.invalid_request(error.errors())


async def _refuse_route(request: Request, error: HTTPException) -> NoReturn:
    if error.status_code != 405:
        raise errors.NotFound("No route has this path. GET /docs lists the routes.")
    methods = {
        method
        for route in request.app.routes
        if route.matches(request.scope)[0] != Match.NONE
        for method in getattr(route, "methods", ())
    } or {"GET"}  # A mounted folder of files lists no methods.
    allowed = ", ".join(sorted(methods | {"HEAD"} if "GET" in methods else methods))
    raise errors.MethodNotAllowed(f"This route takes {allowed}.", headers={"Allow": allowed})


FRAMEWORK_HANDLERS: dict[Any, Any] = {
    RequestValidationError: _refuse_values,
    HTTPException: _refuse_route,
}
