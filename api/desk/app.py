"""The desk's application, and the walls around it. It shares nothing with `parlour serve`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hmac import compare_digest
from ipaddress import ip_address

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.desk import overview, start, student
from api.desk.desk import Busy, Desk
from api.desk.screens import redirect, screen
from api.grader import limits
from api.grader.marking import NotPlayed
from api.grader.results.spreadsheet import LARGEST_SHEET_BYTES
from api.process.errors import CommandError

_LARGEST_BODY_BYTES = limits.CLASS_BYTES + LARGEST_SHEET_BYTES
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'; form-action 'self'; base-uri 'none'",
    "Referrer-Policy": "same-origin",  # The key is in every address.
    "X-Content-Type-Options": "nosniff",
}


def create_desk(desk: Desk, key: str, host: str = "localhost") -> FastAPI:
    """Return the application. Its pages are under `/KEY/`, and it answers to the name `host`."""

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        desk.close()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.state.desk = desk
    for routes in (start, overview, student):
        app.include_router(routes.router)
    for error in (Busy, NotPlayed, CommandError, OSError, HTTPException, RequestValidationError):
        app.add_exception_handler(error, _explain)
    app.add_middleware(_Walls, key=key, host=host)
    return app


def _explain(request: Request, error: Exception) -> Response:
    """Return the page for whatever keeps the desk from showing the class."""
    if isinstance(error, Busy):
        return redirect(request, "playing")
    message, status = str(error), 409
    if isinstance(error, OSError):
        message = f"{error.filename or 'The folder'}: {error.strerror}."
    elif isinstance(error, HTTPException):
        message, status = error.detail, error.status_code
    elif isinstance(error, RequestValidationError):
        message, status = "The desk has no such page or form.", 422
    last = request.app.state.desk.marking.memory() if isinstance(error, NotPlayed) else None
    return screen(request, "problem.html", status, problem=message, last=last)


class _Walls:
    """Lets in only a request that has the key, and that no other site has made.

    The key starts the path. A cookie would go to every other server on this machine too.
    """

    def __init__(self, app: ASGIApp, key: str, host: str) -> None:
        self._app, self._key, self._names = app, key, {"localhost", host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._refusal(scope["path"], Headers(scope=scope)) or self._app
        await app({**scope, "root_path": f"/{self._key}"}, receive, send_with_headers)

    def _refusal(self, path: str, headers: Headers) -> Response | None:
        host = headers.get("Host", "")
        if not self._is_own(host) or headers.get("Origin", f"//{host}").partition("//")[2] != host:
            return PlainTextResponse("The desk answers no other site.", 403)
        if not compare_digest(path[1:].partition("/")[0].encode(), self._key.encode()):
            return PlainTextResponse("Open the link that `parlour mark` printed last.", 403)
        if float(headers.get("Content-Length", 0)) > _LARGEST_BODY_BYTES:
            megabytes = limits.CLASS_BYTES // limits.MEGABYTE
            return PlainTextResponse(f"A download is at most {megabytes:,} MB.", 413)
        return None

    def _is_own(self, host: str) -> bool:
        """Whether no other site can point this host at us. Any port will do, as behind Docker."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        try:
            ip_address(name)
        except ValueError:
            return name.lower() in self._names
        return True
