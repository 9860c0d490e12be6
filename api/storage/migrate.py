"""Bring a database to this release's format.

Alembic and SQLAlchemy add a third to a worker's memory, so the drivers import this module only
when the stored format is not the current one.
"""

import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from api.storage.driver import FORMAT
from api.storage.errors import CannotOpen

_ADVISORY_LOCK = int.from_bytes(b"parlour")


def migrate_sqlite(writer: sqlite3.Connection) -> None:
    engine = create_engine("sqlite://", creator=lambda: writer, poolclass=StaticPool)
    with _explaining_failure(), engine.begin() as connection:
        _migrate(connection, lock="BEGIN IMMEDIATE")


async def migrate_postgres(connect: Callable[[], Awaitable[object]]) -> None:
    from sqlalchemy.ext.asyncio import create_async_engine

    engine = create_async_engine("postgresql+asyncpg://", async_creator=connect, poolclass=NullPool)
    with _explaining_failure():
        async with engine.begin() as connection:
            await connection.run_sync(_migrate, f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")


def _migrate(connection: Connection, lock: str) -> None:
    """In one transaction and under a lock, so that several instances may start at once."""
    connection.exec_driver_sql(lock)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "api.storage:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    for found in MigrationContext.configure(connection).get_current_heads():
        if found not in known:
            raise CannotOpen(
                f"The database has format {found!r}, from a newer release than this one, which "
                f"reads up to {FORMAT!r}. Upgrade Parlour. The database was left untouched."
            )
    command.upgrade(config, FORMAT)


@contextmanager
def _explaining_failure() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise CannotOpen(f"Cannot set up the database: {cause}.") from None
