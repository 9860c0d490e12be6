"""A task that is cancelled while it waits for PostgreSQL ends, or a shutdown would wait for ever.

Python 3.11 drops a cancellation that comes in one turn of the event loop, just as a wait ends. So
each test cancels in each of the turns around that.
"""

import asyncio

import pytest
from psycopg_pool import AsyncConnectionPool

from api.services.backend import Backend
from api.storage.postgres.driver import Postgres

pytestmark = pytest.mark.anyio


async def pass_turns(count):
    for _ in range(count):
        await asyncio.sleep(0)


@pytest.mark.parametrize("method", ["rows", "delete"])
async def test_as_it_is_given_a_connection(postgres, method):
    driver = Postgres(f"{postgres.new_database()}?connection_limit=1")
    async with driver.opened():
        for turns in range(5):
            first, second = (
                asyncio.create_task(getattr(driver, method)("SELECT pg_sleep(0.01)", {}))
                for _ in range(2)
            )
            await first
            await pass_turns(turns)
            was_running = second.cancel()
            await asyncio.wait([second])
            assert second.cancelled() == was_running


async def test_as_the_database_opens(postgres, monkeypatch):
    backend, added, add = (
        Backend(postgres.new_database()),
        asyncio.Event(),
        AsyncConnectionPool._add_to_pool,
    )

    async def announce(pool, connection):
        added.set()
        await add(pool, connection)

    monkeypatch.setattr(AsyncConnectionPool, "_add_to_pool", announce)
    for turns in range(5):
        added.clear()
        keeper = backend._opening().keeper
        await added.wait()
        await pass_turns(turns)
        keeper.cancel()
        await asyncio.wait([keeper], timeout=10)
        assert keeper.done()
