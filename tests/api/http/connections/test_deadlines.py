import shutil
import time
from contextlib import ExitStack

import httpx
import psutil
import pytest

from api.http.connections import deadlines
from tests.support.api import problem
from tests.support.processes import PARLOUR, Server, wait_until
from tests.support.rooms import join, open_room
from tests.support.wire import Wire, head, post, serve_after

pytestmark = pytest.mark.slow(reason="waits for deadlines to pass")

SILENCE = 2
SHORTENED = f"""
from api.http.connections import deadlines
deadlines.SECONDS_OF_SILENCE = {SILENCE}
deadlines.SECONDS_FOR_A_REQUEST = {2 * SILENCE}
deadlines.SECONDS_IDLE = {4 * SILENCE}
deadlines.SECONDS_BETWEEN_LOOKS = 0.1
"""
SESSION = post("/v1/sessions", b"{}")

needs_prlimit = pytest.mark.skipif(not shutil.which("prlimit"), reason="needs Linux's prlimit")


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('impatient')}/parlour.db"
    with Server(url, serve_after(SHORTENED)) as server:
        yield server


def is_held(server, wire):
    held = psutil.Process(server.process.pid).net_connections()
    return wire.socket.getsockname() in [tuple(connection.raddr) for connection in held]


def waiting_for_a_change(player):
    return head(f"GET {player.path}?after={player.see()['version']}&wait=60")


def test_the_real_deadlines_suit_proxies():
    assert deadlines.SECONDS_OF_SILENCE + deadlines.SECONDS_BETWEEN_LOOKS <= 30
    assert deadlines.SECONDS_IDLE > 120


def test_a_client_that_stalls_is_told_so_and_let_go(impatient):
    with (
        Wire(impatient) as silent,
        Wire(impatient, SESSION[:30]) as half_a_head,
        Wire(impatient, SESSION[:-1]) as half_a_body,
        Wire(impatient, SESSION + SESSION[:30]) as half_a_second_head,
    ):
        assert silent.ends()
        assert half_a_second_head.reply().status_code == 201
        for wire in (half_a_head, half_a_body, half_a_second_head):
            assert "Nothing more" in problem(wire.reply(), 408, "request_timeout")["detail"]
            assert wire.ends()
            wait_until(lambda wire=wire: not is_held(impatient, wire))


def test_a_trickle_outlasts_the_silence_but_not_the_whole_deadline(impatient):
    with Wire(impatient, head("POST /v1/sessions", "Content-Length: 9999")) as wire:
        while not wire.has_news():
            wire.send(b" ")
            time.sleep(0.05)
        assert "arrive whole" in problem(wire.reply(), 408, "request_timeout")["detail"]


def test_a_client_that_reads_no_reply_is_let_go(impatient):
    with Wire(impatient, head("GET /openapi.json") * 300) as wire:
        wait_until(wire.has_news)
        wait_until(lambda: not is_held(impatient, wire))
    assert "Traceback" not in impatient.log


def test_a_client_may_think_and_a_request_may_wait(impatient):
    with httpx.Client(base_url=impatient.url) as http:
        creator = open_room(http)
        with (
            Wire(impatient, waiting_for_a_change(creator)) as waiting,
            Wire(impatient, SESSION) as thinking,
        ):
            assert thinking.reply().status_code == 201
            time.sleep(1.5 * SILENCE)
            thinking.send(SESSION)
            assert thinking.reply().status_code == 201
            assert thinking.ends()  # By now every deadline has passed.
            assert not waiting.has_news()
            join(creator)
            assert waiting.reply().status_code == 200


@needs_prlimit
def test_at_the_limit_on_open_files_the_quiet_make_room_and_the_log_says_so(sqlite_url):
    with (
        Server(sqlite_url, ["prlimit", "--nofile=64:160", PARLOUR, "serve"]) as server,
        httpx.Client(base_url=server.url) as http,
        ExitStack() as wires,
    ):
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (160, 160)
        wait = waiting_for_a_change(open_room(http))
        for _ in range(200):
            wires.enter_context(Wire(server))
        assert httpx.get(f"{server.url}/health").status_code == 200
        wait_until(lambda: "The limit on open files is reached, at 96 connections" in server.log)

        # A request that is being served is never the one to go.
        waiting = [wires.enter_context(Wire(server, head("GET /v1") + wait))]
        while (response := waiting[-1].reply()).is_success:
            waiting.append(wires.enter_context(Wire(server, head("GET /v1") + wait)))
        problem(response, 503, "overloaded")
        assert len(waiting) == 97
        assert not any(wire.has_news() for wire in waiting[:-1])
