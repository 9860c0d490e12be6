"""The server's log, in which no id or secret seed appears whole."""

import logging
import re
import time

log = logging.getLogger("parlour")

_CREDENTIAL = re.compile(r"([0-9a-fA-F]{6})[0-9a-fA-F]{10,}")


class _Formatter(logging.Formatter):
    """Shortens every long run of hex digits, in tracebacks too."""

    default_time_format = "%Y-%m-%dT%H:%M:%S"
    default_msec_format = "%s.%03dZ"

    def format(self, record: logging.LogRecord) -> str:
        return _CREDENTIAL.sub(r"\1...", super().format(record))


def configure_logging() -> None:
    formatter = _Formatter("%(asctime)s %(levelname)s %(message)s")
    formatter.converter = time.gmtime
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    log.handlers = [handler]
    log.setLevel(logging.INFO)
    log.propagate = False
    # uvicorn's own request lines hold whole ids.
    logging.getLogger("uvicorn.access").handlers = []
    logging.getLogger("uvicorn.access").propagate = False
