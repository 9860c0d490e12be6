"""What one release stored must open, whole, in every later one. Never edit a file in formats/."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from alembic.script import ScriptDirectory

from api.services.positions import state_of
from api.storage.driver import FORMAT
from api.storage.records import StoredGame
from domain import games
from tests.support.api import complaint, parlour
from tests.support.formats import FORMATS, restore
from tests.support.processes import ROOT, Server, query
from tests.support.rooms import pair


def test_the_current_format_is_the_newest_migration_and_has_a_stored_sample():
    assert ScriptDirectory(str(ROOT / "api/storage/migrations")).get_current_head() == FORMAT
    assert (FORMATS / FORMAT).is_dir()


def keeps(old, new):
    """Everything in an old reply is in the new one, which may have more fields."""
    if isinstance(old, dict):
        return all(name == "message" or keeps(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(keeps, old, new))
    return old == new


@pytest.mark.parametrize("folder", sorted(FORMATS.iterdir()), ids=lambda folder: folder.name)
def test_a_stored_database_opens_and_plays_on(folder, database_url):
    restore(folder, database_url)
    with Server(database_url) as server, httpx.Client(base_url=server.url) as http:
        for line in (folder / "exchanges.jsonl").read_text().splitlines():
            exchange = json.loads(line)
            reply = http.request(**exchange["request"]).json()
            assert keeps(exchange["reply"], reply), (exchange, reply)
        assert pair(http)[1].move(fingers=1)["version"] == 2


def test_migrating_the_first_format_rewrites_no_game(database_url):
    def places():
        """Where the games lie on disk. A copied table or an updated row would lie elsewhere."""
        if database_url.startswith("sqlite"):
            place = "rowid, (SELECT rootpage FROM sqlite_master WHERE name = 'games')"
        else:
            place = "ctid::text, pg_relation_filenode('games')"
        return query(database_url, f"SELECT {place}, * FROM games ORDER BY id")

    restore(FORMATS / "0001", database_url)
    before = places()
    with Server(database_url):
        assert query(database_url, "SELECT * FROM alembic_version") == [(FORMAT,)]
        assert places() == before


def contents(url):
    if url.startswith("sqlite"):
        folder = Path(url.removeprefix("sqlite:///")).parent
        return {file.name: file.read_bytes() for file in folder.iterdir()}
    tables = query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {table: query(url, f"SELECT * FROM {table}") for (table,) in tables}


def test_a_database_from_a_newer_release_is_refused_untouched(database_url):
    restore(FORMATS / FORMAT, database_url)
    query(database_url, "UPDATE alembic_version SET version_num = '9999'")
    before = contents(database_url)
    for command in ("serve --port=0", "prune --older-than=0", "prune --older-than=0 --dry-run"):
        result = parlour(*command.split(), database_url=database_url)
        assert "'9999', from a newer release" in complaint(result)
    assert contents(database_url) == before


@pytest.mark.parametrize("folder", sorted(FORMATS.iterdir()), ids=lambda folder: folder.name)
def test_a_dry_run_of_prune_changes_nothing_and_counts_rightly(folder, database_url):
    restore(folder, database_url)
    for table in ("games", "sessions"):
        query(database_url, f"UPDATE {table} SET updated_at = '2020-01-01T00:00:00.000000Z'")
    before, prune = contents(database_url), ["prune", "--older-than=1"]
    foreseen = parlour(*prune, "--dry-run", database_url=database_url).stdout
    assert contents(database_url) == before
    assert re.match("Would delete [1-9]", foreseen)
    done = parlour(*prune, database_url=database_url).stdout
    assert foreseen.replace("Would delete", "Deleted") == done


def test_a_dry_run_of_prune_sets_up_no_empty_database(database_url):
    query(database_url, "CREATE TABLE pupils (name text)")
    before = contents(database_url)
    result = parlour("prune", "--older-than=1", "--dry-run", database_url=database_url)
    assert "not Parlour's" in complaint(result)
    assert contents(database_url) == before


@pytest.mark.slow(reason="starts and stops several workers")
def test_instances_that_start_at_once_migrate_safely(database_url):
    def start(_):
        with Server(database_url) as server:
            return httpx.post(f"{server.url}/v1/sessions").status_code

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(start, range(4))) == [201] * 4
    assert query(database_url, "SELECT * FROM alembic_version") == [(FORMAT,)]


@pytest.mark.parametrize("folder", sorted(FORMATS.iterdir()), ids=lambda folder: folder.name)
def test_a_stored_game_is_served_with_every_field_that_it_has_now(folder, sqlite_url):
    restore(folder, sqlite_url)
    rows = query(sqlite_url, f"SELECT {', '.join(StoredGame._fields[:6])}, '', '' FROM games")
    assert rows
    for stored in map(StoredGame._make, rows):
        state = state_of(stored)
        assert games.views(stored.game).state.model_validate_json(state).model_dump_json() == state
    sql = "SELECT game, round FROM games JOIN moves ON game_id = id WHERE round IS NOT NULL"
    for name, played in query(sqlite_url, sql):
        assert games.game(name).round.model_validate_json(played).model_dump_json() == played
