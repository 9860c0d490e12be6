"""Fill a database with dice games whose rules keep them going for thousands of turns."""

import asyncio

import httpx

from api.services.changes import WriteQueue
from api.services.games import GameService
from api.storage.store import Store
from domain.games.dice_health.rules import ROLL, DiceHealthSetup
from domain.games.dice_health.views import VIEWS
from tests.support.processes import query

ENDLESS = {"doubles_change": 1, "odd_change": -1, "winning_health": 100, "losing_health": -100}


def stock(url: str, games: int) -> list[str]:
    """Each game has had one turn."""
    store, setup = Store(url), DiceHealthSetup.model_validate({"rules": ENDLESS})
    service = GameService(VIEWS, store, WriteQueue())

    async def add() -> str:
        id = (await service.create(setup, None)).id
        await service.move(id, ROLL, None)
        return id

    async def fill() -> list[str]:
        ids: list[str] = []
        async with store.opened():
            while left := games - len(ids):
                ids += await asyncio.gather(*(add() for _ in range(min(left, 1000))))
        return ids

    return asyncio.run(fill())


def stock_by_copying(url: str, games: int) -> list[str]:
    """Much faster, since the database copies one game and its turn under random ids."""
    stock(url, 1)
    new_id = "lower(hex(randomblob(16)))" if url.startswith("sqlite") else "md5(CAST(n AS text))"
    columns = "game, version, draws_made, created_at, updated_at, state, secret"
    query(
        url,
        f"""INSERT INTO games (id, {columns})
        WITH RECURSIVE numbers (n) AS
        (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {games})
        SELECT {new_id}, {columns} FROM numbers, games ORDER BY 1""",
    )
    query(
        url,
        """INSERT INTO moves (game_id, version, round)
        SELECT id, first.version, round FROM games, moves AS first
        WHERE id <> game_id ORDER BY 1""",
    )
    return [id for (id,) in query(url, "SELECT id FROM games")]


def stock_over_http(server_url: str, games: int) -> list[str]:
    """Slower, but it works for any release."""
    with httpx.Client(base_url=server_url) as http:
        replies = (
            http.post("/v1/dice-health/games", json={"rules": ENDLESS}) for _ in range(games)
        )
        return [reply.raise_for_status().json()["id"] for reply in replies]
