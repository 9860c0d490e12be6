"""The server's log. It holds no whole id or seed, and a reader who stalls holds up no request."""

import atexit
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from logging.handlers import QueueHandler, QueueListener
from math import inf
from queue import SimpleQueue
from time import monotonic, sleep

from api.process.clock import timestamp, timestamp_at

MAX_LINES_WAITING = 20_000
"""About 4 MiB of requests' lines. Any more are dropped, and counted in a warning."""
SECONDS_BETWEEN_BATCHES = 0.05
SECONDS_TO_DRAIN = 0.2
SECONDS_BETWEEN_REPEATS = 10

log = logging.getLogger("parlour")

_CREDENTIAL = re.compile(r"([0-9a-fA-F]{6})[0-9a-fA-F]{10,}")
_STANDARD_ERROR = 2
# Linux keeps a write of this size to a pipe whole, so several workers' lines do not mix.
_BYTES_A_WRITE = 4096

_warned_at: dict[str, float] = {}


def log_request(line: str) -> None:
    """Log a request's line at `INFO`. `log.info` would also search the stack for its caller."""
    if log.isEnabledFor(logging.INFO):
        log.handle(log.makeRecord(log.name, logging.INFO, __file__, 0, line, (), None))


def warn_now_and_then(message: str) -> None:
    """Log a warning, unless the same one was logged in the last few seconds."""
    if monotonic() - _warned_at.get(message, -inf) > SECONDS_BETWEEN_REPEATS:
        _warned_at[message] = monotonic()
        log.warning(message)


@contextmanager
def logging_bugs(task: str) -> Iterator[None]:
    """Log any error in one round of a task's loop. Uncaught, it would end the task in silence."""
    try:
        yield
    except Exception:
        log.exception("%s met a bug, and goes on.", task)


def configure_logging() -> None:
    """Send all that would go to standard error through a queue, which a thread writes out."""
    queueing = _queueing()
    for logger in (logging.getLogger(), logging.getLogger("uvicorn"), log):
        for handler in logger.handlers.copy():
            if getattr(handler, "stream", None) is sys.stderr:
                logger.removeHandler(handler)
        logger.addHandler(queueing)
        logger.propagate = False
    log.setLevel(logging.INFO)
    logging.captureWarnings(True)
    # uvicorn's own request lines hold whole ids. `fastapi run` gives that logger a handler again.
    access = logging.getLogger("uvicorn.access")
    access.handlers, access.propagate, access.filters = [], False, [lambda _: False]


class _Queueing(QueueHandler):
    """Puts records on a queue for the writer's thread, and never waits for room."""

    queue: SimpleQueue[logging.LogRecord]

    def start(self) -> None:
        self.queue = SimpleQueue()
        self.queued = self.dropped = self.finished = 0
        _RestingListener(self.queue, _Writing(self)).start()

    def prepare(self, record: logging.LogRecord) -> logging.LogRecord:
        """Return the record with its whole text in `msg`. A request's line has that already."""
        is_plain = isinstance(record.msg, str) and not (record.args or record.exc_info)
        return record if is_plain else super().prepare(record)

    def enqueue(self, record: logging.LogRecord) -> None:
        if self.queued - self.finished < MAX_LINES_WAITING:
            self.queued += 1
            self.queue.put(record)
        else:
            self.dropped += 1
        # After these words uvicorn may end the process with a signal, which skips `atexit`.
        if record.msg.startswith("Finished server process"):
            self.drain()

    def drain(self) -> None:
        """Wait a moment for the lines to be written."""
        deadline = monotonic() + SECONDS_TO_DRAIN
        while self.finished < self.queued and monotonic() < deadline:
            sleep(0.002)


class _RestingListener(QueueListener):
    """Lets lines gather. To wake for each one would take the interpreter from a request."""

    queue: SimpleQueue[logging.LogRecord]

    def dequeue(self, block: bool) -> logging.LogRecord:
        if self.queue.empty():
            sleep(SECONDS_BETWEEN_BATCHES)
        return super().dequeue(block)


class _Writing(logging.Handler):
    """Writes many lines at a time. A `StreamHandler` that was stuck would block the exit."""

    def __init__(self, source: _Queueing) -> None:
        super().__init__()
        self._source, self._lines = source, bytearray()
        self._unwritten = self._reported = 0

    def handle(self, record: logging.LogRecord) -> bool:
        """Take no lock, since `logging` waits for each handler's at the exit."""
        text = record.msg
        if record.name != log.name or record.levelno != logging.INFO:  # Not a request's line.
            text = _CREDENTIAL.sub(r"\1...", text)
        self._add(f"{timestamp_at(record.created)} {record.levelname} {text}\n")
        if self._source.queue.empty():
            self._write()
            self._report_losses()
        self._source.finished += 1
        return True

    def _add(self, line: str) -> None:
        encoded = line.encode(errors="backslashreplace")
        if len(self._lines) + len(encoded) > _BYTES_A_WRITE:
            self._write()
        self._lines += encoded

    def _write(self) -> None:
        if not _was_written(self._lines):
            self._unwritten += self._lines.count(b"\n")
        self._lines.clear()

    def _report_losses(self) -> None:
        if lost := self._source.dropped + self._unwritten - self._reported:
            warning = f"{lost:,} lines were dropped while the log took no more."
            if _was_written(f"{timestamp()} WARNING {warning}\n".encode()):
                self._reported += lost


def _was_written(text: bytes | bytearray) -> bool:
    try:
        while text:
            text = text[os.write(_STANDARD_ERROR, text) :]
    except OSError:  # The disk is full, or the reader has gone.
        return False
    return True


@cache
def _queueing() -> _Queueing:
    queueing = _Queueing(SimpleQueue())
    queueing.start()
    atexit.register(queueing.drain)
    if sys.platform != "win32":  # A forked worker inherits no thread.
        os.register_at_fork(after_in_child=queueing.start)
    return queueing
