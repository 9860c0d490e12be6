"""Work that takes too long for the event loop, where it would hold up every player."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from api.services.errors import Overloaded
from domain.validation.models import Model

MAX_WAITING = 128
SECONDS_TO_WAIT = 30

ResultT = TypeVar("ResultT")


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    size: int
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    since: float = field(default_factory=monotonic)


class HeavyWork:
    """One job runs at a time, the smallest first. One that is cancelled as it waits never runs.

    More threads would finish no sooner, and would each take a turn ahead of players' moves.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "heavy")
        self._waiting: list[_Job] = []
        self._runner: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[], Model], size: int = 0) -> str:
        """Do the work in the thread, and return its result as JSON."""
        return await self.call(lambda: work().model_dump_json(), size)

    async def call(self, work: Callable[[], ResultT], size: int = 0) -> ResultT:
        """Do the work in the thread. `size` is the number of bytes that it has to read."""
        if len(self._waiting) >= MAX_WAITING:
            raise Overloaded(f"{MAX_WAITING} checks and other long jobs are waiting already.")
        self._waiting.append(job := _Job(work, size))
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_all())
        try:
            result: ResultT = await job.result
            return result
        finally:
            with suppress(ValueError):
                self._waiting.remove(job)
            # An error's traceback holds this frame, which would hold the error in turn, and with
            # it a whole body until the next full collection.
            del job

    async def _run_all(self) -> None:
        while self._waiting:
            job = self._waiting[0]
            if monotonic() - job.since > SECONDS_TO_WAIT:
                self._waiting.remove(job)
                _fail(job, Overloaded(f"The job found no turn in {SECONDS_TO_WAIT} seconds."))
            else:
                job = min(self._waiting, key=lambda job: job.size)
                self._waiting.remove(job)
                await self._run_one(job)

    async def _run_one(self, job: _Job) -> None:
        """A thread cannot be stopped, so a job that has begun keeps its turn until it ends."""
        done = asyncio.wrap_future(self._thread.submit(job.work))
        await asyncio.wait([done])
        if error := done.exception():
            _fail(job, error)
        elif not job.result.cancelled():
            job.result.set_result(done.result())


def _fail(job: _Job, error: BaseException) -> None:
    if not job.result.cancelled():
        job.result.set_exception(error)
