"""How `parlour play` retries. The pauses are recorded, so that no test waits for them."""

from email.utils import formatdate

import httpx
import pytest
from anyio.from_thread import start_blocking_portal

from api.cli.client import Client
from api.cli.errors import Unreachable

NOW = 1_800_000_000


@pytest.fixture
def pauses(monkeypatch):
    recorded = []
    monkeypatch.setattr("api.cli.client.time.sleep", recorded.append)
    monkeypatch.setattr("api.cli.client.time.time", lambda: NOW)
    return recorded


def start_session(*replies):
    """The keys that were sent."""
    keys, waiting = [], iter([*replies, httpx.Response(201, json={"id": "made"})])

    def answer(request):
        keys.append(request.headers["Idempotency-Key"])
        return next(waiting)

    http = httpx.AsyncClient(transport=httpx.MockTransport(answer), base_url="http://parlour")
    with start_blocking_portal() as portal:
        assert Client(http, portal).start_session() == "made"
    return keys


def busy(retry_after, status=429):
    return httpx.Response(status, headers={"Retry-After": retry_after})


def test_it_waits_as_long_as_it_is_asked_and_retries_under_one_key(pauses, capsys):
    keys = start_session(busy("42"), busy(formatdate(NOW + 7, usegmt=True), 503), busy("soon"))
    assert (pauses, len(keys), len(set(keys))) == ([42, 7, 1], 4, 1)
    assert capsys.readouterr().err.startswith("The service is busy. Trying again in 42 seconds.\n")


def test_it_gives_up_at_once_when_the_wait_is_too_long(pauses):
    with pytest.raises(Unreachable, match="asks for a wait of 3,600 seconds"):
        start_session(busy("3600"))
    assert pauses == []


def test_it_gives_up_after_four_tries(pauses):
    with pytest.raises(Unreachable, match="it answers 503"):
        start_session(*[busy("1", 503)] * 4)
    assert pauses == [1, 1, 1]
