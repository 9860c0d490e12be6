"""Measure what a program uses while it keeps the grader waiting."""

import time
from contextlib import suppress
from typing import NamedTuple

import psutil

from api.grader import limits
from api.grader.running.waiting import can_see_reads, threads

_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Usage(NamedTuple):
    """What a process and its descendants have used, at one moment."""

    at: float
    cpu_seconds: float
    memory: int
    processes: int
    is_running: bool
    """Whether any thread has a processor, or is queueing for one or for the disk."""

    def excess(self) -> str | None:
        """Return a sentence about the limit that was passed, if one was."""
        if self.memory > limits.MEMORY_BYTES:
            return f"It used more than {limits.MEMORY_BYTES // limits.MEGABYTE:,} MB of memory."
        if self.processes > limits.PROCESSES:
            return f"It started more than {limits.PROCESSES} processes."
        return None


def measure(pid: int) -> Usage:
    """Return what a process and all that it has started are using now."""
    cpu_seconds, memory, is_running = 0.0, 0, False
    family = descendants(pid)
    for process in family[: limits.PROCESSES + 1]:
        with suppress(psutil.Error), process.oneshot():
            cpu_seconds += sum(process.cpu_times()[:4])
            memory += process.memory_info().rss
            # Only Linux gives each thread's state. macOS calls a sleeping process running.
            is_running = is_running or any(
                psutil.Process(thread.id).status() in _BUSY
                for thread in (process.threads() if psutil.LINUX else ())
            )
    return Usage(time.monotonic(), cpu_seconds, memory, len(family), is_running)


def descendants(pid: int) -> list[psutil.Process]:
    """Return the process, and then all that it has started. Empty if it has gone."""
    family: list[psutil.Process] = []
    with suppress(psutil.Error):
        family.append(psutil.Process(pid))
        if not can_see_reads():
            return family + family[0].children(recursive=True)
    # psutil would read the state of every process on the machine to find these.
    for other in list(dict.fromkeys(int(thread.split("/")[2]) for thread in threads(pid)))[1:]:
        with suppress(psutil.Error):
            family.append(psutil.Process(other))
    return family


class Stopwatch:
    """Counts the time that a program works or sleeps, but not its queueing on a busy machine."""

    def __init__(self) -> None:
        self._cpu_seconds = 0.0
        self.reset()

    def reset(self) -> None:
        """Begin a new wait."""
        self.working = self.sleeping = self._worked_before = 0.0
        self._at: float | None = None

    @property
    def in_this_wait(self) -> float:
        return self.working + self.sleeping

    @property
    def seconds(self) -> float:
        """The time in this wait, and the work of earlier ones that were too short to measure."""
        return self.in_this_wait + self._worked_before

    def add(self, usage: Usage) -> None:
        worked = max(usage.cpu_seconds - self._cpu_seconds, 0)
        if self._at is None:
            self._worked_before = worked
        else:
            self.working += worked
            self.sleeping += 0 if usage.is_running else max(usage.at - self._at - worked, 0)
        self._cpu_seconds, self._at = usage.cpu_seconds, usage.at
