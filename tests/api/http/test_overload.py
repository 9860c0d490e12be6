"""A flood of heavy work is refused, and players and graders are still served."""

import json
from contextlib import ExitStack

import httpx
import pytest

from tests.support.api import ROLL, endless_game, problem
from tests.support.processes import Server, wait_until
from tests.support.wire import Wire, post, serve_after

CHECK = "/v1/morra/check"
GAME = {"side": "odds", "rounds": [{"human_fingers": 1, "computer_fingers": 2, "sum": 3}]}
ORDINARY = json.dumps({"games": [GAME] * 100}).encode()
LARGE = ORDINARY.ljust(1024 * 1024)

# Each check says in the log that it has begun, and then waits until a file appears.
GATED = """
import os, time
from api.services import stateless
check = stateless.check
def gated(*arguments):
    os.write(2, b"A check began.\\n")
    while not os.path.exists({gate!r}):
        time.sleep(0.01)
    return check(*arguments)
stateless.check = gated
"""


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "gate"


@pytest.fixture
def busy(sqlite_url, gate):
    """A server whose heavy thread is in the middle of a check, until the gate is touched."""
    with (
        Server(sqlite_url, serve_after(GATED.format(gate=str(gate)))) as server,
        Wire(server, post(CHECK, ORDINARY)),
    ):
        wait_until(lambda: "A check began." in server.log)
        yield server


@pytest.fixture
def send(busy):
    with ExitStack() as wires:
        yield lambda path, body: wires.enter_context(Wire(busy, post(path, body)))


def refusals(wires, count):
    wait_until(lambda: sum(wire.has_news() for wire in wires) >= count)
    return [wire.reply() for wire in wires if wire.has_news()]


@pytest.mark.parametrize("path", [CHECK, "/v1/morra/games"])
def test_large_bodies_leave_room_for_a_move_and_thirty_graders(busy, send, gate, path):
    for response in refusals([send(path, LARGE) for _ in range(40)], 40 - 15):
        problem(response, 503, "overloaded")
        assert response.headers["Retry-After"] == "2"
    graders = [send(CHECK, ORDINARY) for _ in range(30)]
    with httpx.Client(base_url=busy.url) as http:
        assert http.post(f"{endless_game(http)}/moves", json=ROLL).status_code == 200
    gate.touch()
    assert [wire.reply().json()["verdict"] for wire in graders] == ["pass"] * 30


def test_the_work_and_the_room_of_clients_who_left_are_given_up(busy, send, gate):
    senders = [send(CHECK, LARGE) for _ in range(20)]
    refusals(senders, 20 - 15)
    for wire in senders:
        wire.close()
    wait_until(lambda: busy.log.count(f"POST {CHECK} ") == 20)
    gate.touch()
    assert send(CHECK, LARGE).reply().status_code == 200
    assert busy.log.count("A check began.") == 2
    assert "Traceback" not in busy.log


def test_only_so_many_small_jobs_may_wait(send):
    [response] = refusals([send("/v1/morra/cases", b"{}") for _ in range(129)], 1)
    problem(response, 503, "overloaded")
