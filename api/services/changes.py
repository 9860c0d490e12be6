"""What makes a change safe: an id that nobody can guess, a key to retry by, and a turn.

A request that is repeated with its idempotency key gets the first reply again.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from hashlib import sha256
from time import monotonic
from typing import NamedTuple, TypeVar

from api.services.errors import KeyReused
from api.storage.errors import Conflict, Unavailable
from api.storage.records import Receipt
from domain.validation.models import Input

SECONDS_TO_WAIT = 3

T = TypeVar("T")


def random_token() -> str:
    """Return 128 random bits as 32 hex digits."""
    return secrets.token_hex(16)


class JsonReply(NamedTuple):
    """The answer to a change. It is JSON text already, because a receipt keeps it as that."""

    id: str
    """Of what was made or changed."""
    body: str
    is_repeat: bool = False
    """Whether this is an earlier reply, found by its key."""


class IdempotencyKey(NamedTuple):
    """A key with its scope, and the request that came with it, both as digests."""

    digest: str
    request: str

    def receipt_for(self, reply: JsonReply) -> Receipt:
        return Receipt(self.digest, self.request, reply.id, reply.body)

    def repeat(self, receipt: Receipt) -> JsonReply:
        """Return the first reply again. Raise `KeyReused` if it answered another request."""
        if receipt.request != self.request:
            raise KeyReused
        return JsonReply(receipt.id, receipt.body, is_repeat=True)


def key_for(text: str | None, *, scope: str, route: str, request: Input) -> IdempotencyKey | None:
    """Return the digests of a key and its request, or None if no key was sent.

    The request's defaults are left out, so a retry still matches after an upgrade adds a field.
    """
    if not text:
        return None
    parsed = request.model_dump_json(exclude_defaults=True)
    return IdempotencyKey(digest=_digest(f"{scope} {text}"), request=_digest(f"{route} {parsed}"))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


class WriteQueue:
    def __init__(self) -> None:
        self._last_in_line: dict[str, asyncio.Future[None]] = {}

    async def run(self, subject: str, attempt: Callable[[], Awaitable[T]]) -> T:
        """Run `attempt` after the subject's earlier ones, and again whenever it loses a race.

        The database decides every race. The queue only spares this worker from racing itself.
        """
        deadline = monotonic() + SECONDS_TO_WAIT
        ahead = self._last_in_line.get(subject)
        done = self._last_in_line[subject] = asyncio.get_running_loop().create_future()
        try:
            if ahead:
                await asyncio.shield(ahead)
            while monotonic() < deadline:
                try:
                    return await attempt()
                except Conflict:
                    continue
        finally:
            done.set_result(None)
            if self._last_in_line.get(subject) is done:
                del self._last_in_line[subject]
        raise Unavailable("too many changes are waiting on one game or session")
