"""Refuse a client that asks too often or sends too much, before any work is done for it."""

from math import ceil

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from throttled import MemoryStore, Throttled, per_min

from api.http import notes
from api.http.errors import BodyTooLarge, RateLimited
from api.services.errors import Overloaded

KIB, MIB = 1024, 1024 * 1024

MAX_BODY_BYTES = MIB
MAX_CLIENTS_TRACKED = 10_000

# A body is refused if the bodies held by a worker would come to more than its kind's share. So
# large bodies leave room for ordinary checks, and both leave room for moves.
SMALL_BODY_BYTES, SMALL_SHARE = 4 * KIB, 48 * MIB
ORDINARY_BODY_BYTES, ORDINARY_SHARE = 256 * KIB, 32 * MIB
LARGE_SHARE = 16 * MIB

# A probe that was refused would take a healthy server out of service.
_NOT_RATE_LIMITED = ("/health", "/health/live")


class Limits:
    def __init__(self, app: ASGIApp, rate_limit: int) -> None:
        self.app = app
        self.rate_limit = rate_limit
        clients = MemoryStore(options={"MAX_SIZE": MAX_CLIENTS_TRACKED})
        self.throttle = Throttled(using="gcra", quota=per_min(rate_limit or 1), store=clients)
        self.bytes_held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if self.rate_limit:
            self._check_rate(scope)
        declared = received = 0
        for name, value in scope["headers"]:
            if name == b"content-length":
                # Through `float`, since `int` raises on thousands of digits.
                declared = int(min(float(value), MAX_BODY_BYTES + 1))
                self._check_body(declared, to_come=declared)

        async def receive_and_count() -> Message:
            """Bytes count once they have come, so that merely declaring them takes no room."""
            nonlocal received
            message = await receive()
            if notes.BROKEN_BODY in scope:
                raise scope[notes.BROKEN_BODY]
            if size := len(message.get("body", b"")):
                self._check_body(max(declared, received + size), to_come=size)
                received += size
                self.bytes_held += size
            return message

        try:
            return await self.app(scope, receive_and_count, send)
        finally:
            self.bytes_held -= received

    def _check_rate(self, scope: Scope) -> None:
        if scope["path"].removeprefix(scope.get("root_path", "")).rstrip("/") in _NOT_RATE_LIMITED:
            return
        result = self.throttle.limit(scope["client"][0] if scope.get("client") else "unknown")
        if result.limited:
            raise RateLimited(
                f"An address may make {self.rate_limit:,} requests a minute.",
                retry_after=max(1, ceil(result.state.retry_after)),
            )

    def _check_body(self, size: int, to_come: int) -> None:
        if size <= SMALL_BODY_BYTES:
            share = SMALL_SHARE
        elif size <= ORDINARY_BODY_BYTES:
            share = ORDINARY_SHARE
        elif size <= MAX_BODY_BYTES:
            share = LARGE_SHARE
        else:
            raise BodyTooLarge(f"The body must be at most {MAX_BODY_BYTES:,} bytes (1 MiB).")
        if self.bytes_held + to_come > share:
            raise Overloaded("The server holds as many bodies of this size as it has room for.")
