"""Fill a database with dice games whose rules keep them going for thousands of turns."""

import asyncio

from api.clock import timestamp
from api.service import random_token
from api.storage.store import Store
from domain import play
from domain.games import GAMES
from domain.state import view

DICE = GAMES["dice-health"]
ENDLESS = {"doubles_change": 1, "odd_change": -1, "winning_health": 100, "losing_health": -100}

_SETUP, _ROLL = DICE.setup(rules=ENDLESS), DICE.move(action="roll")


def new_game() -> play.Progress:
    return play.begin(DICE, _SETUP, random_token())


def stock(url: str, games: int) -> list[str]:
    """Each game has had one turn."""

    async def add(store: Store) -> str:
        id, now = random_token(), timestamp()
        after, played = play.advance(DICE, new_game(), _ROLL)
        state = view(DICE, after, id=id, created_at=now, updated_at=now).model_dump_json()
        await store.add_game(DICE.name, id, None, after.secret, state, now, None)
        await store.add_move(id, after, played, state, now, None)
        return id

    async def fill() -> list[str]:
        store = Store(url)
        ids: list[str] = []
        async with store.opened():
            while left := games - len(ids):
                ids += await asyncio.gather(*(add(store) for _ in range(min(left, 1000))))
        return ids

    return asyncio.run(fill())
