"""Connections that apply Parlour's settings, directly or through a pooler, and a pool of them."""

import asyncio
import os
import re
import socket
import ssl
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from time import monotonic

import certifi
import psycopg
from psycopg.errors import PipelineAborted
from psycopg.rows import TupleRow
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from api.storage.driver import READ_FORMAT, SECONDS_TO_WAIT_AT_START
from api.storage.postgres.url import Target

SECONDS_TO_WAIT_AT_A_POOLER = 30
SECONDS_TO_KEEP_A_SPARE = 2
SECONDS_TO_REMEMBER_A_REFUSAL = 10
# After this the pool stops trying, and the next request starts it afresh. Its pauses would
# otherwise go on doubling, and an outage would outlast the database's return.
SECONDS_TO_RECONNECT = 1

RawCursor = psycopg.AsyncRawCursor[TupleRow]

# libpq gives no code with a refused login, so a full server is known only by its words.
_SERVER_IS_FULL = re.compile("too many|connection slots|no more connections")


class PostgresConnection(psycopg.AsyncConnection[TupleRow]):
    _set_up_each_time: bytes | None = None

    async def get_ready(self, target: Target) -> None:
        """Apply the target's settings, or arrange for each transaction to if it has a pooler."""
        try:
            await self.set_autocommit(True)
            self.prepare_threshold = None
            # A pooler makes up the process id that it gives at login. It may hand each transaction
            # to another server connection, so nothing can be kept there from one to the next.
            with self.cut_off_after(SECONDS_TO_WAIT_AT_A_POOLER):
                cursor = await self.execute("SELECT pg_backend_pid()")
            is_pooled = await cursor.fetchone() != (self.info.backend_pid,)
            await self.execute(target.set_up(is_local=is_pooled))
        except BaseException:
            await self.close()
            raise
        if is_pooled:
            self._set_up_each_time = target.set_up(is_local=True)
        else:
            self.prepare_threshold = 0

    def is_alive(self) -> bool:
        """Whether the server has kept it open. One read takes a last message, and one the close."""
        try:
            self.pgconn.consume_input()
            self.pgconn.consume_input()
        except psycopg.OperationalError:
            return False
        return True

    @contextmanager
    def cut_off_after(self, seconds: float) -> Iterator[None]:
        """End the connection and raise `TimeoutError`, if the block takes longer than this.

        psycopg meets `asyncio.timeout` by asking the server to cancel, and waits on a frozen one.
        """
        is_late = False

        def cut_off() -> None:
            nonlocal is_late
            is_late = True
            with (
                suppress(OSError, psycopg.Error),
                socket.socket(fileno=socket.dup(self.fileno())) as same,
            ):
                same.shutdown(socket.SHUT_RDWR)

        timer = asyncio.get_running_loop().call_later(seconds, cut_off)
        try:
            yield
        except psycopg.OperationalError as error:
            if is_late:
                raise TimeoutError from error
            raise
        finally:
            timer.cancel()

    async def run(self, statement: str, batch: Sequence[Sequence[object]]) -> RawCursor:
        """Run a statement for each list of arguments. The cursor has rows if there is only one."""
        cursor = RawCursor(self)
        if len(batch) == 1 and not self._set_up_each_time:
            return await cursor.execute(statement, batch[0])
        async with self._in_one_trip():
            if self._set_up_each_time:
                await self.execute(self._set_up_each_time)
            if len(batch) == 1:
                await cursor.execute(statement, batch[0])
            else:
                await cursor.executemany(statement, batch)
        return cursor

    @asynccontextmanager
    async def _in_one_trip(self) -> AsyncIterator[None]:
        """Send the block's statements as one transaction, and raise the first error among them.

        Those after an error fail too, as `PipelineAborted`. Left to itself, psycopg would log one
        of those, or raise it in place of the cause.
        """
        cause: BaseException | None = None
        try:
            async with self.pipeline():
                try:
                    yield
                except Exception as error:
                    cause = error
                    if not getattr(error, "sqlstate", None):
                        await self.close()  # The server saw no error, and would commit a part.
        except psycopg.Error as error:
            cause = cause or error
        while isinstance(cause, PipelineAborted) and cause.__context__:
            cause = cause.__context__
        if cause:
            raise cause


Pool = AsyncConnectionPool[PostgresConnection]


@asynccontextmanager
async def pool(target: Target) -> AsyncIterator[Pool]:
    """Give a pool that keeps one connection, and adds what the server grants while callers wait."""
    refused = asyncio.Event()
    async with Pool(
        target.conninfo,
        name="parlour",
        connection_class=PostgresConnection,
        configure=partial(PostgresConnection.get_ready, target=target),
        min_size=1,
        max_size=target.max_connections,
        max_idle=SECONDS_TO_KEEP_A_SPARE,
        max_lifetime=10**9,  # A full server might grant no other in place of an old one.
        reconnect_timeout=SECONDS_TO_RECONNECT,
        reconnect_failed=lambda _: refused.set(),
        open=False,
    ) as opened:
        await _wait_for_one(opened)
        making_room = asyncio.create_task(_make_room(opened, refused, target.max_connections))
        try:
            yield opened
        finally:
            making_room.cancel()


async def _wait_for_one(opened: Pool) -> None:
    """Wait until the pool has a connection, if that is soon. Each wait makes it try afresh."""
    for _ in range(SECONDS_TO_WAIT_AT_START):
        with suppress(PoolTimeout):
            await opened.putconn(await opened.getconn(timeout=1))
            return


async def _make_room(opened: Pool, refused: asyncio.Event, max_size: int) -> None:
    """After a refusal, give one back for a while, so that a worker or `pg_dump` can get in."""
    while await refused.wait():
        if (held := opened.get_stats()["pool_size"]) > 1:
            await opened.resize(1, held - 1)
            await asyncio.sleep(SECONDS_TO_REMEMBER_A_REFUSAL)
            await opened.resize(1, max_size)
        refused.clear()


async def stored_format(target: Target) -> str | None:
    """Return the database's format, or None if it is empty or another application's.

    This connects without the pool, which would keep the cause of a refusal to itself.
    """
    if "system" in (target.options.get("sslrootcert"), os.environ.get("PGSSLROOTCERT")):
        # The OpenSSL that comes with psycopg does not know where this system keeps its roots.
        roots = ssl.get_default_verify_paths().cafile or certifi.where()
        os.environ.setdefault("SSL_CERT_FILE", roots)
    async with await _connect_once_there_is_room(target) as connection:
        try:
            await connection.get_ready(target)
        except TimeoutError:
            raise psycopg.OperationalError("its pooler had no connection free") from None
        try:
            revisions = await (await connection.run(READ_FORMAT, [()])).fetchall()
        except psycopg.ProgrammingError:
            return None
    return str(revisions[0][0]) if len(revisions) == 1 else None


async def _connect_once_there_is_room(target: Target) -> PostgresConnection:
    """Connect, waiting a little if the server is full, as other instances close their spares."""
    deadline = monotonic() + SECONDS_TO_WAIT_AT_START
    while True:
        try:
            return await PostgresConnection.connect(target.conninfo)
        except psycopg.OperationalError as error:
            if not _SERVER_IS_FULL.search(str(error)) or monotonic() > deadline:
                raise
            await asyncio.sleep(0.2)
