"""A SQLite file that is deleted, replaced or damaged, and checkpoints that cannot corrupt it."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from api.storage.errors import Unavailable
from api.storage.sqlite import guard
from api.storage.sqlite.backup import write_copy
from api.storage.sqlite.checkpoints import WAL_BYTES
from api.storage.sqlite.database import FileDatabase
from api.storage.sqlite.files import DatabaseFiles
from api.storage.sqlite.guard import Harmed
from api.storage.store import Store
from tests.support.api import ROLL, complaint, endless_game, parlour, problem
from tests.support.processes import Server, query, wait_until

pytestmark = pytest.mark.slow(reason="waits through crashes and outages")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "parlour.db"


def write(database, size=8):
    with database.writing() as writer:
        writer.execute("UPDATE probe SET filler = ?", [os.urandom(size // 2).hex()])


def made(file):
    FileDatabase(str(file)).close(is_sound=True)
    return file


def backup_of(file):
    with closing(DatabaseFiles(str(file)).connect("mode=ro")) as source:
        write_copy(source, file.with_name("backup.db"))
    return file.with_name("backup.db")


def scribble(file, table="games"):
    sql = f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'"
    [(page,)] = query(f"sqlite:///{file}", sql)
    with file.open("r+b") as stream:
        stream.seek(4096 * (page - 1))
        stream.write(b"x" * 4096)


HARMS = {
    "deleted": (lambda file: file.unlink(), "deleted or moved"),
    "WAL deleted": (lambda file: Path(f"{file}-wal").unlink(), "-wal was deleted"),
    "index deleted": (lambda file: Path(f"{file}-shm").unlink(), "-shm was deleted"),
    "folder deleted": (lambda file: shutil.rmtree(file.parent), "deleted or moved"),
    "renamed over": (lambda file: backup_of(file).replace(file), "replaced"),
    "backup copied over": (lambda file: shutil.copy(backup_of(file), file), "overwritten"),
    "old copy copied over": (lambda file: shutil.copy(file.with_name("old"), file), "overwritten"),
    "another copied over": (lambda file: shutil.copy(made(file.with_name("b")), file), "overwrit"),
    "emptied": (lambda file: file.write_bytes(b""), "corrupt"),
    "WAL emptied": (lambda file: Path(f"{file}-wal").write_bytes(b""), "corrupt"),
    "filled with text": (lambda file: file.write_bytes(b"x" * 99_999), "corrupt"),
    "one page damaged": (lambda file: scribble(file, "moves"), "corrupt"),
}


@pytest.mark.parametrize(("harm", "cause"), HARMS.values(), ids=HARMS)
def test_no_commit_follows_harm(file, harm, cause):
    shutil.copy(made(file), file.with_name("old"))
    database = FileDatabase(str(file))
    write(database)
    harm(file)
    with pytest.raises(Harmed, match=cause):
        write(database)
    database.close(is_sound=False)


def test_what_other_programs_may_do_raises_no_alarm(file, sqlite_url):
    database = FileDatabase(str(file))
    for sql in ("PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM", "PRAGMA wal_checkpoint", "ANALYZE"):
        write(database)
        query(sqlite_url, sql)
        file.touch()
    write(database, 100)
    assert query(sqlite_url, "SELECT length(filler) FROM probe") == [(100,)]
    database.close(is_sound=True)


@pytest.mark.parametrize("harm", ["deleted", "backup copied over", "one page damaged"])
def test_a_server_refuses_everything_and_logs_the_cause(file, sqlite_url, harm):
    act, cause = HARMS[harm]
    with Server(sqlite_url) as server, httpx.Client(base_url=server.url) as http:
        path = endless_game(http)
        act(file)
        left = file.exists() and file.read_bytes()
        for response in (
            http.get("/health"),
            http.post(f"{path}/moves", json=ROLL),
            http.get(path),
        ):
            problem(response, 503, "storage_unavailable")
        wait_until(lambda: f"ERROR {file} " in server.log and cause in server.log)
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert left == (file.exists() and file.read_bytes())


def test_an_idle_server_saves_the_moves_of_a_deleted_file(file, sqlite_url):
    with Server(sqlite_url) as server, httpx.Client(base_url=server.url) as http:
        path = endless_game(http)
        acknowledged = http.post(f"{path}/moves", json=ROLL).json()
        file.unlink()
        wait_until(lambda: "was saved as" in server.log)
        server.kill()
        assert "parlour.db-wal still holds" in complaint(
            parlour("serve", "--port=0", database_url=sqlite_url)
        )
        for ending in ("-wal", "-shm"):
            Path(f"{file}{ending}").unlink()
        [rescued] = file.parent.glob("parlour.db.rescued-*")
        shutil.copy(rescued, file)
        server.start()
        wait_until(lambda: f"{rescued} may hold moves" in server.log)
        assert http.get(path).json() == acknowledged


@pytest.mark.parametrize("harm", ["backup copied over", "old copy copied over"])
def test_a_restore_that_left_the_old_wal_is_refused_untouched(file, sqlite_url, harm):
    shutil.copy(made(file), file.with_name("old"))
    with Server(sqlite_url) as server, httpx.Client(base_url=server.url) as http:
        endless_game(http)
    HARMS[harm][0](file)
    restored = file.read_bytes()
    assert "-wal" in complaint(parlour("serve", "--port=0", database_url=sqlite_url))
    assert file.read_bytes() == restored


def test_a_corrupt_file_is_refused_at_start(file, sqlite_url):
    scribble(made(file))
    assert "corrupt" in complaint(parlour("serve", "--port=0", database_url=sqlite_url))


@pytest.mark.anyio
async def test_damage_in_a_large_file_is_found_by_the_read_that_meets_it(file, monkeypatch):
    monkeypatch.setattr(guard, "MAX_BYTES_TO_VERIFY", 0)
    scribble(made(file), "moves")
    store = Store(f"sqlite:///{file}")
    async with store.opened():
        await store.add_session("a" * 32, "now", None)
        for use in (store.rounds("a" * 32, 1, None), store.session("a" * 32), store.probe()):
            with pytest.raises(Unavailable, match="corrupt"):
                await use


@pytest.mark.anyio
async def test_text_that_is_garbled_is_damage_and_stays_out_of_the_log(file, sqlite_url):
    made(file)
    query(sqlite_url, "UPDATE probe SET filler = 'secret' || CAST(x'ff' AS text)")
    driver = Store(sqlite_url).driver
    async with driver.opened():
        with pytest.raises(Unavailable, match=r"corrupt \(Could not decode .* 'filler'\)$"):
            await driver.row("SELECT filler FROM probe", {})


def test_no_other_connection_can_commit_during_a_checkpoint(file):
    database, refusals = FileDatabase(str(file)), []

    def try_to_write(_):
        try:
            other.execute("BEGIN IMMEDIATE").execute("ROLLBACK")
            refusals.append(None)
        except sqlite3.OperationalError as error:
            refusals.append(str(error))

    with closing(DatabaseFiles(str(file)).connect("mode=rw", timeout=0)) as other:
        database._checkpointer.set_trace_callback(try_to_write)
        for _ in range(30):
            write(database, WAL_BYTES // 8)
    with database.writing() as writer:
        assert writer.execute("PRAGMA wal_autocheckpoint").fetchall() == [(0,)]
    assert set(refusals) == {"database is locked"}
    assert DatabaseFiles(str(file)).wal_size() < 2 * WAL_BYTES
    database.close(is_sound=True)


def test_writers_that_checkpoint_beside_long_reads_raise_no_alarm(file, sqlite_url):
    def work(_):
        database = FileDatabase(str(file))
        for step in range(40):
            if step % 10 == 0:  # An open snapshot makes checkpoints partial.
                database.reader.execute("BEGIN").execute("SELECT * FROM probe").fetchall()
            if step % 10 == 5:
                database.reader.execute("COMMIT")
            with database.writing() as writer:
                writer.execute("INSERT INTO probe (filler) VALUES (hex(randomblob(200000)))")
        database.close(is_sound=True)

    made(file)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(work, range(2)))
    assert query(sqlite_url, "SELECT count(*) FROM probe") == [(81,)]
    assert query(sqlite_url, "PRAGMA integrity_check") == [("ok",)]
