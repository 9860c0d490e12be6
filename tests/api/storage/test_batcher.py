import asyncio
from itertools import count
from random import Random
from types import NoneType

import pytest

from api.storage.batcher import Batcher
from api.storage.errors import Conflict
from api.storage.store import Store

pytestmark = pytest.mark.anyio

ADD = ("INSERT INTO probe (id, filler) VALUES ($id, '')",)


async def test_a_conflict_fails_one_write_of_a_batch_and_keeps_the_rest(database_url):
    driver, sizes = Store(database_url).driver, []

    async def commit(change, batch):
        sizes.append(len(batch))
        await driver.commit(change, batch)

    async with driver.opened():
        batcher = Batcher(commit)
        writes = [batcher.submit(ADD, {"id": id}) for id in (2, 3, 1, 4, 4)]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [type(result) is Conflict for result in results] == [False, False, True, False, True]
        assert sizes[0] == 5
        find = "SELECT id FROM probe WHERE id = CAST($id AS int)"
        rows = await asyncio.gather(*(driver.row(find, {"id": id}) for id in "4923"))
        assert [row and row[0] for row in rows] == [4, None, 2, 3]


async def test_a_conflict_is_told_as_one_wherever_it_falls_in_a_batch(database_url, caplog):
    """Long values have the server answer while the rest of the batch is still being sent."""
    add = ("INSERT INTO probe (id, filler) VALUES ($id, $filler)",)
    driver, random, fresh = Store(database_url).driver, Random(1), count(2)
    async with driver.opened():
        for size in [2, 3, 8, 40] * 5:
            ids = [random.choice([1, next(fresh), 2**20 + next(fresh)]) for _ in range(size)]
            batcher, filler = Batcher(driver.commit), "x" * random.choice([1, 30_000])
            writes = [batcher.submit(add, {"id": id, "filler": filler}) for id in ids]
            results = await asyncio.gather(*writes, return_exceptions=True)
            assert list(map(type, results)) == [Conflict if id == 1 else NoneType for id in ids]
    assert caplog.text == ""


async def test_a_batch_with_a_value_that_cannot_be_sent_stores_nothing(database_url):
    driver = Store(database_url).driver
    async with driver.opened():
        with pytest.raises(Exception, match=r"adapt|not supported"):
            await driver.commit(ADD, [{"id": 2}, {"id": 3}, {"id": object()}])
        assert await driver.rows("SELECT id FROM probe", {}) == [(1,)]
