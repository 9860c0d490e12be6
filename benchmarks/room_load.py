"""Fill a database with Morra rooms that never end, and load them with moves and with waiters."""

import asyncio
import json
import random
import resource
import selectors
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import httpx

from api.services.changes import WriteQueue
from api.services.lobby import LobbyService, WrongCodes
from api.services.rooms import WatchedRoomStore
from api.storage.store import Store
from benchmarks.load import Run, confirmed, wrk
from domain.games.morra.seats import SEATING
from domain.rooms.models import JoinRequest
from tests.support.processes import Server, query

ROOMS_A_RUN = 5000

# With 3 against 4, odds takes the round and evens the bonus, so the scores stay level for ever.
FINGERS = (3, 4)
ENDLESS = {"round_points": 1, "bonus_points": 1, "joint_finish": "higher_or_play_on"}


class Room(NamedTuple):
    id: str
    tokens: tuple[str, str]


def stock(url: str, count: int) -> list[Room]:
    """Each room has both seats taken, and so is at version 1."""
    store, request = Store(url), SEATING.new_room.model_validate({"rules": ENDLESS})
    lobby = LobbyService(WatchedRoomStore(store), WriteQueue(), WrongCodes())

    async def add() -> Room:
        created = json.loads((await lobby.create(SEATING, request, None)).body)
        joined = await lobby.join(JoinRequest(code=created["room"]["you"]["code"]), None, "")
        return Room(joined.id, (created["token"], json.loads(joined.body)["token"]))

    async def fill() -> list[Room]:
        rooms: list[Room] = []
        async with store.opened():
            while left := count - len(rooms):
                rooms += await asyncio.gather(*(add() for _ in range(min(left, 500))))
        return rooms

    return asyncio.run(fill())


def load(server: Server, rooms: Sequence[Room]) -> Run:
    """The seats of each room take turns, starting with the one whose move is next."""
    rooms = random.sample(rooms, min(len(rooms), ROOMS_A_RUN))
    listed = ", ".join(f"'{room.id}'" for room in rooms)
    sql = f"SELECT id, version FROM parlour_rooms WHERE id IN ({listed})"
    versions = dict(query(server.database_url, sql))
    moves = [
        f"{room.id} {room.tokens[seat]} {FINGERS[seat]}"
        for step in (1, 2)
        for room in rooms
        for seat in [(versions[room.id] + step) % 2]
    ]
    count = f"SELECT count(*) FROM parlour_room_changes WHERE room_id IN ({listed})"
    return confirmed(server, count, lambda: wrk(server, "rooms.lua", moves))


@contextmanager
def waiting(server: Server, rooms: Sequence[Room]) -> Iterator[None]:
    """One waiter in each room, for under a minute. Bare sockets cost the load's core nothing."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    url = httpx.URL(server.url)
    with ExitStack() as stack, selectors.DefaultSelector() as answered:
        for room in rooms:
            connection = stack.enter_context(socket.create_connection((url.host, url.port)))
            connection.sendall(
                f"GET /v1/morra/rooms/{room.id}?after=1&wait=60 HTTP/1.1\r\nHost: x\r\n"
                f"Authorization: Bearer {room.tokens[0]}\r\n\r\n".encode()
            )
            answered.register(connection, selectors.EVENT_READ)
        # This read queues behind those of the waiters.
        httpx.get(f"{url}/v1/morra/rooms/{rooms[0].id}", timeout=60).raise_for_status()
        yield
        if early := answered.select(0):
            raise AssertionError(f"{len(early)} waiters were answered, and did not wait throughout")
