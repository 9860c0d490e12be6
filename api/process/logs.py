"""The server's log, in which no id or secret seed appears whole."""

import logging
import re
import sys
from contextlib import suppress

from api.process.clock import timestamp

log = logging.getLogger("parlour")

_CREDENTIAL = re.compile(r"([0-9a-fA-F]{6})[0-9a-fA-F]{10,}")


def log_request(line: str) -> None:
    """Straight to the stream: a `logging` record for each request would cost a tenth of a move."""
    if log.isEnabledFor(logging.INFO):
        with suppress(OSError):  # A full disk must not fail the request.
            sys.stderr.write(f"{timestamp()} INFO {line}\n")


class _Formatter(logging.Formatter):
    """Shortens every long run of hex digits, in tracebacks too."""

    def format(self, record: logging.LogRecord) -> str:
        text = _CREDENTIAL.sub(r"\1...", super().format(record))
        return f"{timestamp()} {record.levelname} {text}"


def configure_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    log.handlers, log.propagate = [handler], False
    log.setLevel(logging.INFO)
    # uvicorn's own request lines hold whole ids.
    access = logging.getLogger("uvicorn.access")
    access.handlers, access.propagate = [], False
    # Java's client offers HTTP/2 with every request, and uvicorn would warn twice about each.
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not str(record.msg).startswith(("Unsupported upgrade", "No supported WebS"))
    )
