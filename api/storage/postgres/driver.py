"""The PostgreSQL driver: one round trip for each batch of lookups or commits."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from operator import itemgetter
from string import Template
from time import monotonic

import psycopg
from psycopg_pool import PoolTimeout

from api.storage.batcher import Batcher
from api.storage.driver import FORMAT, Query, Row, Statements, Values
from api.storage.errors import CannotOpen, Conflict, Unavailable, UnstorableText
from api.storage.postgres import connections
from api.storage.postgres.connections import RawCursor
from api.storage.postgres.url import read_url

SECONDS_TO_ANSWER = 3
SECONDS_TO_DELETE = 60

_CONFLICT_CODES = (
    "23503",  # A foreign key refers to something that has been deleted.
    "23505",  # A unique key is taken.
    "40",  # The transaction lost a deadlock.
)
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
_UNTRANSLATABLE_CHARACTER = "22P05"

_Arguments = Sequence[object]


class Postgres:
    def __init__(self, url: str) -> None:
        self._url = url
        self._lookups = Batcher(self._look_up)

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        async with self._connected(migrate=True):
            yield

    @asynccontextmanager
    async def opened_to_read(self) -> AsyncIterator[tuple[str | None, Query]]:
        async with self._connected(migrate=False) as stored_format:
            yield stored_format, self.rows

    async def row(self, sql: str, values: Values) -> Row | None:
        return await self._lookups.submit(sql, values)

    async def rows(self, sql: str, values: Values) -> Sequence[Row]:
        cursor = await self._run_apart(sql, values, SECONDS_TO_ANSWER)
        return await cursor.fetchall()

    async def commit(self, statements: Statements, batch: Sequence[Values]) -> None:
        statement, arguments = _bind(statements, batch)
        # Sorted by id, so that all workers lock rows in one order.
        await self._run(statement, sorted(arguments, key=itemgetter(0)))

    async def delete(self, sql: str, values: Values) -> int:
        while True:
            with suppress(Conflict):  # It lost a deadlock to a batch of moves.
                cursor = await self._run_apart(sql, values, SECONDS_TO_DELETE)
                return cursor.rowcount

    @asynccontextmanager
    async def _connected(self, *, migrate: bool) -> AsyncIterator[str | None]:
        """Hold a pool open, and give the format that the database was found in."""
        target = read_url(self._url)
        try:
            found = await connections.stored_format(target)
            if migrate and found != FORMAT:
                from api.storage.migrate import migrate_postgres

                with psycopg.connect(target.conninfo, prepare_threshold=None) as blocking:
                    migrate_postgres(blocking, target.set_up(is_local=True))
        except psycopg.Error as error:
            raise CannotOpen(f"Cannot use PostgreSQL: {_cause(error)}.") from None
        async with connections.pool(target) as self._pool:
            yield found

    async def _look_up(self, sql: str, batch: Sequence[Values]) -> dict[int, Row]:
        calls = json.dumps([{**values, "place": place} for place, values in enumerate(batch)])
        cursor = await self._run(_for_each_call(sql), [[calls]])
        return {row[0]: row[1:] for row in await cursor.fetchall()}

    async def _run_apart(self, sql: str, values: Values, seconds: float) -> RawCursor:
        """Run a statement in a task of its own, as a batch is, so that its caller can be cancelled.

        psycopg and its pool wait with `asyncio.wait_for`, which in Python 3.11 drops a cancellation
        that comes just as the wait ends. A shutdown would then wait for that caller for ever.
        """
        return await asyncio.shield(self._run(*_bind((sql,), [values]), seconds))

    async def _run(
        self, statement: str, batch: Sequence[_Arguments], seconds: float = SECONDS_TO_ANSWER
    ) -> RawCursor:
        """Run a statement for each list of arguments, in one transaction. Return its cursor."""
        deadline = monotonic() + seconds
        try:
            while True:
                connection = await self._pool.getconn(deadline - monotonic())
                try:
                    # The pool's own `check` costs a round trip, and rests after each failure.
                    if connection.is_alive():
                        with connection.cut_off_after(deadline - monotonic()):
                            return await connection.run(statement, batch)
                finally:
                    await self._pool.putconn(connection)
        except (TimeoutError, PoolTimeout):
            raise Unavailable(f"PostgreSQL did not answer in {seconds} seconds") from None
        except psycopg.Error as error:
            code = error.sqlstate or ""
            if code.startswith(_CONFLICT_CODES):
                raise Conflict from error
            if code == _UNTRANSLATABLE_CHARACTER:
                raise UnstorableText from error
            is_cut_off = not code and isinstance(error, psycopg.OperationalError)
            if code.startswith(_OUTAGE_CODES) or is_cut_off:
                raise Unavailable(_cause(error)) from error
            raise


def _cause(error: psycopg.Error) -> str:
    return error.diag.message_primary or " ".join(str(error).split()).rstrip(".")


def _bind(statements: Statements, batch: Sequence[Values]) -> tuple[str, list[_Arguments]]:
    statement, names = _as_one(statements)
    return statement, [[values[name] for name in names] for values in batch]


@cache
def _as_one(statements: Statements) -> tuple[str, list[str]]:
    """Return one statement that does all of these, and the names of its numbered parameters."""
    *first, last = statements
    clauses = ", ".join(f"step{number} AS ({sql})" for number, sql in enumerate(first))
    statement = Template(f"WITH {clauses} {last}" if first else last)
    names = statement.get_identifiers()
    return statement.substitute({name: f"${n}" for n, name in enumerate(names, 1)}), names


@cache
def _for_each_call(lookup: str) -> str:
    """Return one query for a JSON array of a lookup's values. Each row begins with its `place`."""
    names = Template(lookup).get_identifiers()
    columns = ", ".join(["place int", *(f"{name} text" for name in names)])
    query = Template(lookup).substitute({name: f"call.{name}" for name in names})
    # The limit keeps it a search by key for each call, and never a join that reads a whole table.
    return f"""SELECT place, found.* FROM json_to_recordset($1) AS call ({columns}),
        LATERAL ({query} LIMIT 1) AS found"""
