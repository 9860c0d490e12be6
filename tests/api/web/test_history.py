"""What a browser remembers."""

import pytest
from playwright.sync_api import expect

from tests.support.api import create, new_session
from tests.support.browser import (
    agree_to,
    button,
    follow,
    heading,
    offers,
    play,
    rounds,
    set_hidden,
    tap,
)

pytestmark = pytest.mark.slow(reason="drives a browser")

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked") } })"""


def with_session(id):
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


def test_carry_on_has_the_games_last_played_and_tells_them_apart(visit, http):
    session = new_session(http)
    morra = create(http, "morra", session_id=session, side="odds", script=[4])
    dice = create(http, "dice-health", session_id=session, script=[[3, 3]])
    for count in (2, 3, 4):
        create(http, "target-sum", session_id=session, target=5, rules={"number_count": count})
    http.post(f"{dice}/moves", json={"action": "roll"})
    http.post(f"{morra}/moves", json={"fingers": 3})
    page = visit(before=with_session(session))
    rows = ["You (odds) 2, computer 1", "Turn 2, with health 4", "4 to comeNumber count: 4"]
    expect(offers(page)).to_contain_text(rows)
    expect(offers(page)).to_have_count(3)


def test_with_storage_blocked_the_page_plays_and_says_that_it_will_forget(visit):
    page = visit(before=BLOCK_STORAGE)
    expect(page.get_by_text("will not remember")).to_be_visible()
    button(page, "Pick up the dice").click()
    play(page, "Roll")
    tap(page, "Stop")
    expect(page.get_by_text("the commitment checks out")).to_be_visible()
    follow(page, "History")
    expect(page.locator(".badge")).to_have_text("You quit")
    follow(page, "Games")
    follow(page, "Play a friend")
    button(page, "Take odds").click()
    expect(page.get_by_text("Invite your friend")).to_be_visible()
    expect(visit().get_by_text("will not remember")).to_be_hidden()
