"""An open database: its connections, and the one way to write to it. All of this blocks."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from api.process.logs import log
from api.storage.driver import (
    FORMAT,
    READ_FORMAT,
    SECONDS_TO_WAIT_AT_START,
    SECONDS_TO_WAIT_FOR_A_LOCK,
)
from api.storage.sqlite import IN_MEMORY
from api.storage.sqlite.backup import write_copy
from api.storage.sqlite.checkpoints import WAL_BYTES, Checkpoints
from api.storage.sqlite.files import DatabaseFiles
from api.storage.sqlite.guard import Guard

SECONDS_A_LOOKUP_MAY_BLOCK = 0.05
WRITER_CACHE_KIB = 8192
"""Only the writer gains from more than SQLite's 2 MB: each commit empties the others' caches."""


class MemoryDatabase:
    def __init__(self) -> None:
        self._writer = sqlite3.connect(IN_MEMORY, isolation_level=None, check_same_thread=False)
        self.reader = self.lookups = self._writer
        _set_up(self._writer)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        self._writer.execute("BEGIN")
        return self._writer

    def looking_up(self) -> AbstractContextManager[sqlite3.Connection]:
        return nullcontext(self.lookups)

    def check(self) -> None:
        """Do nothing, since it has no files to be harmed."""

    def close(self, *, is_sound: bool) -> None:
        self._writer.close()


class FileDatabase:
    def __init__(self, path: str) -> None:
        self._files = DatabaseFiles(path)
        self._files.claim()
        had_a_wal = self._files.wal_size() > 0
        try:
            self._writer = self._files.connect("mode=rwc", SECONDS_TO_WAIT_AT_START)
        except sqlite3.Error:
            self._files.release()
            raise
        self._checkpointer = self._files.connect("mode=rw")
        self.reader = self._files.connect("mode=ro")
        self.lookups = self._files.connect("mode=ro", SECONDS_A_LOOKUP_MAY_BLOCK)
        try:
            self._start()
        except BaseException:
            self.close(is_sound=not had_a_wal)
            raise
        for copy in self._files.rescued_copies():
            log.warning("%s may hold moves that the database lacks. Restore or remove it.", copy)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Return a transaction that is on disk when it ends, or else raises."""
        self._checkpoints.run_if_due(self._guard.wal_size)
        return self._transaction()

    def looking_up(self) -> AbstractContextManager[sqlite3.Connection]:
        """Return one snapshot for many lookups, so that each need not take and drop the locks."""
        self.lookups.execute("BEGIN")
        return self.lookups

    def check(self) -> None:
        """Raise `Harmed` if the files were deleted, replaced or damaged. A write does so too."""
        if self._guard.has_changed():
            with self._transaction():
                pass

    def rescue(self) -> None:
        """Save what only the open connections can still read."""
        name = self._files.name_for_a_rescue()
        try:
            write_copy(self._writer, name)
        except (OSError, sqlite3.Error) as error:
            log.error("The open database could not be saved as %s: %s.", name, error)
        else:
            log.error("The open database, with every acknowledged move, was saved as %s.", name)

    def close(self, *, is_sound: bool) -> None:
        """Close the connections. Unless the file `is_sound`, its WAL is not copied into it.

        SQLite makes that copy when the last connection closes, if that one may write.
        """
        order = [self.lookups, self.reader, self._checkpointer, self._writer]
        if not is_sound:
            with suppress(sqlite3.Error):  # A connection counts only once it has read.
                _open_wal(self.reader)
            order.reverse()
        for connection in order:
            connection.close()
        self._files.release()

    def _start(self) -> None:
        for connection in (self._writer, self._checkpointer):
            connection.execute("PRAGMA wal_autocheckpoint = 0")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # A plain fsync on macOS stops short.
        _set_up(self._writer)
        _switch_to_wal(self._writer)
        for connection in (self._writer, self._checkpointer, self.reader):
            _open_wal(connection)
        self._writer.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
        self._writer.execute(f"PRAGMA cache_size = -{WRITER_CACHE_KIB}")
        self._guard = Guard(self._files)
        self._checkpoints = Checkpoints(self._transaction, self._checkpointer)
        self._checkpoints.run()  # From here on, any earlier copy of the file has an older count.
        self._writer.execute(f"PRAGMA busy_timeout = {1000 * SECONDS_TO_WAIT_FOR_A_LOCK}")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            self._guard.check(self._writer)
            yield self._writer


def stored_format(connection: sqlite3.Connection) -> str | None:
    """Return the database's format, or None if it is empty or another application's."""
    try:
        revisions = connection.execute(READ_FORMAT).fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # No such table or column.
            raise
        return None
    return str(revisions[0][0]) if len(revisions) == 1 else None


def _set_up(writer: sqlite3.Connection) -> None:
    if stored_format(writer) != FORMAT:
        from api.storage.migrate import migrate_sqlite

        migrate_sqlite(writer)
    writer.execute("PRAGMA foreign_keys = ON")


def _open_wal(connection: sqlite3.Connection) -> None:
    """Read something, since a connection opens the WAL only at its first read."""
    connection.execute("PRAGMA schema_version").fetchall()


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """Turn WAL mode on, with retries: it fails at once while another process is starting."""
    deadline = time.monotonic() + SECONDS_TO_WAIT_AT_START
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
