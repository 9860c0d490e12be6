"""Marking over HTTP: who may upload, how many may wait, and how many are marked at once."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from hmac import compare_digest
from pathlib import Path
from threading import BoundedSemaphore, Event

from api.grader import games, limits
from api.grader.results.grade import Grade
from api.grader.results.record import Task
from api.grader.results.scheme import Scheme
from api.grader.running.sandbox import require_sandbox
from api.grader.uploads import job
from api.grader.uploads.files import Files
from api.process.logs import log
from api.process.stopping import noticing_stop
from api.services.errors import GradingOff, GradingStopped, KeyRequired, Overloaded

MAX_UPLOADS = 64
"""Arriving, waiting or being marked. Each holds its body in memory."""
# Two at least, so that one endless loop does not hold up the whole class.
AT_A_TIME = min(max(os.cpu_count() or 1, 2), 8)
# Together these stay under the five minutes for which a browser waits.
SECONDS_TO_WAIT = 150
SECONDS_FOR_A_JOB = 120


class GradingService:
    """Queues uploads, and marks each in a process of its own.

    A thread waits on each process, so the service needs no lifespan and suits any event loop.
    """

    def __init__(self, key: str | None, private: Iterable[Path] = ()) -> None:
        """With no key it is off. With one, this raises as `require_sandbox_for_uploads` does."""
        self._key = key
        self._places = BoundedSemaphore(MAX_UPLOADS)
        self._threads = ThreadPoolExecutor(AT_A_TIME, "grading")
        self._cancellations: set[Event] = set()
        """One for each job that is running or waiting. Setting it cancels that job."""
        if self.is_on:
            require_sandbox_for_uploads(private)
            for name in games.NAMES:
                games.assignment(name)  # Loading it for the first upload would hold up the players.

    @property
    def is_on(self) -> bool:
        return self._key is not None

    @asynccontextmanager
    async def lifespan(self, _app: object) -> AsyncIterator[None]:
        """End the jobs as soon as the server is told to stop."""
        with noticing_stop(self.stop):
            yield

    @contextmanager
    def admit(self, key: str) -> Iterator[None]:
        """Check the key, and hold a place in the queue for the length of the `with` block."""
        if self._key is None:
            raise GradingOff
        if not compare_digest(key.encode(), self._key.encode()):
            raise KeyRequired
        if not self._places.acquire(blocking=False):
            raise Overloaded(f"{MAX_UPLOADS} programs are waiting to be marked already.")
        try:
            yield
        finally:
            self._places.release()

    async def grade(self, files: Files, scheme: Scheme) -> Grade:
        """Mark the files when their turn comes. Cancelling this ends the job."""
        task = Task(scheme.game, scheme.rules, (), limits.PATIENCE_SECONDS, sandbox=True)
        outcome = await self._run(job.Job(files, task, SECONDS_FOR_A_JOB))
        if outcome is None:
            raise GradingStopped
        if outcome.bug:
            log.error("The grader failed on an upload: %r", outcome.bug)
        return Grade.of(scheme.grade(outcome.record))

    def stop(self) -> None:
        """End every job that is running or waiting, so that its request is answered at once."""
        for cancelled in self._cancellations.copy():
            cancelled.set()

    async def _run(self, queued: job.Job) -> job.JobResult | None:
        """Run the job once a thread is free. Return None if `stop` is called first."""
        cancelled = Event()
        self._cancellations.add(cancelled)
        in_thread = self._threads.submit(job.run, queued, cancelled)
        outcome = asyncio.wrap_future(in_thread)
        try:
            await asyncio.wait([outcome], timeout=SECONDS_TO_WAIT)
            if in_thread.cancel():  # A job that has begun cannot be cancelled in this way.
                raise Overloaded(f"The program found no turn in {SECONDS_TO_WAIT} seconds.")
            return await outcome
        finally:
            outcome.cancel()
            cancelled.set()
            self._cancellations.discard(cancelled)


def require_sandbox_for_uploads(private: Iterable[Path] = ()) -> None:
    """Raise `CommandError` unless the sandbox starts, and hides these files from programs."""
    require_sandbox(otherwise="Uploads are never marked without it.", private=private)
