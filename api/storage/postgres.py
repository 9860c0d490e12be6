"""The PostgreSQL driver: a small pool, and one round trip for each batch of lookups or commits."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from operator import itemgetter
from string import Template
from typing import Any

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from api.storage.batcher import Batcher
from api.storage.driver import (
    FORMAT,
    READ_FORMAT,
    SECONDS_TO_WAIT_FOR_A_LOCK,
    Change,
    Row,
    Values,
)
from api.storage.errors import CannotOpen, Conflict, Unavailable

MAX_CONNECTIONS = 8
SECONDS_TO_ANSWER = 3
SECONDS_TO_DELETE = 60

_CONFLICTS = (
    asyncpg.UniqueViolationError,
    asyncpg.ForeignKeyViolationError,
    asyncpg.TransactionRollbackError,
)
_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_OUTAGE_CODES = (
    "08",  # The connection failed.
    "25006",  # The server is read-only, as after a failover.
    "28",  # The login was refused.
    "3D",  # The database does not exist.
    "42501",  # A privilege was withdrawn.
    "53",  # Out of disk, memory or connections.
    "55",  # A lock was not granted in time.
    "57",  # The server is shutting down, or cancelled the statement.
    "58",  # The server's own I/O failed.
    "XX",  # Its data is corrupt.
)


class Postgres:
    def __init__(self, url: str) -> None:
        self._url = url
        self._lookups = Batcher(self._look_up)

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        await self._migrate()
        self._pool = await asyncpg.create_pool(
            self._url,
            min_size=0,
            max_size=MAX_CONNECTIONS,
            reset=_leave_as_it_is,
            server_settings={
                "application_name": "parlour",
                "lock_timeout": f"{SECONDS_TO_WAIT_FOR_A_LOCK}s",
                "synchronous_commit": "on",
            },
        )
        try:
            yield
        finally:
            self._pool.terminate()

    async def row(self, sql: str, values: Values) -> Row | None:
        return await self._lookups.submit(sql, values)

    async def rows(self, sql: str, values: Values) -> Sequence[Row]:
        statement, names = _compile((sql,))
        async with self._connection(SECONDS_TO_ANSWER) as connection:
            records = await connection.fetch(statement, *(values[name] for name in names))
        return [tuple(record) for record in records]

    async def commit(self, change: Change, batch: Sequence[Values]) -> None:
        """`executemany` is atomic. Sorting by id makes all workers lock rows in one order."""
        statement, names = _compile(change)
        arguments = [[values[name] for name in names] for values in batch]
        async with self._connection(SECONDS_TO_ANSWER) as connection:
            await connection.executemany(statement, sorted(arguments, key=itemgetter(0)))

    async def delete(self, sql: str, values: Values) -> int:
        statement, names = _compile((sql,))
        while True:
            with suppress(Conflict):  # It lost a deadlock to a batch of moves.
                async with self._connection(SECONDS_TO_DELETE) as connection:
                    status = await connection.execute(statement, *(values[name] for name in names))
                return int(status.removeprefix("DELETE "))

    @asynccontextmanager
    async def _connection(self, seconds: float) -> AsyncIterator["PoolConnectionProxy[Any]"]:
        try:
            async with asyncio.timeout(seconds), self._pool.acquire() as connection:
                try:
                    yield connection
                except asyncio.CancelledError:
                    # Releasing it would wait for a server that has stopped answering.
                    connection.terminate()
                    raise
        except _CONFLICTS as error:
            raise Conflict from error
        except _ERRORS as error:
            if _is_outage(error):
                raise Unavailable(error) from error
            raise

    async def _look_up(self, sql: str, batch: Sequence[Values]) -> dict[int, Row]:
        statement, names = _compile((f"SELECT CAST($call AS int), * FROM ({sql}) AS found",))
        arguments = [[call, *map(values.get, names[1:])] for call, values in enumerate(batch)]
        async with self._connection(SECONDS_TO_ANSWER) as connection:
            records = await connection.fetchmany(statement, arguments)
        return {call: row for call, *row in records}

    async def _is_current(self) -> bool:
        connection = await self._connect()
        try:
            return bool(await connection.fetchval(READ_FORMAT) == FORMAT)
        except asyncpg.UndefinedTableError:
            return False
        finally:
            await connection.close()

    async def _connect(self) -> "asyncpg.Connection[Any]":
        return await asyncpg.connect(self._url, timeout=SECONDS_TO_ANSWER)

    async def _migrate(self) -> None:
        try:
            if not await self._is_current():
                from api.storage.migrate import migrate_postgres

                await migrate_postgres(self._connect)
        except (ValueError, IndexError):  # Its text may quote part of the password.
            raise CannotOpen(
                "PARLOUR_DATABASE_URL is not a valid PostgreSQL URL. "
                "Check its options, and percent-encode any special character in the password."
            ) from None
        except _ERRORS as error:
            cause = str(error).partition("\n")[0] or "no answer"
            raise CannotOpen(f"Cannot use PostgreSQL: {cause}.") from None


def _is_outage(error: Exception) -> bool:
    if isinstance(error, asyncpg.PostgresError):
        return str(error.sqlstate).startswith(_OUTAGE_CODES)
    return not isinstance(error, ValueError)  # That is how asyncpg refuses a bad argument.


async def _leave_as_it_is(_: object) -> None:
    """The default reset costs a round trip, and nothing here changes a connection's state."""


@cache
def _compile(change: Change) -> tuple[str, list[str]]:
    """One statement that does all of a change, with the names of its numbered parameters."""
    *first, last = change
    clauses = ", ".join(f"step{number} AS ({sql})" for number, sql in enumerate(first))
    statement = f"WITH {clauses} {last}" if first else last
    names = Template(statement).get_identifiers()
    numbers = {name: f"${number}" for number, name in enumerate(names, 1)}
    return Template(statement).substitute(numbers), names
