"""Examine each submission in a process of its own, so that none can spoil another's marks."""

import multiprocessing
import os
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Generator, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import Connection, wait

import psutil

from api.grader import launch, limits
from api.grader.errors import MACHINE_TROUBLE, Missing, Unsupported
from api.grader.examining import examine_submission, unplayed
from api.grader.intake.submission import Submission
from api.grader.results.folder import GradingFolder
from api.grader.results.record import Record, Task
from api.grader.running.usage import descendants
from api.grader.scratch import scratch_folder

_TICK_SECONDS = 0.25
_SECONDS_TO_DIE = 1
_SHARE_FOR_PLAY = 0.9
"""Of a job's time. The rest is for judging what was seen by then."""


def examine_all(
    submissions: Mapping[str, Submission], task: Task, folder: GradingFolder, jobs: int
) -> Generator[int, None, None]:
    """Examine submissions, `jobs` at a time, and store each record under its fingerprint.

    A few times a second, it yields how many are done. It forks, so the caller must have no threads.
    """
    queue = list(submissions.items())[::-1]
    running: dict[Worker, str] = {}
    if queue:
        launch.get_ready(task.game, sandbox=task.sandbox)
    try:
        while queue or running:
            while queue and len(running) < jobs:
                fingerprint, submission = queue.pop()
                examine = partial(examine_submission, submission, task)
                running[Worker(examine, task, limits.SUBMISSION_SECONDS)] = fingerprint
            wait([worker.pipe for worker in running], _TICK_SECONDS)
            for worker in [worker for worker in running if worker.is_over()]:
                record, bug = worker.finish()
                if bug:  # It is not hidden: the class page shows its traceback.
                    reason = f"The grader itself failed on it, with {bug.splitlines()[-1]}"
                    record = unplayed(task, Missing(reason[:300], bug, feedback=MACHINE_TROUBLE))
                folder.keep(running.pop(worker), record)
            yield len(submissions) - len(queue) - len(running)
    finally:
        for worker in running:
            worker.stop()


def exit_when_terminated() -> None:
    """Unwind as for Ctrl-C, so that students' programs are ended and their copies removed."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))


class Worker:
    """A forked process that calls `examine`, with a temporary folder and a time limit of its own.

    `examine` takes the `seconds` in which play must end. `pipe` can be waited on.
    """

    def __init__(self, examine: Callable[..., Record], task: Task, seconds: float) -> None:
        self._task, self._seconds = task, seconds
        self._deadline = time.monotonic() + seconds
        self._held = ExitStack()
        self.folder = self._held.enter_context(scratch_folder())
        self.pipe, sender = multiprocessing.Pipe(duplex=False)
        self._held.enter_context(self.pipe)
        # A fork starts at once, with the grader already loaded.
        fork = multiprocessing.get_context("fork")
        self._process = fork.Process(target=self._work, args=(examine, sender))
        with sender:
            self._process.start()

    def is_over(self) -> bool:
        return self.pipe.poll() or time.monotonic() > self._deadline

    def finish(self) -> tuple[Record, str]:
        """Stop the process, and return its record or one that says why it gave none.

        Beside it is the traceback of any bug in the grader, which the record does not hold.
        """
        try:
            if not self.pipe.poll():
                reason = f"It took more than {self._seconds:g} seconds to grade."
                return unplayed(self._task, Unsupported(reason)), ""
            with suppress(EOFError, OSError):
                outcome: tuple[Record, str] = self.pipe.recv()
                self._process.join(_SECONDS_TO_DIE)
                return outcome
            self._process.join(_SECONDS_TO_DIE)
            reason = f"The grader stopped on it, with status {self._process.exitcode}."
            return unplayed(self._task, Missing(reason)), ""
        finally:
            self.stop()

    def stop(self) -> None:
        """Kill the process and all that it started, and remove its folder once they have gone."""
        if self._process.is_alive() and (pid := self._process.pid):
            os.kill(pid, signal.SIGSTOP)  # So that it starts nothing more.
            family = descendants(pid)
            for process in family:
                # A sandbox leads a group, which holds even what it has started since it was listed.
                for kill in (os.killpg, os.kill):
                    with suppress(ProcessLookupError, PermissionError):
                        kill(process.pid, signal.SIGKILL)
            self._process.join()
            psutil.wait_procs(family[1:], timeout=_SECONDS_TO_DIE)
        self._held.close()

    def _work(self, examine: Callable[..., Record], sender: Connection) -> None:
        """Send the outcome. This runs in the forked process."""
        self.pipe.close()
        # The parent hears Ctrl-C, and stops us. Programs would inherit a signal that is ignored.
        signal.signal(signal.SIGINT, lambda *_: None)
        exit_when_terminated()
        tempfile.tempdir = str(self.folder)
        try:
            outcome = examine(seconds=self._seconds * _SHARE_FOR_PLAY), ""
        except Exception:
            record = unplayed(self._task, Missing("The grader itself failed on it."))
            outcome = record, traceback.format_exc().strip()
        with suppress(BrokenPipeError):  # The parent was killed.
            sender.send(outcome)
