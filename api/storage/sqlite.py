"""The SQLite driver: lookups on the event loop, long reads in one thread, writes in another."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from typing import NoReturn, TypeVar

from api.storage.driver import (
    FORMAT,
    READ_FORMAT,
    SECONDS_TO_WAIT_FOR_A_LOCK,
    Change,
    Row,
    Values,
)
from api.storage.errors import CannotOpen, Conflict, Unavailable

IN_MEMORY = ":memory:"
"""For one client at a time and one process, as in `parlour play`."""

SECONDS_TO_WAIT_AT_START = 10
SECONDS_A_LOOKUP_MAY_BLOCK = 0.05

_CONFLICTS = {
    sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY,
    sqlite3.SQLITE_CONSTRAINT_UNIQUE,
    sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY,
}
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}

T = TypeVar("T")


def sqlite_path(url: str) -> str | None:
    """The file that a URL names, or None if it names another kind of database."""
    return url.removeprefix("sqlite:///") if url.startswith("sqlite:///") else None


class Sqlite:
    def __init__(self, path: str) -> None:
        self._path = path

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        with ExitStack() as stack:
            try:
                self._open(stack)
            except sqlite3.Error as error:
                raise CannotOpen(f"Cannot use the database {self._path}: {error}.") from None
            self._reading = stack.enter_context(ThreadPoolExecutor(1, "sqlite-read"))
            self._writing = stack.enter_context(ThreadPoolExecutor(1, "sqlite-write"))
            yield

    async def row(self, sql: str, values: Values) -> Row | None:
        """In WAL mode no writer blocks this, and it is quicker than a hop to a thread."""
        try:
            row: Row | None = self._lookups.execute(sql, values).fetchone()
        except sqlite3.DatabaseError as error:
            _raise_translated(error)
        return row

    async def rows(self, sql: str, values: Values) -> Sequence[Row]:
        return await _run(self._reading, lambda: self._reader.execute(sql, values).fetchall())

    async def commit(self, change: Change, batch: Sequence[Values]) -> None:
        def transaction() -> None:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for sql in change:
                    self._writer.executemany(sql, batch)

        await _run(self._writing, transaction)

    async def delete(self, sql: str, values: Values) -> int:
        return await _run(self._writing, lambda: self._writer.execute(sql, values).rowcount)

    def _open(self, stack: ExitStack) -> None:
        def connect(timeout: float) -> sqlite3.Connection:
            connection = sqlite3.connect(
                self._path, timeout=timeout, isolation_level=None, check_same_thread=False
            )
            return stack.enter_context(closing(connection))

        writer = self._writer = self._reader = self._lookups = connect(SECONDS_TO_WAIT_AT_START)
        if not _is_current(writer):
            from api.storage.migrate import migrate_sqlite

            migrate_sqlite(writer)
        _switch_to_wal(writer)
        writer.execute("PRAGMA synchronous = FULL")
        writer.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops short of the disk.
        writer.execute("PRAGMA foreign_keys = ON")
        writer.execute(f"PRAGMA busy_timeout = {1000 * SECONDS_TO_WAIT_FOR_A_LOCK}")
        if self._path != IN_MEMORY:
            self._reader = connect(SECONDS_TO_WAIT_FOR_A_LOCK)
            self._lookups = connect(SECONDS_A_LOOKUP_MAY_BLOCK)


def _is_current(connection: sqlite3.Connection) -> bool:
    is_marked = connection.execute("PRAGMA table_info(alembic_version)").fetchall()
    return bool(is_marked) and connection.execute(READ_FORMAT).fetchall() == [(FORMAT,)]


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """This pragma can fail at once, whatever the timeout, while another process is starting."""
    deadline = time.monotonic() + SECONDS_TO_WAIT_AT_START
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


async def _run(thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work)
    except sqlite3.DatabaseError as error:
        _raise_translated(error)


def _raise_translated(error: sqlite3.DatabaseError) -> NoReturn:
    # An error that Python raised itself has no code. The low byte of a code is its general kind.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_MISUSE)
    if code in _CONFLICTS:
        raise Conflict from error
    if code & 0xFF in _OUTAGES:
        raise Unavailable(error) from error
    raise error
