"""Answer every error, the router's included, with a problem."""

from asyncio import CancelledError
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send

from api.http import notes
from api.http.errors import MethodNotAllowed, NoSuchPath, ShuttingDown
from api.http.problems import problem_for
from api.http.routes import page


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
        except CancelledError:
            if notes.SHUTTING_DOWN not in scope:
                raise
            reply = problem_for(ShuttingDown())
        except Exception as error:
            reply = problem_for(error)
        scope[notes.PROBLEM_CODE] = reply.code
        return await reply(scope, receive, send)


async def _translate(request: Request, error: HTTPException) -> Response:
    """The router raises 404 and 405, and the play page 404. Any other `HTTPException` is a bug."""
    if error.status_code == 404 and page.is_from_a_browser(request):
        return page.missing_page(request)
    if error.status_code == 404:
        raise NoSuchPath("No route has this path. GET /docs lists the routes.")
    if error.status_code != 405:
        raise error
    # The router knows the methods of only the first route with this path.
    methods = {
        method
        for route in request.app.routes
        if route.matches(request.scope)[0] != Match.NONE
        for method in getattr(route, "methods", ())
    }
    raise MethodNotAllowed(methods or {"GET", "HEAD"})  # A mounted folder lists no methods.


FRAMEWORK_HANDLERS: dict[Any, Any] = {HTTPException: _translate}
