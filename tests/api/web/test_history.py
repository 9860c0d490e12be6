"""What a browser remembers."""

import json
import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.api import create, new_session
from tests.support.browser import (
    address,
    agree_to,
    button,
    enter,
    follow,
    heading,
    link,
    message,
    play,
    rounds,
    set_hidden,
)
from tests.support.processes import ROOT, Server

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked") } })"""


def with_session(id):
    """Release 1.0.0 stored its session in this way."""
    return f"if (location.host) localStorage['parlour-session'] ??= '{id}'"


def test_the_history_has_dates_and_rules_and_is_fresh_on_return(visit, http):
    session = new_session(http)
    setup = {"side": "odds", "script": [2], "rules": {"winning_score": 3}}
    path = create(http, "morra", session_id=session, **setup)
    page = visit("#/history", before=with_session(session), timezone_id="UTC", locale="en-GB")
    expect(page.locator(".badge")).to_have_text("In progress")
    expect(page.get_by_text("Winning score: 3")).to_be_visible()
    expect(page.locator("time")).to_contain_text(http.get(path).json()["created_at"][11:16])
    set_hidden(page, True)
    http.post(f"{path}/moves", json={"fingers": 9})
    set_hidden(page, False)
    expect(page.locator(".badge")).to_have_text("You win")


def test_starting_afresh_asks_first_and_deletes_the_games(visit, http):
    session = new_session(http)
    path = create(http, "dice-health", session_id=session)
    page = visit("#/history", before=with_session(session))
    button(page, "Start afresh").click()
    button(page, "Cancel").click()
    expect(button(page, "Start afresh")).to_be_focused()
    assert http.get(path).status_code == 200
    agree_to(page, "Start afresh")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    expect(heading(page)).to_be_focused()
    assert http.get(path).status_code == 404


def test_an_unfinished_game_can_be_resumed_or_abandoned(visit):
    page = visit(before=with_session("0" * 32))  # The server has lost this session.
    button(page, "Pick up the dice").click()
    play(page, "Roll")
    follow(page, "Games")
    follow(page, "Resume")
    expect(rounds(page)).to_have_count(1)
    follow(page, "Games")
    agree_to(page, "Abandon")
    expect(page.get_by_text("Carry on")).to_have_count(0)
    expect(heading(page)).to_be_focused()
    follow(page, "History")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()


def test_with_storage_blocked_the_page_plays_and_says_that_it_will_forget(visit):
    page = visit(before=BLOCK_STORAGE)
    expect(page.get_by_text("will not remember")).to_be_visible()
    button(page, "Pick up the dice").click()
    play(page, "Roll")
    button(page, "Stop").click()
    expect(page.get_by_text("the commitment checks out")).to_be_visible()
    follow(page, "History")
    expect(page.locator(".badge")).to_have_text("You quit")
    follow(page, "Games")
    follow(page, "Play a friend")
    button(page, "Take odds").click()
    expect(page.get_by_text("Invite your friend")).to_be_visible()
    expect(visit().get_by_text("will not remember")).to_be_hidden()


def test_the_session_and_links_of_release_1_0_0_still_work(visit, sqlite_url):
    sample = ROOT / "tests/api/storage/formats/0001"
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as connection:
        connection.executescript((sample / "sqlite.sql").read_text())
    exchanges = map(json.loads, (sample / "exchanges.jsonl").read_text().splitlines())
    _, session, latest = (next(exchanges)["reply"] for _ in range(3))
    count = sum(totals["games"] for totals in session["totals"].values())

    with Server(sqlite_url) as server:
        page = visit(f"{address(server)}#/history", before=with_session(session["id"]))
        titles = [re.compile(f"Game {number}:") for number in range(count, 0, -1)]
        expect(page.get_by_role("heading", level=2)).to_have_text(titles)
        page.goto(address(server) + link(f"/v1/target-sum/games/{latest['items'][0]['id']}"))
        enter(page, "enter a number", 17)
        expect(message(page)).to_have_text("Player 1 wins")
