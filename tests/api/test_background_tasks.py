"""A background task that meets a bug logs it, and goes on."""

import asyncio
from itertools import count

import pytest

from api.services import waiting
from api.storage import cleanup
from api.storage.rooms import RoomStore
from api.storage.sqlite import driver
from api.storage.sqlite.database import FileDatabase
from api.storage.store import Store

pytestmark = pytest.mark.anyio


@pytest.fixture
def plant(monkeypatch, caplog):
    """Make a function fail once. Gives a way to wait until it is called again."""

    def plant(owner, name):
        real, calls = getattr(owner, name), count()
        called_again = []

        def failing_once(*arguments):
            if next(calls) == 0:
                raise KeyError("planted")
            called_again.append(True)
            return real(*arguments)

        async def goes_on():
            async with asyncio.timeout(30):
                while not called_again:
                    await asyncio.sleep(0.01)
            assert "met a bug, and goes on" in caplog.text
            assert "KeyError: 'planted'" in caplog.text

        monkeypatch.setattr(owner, name, failing_once)
        return goes_on

    return plant


async def test_the_sweeper(sqlite_url, plant, monkeypatch):
    monkeypatch.setattr(cleanup, "SECONDS_BETWEEN_SWEEPS", 0.01)
    goes_on, store = plant(cleanup, "forget_expired_keys"), Store(sqlite_url)
    async with store.opened(), cleanup.sweeping(store):
        await goes_on()


async def test_the_watch_on_sqlites_files(sqlite_url, plant, monkeypatch):
    monkeypatch.setattr(driver, "SECONDS_BETWEEN_CHECKS", 0.01)
    goes_on = plant(FileDatabase, "check")
    async with Store(sqlite_url).opened():
        await goes_on()


async def test_the_waiters_poll(sqlite_url, plant):
    goes_on, store = plant(RoomStore, "changed_since"), Store(sqlite_url)
    async with store.opened():
        with waiting.Waiters(RoomStore(store)).listening("0" * 32, after=0):
            await goes_on()
