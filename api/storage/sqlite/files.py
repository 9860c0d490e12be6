"""The three files of a database: its own, its write-ahead log (WAL), and the log's index."""

import glob
import os
import sqlite3
import threading
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from api.storage.driver import SECONDS_TO_WAIT_FOR_A_LOCK
from api.storage.errors import CannotOpen

_WAL_MODE_OFFSET, _WAL_MODE = 18, b"\x02"  # In the header of a database file.

_claimed: list[Path] = []
"""The WAL of each database that is open in this process, once for each event loop that has it."""
_claiming = threading.Lock()


class DatabaseFiles:
    def __init__(self, path: str) -> None:
        self.database = Path(path).absolute()
        # SQLite follows a symbolic link, and keeps the other two beside the real file.
        self.wal = Path(f"{self.database.resolve()}-wal")
        self.index = Path(f"{self.database.resolve()}-shm")

    def connect(
        self,
        access: Literal["mode=rwc", "mode=rw", "mode=ro", "immutable=1"],
        timeout: float = SECONDS_TO_WAIT_FOR_A_LOCK,
    ) -> sqlite3.Connection:
        """Return a new connection. An immutable one reads the database's file without its WAL."""
        return sqlite3.connect(
            f"{self.database.as_uri()}?{access}",
            uri=True,
            timeout=timeout,
            isolation_level=None,
            check_same_thread=False,
        )

    def connect_to_read(self) -> sqlite3.Connection:
        """Return a connection for a command that only reads, which leaves no file behind."""
        self.refuse_a_stray_wal()
        # A read-only connection cannot remove the WAL that it makes when there is none.
        return self.connect("mode=ro" if self.wal.exists() else "mode=rw")

    def wal_size(self) -> int:
        try:
            return self.wal.stat().st_size
        except FileNotFoundError:
            return 0

    def name_for_a_rescue(self) -> Path:
        return Path(f"{self.database}.rescued-{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{os.getpid()}")

    def rescued_copies(self) -> list[Path]:
        return sorted(self.database.parent.glob(f"{glob.escape(self.database.name)}.rescued-*"))

    def claim(self) -> None:
        """Call this before connecting, and `release` after the last connection has closed."""
        with _claiming:
            # To close a file is to drop all the process's locks on it, so only the first may look.
            if self.wal not in _claimed:
                self.refuse_a_stray_wal()
            _claimed.append(self.wal)

    def release(self) -> None:
        _claimed.remove(self.wal)

    def refuse_a_stray_wal(self) -> None:
        """Raise `CannotOpen` if the WAL has lost its file. SQLite would discard or misapply it."""
        if not self.wal_size():
            return
        header = b""
        with suppress(FileNotFoundError), self.database.open("rb") as file:
            header = file.read(_WAL_MODE_OFFSET + 1)
        if header[_WAL_MODE_OFFSET:] != _WAL_MODE:
            raise CannotOpen(
                f"{self.database} was {'replaced' if header else 'deleted or emptied'}, but "
                f"{self.wal.name} still holds changes to the old file. Put that file back. To "
                f"use a backup or start afresh, delete {self.wal.name} and {self.index.name}."
            )
