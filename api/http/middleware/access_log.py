"""One log line a request."""

import re
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.process.logs import log_request

_LONG_WORD = re.compile(r"[^/]{20,}")
_UNPRINTABLE = re.compile(r"[^!-~]")


class AccessLog:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started, status = perf_counter(), "-"

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self.app(scope, receive, send_and_note)
        finally:
            client = _printable(scope["client"][0]) if scope.get("client") else "-"
            path = _LONG_WORD.sub(lambda word: f"{word[0][:6]}...", _printable(scope["path"]))
            elapsed = 1000 * (perf_counter() - started)
            log_request(f"{client} {scope['method']} {path} {status} {elapsed:.1f}ms")


def _printable(text: str) -> str:
    """A client's text can neither end a line nor fill one."""
    return _UNPRINTABLE.sub("?", text[:200])
