"""Delete what has grown old, a little at a time, so that players' moves keep their turn."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from itertools import accumulate
from time import monotonic

from api.process.clock import timestamp
from api.process.logs import log, logging_bugs
from api.storage.driver import Driver, Row, Values
from api.storage.errors import Unavailable
from api.storage.store import Store

KEY_LIFETIME = timedelta(hours=24)
SECONDS_BETWEEN_SWEEPS = 60
ROWS_PER_DELETE = 500
MOVES_PER_DELETE = 1000
"""A game's moves go with it, so a step takes fewer games when they are long."""


@asynccontextmanager
async def sweeping(store: Store) -> AsyncIterator[None]:
    """Clear deleted sessions and expired keys, starting with what an earlier process left."""

    async def sweep_forever() -> None:
        while True:
            store.has_rows_to_clear.clear()
            with logging_bugs("The sweeper"):
                await _sweep(store.driver)
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_BETWEEN_SWEEPS):
                    await store.has_rows_to_clear.wait()

    sweeper = asyncio.create_task(sweep_forever())
    try:
        yield
    finally:
        sweeper.cancel()
        await asyncio.wait([sweeper])


async def _sweep(driver: Driver) -> None:
    try:
        await clear_deleted_sessions(driver)
        await forget_expired_keys(driver)
    except Unavailable as error:
        log.warning("Old rows will be cleared later: %r", str(error))


async def forget_expired_keys(driver: Driver) -> None:
    sql = """DELETE FROM receipts WHERE digest IN
        (SELECT digest FROM receipts WHERE created_at < $before LIMIT $limit)"""
    await _delete_all(driver, sql, {"before": timestamp(ago=KEY_LIFETIME)})


async def clear_deleted_sessions(driver: Driver) -> None:
    """Delete their rows in steps. The session goes last, so that any process can take over."""
    while found := await driver.rows("SELECT session_id FROM deleted_sessions LIMIT 1", {}):
        [(id,)] = found
        await _clear_games(driver, id)
        await _delete(driver, "DELETE FROM sessions WHERE id = $id", {"id": id})


async def _clear_games(driver: Driver, session_id: str) -> None:
    find = """SELECT number, version, id FROM games
        WHERE session_id = $id AND number > $start ORDER BY number LIMIT $limit"""
    delete = "DELETE FROM games WHERE session_id = $id AND number > $start AND number <= $end"
    values = {"id": session_id, "start": 0, "limit": ROWS_PER_DELETE}
    while games := await driver.rows(find, values):
        end, moves, game_id = end_of_step(games)
        if moves > MOVES_PER_DELETE:
            await _empty_a_long_game(driver, game_id, moves)
        await _delete(driver, delete, {**values, "end": end})
        values["start"] = end


async def _empty_a_long_game(driver: Driver, id: str, moves: int) -> None:
    sql = """DELETE FROM receipts WHERE digest IN
        (SELECT digest FROM receipts WHERE game_id = $id LIMIT $limit)"""
    await _delete_all(driver, sql, {"id": id})
    sql = "DELETE FROM moves WHERE game_id = $id AND version > $start AND version <= $end"
    for start in range(0, moves, MOVES_PER_DELETE):
        await _delete(driver, sql, {"id": id, "start": start, "end": start + MOVES_PER_DELETE})


def end_of_step(rows: Sequence[Row]) -> Row:
    """Return the last row that fits in one delete, or else the first. `row[1]` counts its moves."""
    totals = list(accumulate(row[1] for row in rows))
    return rows[max(bisect_right(totals, MOVES_PER_DELETE) - 1, 0)]


async def _delete_all(driver: Driver, sql: str, values: Values) -> None:
    while await _delete(driver, sql, {**values, "limit": ROWS_PER_DELETE}) == ROWS_PER_DELETE:
        pass


async def _delete(driver: Driver, sql: str, values: Values) -> int:
    """Return the count of deleted rows, after a rest that leaves moves half of the time."""
    began = monotonic()
    count = await driver.delete(sql, values)
    if count:
        await asyncio.sleep(monotonic() - began)
    return count
