"""Give each request an id, which is in its reply and in its one line of the log."""

import re
from collections.abc import Iterable
from random import getrandbits
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.http import notes
from api.process.logs import log_request

CLIENT_LEFT = 499
"""The status of a reply that nobody is left to read."""

_SANE_ID = re.compile(rb"[A-Za-z0-9._:;=+/|@-]{1,200}")
_UNPRINTABLE = re.compile(r"[^!-~]")


class AccessLog:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started, status, request_id = perf_counter(), None, _request_id_in(scope["headers"])
        notes.of(scope)  # Made now, so that any copy of the scope leaves its notes here too.

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if status is None:
                status = message["status"]
                message["headers"] = [
                    *message.get("headers", ()),
                    (b"x-request-id", request_id.encode()),
                ]
            await send(message)

        try:
            return await self.app(scope, receive, send_with_id)
        finally:
            log_reply(scope, status, perf_counter() - started, request_id)


def _request_id_in(headers: Iterable[tuple[bytes, bytes]]) -> str:
    """Return the id that the client or its proxy sent, if it is fit for a log, or a new one."""
    for name, value in headers:
        if name == b"x-request-id" and _SANE_ID.fullmatch(value):
            return value.decode()
    return new_request_id()


def new_request_id() -> str:
    """Return 16 hex digits. They are no secret, so `random` will do."""
    return f"{getrandbits(64):016x}"


def log_reply(scope: Scope, status: int | None, seconds: float, request_id: str) -> None:
    """Write a request's line. Its status is `-` if the client left before the reply."""
    client = _printable(scope["client"][0]) if scope.get("client") else "-"
    path = _with_ids_cut_short(_printable(scope["path"]))
    code = notes.of(scope).get(notes.PROBLEM_CODE)
    outcome = "-" if status in (None, CLIENT_LEFT) else status
    log_request(
        f"{client} {scope['method']} {path} {outcome} {1000 * seconds:.1f}ms "
        f"request_id={request_id}{f' code={code}' if code else ''}"
    )


def _with_ids_cut_short(path: str) -> str:
    return "/".join([word if len(word) < 20 else f"{word[:6]}..." for word in path.split("/")])


def _printable(text: str) -> str:
    """Return a client's text cut short and on one line."""
    return _UNPRINTABLE.sub("?", text[:200])
