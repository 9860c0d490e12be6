import sqlite3
from contextlib import closing
from importlib.metadata import version

import httpx

from tests.support.api import problem
from tests.support.processes import Server, wait_until
from tests.support.wire import serve_after

IMPATIENT = "from api.storage.sqlite import database; database.SECONDS_TO_WAIT_FOR_A_LOCK = 0"
HEALTHY = {"status": "ok", "version": version("parlour")}


def test_health_is_never_rate_limited_and_liveness_needs_no_database(sqlite_url):
    with (
        Server(sqlite_url, serve_after(IMPATIENT), rate_limit="1") as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        wait_until(lambda: http.get("/v1").status_code == 429)
        for path in ("/health", "/health/", "/health/live"):
            assert http.get(path).json() == HEALTHY
        with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as other:
            other.execute("BEGIN EXCLUSIVE")
            problem(http.get("/health"), 503, "storage_unavailable")
            assert http.get("/health/live").json() == HEALTHY
