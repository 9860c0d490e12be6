"""Rooms: how soon a move is heard of, what waiters cost, and whether stored data slows a move."""

import asyncio
import os
import random
from collections.abc import Callable
from statistics import median
from time import perf_counter

import httpx

from benchmarks.load import parlour
from benchmarks.moves import ROUNDS, compare, resident_mib
from benchmarks.room_load import FINGERS, Room, load, stock, waiting
from tests.support.processes import Server

WAITERS = 2000
MOVES_HEARD = 60
FEW, MANY = 5000, 100_000
LONG_ROOMS, MOVES_IN_A_LONG_ROOM = 64, 1000


def room_latency(new_database: Callable[[], str]) -> None:
    url = new_database()
    idle = stock(url, WAITERS)
    with parlour(url) as server, parlour(url) as other:
        for label, mover in (("one worker", server), ("two workers", other)):
            _report_delays(label, mover, server)
            with waiting(server, idle):
                _report_delays(f"{label}, {WAITERS:,} waiters", mover, server)


def room_waiters(new_database: Callable[[], str]) -> None:
    url = new_database()
    idle, played = stock(url, WAITERS), stock(url, FEW)
    with parlour(url) as server:
        load(server, played)
        before, sizes, pairs = resident_mib(server), [], []
        for _ in range(ROUNDS):
            alone = load(server, played)
            with waiting(server, idle):
                pairs.append((load(server, played), alone))
                sizes.append(resident_mib(server))
    compare(f"moves beside {WAITERS:,} waiters, against none", pairs)
    print(
        f"memory: {before:.1f} MiB before the waiters, and at most {max(sizes):.1f} MiB with them"
    )


def many_rooms(new_database: Callable[[], str]) -> None:
    small_url, large_url = new_database(), new_database()
    few, many = stock(small_url, FEW), stock(large_url, MANY)
    os.sync()
    with parlour(small_url) as small, parlour(large_url) as large:
        pairs = [(load(large, many), load(small, few)) for _ in range(ROUNDS)]
    compare(f"{MANY:,} rooms, against {FEW:,}", pairs)


def long_rooms(new_database: Callable[[], str]) -> None:
    url = new_database()
    old, moves = stock(url, LONG_ROOMS), 0
    with parlour(url) as server:
        while moves < LONG_ROOMS * MOVES_IN_A_LONG_ROOM:
            moves += load(server, old).moves
        pairs = [(load(server, old), load(server, stock(url, LONG_ROOMS))) for _ in range(ROUNDS)]
    compare(f"move {MOVES_IN_A_LONG_ROOM:,} and on, against a new room's first moves", pairs)


def _report_delays(label: str, mover: Server, waiter: Server) -> None:
    [room] = stock(mover.database_url, 1)
    delays = asyncio.run(_delays(room, mover.url, waiter.url))
    print(f"{label}: median {median(delays):.0f} ms, at worst {max(delays):.0f} ms")


async def _delays(room: Room, mover_url: str, waiter_url: str) -> list[float]:
    """From sending each move until the other seat has its answer, in milliseconds."""
    path, delays = f"/v1/morra/rooms/{room.id}", []
    seats = [{"Authorization": f"Bearer {token}"} for token in room.tokens]
    async with httpx.AsyncClient(timeout=30) as http:
        for version in range(1, 1 + MOVES_HEARD):
            seat = (version + 1) % 2
            asking = http.get(f"{waiter_url}{path}?after={version}", headers=seats[1 - seat])
            heard = asyncio.create_task(asking)
            await asyncio.sleep(random.uniform(0.05, 0.25))  # To fall anywhere between two polls.
            started, move = perf_counter(), {"fingers": FINGERS[seat]}
            await http.post(f"{mover_url}{path}/moves", json=move, headers=seats[seat])
            if (await heard).json()["version"] != version + 1:
                raise AssertionError("The waiter did not hear of the move")
            delays.append(1000 * (perf_counter() - started))
    return delays
