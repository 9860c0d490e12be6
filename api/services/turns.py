"""Let the changes to one game or session take turns."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TypeVar

from api.storage.errors import Conflict, Unavailable

SECONDS_TO_GET_A_TURN = 3

T = TypeVar("T")


class Turns:
    def __init__(self) -> None:
        self._last_in_line: dict[str, asyncio.Future[None]] = {}

    async def take(self, subject: str, attempt: Callable[[], Awaitable[T]]) -> T:
        """Run an attempt, and run it again whenever another writer got there first.

        The database decides every race. The line only spares this worker from racing itself.
        """
        deadline = monotonic() + SECONDS_TO_GET_A_TURN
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
