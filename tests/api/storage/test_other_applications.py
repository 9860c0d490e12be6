"""A database that another application uses."""

import asyncio
from pathlib import Path

import pytest

from api.storage.driver import FORMAT
from api.storage.errors import CannotOpen
from api.storage.store import Store
from tests.support.formats import FORMATS, restore
from tests.support.processes import query

ALEMBIC = "CREATE TABLE alembic_version (version_num varchar(32))"


def start(url):
    async def run():
        store = Store(url)
        async with store.opened():
            await store.probe()

    asyncio.run(run())


def contents(url):
    if url.startswith("sqlite"):
        folder = Path(url.removeprefix("sqlite:///")).parent
        return {file.name: file.read_bytes() for file in folder.iterdir()}
    return set(query(url, "SELECT relname FROM pg_class"))


def assert_refused_untouched(url, cause):
    before = contents(url)
    with pytest.raises(CannotOpen, match=f"Another application.*{cause}.*untouched"):
        start(url)
    assert contents(url) == before


@pytest.mark.parametrize("revisions", [[], ["ae1027a6acf"], ["0001"], [FORMAT], ["a", "b"]])
def test_its_migrations_are_not_taken_for_parlours(database_url, revisions):
    query(database_url, ALEMBIC)
    for revision in revisions:
        query(database_url, f"INSERT INTO alembic_version VALUES ('{revision}')")
    assert_refused_untouched(database_url, "alembic_version")
    assert query(database_url, "SELECT * FROM alembic_version") == [(r,) for r in revisions]


def test_every_name_that_it_has_taken_is_listed(database_url):
    query(database_url, "CREATE TABLE Sessions (token text)")
    query(database_url, "CREATE VIEW games AS SELECT 1 AS floor")
    query(database_url, "CREATE INDEX receipts_by_age ON sessions (token)")
    assert_refused_untouched(database_url, "games, receipts_by_age, sessions")


def test_an_upgrade_stops_at_a_name_that_the_new_format_needs(database_url):
    query(database_url, ALEMBIC)
    query(database_url, "INSERT INTO alembic_version VALUES ('0001')")
    query(database_url, "CREATE TABLE probe AS SELECT 1 AS id, '' AS filler")
    query(database_url, "CREATE TABLE parlour_rooms (floor int)")
    assert_refused_untouched(database_url, "tables: parlour_rooms\\.")


def test_a_timetable_beside_the_first_release_does_not_stop_the_upgrade(database_url):
    restore(FORMATS / "0001", database_url)
    games = query(database_url, "SELECT count(*) FROM games")
    query(database_url, "CREATE TABLE rooms (number int PRIMARY KEY)")
    query(database_url, "CREATE TABLE room_changes AS SELECT 12 AS number")
    start(database_url)
    assert query(database_url, "SELECT count(*) FROM games") == games
    assert query(database_url, "SELECT * FROM room_changes") == [(12,)]


def test_unrelated_tables_are_welcome(database_url):
    query(database_url, "CREATE TABLE pupils AS SELECT 'Ada' AS name")
    start(database_url)
    assert query(database_url, "SELECT * FROM pupils") == [("Ada",)]
