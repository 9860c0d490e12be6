"""Waiting for the other player. How soon the answer comes is the benchmark's business."""

import asyncio
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from api.services import waiting
from api.services.changes import WriteQueue
from api.services.lobby import LobbyService, WrongCodes
from api.services.rooms import RoomService, Visitor, WatchedRoomStore
from api.storage.store import Store
from domain.games.morra.seats import SEATING
from domain.rooms.models import Departure
from tests.support.processes import PARLOUR, Server, query, wait_until
from tests.support.rooms import join, open_room, pair, waiter

UVICORN = [sys.executable, "-m", "uvicorn", "api.main:app"]


def test_every_kind_of_change_reaches_waiters_on_both_instances(instances, http):
    one = open_room(http)
    players = []
    changes = [
        lambda: players.append(join(one)),
        lambda: players[0].move(fingers=1),
        lambda: players[0].do("resign"),
        lambda: players[0].do("rematch"),
        lambda: players[0].do("leave"),
    ]
    watcher = one.spectator.through(instances[1])
    for version, change in enumerate(changes):
        with waiter(one, version) as near, waiter(watcher, version) as far:
            change()
            assert (near(), far()) == (one.see(), watcher.see())


def test_each_waiter_waits_for_its_own_version(instances, http):
    one, two = pair(http)
    far = two.through(instances[1])
    with waiter(far, 1) as first, waiter(far, 2) as second, waiter(far, 2**53 - 1):
        one.move(fingers=1)
        assert first()["version"] == 2
        two.move(fingers=1)
        assert second()["version"] == 3


def test_a_change_that_was_missed_is_answered_at_once_and_none_with_the_room_as_it_is(http):
    one, _ = pair(http)
    with waiter(one, 0) as answer:
        assert answer() == one.see()
    assert one.see(after=1, wait=0) == one.see(wait=60) == one.see()
    timed_out = one.get(after=1, wait=1)
    assert timed_out.json() == one.see()
    assert timed_out.elapsed.total_seconds() >= 0.99


def test_a_waiter_learns_that_its_room_was_pruned(instances, http):
    one = open_room(http)
    with waiter(one, 0) as answer:
        query(instances[2], f"DELETE FROM parlour_rooms WHERE id = '{one.path[-32:]}'")
        assert answer()["code"] == "not_found"


def test_many_more_waiters_than_connections_or_threads_leave_room_to_play(http):
    rooms = [open_room(http) for _ in range(100)]
    with ExitStack() as stack, ThreadPoolExecutor(8) as threads:
        answers = [stack.enter_context(waiter(player, 0)) for player in rooms]
        moved = list(threads.map(lambda player: player.move(fingers=1), rooms))
        assert [answer() for answer in answers] == moved


def test_a_waiter_is_dropped_when_its_client_goes(sqlite_url):
    with Server(sqlite_url) as server, httpx.Client(base_url=server.url) as http:
        with waiter(open_room(http), 0):
            pass
        # A request gets its line in the log when it ends.
        wait_until(lambda: server.log.count(" GET /v1/morra/rooms/") == 2, seconds=30)
        assert "Traceback" not in server.log


@pytest.mark.slow(reason="starts and stops several workers")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
@pytest.mark.parametrize(
    "command",
    [[PARLOUR, "serve"], [PARLOUR, "serve", "--workers=2"], UVICORN],
    ids=["serve", "workers", "uvicorn"],
)
def test_waiters_are_answered_at_shutdown(sqlite_url, command, stop):
    with Server(sqlite_url, command) as server, httpx.Client(base_url=server.url) as http:
        one = open_room(http)
        room = one.see()
        with ExitStack() as stack:
            answers = [stack.enter_context(waiter(one, 0)) for _ in range(6)]
            server.process.send_signal(stop)
            assert [answer() for answer in answers] == [room] * 6
        server.process.wait(30)
        assert "Traceback" not in server.log


@pytest.mark.anyio
async def test_a_workers_own_change_needs_no_poll(sqlite_url, monkeypatch):
    monkeypatch.setattr(waiting, "SECONDS_BETWEEN_POLLS", 3600)
    store, writes = Store(sqlite_url), WriteQueue()
    room_store = WatchedRoomStore(store)
    service = RoomService(SEATING, room_store, writes)
    async with store.opened():
        created = await LobbyService(room_store, writes, WrongCodes()).create(
            SEATING, SEATING.new_room(), None
        )
        seat = Visitor(created.id, SEATING.admission.model_validate_json(created.body).token)
        both = asyncio.gather(service.wait(seat, 0, 3600), service.leave(seat, Departure(), None))
        room, _ = await asyncio.wait_for(both, 30)
    assert room.status == "closed"
