import resource
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from tests.support.api import ROLL, complaint, endless_game, parlour
from tests.support.processes import PARLOUR, ROOT, Server, environment, query


@pytest.fixture
def old_database(tmp_path, sqlite_url):
    """Release 1.0.0's format, and large enough that a copy takes a moment."""
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as connection:
        connection.executescript((ROOT / "tests/api/storage/formats/0001/sqlite.sql").read_text())
    query(sqlite_url, "UPDATE probe SET filler = hex(zeroblob(10000000))")
    return sqlite_url


def test_a_backup_taken_during_play_restores_every_earlier_move(sqlite_url, tmp_path):
    backup = tmp_path / "what's kept? 100%.db"
    with Server(sqlite_url) as server, httpx.Client(base_url=server.url) as http:
        path = endless_game(http)
        first = http.post(f"{path}/moves", json=ROLL).json()["last_round"]
        with ThreadPoolExecutor(1) as thread:
            command = thread.submit(parlour, "backup", backup, database_url=sqlite_url)
            while not command.done():
                http.post(f"{endless_game(http)}/moves", json=ROLL).raise_for_status()
        assert command.result().stdout.startswith("Backed up ")
        assert backup.stat().st_mode & 0o777 == 0o600
        server.kill()
        for file in tmp_path.glob("parlour.db*"):
            file.unlink()
        assert list(tmp_path.iterdir()) == [backup]
        backup.rename(tmp_path / "parlour.db")
        server.start()
        assert http.get(f"{path}/history").json()["items"] == [first]
        assert http.post(f"{path}/moves", json=ROLL).json()["version"] == 2
    assert query(sqlite_url, "SELECT count(*) - (SELECT sum(version) FROM games) FROM moves") == [
        (0,)
    ]


def test_a_backup_does_not_upgrade_the_database(old_database, tmp_path):
    assert parlour("backup", "copy.db", cwd=tmp_path).returncode == 0
    for url in (old_database, f"sqlite:///{tmp_path}/copy.db"):
        assert query(url, "SELECT * FROM alembic_version") == [("0001",)]


def test_a_full_disk_leaves_no_file(old_database, tmp_path):
    result = subprocess.run(
        [PARLOUR, "backup", "copy.db"],
        cwd=tmp_path,
        env=environment({}),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20)),
        capture_output=True,
        text=True,
    )
    assert complaint(result).startswith("No backup was written to copy.db")
    assert [file.name for file in tmp_path.iterdir()] == ["parlour.db"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("parlour.db", "exists already"),
        (".", "exists already"),
        ("parlour.db-wal", "SQLite needs the name"),
        ("missing/copy.db", "No such file or directory"),
    ],
)
def test_a_bad_name_is_refused(old_database, tmp_path, name, cause):
    assert cause in complaint(parlour("backup", name, cwd=tmp_path))
    assert [file.name for file in tmp_path.iterdir()] == ["parlour.db"]


def test_what_is_not_a_parlour_file_is_refused(sqlite_url, tmp_path):
    def refusal(**settings):
        return complaint(parlour("backup", "copy.db", cwd=tmp_path, **settings))

    assert "no database at" in refusal()
    assert "pg_dump" in refusal(database_url="postgresql:///parlour")
    query(sqlite_url, "CREATE TABLE pupils (name)")
    assert "not a Parlour database" in refusal()
    assert [file.name for file in tmp_path.iterdir()] == ["parlour.db"]
