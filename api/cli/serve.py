"""`parlour serve`: run the service."""

import asyncio
import os
import re
import secrets
import signal
import sys
from contextlib import suppress
from urllib.parse import urlencode

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from api.grader import games as graded
from api.process import listening
from api.process.errors import CommandError
from api.process.logs import configure_logging, log
from api.services.grading import require_sandbox_for_uploads
from api.settings import Settings
from api.storage.errors import Unavailable
from api.storage.sqlite import files_of, sqlite_path
from api.storage.store import Store

SECONDS_TO_FINISH_REQUESTS = 8


def run(host: str, port: int | None, workers: int, root_path: str, grading: bool) -> int:
    # uvicorn shuts down in good order on SIGTERM, and then passes the signal on to this.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if grading and not Settings.from_environment().grading_key:
        os.environ["PARLOUR_GRADING_KEY"] = secrets.token_hex(16)  # Each worker reads it there.
    settings = Settings.from_environment()
    if settings.grading_key:
        require_sandbox_for_uploads(files_of(settings.database_url))
    config = uvicorn.Config(
        "api.main:app",
        http="api.http.connections:Connection",
        loop="asyncio:SelectorEventLoop" if _needs_a_selector(settings) else "auto",
        ws="none",
        workers=workers,
        root_path=_prefix(root_path),
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=SECONDS_TO_FINISH_REQUESTS,
    )
    sockets = listening.bind(host, listening.port_from_environment() if port is None else port)
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_check_database(Store(settings.database_url)))
    configure_logging()
    if workers == 1:
        config.load()
    listening.listen(sockets, config.backlog)  # So that an address works as soon as it is printed.
    for line in listening.describe(sockets[0]):
        log.info(line)
    if grading and settings.grading_key:
        _print_links(listening.origins(sockets[0]), settings.grading_key)
    if workers > 1:
        supervisor = Multiprocess(config, sockets)
        supervisor.run()
        failed = any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes)
        return STARTUP_FAILURE if failed else 0
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets)
    return 0


def _needs_a_selector(settings: Settings) -> bool:
    """Whether this is PostgreSQL on Windows, whose usual event loop psycopg cannot run on."""
    return sys.platform == "win32" and sqlite_path(settings.database_url) is None


def _print_links(origins: list[str], key: str) -> None:
    """Print the links for students on standard output, since the log must not hold the key."""
    print("Students can check their programs at:")
    for origin in origins:
        for game in graded.NAMES:
            print(f"  {origin}/#/{game}/check?{urlencode({'key': key})}")
    sys.stdout.flush()


def _prefix(text: str) -> str:
    """Return `--root-path` with a slash before it and none after, or empty for none."""
    prefix = f"/{text.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[A-Za-z0-9._~@+-]+)*", prefix):
        raise CommandError(f"--root-path must be a plain path such as /games, not {text!r}.")
    return prefix


async def _check_database(store: Store) -> None:
    """Migrate the database and try a write, so that a bad one fails before any worker starts."""
    try:
        async with store.opened():
            await store.probe()
    except Unavailable as error:
        raise CommandError(f"Cannot write to the database: {error}.") from None
