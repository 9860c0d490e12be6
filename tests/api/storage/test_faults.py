"""Crashes, outages, locks and full disks, on real processes."""

import os
import resource
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from threading import Event

import httpx
import psycopg
import pytest

from tests.support.api import ROLL, endless_game, key, problem
from tests.support.processes import Postgres, Server, postgres_binaries, query, wait_until

pytestmark = pytest.mark.slow(reason="waits through crashes and outages")


@contextmanager
def serving(url):
    with Server(url) as server, httpx.Client(base_url=server.url, timeout=30) as http:
        yield server, http


@pytest.fixture
def own_postgres(postgres):
    with Postgres(postgres_binaries()) as cluster:
        yield cluster


def survives(http, disaster):
    """Eight clients roll and retry by key, through three disasters."""
    paths, done = [endless_game(http) for _ in range(4)], Event()
    acknowledged = {path: [] for path in paths}
    deadline = time.monotonic() + 120

    def client(path):
        while not done.is_set():
            used, response = key(), None
            while not (response and response.status_code == 200):
                assert time.monotonic() < deadline
                assert response is None or response.status_code == 503, response.text
                time.sleep(0.01)
                with suppress(httpx.TransportError):
                    response = http.post(f"{path}/moves", json=ROLL, headers=used)
            acknowledged[path].append(response.json()["last_round"])

    def wait_for_more_moves():
        goal = 40 + sum(map(len, acknowledged.values()))
        wait_until(lambda: sum(map(len, acknowledged.values())) >= goal)

    with ThreadPoolExecutor(8) as threads:
        clients = [threads.submit(client, path) for path in paths * 2]
        try:
            for _ in range(3):
                wait_for_more_moves()
                disaster()
            wait_for_more_moves()
        finally:
            done.set()
    for finished in clients:
        finished.result()
    for path, rounds in acknowledged.items():
        stored = http.get(f"{path}/history?limit=1000").json()["items"]
        assert stored == sorted(rounds, key=lambda played: played["round"])
        assert http.get(path).json()["version"] == len(rounds)


def test_every_acknowledged_move_is_there_once_after_sigkill(database_url):
    with serving(database_url) as (server, http):
        survives(http, lambda: (server.kill(), server.start()))


def test_and_after_postgresql_crashes(own_postgres):
    with serving(own_postgres.new_database()) as (_, http):
        survives(http, lambda: (own_postgres.crash(), own_postgres.start()))


def assert_refuses_and_then_recovers(http, path, fault):
    before = http.get(path).json()
    with fault:
        for response in (http.post(f"{path}/moves", json=ROLL), http.get("/health")):
            problem(response, 503, "storage_unavailable")
            assert response.headers["Retry-After"] == "1"
    wait_until(lambda: http.get("/health").json()["status"] == "ok")
    assert http.get(path).json() == before
    assert http.post(f"{path}/moves", json=ROLL).json()["version"] == before["version"] + 1
    assert len(http.get(f"{path}/history").json()["items"]) == before["version"] + 1


@contextmanager
def locked(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
        return
    with psycopg.connect(url) as connection:
        connection.execute("LOCK games IN EXCLUSIVE MODE")
        yield


@contextmanager
def between(begin, end):
    begin()
    try:
        yield
    finally:
        end()


def test_a_locked_database(database_url):
    with serving(database_url) as (_, http):
        assert_refuses_and_then_recovers(http, endless_game(http), locked(database_url))


def test_postgresql_down(own_postgres):
    with serving(own_postgres.new_database()) as (server, http):
        outage = between(own_postgres.crash, own_postgres.start)
        assert_refuses_and_then_recovers(http, endless_game(http), outage)
        wait_until(lambda: "Storage is unavailable" in server.log)
        assert Postgres.PASSWORD not in server.log


def test_postgresql_frozen(own_postgres):
    url = own_postgres.new_database()
    with serving(url) as (_, http):
        path = endless_game(http)
        sql = "SELECT pid FROM pg_stat_activity WHERE application_name = 'parlour'"
        pids = [own_postgres.pid, *(pid for (pid,) in query(url, sql))]
        frozen = between(
            lambda: [os.kill(pid, signal.SIGSTOP) for pid in pids],
            lambda: [os.kill(pid, signal.SIGCONT) for pid in pids],
        )
        assert_refuses_and_then_recovers(http, path, frozen)


def test_postgresql_failing_halfway_through_a_move(postgres):
    url = postgres.new_database()
    query(
        url,
        """CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN RAISE disk_full; END'""",
    )
    with serving(url) as (_, http):
        full = between(
            lambda: query(
                url, "CREATE TRIGGER t AFTER INSERT OR DELETE ON moves EXECUTE FUNCTION fail()"
            ),
            lambda: query(url, "DROP TRIGGER t ON moves"),
        )
        assert_refuses_and_then_recovers(http, endless_game(http), full)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limiting a file's size needs Linux")
def test_sqlite_with_room_for_a_page_but_not_for_a_move(sqlite_url, tmp_path):
    with serving(sqlite_url) as (server, http):
        path = endless_game(http)

        def limit(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, -1))

        used = (tmp_path / "parlour.db-wal").stat().st_size
        full = between(lambda: limit(used + 5000), lambda: limit(-1))
        assert_refuses_and_then_recovers(http, path, full)


def test_sigterm_finishes_the_request_in_flight_and_exits_cleanly(database_url):
    with serving(database_url) as (server, http):
        path, body = endless_game(http), b'{"action": "roll"}'
        head = f"POST {path}/moves HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n"
        with socket.create_connection(("127.0.0.1", http.base_url.port), timeout=30) as connection:
            connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode())
            assert connection.recv(4096).startswith(b"HTTP/1.1 100")
            server.process.terminate()
            wait_until(lambda: "Shutting down" in server.log)
            connection.sendall(body)
            assert connection.recv(4096).startswith(b"HTTP/1.1 200")
        assert server.process.wait(30) == 0
        server.start()
        assert http.get(path).json()["version"] == 1
