"""The requests that are waiting for a room to change.

This worker announces its own changes at once. Other workers' changes are found by one query for all
awaited rooms, five times a second: PostgreSQL's NOTIFY would slow every commit several times over,
and SQLite has nothing like it.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from api.process.logs import logging_bugs
from api.storage.errors import Unavailable
from api.storage.rooms import RoomStore

SECONDS_BETWEEN_POLLS = 0.2


class Waiters:
    def __init__(self, store: RoomStore) -> None:
        self.stopped = False
        self._store = store
        self._by_room: dict[str, dict[asyncio.Event, int]] = {}
        """Each waiter's event, with the last version that it knows."""
        self._poller: asyncio.Task[None] | None = None

    @contextmanager
    def listening(self, id: str, after: int) -> Iterator[asyncio.Event]:
        """Give an event that is set whenever the room is worth reading again."""
        news = asyncio.Event()
        self._by_room.setdefault(id, {})[news] = after
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            yield news
        finally:
            del self._by_room[id][news]
            if not self._by_room[id]:
                del self._by_room[id]

    def announce(self, id: str, version: int | None) -> None:
        """Wake the room's waiters who have not seen this version, or all of them if it is None."""
        for news, after in self._by_room.get(id, {}).items():
            if version is None or version > after:
                news.set()

    def stop(self) -> None:
        """Have every waiter answered now, and let no new one wait."""
        self.stopped = True
        for id in self._by_room:
            self.announce(id, None)

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_POLLS)
            known = {id: min(waiters.values()) for id, waiters in self._by_room.items()}
            if not known:
                return
            # If the query fails, each waiter reads for itself, and reports a fault that lasts.
            changed: dict[str, int | None] = dict.fromkeys(known)
            with logging_bugs("The poll for changed rooms"), suppress(Unavailable):
                changed = await self._store.changed_since(known)
            for id, version in changed.items():
                self.announce(id, version)
