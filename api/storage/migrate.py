"""Bring a database to this release's format, unless it is not Parlour's to change.

Alembic and SQLAlchemy add a third to a worker's memory, so the drivers import this module only
when the stored format is not the current one.
"""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from api.storage.driver import FORMAT, READ_FORMAT, from_a_newer_release
from api.storage.errors import CannotOpen

if TYPE_CHECKING:
    import psycopg

_ADVISORY_LOCK = int.from_bytes(b"parlour")
# Tables, views and indexes draw their names from one supply.
_LIST_NAMES = {
    "sqlite": """SELECT lower(name) FROM sqlite_master
        WHERE type != 'trigger' AND sql IS NOT NULL""",
    "postgresql": "SELECT relname FROM pg_class WHERE pg_table_is_visible(oid)",
}
_ADVICE = "Give Parlour a database of its own. This one was left untouched."


def migrate_sqlite(writer: sqlite3.Connection) -> None:
    with _transaction("sqlite://", writer) as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _migrate(connection)


def migrate_postgres(postgres: "psycopg.Connection[Any]", local_settings: bytes) -> None:
    with _transaction("postgresql+psycopg://", postgres) as connection:
        postgres.execute(local_settings)
        postgres.execute("SET LOCAL lock_timeout = 0")  # Another instance may be migrating.
        postgres.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        _migrate(connection)


@contextmanager
def _transaction(dialect: str, open_connection: object) -> Iterator[Connection]:
    engine = create_engine(dialect, creator=lambda: open_connection, poolclass=StaticPool)
    try:
        with engine.begin() as connection:
            yield connection
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise CannotOpen(f"Cannot set up the database: {cause}.") from None


def _migrate(connection: Connection) -> None:
    """Upgrade, or raise `CannotOpen`. The caller holds a lock, so instances may start at once."""
    present = _names(connection)
    found = _stored_format(connection) if "alembic_version" in present else None
    known = [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]
    if found is not None and found not in known:
        raise from_a_newer_release(found)
    if taken := present & _names_added_since(found):
        raise CannotOpen(
            "Another application uses this database, and has taken names that Parlour needs for "
            f"its tables: {', '.join(sorted(taken))}. {_ADVICE}"
        )
    command.upgrade(_config(connection), FORMAT)


def _stored_format(connection: Connection) -> str:
    try:
        revisions = connection.exec_driver_sql(READ_FORMAT).scalars().all()
    except DBAPIError as error:
        if not _is_missing_name(error):
            raise
        revisions = []
    if len(revisions) != 1 or not re.fullmatch("[0-9]{4}", str(revisions[0])):
        raise CannotOpen(
            "Another application uses this database, and keeps its migrations in the table "
            f"alembic_version, which Parlour needs too. {_ADVICE}"
        )
    return str(revisions[0])


def _is_missing_name(error: DBAPIError) -> bool:
    if isinstance(error.orig, sqlite3.Error):
        return error.orig.sqlite_errorcode == sqlite3.SQLITE_ERROR
    return getattr(error.orig, "sqlstate", None) in ("42P01", "42703")  # No such table or column.


def _names_added_since(revision: str | None) -> set[str]:
    """Learn the names that the remaining migrations need by running them on a scratch database."""
    with (
        closing(sqlite3.connect(":memory:")) as memory,
        _transaction("sqlite://", memory) as scratch,
    ):
        if revision is not None:
            command.upgrade(_config(scratch), revision)
        before = _names(scratch)
        command.upgrade(_config(scratch), FORMAT)
        return _names(scratch) - before


def _names(connection: Connection) -> set[str]:
    return set(connection.exec_driver_sql(_LIST_NAMES[connection.dialect.name]).scalars())


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "api.storage:migrations")
    return config
