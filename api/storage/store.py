"""Games, sessions and idempotency receipts, in SQL that both databases run.

Constraints decide every race: a game has one move for each version, a session one game for each
number, and a key one receipt. Whatever refers to something deleted is refused by a foreign key.

A deleted session is only listed in `deleted_sessions`, and `cleanup` clears its rows afterwards. So
each lookup leaves out what belongs to one. A change that was looked up before the delete may still
commit after it. That is the same as if it had come just before, and it is cleared with the rest.
"""

import asyncio
import json
import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from typing import Literal, get_args

from api.storage.batcher import Batcher
from api.storage.driver import Driver, Row, Statements, Values
from api.storage.errors import Conflict, Unavailable
from api.storage.records import Receipt, Slice, StoredGame, StoredMove, StoredSession
from api.storage.sqlite import sqlite_path
from api.storage.sqlite.driver import Sqlite
from domain.session import Order
from domain.views import GameStatus

# Other text is never sent to the database, which might refuse it instead of finding nothing.
ID = re.compile("[0-9a-f]{32}")

Owner = Literal["game_id", "session_id", "room_id"]
"""The column that names what a receipt belongs to, and is deleted with."""

PAGING = {"oldest": (">", "ASC", 0), "newest": ("<", "DESC", 10**9)}
"""For each order: the comparison with a cursor, the direction, and a cursor before every row."""

_ADD_SESSION = (
    "INSERT INTO sessions (id, games_added, created_at, updated_at) VALUES ($id, 0, $now, $now)",
)
_ADD_GAME = (
    """INSERT INTO games
    (id, game, session_id, number, version, draws_made, secret, state, created_at, updated_at)
    VALUES ($id, $game, $session_id, $number, 0, 0, $secret, $state, $now, $now)""",
    "UPDATE sessions SET games_added = $number, updated_at = $now WHERE id = $session_id",
)
_ADD_MOVE = (
    "INSERT INTO moves (game_id, version, round) VALUES ($id, $version, $round)",
    """UPDATE games SET version = $version, draws_made = $draws_made, outcome = $outcome,
    state = $state, updated_at = $now WHERE id = $id""",
)
_TOUCH_SESSION_OF_GAME = (
    """UPDATE sessions SET updated_at = $now
    WHERE id = (SELECT session_id FROM games WHERE id = $id)""",
)
_ADD_RECEIPT = {
    owner: f"""INSERT INTO receipts ({owner}, digest, request, body, created_at)
    VALUES ($id, $digest, $request, $body, $now)"""
    for owner in get_args(Owner)
}
# The deletes match no row. They only show that each table may be written to.
_PROBE = (
    *(f"DELETE FROM {table} WHERE 1 = 0" for table in ("sessions", "games", "moves", "receipts")),
    *(f"DELETE FROM {table} WHERE 1 = 0" for table in ("parlour_rooms", "parlour_room_changes")),
    "UPDATE probe SET filler = $filler",
)
_GAME_COLUMNS = "id, game, version, draws_made, secret, state, games.created_at, updated_at"
_WITH_STATUS = {
    None: "",
    "in_progress": "AND outcome IS NULL",
    "finished": "AND outcome IS NOT NULL",
}
_FIND_GAME = f"""SELECT {_GAME_COLUMNS}, request, body
    FROM games LEFT JOIN receipts ON digest = $digest WHERE id = $id AND game = $game
    AND NOT EXISTS (SELECT 1 FROM deleted_sessions WHERE session_id = games.session_id)"""
_FIND_ROUNDS = """SELECT game_id, round FROM json_each($versions) AS wanted CROSS JOIN moves
    WHERE game_id = wanted.key AND version <= CAST(CAST(wanted.value AS text) AS bigint)
    AND round IS NOT NULL ORDER BY version"""
_FIND_SESSION = """SELECT id, games_added, created_at FROM sessions
    WHERE id = $id AND NOT EXISTS (SELECT 1 FROM deleted_sessions WHERE session_id = sessions.id)"""
_RECEIPT_IS_DELETED = """EXISTS (SELECT 1 FROM deleted_sessions WHERE session_id =
    coalesce(receipts.session_id, (SELECT session_id FROM games WHERE id = receipts.game_id)))"""
_DELETE_SESSION = (
    """INSERT INTO deleted_sessions (session_id) SELECT id FROM sessions WHERE id = $id
    ON CONFLICT DO NOTHING""",
)


class Store:
    def __init__(self, url: str) -> None:
        self.driver = _driver_for(url)
        self._commits = Batcher(self.driver.commit)
        self._last_write_failed = False
        self.has_rows_to_clear = asyncio.Event()

    def opened(self) -> AbstractAsyncContextManager[None]:
        return self.driver.opened()

    async def game(
        self, game: str, id: str, key_digest: str = ""
    ) -> tuple[StoredGame, Receipt | None] | None:
        """Return a game and its receipt for a key, from one read so that they cannot disagree."""
        # Null matches nothing, so without a key the database does not search the receipts.
        values = {"id": id, "game": game, "digest": key_digest or None}
        row = await self.driver.row(_FIND_GAME, values) if ID.fullmatch(id) else None
        if row is None:
            return None
        *columns, request, body = row
        return StoredGame(*columns), Receipt(key_digest, request, id, body) if request else None

    async def session(self, id: str) -> StoredSession | None:
        row = await self.driver.row(_FIND_SESSION, {"id": id}) if ID.fullmatch(id) else None
        return StoredSession(*row) if row else None

    async def receipt(self, key_digest: str) -> Receipt | None:
        sql = f"""SELECT digest, request, coalesce(game_id, session_id, room_id), body,
            {_RECEIPT_IS_DELETED} FROM receipts WHERE digest = $digest"""
        row = await self.driver.row(sql, {"digest": key_digest})
        if row is None:
            return None
        *columns, is_deleted = row
        if is_deleted:  # The key is free again, so its old receipt must make way for a new one.
            sql = f"DELETE FROM receipts WHERE digest = $digest AND {_RECEIPT_IS_DELETED}"
            await self.driver.delete(sql, {"digest": key_digest})
            return None
        return Receipt(*columns)

    async def rounds(self, game_id: str, limit: int, cursor: str | None) -> Slice[str]:
        sql = """SELECT version, round FROM moves
            WHERE game_id = $id AND version > $cursor AND round IS NOT NULL
            ORDER BY version LIMIT $limit"""
        return await self.page_of_texts(sql, limit, {"id": game_id, "cursor": int(cursor or 0)})

    async def session_games(
        self,
        session: StoredSession,
        game: str | None,
        status: GameStatus | None,
        order: Order,
        limit: int,
        cursor: str | None,
        how_many_fit: Callable[[list[StoredGame]], int] = len,
    ) -> Slice[StoredGame]:
        """Return a page of games, which ends before `limit` if no more of them fit."""
        beyond, direction, start = PAGING[order]
        sql = f"""SELECT number, {_GAME_COLUMNS} FROM games
            WHERE session_id = $id AND number {beyond} $cursor {"AND game = $game" if game else ""}
            {_WITH_STATUS[status]} ORDER BY number {direction} LIMIT $limit"""
        values = {"id": session.id, "game": game, "cursor": int(cursor or start)}
        rows = await self.driver.rows(sql, {**values, "limit": limit + 1})
        found = [StoredGame(*row[1:]) for row in rows[:limit]]
        size = how_many_fit(found)
        return Slice(found[:size], _next_cursor(rows, size))

    async def rounds_up_to(self, versions: Mapping[str, int]) -> dict[str, list[str]]:
        """Return each of these games' rounds up to its version here, by the game's id."""
        rounds: dict[str, list[str]] = {id: [] for id in versions}
        for id, played in await self.driver.rows(_FIND_ROUNDS, {"versions": json.dumps(versions)}):
            rounds[id].append(played)
        return rounds

    async def outcome_counts(self, session_id: str) -> list[tuple[str, str | None, int]]:
        """Return how many games there are of each kind and outcome. An unfinished one has None."""
        sql = "SELECT game, outcome, count(*) FROM games WHERE session_id = $id GROUP BY 1, 2"
        rows = await self.driver.rows(sql, {"id": session_id})
        return [(game, outcome, count) for game, outcome, count in rows]

    async def add_session(self, id: str, now: str, receipt: Receipt | None) -> None:
        await self.write_with_receipt(_ADD_SESSION, {"id": id, "now": now}, receipt, "session_id")

    async def add_game(
        self, game: StoredGame, session: StoredSession | None, receipt: Receipt | None
    ) -> None:
        """Add a game under its session's next number, so that paging can never skip one."""
        values = {
            "id": game.id,
            "game": game.game,
            "session_id": session.id if session else None,
            "number": session.games_added + 1 if session else None,
            "secret": game.secret,
            "state": game.state,
            "now": game.created_at,
        }
        await self.write_with_receipt(_ADD_GAME, values, receipt, "game_id")

    async def add_move(self, move: StoredMove, receipt: Receipt | None) -> None:
        await self.write_with_receipt(_ADD_MOVE, move._asdict(), receipt, "game_id")

    async def delete_game(self, game: StoredGame, now: str) -> None:
        """Delete a game only as it was read, so that a move which got there first is never lost.

        Its session is marked as in use, or a prune might take it for an old and empty one.
        """
        await self._write(_TOUCH_SESSION_OF_GAME, {"id": game.id, "now": now})
        sql = "DELETE FROM games WHERE id = $id AND version = $version"
        if not await self.driver.delete(sql, {"id": game.id, "version": game.version}):
            raise Conflict

    async def delete_session(self, id: str) -> None:
        with suppress(Conflict):  # Another request deleted it first, and it has been cleared.
            await self._write(_DELETE_SESSION, {"id": id})
        self.has_rows_to_clear.set()

    async def probe(self) -> None:
        """Write to the database, to learn whether a move could be stored.

        A full disk may still take a tiny write. So after a failure the probe writes more than any
        move does, and passes only once there is real room.
        """
        filler = secrets.token_hex(32_768 if self._last_write_failed else 8)
        await self._write(_PROBE, {"filler": filler})

    async def page_of_texts(self, sql: str, limit: int, values: Values) -> Slice[str]:
        """Run a query for a cursor and a text, and return a page of the texts."""
        rows = await self.driver.rows(sql, {**values, "limit": limit + 1})
        return Slice([text for _, text in rows[:limit]], _next_cursor(rows, limit))

    async def write_with_receipt(
        self, statements: Statements, values: Values, receipt: Receipt | None, owner: Owner
    ) -> None:
        """Commit a change and any receipt together. `values` must hold the time, as `now`."""
        if receipt:
            statements, values = (*statements, _ADD_RECEIPT[owner]), {**values, **receipt._asdict()}
        await self._write(statements, values)

    async def _write(self, statements: Statements, values: Values) -> None:
        try:
            await self._commits.submit(statements, values)
        except Unavailable:
            self._last_write_failed = True
            raise
        self._last_write_failed = False


def _next_cursor(rows: Sequence[Row], size: int) -> str | None:
    """Return the cursor of a page's last row, if a row too many shows that more follow."""
    return str(rows[size - 1][0]) if len(rows) > size else None


def _driver_for(url: str) -> Driver:
    if (path := sqlite_path(url)) is not None:
        return Sqlite(path)
    # Imported here so that a worker on SQLite does not carry libpq in its memory.
    from api.storage.postgres.driver import Postgres

    return Postgres(url)
