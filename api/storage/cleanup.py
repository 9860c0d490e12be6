"""Delete what has grown old, a little at a time, so that players' moves keep their turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from time import monotonic

from api.process.clock import timestamp
from api.process.logs import log
from api.storage.driver import Driver, Values
from api.storage.errors import Unavailable
from api.storage.store import Store

KEY_LIFETIME = timedelta(hours=24)
SECONDS_BETWEEN_SWEEPS = 60
SECONDS_BETWEEN_DELETES = 0.02
ROWS_PER_DELETE = 500
GAMES_PER_DELETE = 100

_SOME_GAMES = "SELECT id FROM games WHERE session_id = $id AND number < $end"
# A game may have any number of receipts and moves, so they are not left to a cascade.
_CLEAR_GAMES = (
    f"""DELETE FROM receipts WHERE digest IN
    (SELECT digest FROM receipts WHERE game_id IN ({_SOME_GAMES}) LIMIT $limit)""",
    f"""DELETE FROM moves WHERE (game_id, version) IN (SELECT game_id, version FROM
    (SELECT game_id, version FROM moves WHERE game_id IN ({_SOME_GAMES}) LIMIT $limit) AS found)""",
    f"DELETE FROM games WHERE id IN ({_SOME_GAMES})",
)


@asynccontextmanager
async def sweeping(store: Store) -> AsyncIterator[None]:
    """Clear deleted sessions and expired keys, starting with what an earlier process left."""

    async def sweep_forever() -> None:
        while True:
            store.has_rows_to_clear.clear()
            try:
                await clear_deleted_sessions(store.driver)
                await forget_expired_keys(store.driver)
            except Unavailable as error:
                log.warning("Old rows will be cleared later: %r", str(error))
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_BETWEEN_SWEEPS):
                    await store.has_rows_to_clear.wait()

    sweeper = asyncio.create_task(sweep_forever())
    try:
        yield
    finally:
        sweeper.cancel()
        await asyncio.wait([sweeper])


async def forget_expired_keys(driver: Driver) -> None:
    sql = """DELETE FROM receipts WHERE digest IN
        (SELECT digest FROM receipts WHERE created_at < $before LIMIT $limit)"""
    await _delete_all(driver, sql, {"before": timestamp(ago=KEY_LIFETIME)})


async def clear_deleted_sessions(driver: Driver) -> None:
    """Each step is a transaction, and the session goes last, so any process can take over."""
    next_session = """SELECT session_id, (SELECT min(number) FROM games
        WHERE session_id = deleted_sessions.session_id) FROM deleted_sessions LIMIT 1"""
    while found := await driver.rows(next_session, {}):
        [(id, first)] = found
        if first is None:
            await _delete(driver, "DELETE FROM sessions WHERE id = $id", {"id": id})
        else:
            for sql in _CLEAR_GAMES:
                await _delete_all(driver, sql, {"id": id, "end": first + GAMES_PER_DELETE})


async def _delete_all(driver: Driver, sql: str, values: Values) -> None:
    while await _delete(driver, sql, {**values, "limit": ROWS_PER_DELETE}) == ROWS_PER_DELETE:
        pass


async def _delete(driver: Driver, sql: str, values: Values) -> int:
    """Rest for as long as the delete took, so that moves have at least half the time."""
    began = monotonic()
    count = await driver.delete(sql, values)
    if count:
        await asyncio.sleep(monotonic() - began)
    return count


async def prune(driver: Driver, idle_for: timedelta) -> tuple[int, int]:
    """Delete idle games, then idle sessions with no game left, and count each."""
    await clear_deleted_sessions(driver)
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
