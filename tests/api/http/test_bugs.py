"""A bug is a logged 500. It is never passed off as a refusal, a race or an outage."""

import httpx
import pytest

from api.app import create_app
from api.process.logs import log
from api.settings import Settings
from api.storage import store
from domain import play
from domain.errors import IllegalMove
from tests.support.api import ROLL, problem

pytestmark = pytest.mark.anyio


class NewKindOfIllegalMove(IllegalMove):
    pass


@pytest.fixture
async def make_move(database_url, caplog, monkeypatch):
    monkeypatch.setattr(log, "handlers", [caplog.handler])
    app = create_app(Settings(database_url=database_url))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://parlour")
    async with app.router.lifespan_context(app), client:
        game = (await client.post("/v1/dice-health/games")).headers["Location"]
        yield lambda: client.post(f"{game}/moves", json=ROLL)


@pytest.mark.parametrize("error", [NewKindOfIllegalMove(), KeyError()], ids=repr)
async def test_an_error_that_nobody_translates(make_move, monkeypatch, caplog, error):
    def advance(*_):
        raise error

    monkeypatch.setattr(play, "advance", advance)
    problem(await make_move(), 500, "internal_error")
    assert type(error).__name__ in caplog.text


@pytest.mark.parametrize(
    ("sql", "logged"),
    [
        ("UPDATE games SET state = NULL WHERE id = $id", "null"),
        ("UPDATE games SET staet = $state WHERE id = $id", "staet"),
        ("UPDTAE games SET state = $state WHERE id = $id", "syntax error"),
    ],
)
async def test_wrong_sql(make_move, monkeypatch, caplog, sql, logged):
    with monkeypatch.context() as planted:
        planted.setattr(store, "_ADD_MOVE", (sql,))
        problem(await make_move(), 500, "internal_error")
    assert logged in caplog.text.lower()
    assert (await make_move()).json()["version"] == 1
