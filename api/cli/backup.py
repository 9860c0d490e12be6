"""`parlour backup`: copy the SQLite database, even while it is in use."""

import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

from api.process.errors import CommandError
from api.settings import Settings
from api.storage.sqlite import sqlite_path
from api.storage.sqlite.backup import write_copy
from api.storage.sqlite.database import stored_format
from api.storage.sqlite.files import DatabaseFiles

STEPS_BETWEEN_SIGNAL_CHECKS = 100_000


def run(file: str) -> int:
    source = sqlite_path(Settings.from_environment().database_url)
    if source is None:
        raise CommandError(
            "This command copies a SQLite file. Back up PostgreSQL with: "
            "pg_dump --format=custom --file=FILE URL"
        )
    # SIGTERM then acts as Ctrl-C does, so the unfinished copy is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    files, target = DatabaseFiles(source), Path(file)
    try:
        _check_paths(files, target)
        _back_up(files, target)
    except OSError as error:
        raise CommandError(f"No backup was written to {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise CommandError(f"No backup was written to {file}: {error}.") from None
    print(f"Backed up {source} to {file} ({target.stat().st_size:,} bytes).")
    return 0


def _check_paths(files: DatabaseFiles, target: Path) -> None:
    if not files.database.exists():
        raise CommandError(f"There is no database at {files.database}. Set PARLOUR_DATABASE_URL.")
    if os.path.lexists(target):
        raise CommandError(f"{target} exists already. Name a new file.")
    beside = (f"{files.database.resolve()}{ending}" for ending in ("-wal", "-shm", "-journal"))
    if str(target.resolve()) in beside:
        raise CommandError(f"SQLite needs the name {target} for itself. Name another file.")


def _back_up(files: DatabaseFiles, target: Path) -> None:
    """Copy the database without migrating it, so that a new release can back up an old one."""
    with closing(files.connect_to_read()) as source:
        if stored_format(source) is None:
            raise CommandError(f"{files.database} is not a Parlour database.")
        # Python handles a signal only while it runs Python code, so SQLite must call some.
        source.set_progress_handler(lambda: None, STEPS_BETWEEN_SIGNAL_CHECKS)
        write_copy(source, target)
