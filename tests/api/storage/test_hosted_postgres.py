"""PostgreSQL as providers offer it: their URLs, TLS, poolers, and few connections."""

import asyncio
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psycopg
import pytest

from api.storage.errors import CannotOpen, Conflict, Unavailable
from api.storage.postgres import connections
from api.storage.store import Store
from tests.support.api import ROLL, complaint, endless_game, key, new_session, parlour
from tests.support.pgbouncer import pgbouncer
from tests.support.processes import PARLOUR, Postgres, Server, postgres_binaries, query, wait_until

pytestmark = pytest.mark.slow(reason="starts poolers and clusters of its own")

ADD = ("INSERT INTO probe (id, filler) VALUES ($id, $filler)",)


def ask(url, sql):
    async def run():
        store = Store(url)
        async with store.opened():
            return await store.driver.row(sql, {})

    return asyncio.run(run())


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def tls(postgres, tmp_path_factory):
    """The URL of a server with TLS and SCRAM, and the certificate that it signed for itself."""
    with Postgres(postgres_binaries()) as cluster:
        url = cluster.new_database()
        [(data,)] = query(url, "SHOW data_directory")
        request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt"
        names = "-subj /CN=parlour -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(f"{request} {names}".split(), cwd=data, check=True, capture_output=True)
        owner = os.stat(data).st_uid  # noqa: PTH116
        shutil.chown(f"{data}/server.key", owner)
        with open(f"{data}/pg_hba.conf", "w") as rules:  # noqa: PTH123
            rules.write("host all all 127.0.0.1/32 scram-sha-256\n")
        query(url, "ALTER SYSTEM SET ssl = on")
        cluster.crash()
        cluster.start()
        yield url, shutil.copy(f"{data}/server.crt", tmp_path_factory.mktemp("roots"))


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=require&channel_binding=require",
        "sslmode=require&connect_timeout=15&keepalives=1&keepalives_idle=30&gssencmode=disable",
        "sslmode=require&pgbouncer=true&connection_limit=1&supa=base-pooler.x",
        "sslmode=verify-full&sslrootcert={roots}&target_session_attrs=read-write",
        "ssl=true",
        "ssl=require&sslmode=disable&prepared_statement_cache_size=0",
    ],
)
def test_a_providers_url_connects_over_tls(tls, options):
    url, roots = tls
    sql = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    assert ask(f"{url}?{options.format(roots=roots)}", sql) == (True,)


def test_the_systems_roots_decide_whom_to_trust(tls, monkeypatch):
    url, roots = tls

    def prune(url):
        return parlour("prune", "--older-than=1", database_url=f"{url}?sslrootcert=system")

    assert "certificate verify failed" in complaint(prune(url))
    monkeypatch.setenv("SSL_CERT_FILE", roots)
    assert prune(url.replace("postgresql:", "postgresql+asyncpg:")).returncode == 0
    assert "does not match host name" in complaint(prune(url.replace("127.0.0.1", "localhost")))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslmode=require", "does not support SSL"),
        ("ssl=true", "does not support SSL"),
        ("ssl=false&sslmode=require", "does not support SSL"),
        ("channel_binding=require", "channel binding required"),
        ("gssencmode=require", "GSSAPI|gssencmode"),
        ("sslrootcert=system&sslmode=require", "weak sslmode"),
        ("sslmod=require", "security option 'sslmod'"),
        ("SSLMode=require", "security option 'SSLMode'"),
        ("sslmode=requir", "invalid sslmode"),
        ("ssl=yes", "must each be one of"),
        ("colour=red", 'unrecognized configuration parameter "colour"'),
        ("connection_limit=0", "from 1 to 999"),
    ],
)
def test_an_option_that_cannot_be_honoured_is_refused(url, options, cause):
    with pytest.raises(CannotOpen, match=cause):
        ask(f"{url}?{options}", "SELECT 1")


@pytest.mark.parametrize("password", ["open/sesame", "open?sesame", "open#sesame", "1/sesame"])
def test_a_password_that_breaks_the_url_is_not_quoted(url, password):
    with pytest.raises(CannotOpen, match="percent-encode") as refusal:
        ask(url.replace(Postgres.PASSWORD, password), "SELECT 1")
    assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize("option", ["search_path=own", "schema=own", "options=-csearch_path%3Down"])
def test_a_url_may_name_a_schema_beside_another_applications_tables(postgres, option):
    url = postgres.new_database()
    query(url, "CREATE SCHEMA own")
    query(url, "CREATE TABLE games (title text)")
    assert ask(f"{url}?{option}", "SELECT count(version) FROM own.games") == (0,)


@pytest.mark.anyio
@pytest.mark.parametrize("mode", [None, "session", "transaction"])
async def test_durability_and_the_lock_timeout_hold_in_every_transaction(postgres, mode):
    url = postgres.new_database()
    with ExitStack() as stack:
        direct = stack.enter_context(psycopg.connect(url, autocommit=True))
        direct.execute(f"ALTER DATABASE {direct.info.dbname} SET synchronous_commit = off")
        if mode:  # The pooler wipes a connection after each use, as if it gave out another.
            url = stack.enter_context(pgbouncer(url, pool_mode=mode, server_reset_query_always=1))
        driver = Store(url).driver
        async with driver.opened():
            record = ("UPDATE probe SET filler = current_setting('synchronous_commit') || $n",)
            for n in "12":
                await driver.commit(record, [{"n": n}])
                assert direct.execute("SELECT filler FROM probe").fetchall() == [(f"on{n}",)]
            with pytest.raises(Conflict):
                await driver.commit(ADD, [{"id": id, "filler": ""} for id in (0, 1)])
            await driver.commit(ADD, [{"id": id, "filler": "é" * 50_000} for id in range(2, 99)])
            assert await driver.row("SELECT min(id), count(*) FROM probe", {}) == (1, 98)
            with direct.transaction():
                direct.execute("LOCK probe")
                with pytest.raises(Unavailable, match="lock timeout"):
                    await driver.delete("DELETE FROM probe", {})


def assert_a_class_can_play(url):
    with (
        Server(url, [PARLOUR, "serve", "--workers=2"]) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):

        def play(_):
            session = new_session(http)
            path = endless_game(http, session_id=session)
            for _ in range(5):
                http.post(f"{path}/moves", json=ROLL, headers=key()).raise_for_status()
                http.get(f"/v1/sessions/{session}").raise_for_status()
            rounds = http.get(f"{path}/history").json()["items"]
            return len(rounds), http.delete(f"/v1/sessions/{session}").status_code

        with ThreadPoolExecutor(20) as threads:
            assert list(threads.map(play, range(20))) == [(5, 204)] * 20
        assert parlour("prune", "--older-than=1", database_url=url).returncode == 0


@pytest.mark.parametrize(("mode", "size"), [("session", 4), ("transaction", 2)])
def test_a_class_plays_through_pgbouncer(postgres, mode, size):
    with pgbouncer(postgres.new_database(), pool_mode=mode, default_pool_size=size) as url:
        assert_a_class_can_play(url)


def with_few_connections(postgres, limit):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    query(url, f"CREATE ROLE {name} LOGIN CONNECTION LIMIT {limit} PASSWORD '{Postgres.PASSWORD}'")
    query(url, f"ALTER DATABASE {name} OWNER TO {name}")
    return url.replace("//parlour:", f"//{name}:")


def test_a_class_plays_on_four_connections(postgres):
    assert_a_class_can_play(with_few_connections(postgres, 4))


@pytest.mark.anyio
async def test_a_busy_worker_makes_room_for_another_at_a_full_server(postgres):
    url, used = with_few_connections(postgres, 3), set()
    busy, late = Store(url).driver, Store(url).driver

    async def keep_busy():
        while not done.is_set():
            used.update(await busy.rows("SELECT pg_backend_pid(), pg_sleep(0.05)", {}))

    done = asyncio.Event()
    async with busy.opened(), asyncio.timeout(60), asyncio.TaskGroup() as callers:
        for _ in range(8):
            callers.create_task(keep_busy())
        while len(used) < 3:
            await asyncio.sleep(0.01)
        async with late.opened():
            assert await late.rows("SELECT 1", {}) == [(1,)]
        done.set()


def test_a_connection_that_the_server_closed_fails_no_request(postgres):
    url = postgres.new_database()
    ours = """FROM pg_stat_activity
        WHERE application_name = 'parlour' AND datname = current_database()"""
    with Server(url) as server, httpx.Client(base_url=server.url) as http:
        path = endless_game(http)
        assert query(url, f"SELECT pg_terminate_backend(pid, 10000) {ours}")
        wait_until(lambda: not query(url, f"SELECT pid {ours}"))
        assert http.post(f"{path}/moves", json=ROLL).status_code == 200


@pytest.mark.anyio
async def test_nor_does_a_whole_pool_of_them(url, monkeypatch):
    monkeypatch.setattr(connections, "SECONDS_TO_KEEP_A_SPARE", 60)
    driver, sql = Store(url).driver, "SELECT pg_backend_pid(), pg_sleep(0.3)"
    async with driver.opened():
        found = await asyncio.gather(*(driver.rows(sql, {}) for _ in range(8)))
        pids = {pid for [(pid, _)] in found}
        assert len(pids) > 3
        for pid in pids:
            query(url, f"SELECT pg_terminate_backend({pid}, 10000)")
        assert await driver.rows("SELECT 1", {}) == [(1,)]


def test_a_character_that_the_databases_encoding_lacks_is_refused_by_its_cause(url):
    query(url, "CREATE DATABASE western ENCODING 'WIN1252' LOCALE 'C' TEMPLATE template0")
    western = f"{url.rpartition('/')[0]}/western"
    with Server(western) as server, httpx.Client(base_url=server.url) as http:
        opened = http.post("/v1/morra/rooms", json={"name": "Café"})
        join = {"code": opened.json()["room"]["you"]["code"]}
        for path, body in [
            ("/v1/morra/rooms", {"name": "🎲"}),
            ("/v1/join", {**join, "name": "🎲"}),
            ("/v1/dice-health/games", {"seed": "🎲"}),
        ]:
            refusal = http.post(path, json=body)
            assert refusal.status_code == 422
            assert "The database is not UTF-8" in refusal.json()["detail"]
        seats = http.post("/v1/join", json=join).json()["room"]["seats"]
        assert [seat["name"] for seat in seats] == ["Café", None]
