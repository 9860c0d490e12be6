"""`parlour prune`: delete idle games, sessions and rooms."""

import asyncio
from datetime import timedelta
from pathlib import Path

from api.process.errors import CommandError
from api.settings import Settings
from api.storage.errors import Unavailable
from api.storage.pruning import Pruned, count_prunable, prune
from api.storage.sqlite import sqlite_path
from api.storage.store import Store
from domain.words import counted


def run(older_than: float, dry_run: bool) -> int:
    url = Settings.from_environment().database_url
    if (file := sqlite_path(url)) and not (path := Path(file)).exists():
        raise CommandError(f"There is no database at {path}. Set PARLOUR_DATABASE_URL.")
    # psycopg cannot run on the usual event loop of Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        games, sessions, rooms = runner.run(_prune(Store(url), timedelta(days=older_than), dry_run))
    verb = "Would delete" if dry_run else "Deleted"
    print(f"{verb} {counted(games, 'game')} and {counted(sessions, 'session')}.")
    if rooms:
        print(f"{verb} {counted(rooms, 'room')}.")
    return 0


async def _prune(store: Store, idle_for: timedelta, dry_run: bool) -> Pruned:
    try:
        if dry_run:
            return await count_prunable(store.driver, idle_for)
        async with store.opened():
            return await prune(store.driver, idle_for)
    except Unavailable as error:
        raise CommandError(f"Pruning stopped, and is safe to run again: {error}.") from None
