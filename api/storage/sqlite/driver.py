"""The SQLite driver: lookups on the event loop, long reads in one thread, writes in another."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from typing import NoReturn, TypeVar

from api.process.logs import log, logging_bugs
from api.storage.batcher import Batcher
from api.storage.driver import Query, Row, Statements, Values
from api.storage.errors import CannotOpen, Conflict, Unavailable
from api.storage.sqlite import IN_MEMORY
from api.storage.sqlite.database import FileDatabase, MemoryDatabase, stored_format
from api.storage.sqlite.files import DatabaseFiles
from api.storage.sqlite.guard import Harmed, Unlinked, error_code, is_damage

SECONDS_BETWEEN_CHECKS = 1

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


class Sqlite:
    def __init__(self, path: str) -> None:
        self._path = path
        self._lookups = Batcher(self._look_up)
        self._harm: Harmed | None = None
        """Once this is set, everything is refused until the process is restarted."""

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        self._database = self._open()
        self._reading = ThreadPoolExecutor(1, "sqlite-read")
        self._writing = ThreadPoolExecutor(1, "sqlite-write")
        watcher = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watcher.cancel()
            self._writing.submit(self._check_for_the_last_time).result()
            self._reading.shutdown()
            self._writing.shutdown()
            self._database.close(is_sound=self._harm is None)

    @asynccontextmanager
    async def opened_to_read(self) -> AsyncIterator[tuple[str | None, Query]]:
        async def query(sql: str, values: Values) -> Sequence[Row]:
            return reader.execute(sql, values).fetchall()

        try:
            with closing(DatabaseFiles(self._path).connect_to_read()) as reader:
                yield stored_format(reader), query
        except sqlite3.Error as error:
            raise CannotOpen(f"Cannot use the database {self._path}: {error}.") from None

    async def row(self, sql: str, values: Values) -> Row | None:
        return await self._lookups.submit(sql, values)

    async def rows(self, sql: str, values: Values) -> Sequence[Row]:
        reader = self._database.reader
        return await self._run(self._reading, lambda: reader.execute(sql, values).fetchall())

    async def commit(self, statements: Statements, batch: Sequence[Values]) -> None:
        def transaction() -> None:
            with self._database.writing() as writer:
                for sql in statements:
                    writer.executemany(sql, batch)

        await self._run(self._writing, transaction)

    async def delete(self, sql: str, values: Values) -> int:
        def transaction() -> int:
            with self._database.writing() as writer:
                return writer.execute(sql, values).rowcount

        return await self._run(self._writing, transaction)

    async def _look_up(self, sql: str, batch: Sequence[Values]) -> dict[int, Row]:
        """Run lookups on the event loop. No writer blocks them, and a thread would be slower."""
        if self._harm:
            raise Unavailable(self._harm)
        try:
            with self._database.looking_up() as connection:
                rows = [connection.execute(sql, values).fetchone() for values in batch]
        except sqlite3.DatabaseError as error:
            self._raise_translated(error)
        return dict(enumerate(rows))

    def _open(self) -> FileDatabase | MemoryDatabase:
        try:
            return MemoryDatabase() if self._path == IN_MEMORY else FileDatabase(self._path)
        except Harmed as harm:
            raise CannotOpen(f"{harm}. Restore a backup, without the old -wal file.") from None
        except (sqlite3.Error, OSError) as error:
            raise CannotOpen(f"Cannot use the database {self._path}: {error}.") from None

    async def _watch(self) -> None:
        while self._harm is None:
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            with logging_bugs("The watch on the database's files"), suppress(Unavailable):
                await self._run(self._writing, self._database.check)

    def _check_for_the_last_time(self) -> None:
        """Check the files while the open connections can still rescue what they hold."""
        try:
            if self._harm is None:
                self._database.check()
        except Harmed as harm:
            self._give_up(harm)
        except sqlite3.Error as error:
            log.warning("The database was not checked before it was closed: %s.", error)

    async def _run(self, thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        if self._harm:
            raise Unavailable(self._harm)
        try:
            return await asyncio.get_running_loop().run_in_executor(thread, work)
        except Harmed as harm:
            self._give_up(harm)
            raise Unavailable(harm) from None
        except sqlite3.DatabaseError as error:
            self._raise_translated(error)

    def _raise_translated(self, error: sqlite3.DatabaseError) -> NoReturn:
        if error_code(error) in _CONFLICTS:
            raise Conflict from error
        if is_damage(error):
            cause = str(error).partition(" with text ")[0]  # The text might be a secret seed.
            self._give_up(Harmed(f"{self._path} is corrupt ({cause})"))
            raise Unavailable(self._harm) from error
        if error_code(error) & 0xFF in _OUTAGES:
            raise Unavailable(error) from error
        raise error

    def _give_up(self, harm: Harmed) -> None:
        """Refuse everything from now on, log why, and save what can be saved."""
        if self._harm is None:
            self._harm = harm
            log.error("%s. Stop Parlour, restore the database, and start it again.", harm)
            if isinstance(harm, Unlinked) and isinstance(self._database, FileDatabase):
                self._writing.submit(self._database.rescue)
