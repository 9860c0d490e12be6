"""Delete what has grown old, a little at a time, so that players' moves keep their turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from api.process.clock import timestamp
from api.process.logs import log
from api.storage.driver import Driver
from api.storage.errors import Unavailable

KEY_LIFETIME = timedelta(hours=24)
SECONDS_BETWEEN_SWEEPS = 60
SECONDS_BETWEEN_DELETES = 0.02
ROWS_PER_DELETE = 500


@asynccontextmanager
async def clearing_expired_keys(driver: Driver) -> AsyncIterator[None]:
    async def sweep_forever() -> None:
        while True:
            try:
                await forget_expired_keys(driver)
            except Unavailable as error:
                log.warning("Expired keys were not cleared: %r", str(error))
            await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)

    sweeper = asyncio.create_task(sweep_forever())
    try:
        yield
    finally:
        sweeper.cancel()
        await asyncio.wait([sweeper])


async def forget_expired_keys(driver: Driver) -> None:
    sql = """DELETE FROM receipts WHERE digest IN
        (SELECT digest FROM receipts WHERE created_at < $before LIMIT $limit)"""
    values = {"before": timestamp(ago=KEY_LIFETIME), "limit": ROWS_PER_DELETE}
    while await driver.delete(sql, values) == ROWS_PER_DELETE:
        await asyncio.sleep(SECONDS_BETWEEN_DELETES)


async def prune(driver: Driver, idle_for: timedelta) -> tuple[int, int]:
    """Delete idle games, then idle sessions with no game left, and count each."""
    before = timestamp(ago=idle_for)
    empty = "AND NOT EXISTS (SELECT 1 FROM games WHERE session_id = sessions.id)"
    return await _prune(driver, "games", before), await _prune(driver, "sessions", before, empty)


async def prune_rooms(driver: Driver, idle_for: timedelta) -> int:
    return await _prune(driver, "rooms", timestamp(ago=idle_for))


async def _prune(driver: Driver, table: str, before: str, condition: str = "") -> int:
    """Walk the table by id. An index on `updated_at` would cost every move a write."""
    find_end = f"""SELECT max(id) FROM
        (SELECT id FROM {table} WHERE id > $start ORDER BY id LIMIT $limit) AS slice"""
    delete = f"""DELETE FROM {table}
        WHERE id > $start AND id <= $end AND updated_at < $before {condition}"""
    deleted, start = 0, ""
    while end := (await driver.rows(find_end, {"start": start, "limit": ROWS_PER_DELETE}))[0][0]:
        deleted += await driver.delete(delete, {"start": start, "end": end, "before": before})
        start = end
        await asyncio.sleep(SECONDS_BETWEEN_DELETES)
    return deleted
