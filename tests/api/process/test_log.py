"""Nothing that the reader of the log does can hold up the server."""

import os
import re

import pytest

from tests.support.processes import Server, wait_until
from tests.support.wire import Wire, head, serve_after

REQUESTS = 600
SMALL_BUFFER = "from api.process import logs; logs.MAX_LINES_WAITING = 40"


@pytest.fixture
def piped(sqlite_url, tmp_path):
    """A server whose standard error is a pipe, and the end of the pipe that nobody is reading."""
    os.mkfifo(pipe := tmp_path / "log")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as reader:
        preamble = f"import os; os.dup2(os.open({str(pipe)!r}, os.O_WRONLY), 2); {SMALL_BUFFER}"
        with Server(sqlite_url, serve_after(preamble)) as server:
            wait_until(lambda: b"GET /v1 200" in (reader.read() or b""))
            yield server, reader


def fill_the_log(server):
    with Wire(server) as wire:
        for _ in range(REQUESTS):
            wire.send(head("GET /health/live", f"X-Request-ID: {'x' * 200}"))
            assert wire.reply().status_code == 200


def test_a_reader_that_stalls_is_told_how_many_lines_it_missed(piped):
    server, reader = piped
    fill_the_log(server)
    log = bytearray()

    def missed():
        log.extend(reader.read() or b"")
        return sum(map(int, re.findall(rb"WARNING (\d+) lines were dropped", log)))

    wait_until(lambda: missed() + log.count(b"GET /health/live 200") == REQUESTS)
    assert missed() > 0


@pytest.mark.parametrize("reader_has_gone", [False, True])
def test_the_server_answers_and_stops_with_nobody_reading(piped, reader_has_gone):
    server, reader = piped
    if reader_has_gone:
        reader.close()
    fill_the_log(server)
    server.process.terminate()
    assert server.process.wait(60) == 0
