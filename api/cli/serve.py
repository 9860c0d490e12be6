"""`parlour serve`."""

import asyncio
import signal
import socket
import sys

import uvicorn

from api.process.errors import CommandError
from api.settings import Settings
from api.storage.errors import Unavailable
from api.storage.store import Store

SECONDS_TO_FINISH_REQUESTS = 8


def run(host: str, port: int, workers: int) -> int:
    # uvicorn shuts down in good order on SIGTERM, and then passes the signal on to this.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    settings = Settings.from_environment()
    _check_address(host, port)
    asyncio.run(_check_database(Store(settings.database_url)))
    uvicorn.run(
        "api.main:app",
        host=host,
        port=port,
        workers=workers,
        ws="none",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=SECONDS_TO_FINISH_REQUESTS,
    )
    return 0


def _check_address(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        cause = str(error).partition("] ")[2].partition(" (")[0] or error
        raise CommandError(f"Cannot listen on {host}:{port}: {cause}.") from None


async def _check_database(store: Store) -> None:
    try:
        async with store.opened():
            await store.probe()
    except Unavailable as error:
        raise CommandError(f"Cannot write to the database: {error}.") from None
