import asyncio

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
