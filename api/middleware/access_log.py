"""One log line a request."""

import re
from time import perf_counter
from urllib.parse import quote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.logs import log

_LONG_SEGMENT = re.compile(r"(/[^/]{6})[^/]{14,}")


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
            client = quote(scope["client"][0][:50], safe=":") if scope.get("client") else "-"
            path = _LONG_SEGMENT.sub(r"\1...", quote(scope["path"][:200], errors="replace"))
            elapsed = 1000 * (perf_counter() - started)
            log.info("%s %s %s %s %.1fms", client, scope["method"], path, status, elapsed)
