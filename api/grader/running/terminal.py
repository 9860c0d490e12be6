"""A process on a terminal of its own, so that it prompts as it would for a person."""

import os
import select
import signal
import subprocess
import termios
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from api.grader import limits
from api.grader.dialogue.program import Stop
from api.grader.running import screen, usage
from api.grader.running.chance import fixed_addresses
from api.grader.running.waiting import ReadWatch, can_see_reads

_LOCAL_MODES = 3
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.00003, 0.01
_MEASURE_EVERY = 0.2
_QUIET_AFTER_OUTPUT, _QUIET_WITHOUT_OUTPUT = 0.004, 0.25
"""Where reads cannot be seen, a program that is still and silent for this long is taken to wait."""


class Reply(NamedTuple):
    """What a process printed, and why it printed no more."""

    printed: bytes
    stop: Stop
    cause: str = ""


class Terminal:
    """A process and its pseudo-terminal: `ours` is the grader's end, and `theirs` its own."""

    def __init__(self, process: subprocess.Popen[bytes], ours: int, theirs: int) -> None:
        self.process = process
        self._ours, self._theirs = ours, theirs
        self._watch = ReadWatch(process.pid, theirs) if can_see_reads() else None
        self._measured_at = time.monotonic()
        self._shortest_pause = _LONGEST_PAUSE  # No program starts as quickly as it answers.

    @property
    def program_echoes(self) -> bool:
        """Whether answers come back in the output, as with a line editor such as Node's."""
        modes = termios.tcgetattr(self._theirs)[_LOCAL_MODES]
        return bool(modes & termios.ECHO) or not modes & termios.ICANON

    def type(self, line: str, *, crlf: bool = False) -> None:
        # Enter becomes a line feed. After Ctrl-V it stays a carriage return.
        os.write(self._ours, line.encode() + (b"\x16\r\r" if crlf else b"\r"))
        self._shortest_pause = _SHORTEST_PAUSE

    def wait(self, patience: float, *, for_input: bool = True) -> Reply:
        """Collect what the process prints until it ends, runs out of something or wants input."""
        printed, stopwatch, began = bytearray(), usage.Stopwatch(), time.monotonic()
        while True:
            # The order matters: all that it printed before it stopped is there to be read after.
            stop: Stop | None = None
            if for_input and self._is_waiting(has_printed=bool(printed)):
                stop = "waiting"
            elif self.process.poll() is not None:
                stop = "exited"
            more = self._read(limits.OUTPUT_BYTES + 1 - len(printed))
            printed += more
            if len(printed) > limits.OUTPUT_BYTES:
                cause = f"It printed more than {limits.OUTPUT_BYTES:,} bytes without a pause."
                return Reply(bytes(printed), "over_limit", cause)
            now = time.monotonic()
            # Short waits are measured too, since memory can grow a little with each round.
            if now - self._measured_at > _MEASURE_EVERY:
                used = usage.measure(self.process.pid)
                self._measured_at = used.at
                stopwatch.add(used)
                if excess := used.excess():
                    return Reply(bytes(printed), "over_limit", excess)
            if stop and (self._watch or not more or stop == "exited"):
                return Reply(bytes(printed), stop)
            if stopwatch.working + stopwatch.sleeping >= patience:
                return Reply(bytes(printed), *_out_of_patience(stopwatch, patience))
            if len(more) < 2048:
                time.sleep(min(max((now - began) / 4, self._shortest_pause), _LONGEST_PAUSE))

    def _is_waiting(self, *, has_printed: bool) -> bool:
        """Whether it has taken the last answer, and is now waiting for another."""
        # Asking also makes the kernel deliver the answer, which wakes whoever was reading.
        if select.select([self._theirs], [], [], 0)[0]:
            return False
        if self._watch:
            return self._watch.is_reading()
        quiet_for = _QUIET_AFTER_OUTPUT if has_printed else _QUIET_WITHOUT_OUTPUT
        before = usage.measure(self.process.pid)
        if before.is_running or select.select([self._ours], [], [], quiet_for)[0]:
            return False
        after = usage.measure(self.process.pid)
        is_still = not after.is_running and after.cpu_seconds - before.cpu_seconds < quiet_for / 20
        return is_still and self.process.poll() is None

    def _read(self, most: int) -> bytes:
        """Return what it has printed since the last call, stopping once there are `most` bytes."""
        printed = b""
        # When the process has gone, macOS gives an empty read.
        with suppress(BlockingIOError):
            while len(printed) < most and (more := os.read(self._ours, 65536)):
                printed += more
        return printed


def _out_of_patience(stopwatch: usage.Stopwatch, patience: float) -> tuple[Stop, str]:
    if stopwatch.working > stopwatch.sleeping:
        return "hung", f"It was still busy after {patience:g} seconds."
    return "idle", f"It did nothing for {patience:g} seconds, and was not seen to read."


@contextmanager
def on_terminal(
    command: Callable[[str], list[str]], folder: Path, environment: Mapping[str, str]
) -> Iterator[Terminal]:
    """Start `command(path of the terminal)`. Leaving ends it and all that it started."""
    with ExitStack() as stack:
        ours, theirs = os.openpty()
        stack.callback(os.close, ours)
        stack.callback(os.close, theirs)
        os.set_blocking(ours, False)
        modes = termios.tcgetattr(theirs)
        modes[_LOCAL_MODES] &= ~termios.ECHO
        termios.tcsetattr(theirs, termios.TCSANOW, modes)
        termios.tcsetwinsize(theirs, (screen.ROWS, screen.COLUMNS))
        with fixed_addresses():
            process = subprocess.Popen(
                command(os.ttyname(theirs)), cwd=folder, env=environment, start_new_session=True
            )
        stack.callback(_end, process)
        yield Terminal(process, ours, theirs)


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
