"""Refuse a client that asks too often or sends too much, before any work is done for it."""

from math import ceil

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from throttled import MemoryStore, Throttled, per_min

from api.http.errors import BodyTooLarge, RateLimited

MAX_BODY_BYTES = 1024 * 1024
MAX_CLIENTS_TRACKED = 10_000


class Limits:
    def __init__(self, app: ASGIApp, rate_limit: int) -> None:
        self.app = app
        self.rate_limit = rate_limit
        clients = MemoryStore(options={"MAX_SIZE": MAX_CLIENTS_TRACKED})
        self.throttle = Throttled(using="gcra", quota=per_min(rate_limit or 1), store=clients)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if self.rate_limit:
            self._check_rate(scope["client"][0] if scope.get("client") else "unknown")
        for name, value in scope["headers"]:
            if name == b"content-length":
                _check_size(float(value))
        received = 0

        async def receive_and_count() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received)
            return message

        return await self.app(scope, receive_and_count, send)

    def _check_rate(self, address: str) -> None:
        result = self.throttle.limit(address)
        if result.limited:
            raise RateLimited(
                f"An address may make {self.rate_limit:,} requests a minute.",
                retry_after=max(1, ceil(result.state.retry_after)),
            )


def _check_size(size: float) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLarge(f"The body must be at most {MAX_BODY_BYTES:,} bytes (1 MiB).")
