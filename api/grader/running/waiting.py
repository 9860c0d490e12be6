"""See that a program is blocked reading its terminal.

Linux shows the system call in which each sleeping thread sits: see proc_pid_syscall(5).
"""

import os
import platform
import re
import select
import struct
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_CALLS = {
    "x86_64": {
        0: "read",
        19: "read",
        23: "select",
        270: "select",
        7: "poll",
        271: "poll",
        232: "epoll",
        281: "epoll",
    },
    "aarch64": {63: "read", 65: "read", 72: "select", 73: "poll", 22: "epoll"},
}.get(platform.machine(), {})
_OWN_TERMINAL = os.makedev(5, 0)  # /dev/tty
_WATCHED = re.compile(rb"^tfd:\s*(\d+) events:\s*([0-9a-f]+)", re.MULTILINE)
_POLLED = struct.Struct("ihh")
_SHORTEST_WAIT_MS = 5000
"""An event loop that will wake sooner than this has a timer running, and so more to print."""


@cache
def can_see_reads() -> bool:
    """Whether `/proc` shows system calls. On macOS, and in some containers, it does not."""
    thread = Path("/proc/thread-self")
    scope = Path("/proc/sys/kernel/yama/ptrace_scope")
    if scope.exists() and int(scope.read_text()) > 1:
        return False
    return bool(_CALLS) and (thread / "syscall").exists() and (thread / "children").exists()


class ReadWatch:
    """Tells whether a process, or one that it started, is blocked reading a terminal."""

    def __init__(self, pid: int, terminal: int) -> None:
        self._pid = pid
        self._devices = (os.fstat(terminal).st_rdev, _OWN_TERMINAL)
        self._reader: str | None = None

    def is_reading(self) -> bool:
        if self._reader:
            # The thread that read the last answer nearly always reads the next.
            if (call := _contents(f"{self._reader}/syscall")).startswith(b"running"):
                return False
            if self._reads(self._reader, call):
                return True
        for thread in threads(self._pid):
            if self._reads(thread, _contents(f"{thread}/syscall")):
                self._reader = thread
                return True
        return False

    def _reads(self, thread: str, call: bytes) -> bool:
        """Whether this thread, whose system call is `call`, waits for the terminal."""
        try:
            if not any(
                os.stat(f"{thread}/fd/{descriptor}").st_rdev in self._devices  # noqa: PTH116
                for descriptor in _awaited(thread, call)
            ):
                return False
        except (OSError, struct.error):  # The thread has moved on.
            return False
        # An event loop watches the terminal even while its other threads work on a reply.
        if _CALLS[int(call.split()[0])] == "epoll" and not all(map(_sleeps, threads(self._pid))):
            return False
        return _sleeps(thread) and _contents(f"{thread}/syscall") == call


def _sleeps(thread: str) -> bool:
    """Whether a thread is asleep. One that stalls on a lock or on memory, in state D, is not."""
    return not _contents(f"{thread}/stat").rpartition(b") ")[2].startswith((b"R", b"D"))


def _awaited(thread: str, call: bytes) -> list[int]:
    """Return the file descriptors from which a system call waits for input."""
    fields = call.split()
    if len(fields) < 7:
        return []
    first, second, _, fourth = (int(field, 16) for field in fields[1:5])
    match _CALLS.get(int(fields[0])):
        case "read":
            return [first]
        case "select" if first == 1 and second:
            return [0]
        case "poll":
            polled = _contents(f"{thread}/mem", _POLLED.size * min(second, 16), first)
            return [fd for fd, events, _ in _POLLED.iter_unpack(polled) if events & select.POLLIN]
        case "epoll" if fourth >= _SHORTEST_WAIT_MS:  # "For ever" is -1, shown unsigned.
            watched = _WATCHED.findall(_contents(f"{thread}/fdinfo/{first}"))
            return [int(fd) for fd, events in watched if int(events, 16) & select.POLLIN]
    return []


def threads(pid: int) -> Iterator[str]:
    """Yield the `/proc` folder of each thread of a process and of its descendants."""
    processes = [pid]
    while processes:
        tasks = f"/proc/{processes.pop()}/task"
        try:
            own = [f"{tasks}/{name}" for name in os.listdir(tasks)]  # noqa: PTH208
        except OSError:
            continue
        yield from own
        for thread in own:
            processes += map(int, _contents(f"{thread}/children").split())


def _contents(file: str, size: int = 4096, offset: int = 0) -> bytes:
    """Read a file in `/proc`, in a fifth of `Path.read_bytes`'s time. Empty if it has gone."""
    try:
        descriptor = os.open(file, os.O_RDONLY)
        try:
            return os.pread(descriptor, size, offset)
        finally:
            os.close(descriptor)
    except OSError:
        return b""
