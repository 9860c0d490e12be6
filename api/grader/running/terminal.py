"""A process on a terminal of its own, so that it prompts as it would for a person."""

import math
import os
import re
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
from api.grader.dialogue.program import OutOfTime, Stop
from api.grader.running import screen, usage
from api.grader.running.chance import fixed_addresses
from api.grader.running.waiting import ReadWatch, can_see_reads

_LOCAL_MODES = 3
_READY = re.compile(rb"\x1b\]ready;(\d{1,3})\x07\Z")  # See host.py.
_FLOOD = "It seems to loop for ever, since it printed more than {:,} bytes without a pause."
_KEPT_OF_A_FLOOD = 8_000
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.00003, 0.01
_PAUSE_FOR_OUTPUT = 0.001
_MEASURE_EVERY = 0.2
_QUIET_AFTER_OUTPUT, _QUIET_WITHOUT_OUTPUT = 0.004, 0.25
"""Where reads cannot be seen, a program that is still and silent for this long is taken to wait."""


class Reply(NamedTuple):
    """What a process printed, and why it printed no more."""

    printed: bytes
    stop: Stop
    cause: str = ""
    status: int = 0
    """The exit status, if it has ended."""
    seconds: float = 0
    """How long it worked or slept, as far as that was measured."""


class Terminal:
    """A process and its pseudo-terminal: `ours` is the grader's end, and `theirs` its own."""

    def __init__(self, process: subprocess.Popen[bytes], ours: int, theirs: int) -> None:
        self.process = process
        self._ours, self._theirs = ours, theirs
        self._watch = ReadWatch(process.pid, theirs) if can_see_reads() else None
        self._usual_modes = termios.tcgetattr(theirs)
        self._stopwatch = usage.Stopwatch()
        self._measured_at = time.monotonic()
        self.is_ready = False
        """Whether the last that was heard is a host's word that it can start a run."""

    @property
    def program_echoes(self) -> bool:
        """Whether answers come back in the output, as with a line editor such as Node's."""
        modes = termios.tcgetattr(self._theirs)[_LOCAL_MODES]
        return bool(modes & termios.ECHO) or not modes & termios.ICANON

    def type(self, line: str, *, crlf: bool = False) -> None:
        # Enter becomes a line feed. After Ctrl-V it stays a carriage return.
        self.press(line.encode() + (b"\x16\r\r" if crlf else b"\r"))

    def press(self, keys: bytes) -> None:
        self.is_ready = False
        os.write(self._ours, keys)

    def forget_input(self) -> None:
        termios.tcflush(self._theirs, termios.TCIFLUSH)

    def restore_modes(self) -> bool:
        """Undo what a program has set on the terminal. Return whether it had set nothing."""
        if os.get_blocking(self._theirs) and termios.tcgetattr(self._theirs) == self._usual_modes:
            return True
        os.set_blocking(self._theirs, True)
        termios.tcsetattr(self._theirs, termios.TCSANOW, self._usual_modes)
        return False

    def wait(self, patience: float, deadline: float = math.inf, *, for_input: bool = True) -> Reply:
        """Collect what the process prints until it ends, runs out of something or wants input.

        This raises `OutOfTime` if `time.monotonic` passes the deadline first.
        """
        self._stopwatch.reset()
        reply = self._collect(patience, deadline, for_input)
        return reply._replace(seconds=self._stopwatch.seconds)

    def _collect(self, patience: float, deadline: float, for_input: bool) -> Reply:
        printed, since = b"", time.monotonic()
        while True:
            waited = time.monotonic() - since
            if not printed:  # Nearly every answer gets a reply, so that is worth waking for.
                pause = min(max(waited, _PAUSE_FOR_OUTPUT), _LONGEST_PAUSE)
                if select.select([self._ours], [], [], pause)[0]:
                    since = time.monotonic()
            elif len(printed) < _KEPT_OF_A_FLOOD or not select.select([self._ours], [], [], 0)[0]:
                time.sleep(min(max(waited / 2, _SHORTEST_PAUSE), _LONGEST_PAUSE))
            # The order matters: all that it printed before it stopped is there to be read after.
            is_waiting = for_input and self._is_waiting(has_printed=bool(printed))
            status = None if is_waiting else self.process.poll()
            printed += (more := self._read(limits.OUTPUT_BYTES + 1 - len(printed)))
            if len(printed) > limits.OUTPUT_BYTES:
                start = printed[:_KEPT_OF_A_FLOOD]
                lines = start[: start.rfind(b"\n") + 1] or start
                return Reply(lines, "over_limit", _FLOOD.format(limits.OUTPUT_BYTES))
            # Short waits are measured too, since memory can grow a little with each round.
            if time.monotonic() - self._measured_at > _MEASURE_EVERY:
                used = usage.measure(self.process.pid)
                self._measured_at = used.at
                self._stopwatch.add(used)
                if excess := used.excess():
                    return Reply(printed, "over_limit", excess)
            if ready := _READY.search(printed[-20:]):
                self.is_ready = True
                return Reply(printed[: -len(ready[0])], "exited", status=int(ready[1]))
            if status is not None:
                return Reply(printed, "exited", status=status)
            if is_waiting and (self._watch or not more):
                return Reply(printed, "waiting")
            if self._stopwatch.in_this_wait >= patience:
                return Reply(printed, *_out_of_patience(self._stopwatch, patience))
            if time.monotonic() > deadline:
                raise OutOfTime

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
                command(os.ttyname(theirs)),
                stdin=theirs,
                stdout=theirs,
                stderr=theirs,
                cwd=folder,
                env=environment,
                start_new_session=True,
            )
        stack.callback(_end, process)
        yield Terminal(process, ours, theirs)


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
