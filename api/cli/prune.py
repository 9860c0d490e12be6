"""`parlour prune`."""

import asyncio
from datetime import timedelta
from pathlib import Path

from api.cli.words import count
from api.process.errors import CommandError
from api.settings import Settings
from api.storage.cleanup import prune, prune_rooms
from api.storage.errors import Unavailable
from api.storage.sqlite import sqlite_path
from api.storage.store import Store


def run(older_than: float) -> int:
    url = Settings.from_environment().database_url
    if (file := sqlite_path(url)) and not (path := Path(file)).exists():
        raise CommandError(f"There is no database at {path}. Set PARLOUR_DATABASE_URL.")
    games, sessions, rooms = asyncio.run(_prune(Store(url), timedelta(days=older_than)))
    print(f"Deleted {count(games, 'game')} and {count(sessions, 'session')}.")
    if rooms:
        print(f"Deleted {count(rooms, 'room')}.")
    return 0


async def _prune(store: Store, idle_for: timedelta) -> tuple[int, int, int]:
    try:
        async with store.opened():
            games, sessions = await prune(store.driver, idle_for)
            return games, sessions, await prune_rooms(store.driver, idle_for)
    except Unavailable as error:
        raise CommandError(f"Pruning stopped, and is safe to run again: {error}.") from None
