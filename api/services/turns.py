"""Let the changes to one game or session take turns."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TypeVar
from weakref import WeakValueDictionary

from api.storage.errors import Conflict, Unavailable

SECONDS_TO_GET_A_TURN = 3

T = TypeVar("T")


class Turns:
    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    async def take(self, subject: str, attempt: Callable[[], Awaitable[T]]) -> T:
        """Run an attempt, and run it again whenever another writer got there first.

        The database decides every race. The lock only spares this worker from racing itself.
        """
        deadline = monotonic() + SECONDS_TO_GET_A_TURN
        async with self._locks.setdefault(subject, asyncio.Lock()):
            while monotonic() < deadline:
                try:
                    return await attempt()
                except Conflict:
                    continue
        raise Unavailable("too many changes are waiting on one game or session")
