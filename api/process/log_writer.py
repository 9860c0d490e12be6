"""Write lines from a thread of their own, so that a reader who stalls holds up no request."""

import os
import threading
from collections import deque
from collections.abc import Callable

MAX_BYTES_WAITING = 4 * 1024 * 1024
SECONDS_BETWEEN_BATCHES = 0.05
SECONDS_TO_FLUSH = 0.2
# Linux keeps a write of this size to a pipe whole, so several workers' lines do not mix.
_BYTES_A_WRITE = 4096


class LogWriter:
    """Lines that find no room, or cannot be written, are dropped and then reported as a count."""

    def __init__(self, descriptor: int, describe_loss: Callable[[int], str]) -> None:
        self._descriptor, self._describe_loss = descriptor, describe_loss

    def start(self) -> None:
        self._lock = threading.Lock()
        self._lines: deque[str] = deque()
        self._bytes_waiting = self._dropped = 0
        self._hurry, self._resting = threading.Event(), threading.Event()
        self._resting.set()
        threading.Thread(target=self._write_batches, name="log", daemon=True).start()

    def add(self, line: str) -> None:
        with self._lock:
            if self._bytes_waiting < MAX_BYTES_WAITING:
                self._bytes_waiting += len(line)
                self._lines.append(line)
            else:
                self._dropped += 1

    def flush(self) -> None:
        """Wait a moment for the lines to be written, unless the reader is behind already."""
        self._hurry.set()
        if self._resting.is_set():
            self._resting.clear()
            self._resting.wait(SECONDS_TO_FLUSH)

    def _write_batches(self) -> None:
        while True:
            self._hurry.wait(SECONDS_BETWEEN_BATCHES)
            self._hurry.clear()
            self._resting.clear()
            while self._lines:
                self._write(self._take())
            if self._dropped:
                self._report_loss()
            self._resting.set()

    def _take(self) -> list[str]:
        with self._lock:
            lines = [self._lines.popleft()]
            size = len(lines[0])
            while self._lines and size + len(self._lines[0]) <= _BYTES_A_WRITE:
                lines.append(self._lines.popleft())
                size += len(lines[-1])
            self._bytes_waiting -= size
        return lines

    def _write(self, lines: list[str]) -> None:
        if not self._try_to_write("".join(lines)):
            with self._lock:
                self._dropped += len(lines)

    def _report_loss(self) -> None:
        dropped = self._dropped
        if self._try_to_write(self._describe_loss(dropped)):
            with self._lock:
                self._dropped -= dropped

    def _try_to_write(self, text: str) -> bool:
        """Not through `sys.stderr`: a write stuck there would hold its lock, and block the exit."""
        data = text.encode(errors="backslashreplace")
        try:
            while data:
                data = data[os.write(self._descriptor, data) :]
        except OSError:  # The disk is full, or the reader has gone.
            return False
        return True
