"""Let the writes that arrive during one commit share the next, and so share its fsync."""

import asyncio
from typing import NamedTuple

from api.storage.driver import Change, Conflict, Driver, Values


class _Write(NamedTuple):
    values: Values
    done: asyncio.Future[None]


class GroupCommit:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._waiting: dict[Change, list[_Write]] = {}
        self._committer: asyncio.Task[None] | None = None

    async def write(self, change: Change, values: Values) -> None:
        """Return once the change is on disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(change, []).append(_Write(values, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_all())
        await done

    async def _commit_all(self) -> None:
        while self._waiting:
            change = next(iter(self._waiting))
            batch = self._waiting.pop(change)
            try:
                await self._commit(change, batch)
            except Exception as error:
                # Those behind would each wait out the same fault.
                for writes in (batch, *self._waiting.values()):
                    _settle(writes, error)
                self._waiting.clear()

    async def _commit(self, change: Change, batch: list[_Write]) -> None:
        try:
            await self._driver.commit(change, [write.values for write in batch])
        except Conflict as conflict:
            if len(batch) == 1:
                _settle(batch, conflict)
            else:
                await self._commit(change, batch[: len(batch) // 2])
                await self._commit(change, batch[len(batch) // 2 :])
        else:
            _settle(batch, None)


def _settle(writes: list[_Write], error: Exception | None) -> None:
    for write in writes:
        if write.done.done():
            continue
        if error is None:
            write.done.set_result(None)
        else:
            write.done.set_exception(error)
