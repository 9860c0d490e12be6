"""What it costs to bring a large database from format 0001 to the current one."""

import asyncio
from collections.abc import Callable
from time import perf_counter

import psutil

from api.storage.store import Store
from tests.support.formats import FORMATS, restore
from tests.support.processes import query

GAMES = 1_000_000

_COPY_A_GAME = f"""INSERT INTO games
    (id, game, version, draws_made, created_at, updated_at, state, secret)
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {GAMES})
    SELECT CAST(n AS text), game, version, draws_made, created_at, updated_at, state, secret
    FROM numbers, (SELECT * FROM games LIMIT 1) AS sample"""


def migration(new_database: Callable[[], str]) -> None:
    asyncio.run(_open(new_database()))  # Loading Alembic is not what is measured.
    for label, is_large in (("the frozen sample", False), (f"{GAMES:,} games", True)):
        url = new_database()
        restore(FORMATS / "0001", url)
        if is_large:
            query(url, _COPY_A_GAME)
        before, started = _bytes_written(url), perf_counter()
        asyncio.run(_open(url))
        seconds, written = perf_counter() - started, _bytes_written(url) - before
        print(f"{label}: {1000 * seconds:.0f} ms, {written / 1024:,.0f} KiB written")


async def _open(url: str) -> None:
    async with Store(url).opened():
        pass


def _bytes_written(url: str) -> int:
    """By this process for SQLite, and to the write-ahead log for PostgreSQL."""
    if url.startswith("sqlite"):
        return int(psutil.Process().io_counters().write_chars)
    return int(query(url, "SELECT pg_current_wal_insert_lsn() - '0/0'")[0][0])
