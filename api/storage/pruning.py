"""Delete idle games, sessions and rooms, a little at a time, or only count them."""

import asyncio
from collections.abc import AsyncIterator
from datetime import timedelta
from typing import NamedTuple

from api.process.clock import timestamp
from api.storage.cleanup import ROWS_PER_DELETE, clear_deleted_sessions, end_of_step
from api.storage.driver import FORMAT, Driver, Query, Values, from_a_newer_release
from api.storage.errors import CannotOpen

SECONDS_BETWEEN_DELETES = 0.02

_IDLE = "id > $start AND id <= $end AND updated_at < $before"
_NO_GAME = "NOT EXISTS (SELECT 1 FROM games WHERE session_id = sessions.id)"
_NO_ACTIVE_GAME = """NOT EXISTS
    (SELECT 1 FROM games WHERE session_id = sessions.id AND games.updated_at >= $before)"""
_NOT_DELETED = "NOT EXISTS (SELECT 1 FROM deleted_sessions AS d WHERE d.session_id = {})"


class Pruned(NamedTuple):
    games: int
    sessions: int
    rooms: int


async def prune(driver: Driver, idle_for: timedelta) -> Pruned:
    """Delete what is idle, and count it. Games go first, as a session must have none left."""
    await clear_deleted_sessions(driver)
    before = timestamp(ago=idle_for)

    async def delete(table: str, *conditions: str) -> int:
        sql, deleted = f"DELETE FROM {table} WHERE {' AND '.join(conditions)}", 0
        async for step in _steps(driver.rows, table, before):
            deleted += await driver.delete(sql, step)
            await asyncio.sleep(SECONDS_BETWEEN_DELETES)
        return deleted

    return Pruned(
        games=await delete("games", _IDLE),
        sessions=await delete("sessions", _IDLE, _NO_GAME),
        rooms=await delete("parlour_rooms", _IDLE),
    )


async def count_prunable(driver: Driver, idle_for: timedelta) -> Pruned:
    """Return what `prune` would report now. This opens the database, and does not migrate it."""
    before = timestamp(ago=idle_for)

    async def count(table: str, *conditions: str) -> int:
        sql, found = f"SELECT count(*) FROM {table} WHERE {' AND '.join(conditions)}", 0
        async for step in _steps(query, table, before):
            found += (await query(sql, step))[0][0]
        return found

    async with driver.opened_to_read() as (stored_format, query):
        if stored_format is None or not stored_format.isdecimal():
            raise CannotOpen("The database is not Parlour's, or nothing has been stored in it.")
        if stored_format > FORMAT:
            raise from_a_newer_release(stored_format)
        if stored_format == "0001":  # It has no rooms, and no deleted sessions that wait.
            games = await count("games", _IDLE)
            return Pruned(games, await count("sessions", _IDLE, _NO_ACTIVE_GAME), rooms=0)
        return Pruned(
            games=await count("games", _IDLE, _NOT_DELETED.format("games.session_id")),
            sessions=await count(
                "sessions", _IDLE, _NO_ACTIVE_GAME, _NOT_DELETED.format("sessions.id")
            ),
            rooms=await count("parlour_rooms", _IDLE),
        )


async def _steps(query: Query, table: str, before: str) -> AsyncIterator[Values]:
    """Yield the table as ranges of ids. An index on `updated_at` would cost each move a write."""
    moves = "0" if table == "sessions" else "version"
    find = f"""SELECT id, CASE WHEN updated_at < $before THEN {moves} ELSE 0 END FROM {table}
        WHERE id > $start ORDER BY id LIMIT $limit"""
    values = {"start": "", "before": before, "limit": ROWS_PER_DELETE}
    while rows := await query(find, values):
        end, _ = end_of_step(rows)
        yield {**values, "end": end}
        values["start"] = end
