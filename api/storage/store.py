"""Games, sessions and idempotency receipts, in SQL that both databases run.

Constraints decide every race: a game has one move for each version, a session one game for each
number, and a key one receipt. Whatever refers to something deleted is refused by a foreign key.
"""

import re
import secrets
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, NamedTuple

from api.errors import NotFound, StorageUnavailable
from api.storage.batcher import Batcher
from api.storage.driver import Change, Driver, Values
from api.storage.postgres import Postgres
from api.storage.sqlite import Sqlite, sqlite_path
from domain.chance import Secret
from domain.model import Model
from domain.play import Progress

_ID = re.compile("[0-9a-f]{32}")

_ADD_SESSION = (
    "INSERT INTO sessions (id, games_added, created_at, updated_at) VALUES (:id, 0, :now, :now)",
)
_ADD_GAME = (
    """INSERT INTO games
    (id, game, session_id, number, version, draws_made, secret, state, created_at, updated_at)
    VALUES (:id, :game, :session_id, :number, 0, 0, :secret, :body, :now, :now)""",
    "UPDATE sessions SET games_added = :number, updated_at = :now WHERE id = :session_id",
)
_ADD_MOVE = (
    "INSERT INTO moves (game_id, version, round) VALUES (:id, :version, :round)",
    """UPDATE games SET version = :version, draws_made = :draws_made, outcome = :outcome,
    state = :body, updated_at = :now WHERE id = :id""",
)
_ADD_RECEIPT = {
    owner: f"""INSERT INTO receipts (digest, request, {owner}, body, created_at)
    VALUES (:digest, :request, :id, :body, :now)"""
    for owner in ("game_id", "session_id")
}
_PROBE = (
    *(f"DELETE FROM {table} WHERE 1 = 0" for table in ("sessions", "games", "moves", "receipts")),
    "UPDATE probe SET filler = :filler",
)


class Key(NamedTuple):
    """An idempotency key with its scope, and the request that came with it, both as digests."""

    digest: str
    request: str


class Receipt(NamedTuple):
    """The first successful reply to a key."""

    id: str
    request: str
    body: str


class StoredGame(NamedTuple):
    version: int
    draws_made: int
    secret: str
    state: str
    created_at: str
    receipt: Receipt | None


class StoredSession(NamedTuple):
    id: str
    games_added: int
    created_at: str


class Page(NamedTuple):
    items: list[str]
    next_cursor: int | None


class Store:
    def __init__(self, url: str) -> None:
        path = sqlite_path(url)
        self.driver: Driver = Postgres(url) if path is None else Sqlite(path)
        self._commits = Batcher(self.driver.commit)
        self._last_write_failed = False

    def opened(self) -> AbstractAsyncContextManager[None]:
        return self.driver.opened()

    async def game(self, game: str, id: str, key: Key | None = None) -> StoredGame:
        """A game and its receipt for a key, in one read, so that they cannot disagree."""
        sql = """SELECT version, draws_made, secret, state, games.created_at, request, body
            FROM games LEFT JOIN receipts ON digest = :digest WHERE id = :id AND game = :game"""
        values = {"id": id, "game": game, "digest": key.digest if key else ""}
        row = await self.driver.row(sql, values) if _ID.fullmatch(id) else None
        if row is None:
            raise NotFound(f"No {game} game has this id.")
        version, draws_made, secret, state, created_at, request, body = row
        receipt = Receipt(id, request, body) if request else None
        return StoredGame(version, draws_made, secret, state, created_at, receipt)

    async def session(self, id: str) -> StoredSession:
        sql = "SELECT id, games_added, created_at FROM sessions WHERE id = :id"
        row = await self.driver.row(sql, {"id": id}) if _ID.fullmatch(id) else None
        if row is None:
            raise NotFound("No session has this id.")
        return StoredSession(*row)

    async def receipt(self, key: Key) -> Receipt | None:
        sql = """SELECT coalesce(game_id, session_id), request, body FROM receipts
            WHERE digest = :digest"""
        row = await self.driver.row(sql, {"digest": key.digest})
        return Receipt(*row) if row else None

    async def rounds(self, game: str, id: str, limit: int, cursor: str | None) -> Page:
        await self.game(game, id)
        sql = """SELECT version, round FROM moves
            WHERE game_id = :id AND version > :cursor AND round IS NOT NULL
            ORDER BY version LIMIT :limit"""
        return await self._page(sql, limit, {"id": id, "cursor": int(cursor or 0)})

    async def session_games(
        self,
        id: str,
        game: str | None,
        order: Literal["oldest", "newest"],
        limit: int,
        cursor: str | None,
    ) -> Page:
        session = await self.session(id)
        beyond, direction, start = (
            (">", "ASC", 0) if order == "oldest" else ("<", "DESC", session.games_added + 1)
        )
        sql = f"""SELECT number, state FROM games
            WHERE session_id = :id AND number {beyond} :cursor {"AND game = :game" if game else ""}
            ORDER BY number {direction} LIMIT :limit"""
        values = {"id": id, "game": game, "cursor": int(cursor or start)}
        return await self._page(sql, limit, values)

    async def outcome_counts(self, session_id: str) -> list[Any]:
        sql = "SELECT game, outcome, count(*) FROM games WHERE session_id = :id GROUP BY 1, 2"
        return list(await self.driver.rows(sql, {"id": session_id}))

    async def add_session(self, id: str, body: str, now: str, key: Key | None) -> None:
        await self._add(_ADD_SESSION, {"id": id, "body": body, "now": now}, key, "session_id")

    async def add_game(
        self,
        game: str,
        id: str,
        session: StoredSession | None,
        secret: Secret,
        state: str,
        now: str,
        key: Key | None,
    ) -> None:
        """A game takes the number after the last one committed, so paging can never skip one."""
        values = {
            "id": id,
            "game": game,
            "session_id": session.id if session else None,
            "number": session.games_added + 1 if session else None,
            "secret": secret.model_dump_json(exclude_defaults=True),
            "body": state,
            "now": now,
        }
        await self._add(_ADD_GAME, values, key, "game_id")

    async def add_move(
        self, id: str, after: Progress, played: Model | None, state: str, now: str, key: Key | None
    ) -> None:
        values = {
            "id": id,
            "version": after.version,
            "draws_made": after.draws_made,
            "outcome": after.position.outcome,
            "round": played.model_dump_json() if played else None,
            "body": state,
            "now": now,
        }
        await self._add(_ADD_MOVE, values, key, "game_id")

    async def delete_session(self, id: str) -> None:
        await self.session(id)
        await self.driver.delete("DELETE FROM sessions WHERE id = :id", {"id": id})

    async def probe(self) -> None:
        """Write to the database. After a failure, ask for more room than any move needs."""
        filler = secrets.token_hex(32_768 if self._last_write_failed else 8)
        await self._write(_PROBE, {"filler": filler})

    async def _page(self, sql: str, limit: int, values: Values) -> Page:
        rows = await self.driver.rows(sql, {**values, "limit": limit + 1})
        items = [item for _, item in rows[:limit]]
        return Page(items, rows[limit - 1][0] if len(rows) > limit else None)

    async def _add(self, change: Change, values: Values, key: Key | None, owner: str) -> None:
        if key:
            change, values = (*change, _ADD_RECEIPT[owner]), {**values, **key._asdict()}
        await self._write(change, values)

    async def _write(self, change: Change, values: Values) -> None:
        try:
            await self._commits.submit(change, values)
        except StorageUnavailable:
            self._last_write_failed = True
            raise
        self._last_write_failed = False
