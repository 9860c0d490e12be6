"""Notice when a database's files are deleted, replaced or damaged while they are open.

SQLite goes on writing to a file that has lost its name, and to the WAL of one that was overwritten.
Each such commit succeeds, and is gone at the next start.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from api.storage.sqlite.checkpoints import WAL_BYTES
from api.storage.sqlite.files import DatabaseFiles

MAX_BYTES_TO_VERIFY = 64 * 2**20
"""Writes wait while a file is verified. In a larger one, damage is found when it is read."""

# Two databases' counts begin at random 62-bit numbers, so they are all but sure to differ by more.
_MOST_CHECKPOINTS = 2**32
# In a file that was overwritten, the table's page may hold anything.
_READ_COUNTS = """SELECT CAST(ifnull(started, 0) AS integer), CAST(ifnull(finished, 0) AS integer)
    FROM wal_checkpoints"""


class Harmed(Exception):
    """The files can no longer be trusted. The message names the file and what befell it."""


class Unlinked(Harmed):
    """A file has lost its name, but an open connection can still read all of it."""


class _FileState(NamedTuple):
    size: int
    changed_at: int
    wal_size: int


class Guard:
    def __init__(self, files: DatabaseFiles) -> None:
        self._files = files
        self._opened = {path: path.stat() for path in (files.database, files.wal, files.index)}
        self._last: _FileState | None = None
        self._started, self._finished = 0, 0
        self.wal_size = 0
        self._verify()

    def has_changed(self) -> bool:
        """Whether `check` has anything to look into. This needs no lock."""
        return self._differs(self._file_state())

    def check(self, writer: sqlite3.Connection) -> None:
        """Raise `Harmed` unless a commit would last. The write lock must be held."""
        state = self._file_state()
        if self._differs(state):
            self._inspect(writer)
        self._last, self.wal_size = state, state.wal_size

    def _file_state(self) -> _FileState:
        database, wal, _ = map(self._status, self._opened)
        return _FileState(database.st_size, database.st_ctime_ns, wal.st_size)

    def _status(self, path: Path) -> os.stat_result:
        try:
            status = path.stat()
        except OSError as error:
            raise Unlinked(f"{path} was deleted or moved ({error.strerror})") from None
        if not os.path.samestat(status, self._opened[path]):
            raise Unlinked(f"{path} was replaced by another file")
        return status

    def _differs(self, now: _FileState) -> bool:
        last = self._last
        return (
            last is None
            or (now.size, now.changed_at) != (last.size, last.changed_at)
            or now.wal_size < min(last.wal_size, WAL_BYTES)
        )

    def _inspect(self, writer: sqlite3.Connection) -> None:
        """Raise `Harmed` if what was written to the file was no checkpoint, and damaged it."""
        try:
            started, finished = writer.execute(_READ_COUNTS).fetchone() or (0, 0)
            if not self._follows_on(started, finished):
                raise Harmed(f"{self._files.database} was overwritten with another database")
            if started == self._started:  # Some other program wrote to it.
                self._verify()
        except sqlite3.DatabaseError as error:
            if is_damage(error) or error_code(error) == sqlite3.SQLITE_ERROR:
                raise Harmed(
                    f"{self._files.database} is corrupt or overwritten ({error})"
                ) from None
            raise
        self._started, self._finished = started, finished

    def _follows_on(self, started: int, finished: int) -> bool:
        """Whether the counts continue those seen before, and the file alone agrees with them."""
        if self._last is not None and not (
            self._finished <= finished and 0 <= started - self._started < _MOST_CHECKPOINTS
        ):
            return False
        if not finished:  # The table itself may not have reached the file yet.
            return True
        with closing(self._files.connect("immutable=1")) as file_alone:
            # After a partial checkpoint the header may count pages that are only in the WAL.
            # With this pragma SQLite does not take that for corruption.
            file_alone.execute("PRAGMA writable_schema = ON")
            in_the_file, _ = file_alone.execute(_READ_COUNTS).fetchone() or (0, 0)
        return bool(finished <= in_the_file <= started)

    def _verify(self) -> None:
        """Raise `Harmed` if the file is corrupt. It connects anew, so that no cache answers."""
        if self._files.database.stat().st_size > MAX_BYTES_TO_VERIFY:
            return
        with closing(self._files.connect("mode=ro")) as connection:
            if finding := first_flaw(connection):
                raise Harmed(f"{self._files.database} is corrupt ({finding})")


def first_flaw(connection: sqlite3.Connection) -> str | None:
    """Return what SQLite's quick check finds wrong, or None."""
    [(verdict,), *_] = connection.execute("PRAGMA quick_check(1)").fetchall()
    return None if verdict == "ok" else str(verdict.splitlines()[-1])


def is_damage(error: sqlite3.Error) -> bool:
    code = error_code(error)
    is_corrupt = code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    is_garbled = str(error).startswith("Could not decode to UTF-8")
    return is_corrupt or is_garbled or code == sqlite3.SQLITE_IOERR_SHORT_READ


def error_code(error: sqlite3.Error) -> int:
    """Return SQLite's code, whose low byte is the general kind. Python's own errors have none."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_MISUSE)
