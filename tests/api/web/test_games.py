"""Games on one device."""

import re
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.support.api import create, endless_game
from tests.support.browser import (
    PHONE,
    address,
    button,
    enter,
    heading,
    link,
    message,
    play,
    rounds,
    skip_time,
    tap,
    visitor,
)

# It returns once the old screen has gone.
CHANGE_SCREEN = """hash => new Promise((changed) => {
    addEventListener("hashchange", () => changed(), { once: true });
    location.hash = hash;
})"""


@pytest.fixture(scope="module")
def tab(browser, server):
    """Opening a page costs more than most tests do, so those that only play a game share one."""
    with visitor(browser) as page:
        page.goto(address(server))
        yield page


@pytest.fixture
def open_game(tab):
    def open_path(path, viewport=None):
        tab.set_viewport_size(viewport or {"width": 1280, "height": 720})
        tab.evaluate(CHANGE_SCREEN, link(path))
        skip_time(tab)
        return tab

    yield open_path
    tab.evaluate("localStorage.clear()")


def test_morra_to_its_end_and_again_over_plain_http(visit):
    page = visit()
    assert page.evaluate("[isSecureContext, !!crypto.subtle, !!crypto.randomUUID]") == [False] * 3
    button(page, "Take evens").click()
    expect(message(page)).to_contain_text("You are evens")
    expect(heading(page)).to_be_focused()
    while button(page, "7").count():
        play(page, "7")
    expect(message(page)).to_contain_text(re.compile("the game|a draw"))
    expect(page.get_by_text("the commitment checks out")).to_be_visible()
    button(page, "Take odds").click()
    expect(message(page)).to_contain_text("You are odds")


def test_morra_shows_where_each_point_came_from(open_game, http):
    page = open_game(create(http, "morra", side="odds", script=[4, 5]))
    play(page, "3")
    expect(page.locator(".gains")).to_have_text(["+2 round", "+1 bonus"])
    expect(page.get_by_text("Sum 7, odd. Bonus: 4 is closer.")).to_be_visible()
    expect(message(page)).to_contain_text("The computer shows 4. Sum 7 is odd.")
    play(page, "5")
    expect(message(page)).to_contain_text("Sum 10 is even.")
    expect(page.get_by_text("Sum 10, even. Neither is closer.")).to_be_visible()
    expect(rounds(page).last.get_by_role("cell")).to_contain_text(["3 +2 round", "4 +1 bonus"])


def test_morra_explains_a_finish_that_both_reach(open_game, http):
    for rules, note in [
        ({}, "Both reached 1, so the higher score wins."),
        ({"round_points": 1}, "Both reached 1 with level scores, so neither wins."),
        ({"round_points": 1, "joint_finish": "higher_or_play_on"}, "so play goes on."),
        ({"joint_finish": "draw"}, "Both reached 1, which is a draw whatever the scores."),
        ({"joint_finish": "round_winner"}, "Both reached 1, so the last round decides."),
    ]:
        path = create(http, "morra", side="odds", script=[4], rules={"winning_score": 1, **rules})
        http.post(f"{path}/moves", json={"fingers": 3})
        expect(message(open_game(path))).to_contain_text(note)


@pytest.mark.parametrize(("win", "lose"), [(1, -100), (100, -1), (1, -1)])
def test_the_dice_chart_s_labels_stay_apart_and_inside_it(open_game, http, win, lose):
    rules = {"winning_health": win, "losing_health": lose, "doubles_change": 10}
    path = create(http, "dice-health", script=[[1, 1]], rules=rules)
    http.post(f"{path}/moves", json={"action": "roll"})
    chart = open_game(path, PHONE["viewport"]).locator(".chart")
    frame, labels = chart.bounding_box(), chart.locator("text").all()
    edges = [frame["y"]]
    for box in (label.bounding_box() for label in labels):
        assert box["x"] >= frame["x"]
        edges += [box["y"], box["y"] + box["height"]]
    edges.append(frame["y"] + frame["height"])
    assert len(labels) == 3
    assert edges == sorted(edges)


def test_dice_by_keyboard_to_a_win_with_a_reload_on_the_way(open_game, http):
    page = open_game(create(http, "dice-health", script=[[3, 3], [1, 2], [6, 6], [5, 5]]))
    button(page, "Roll").focus()
    for count in (1, 2):
        skip_time(page)
        page.keyboard.press("Enter")
        expect(rounds(page)).to_have_count(count)
    page.reload()
    expect(rounds(page)).to_have_text(["21, 2Odd-22", "13, 3Doubles+44"])
    expect(page.get_by_role("img", name="A die showing 2")).to_be_visible()
    play(page, "Roll")
    play(page, "Roll")
    expect(message(page)).to_contain_text("ends in a win")
    expect(message(page)).to_be_focused()
    assert len(page.locator("polyline").get_attribute("points").split()) == 5


def test_player_1_watches_player_2_from_another_browser(visit):
    first = visit()
    enter(first, "secret target", 101)
    expect(first.locator(".notice")).to_contain_text("whole number from 1 to 100")
    with first.expect_response(lambda response: "/games/" in response.url and not response.ok):
        enter(first, "secret target", 50)  # An unchanged game is polled for the price of a 304.
    first.get_by_text("on another device").click()
    button(first, "Copy").click()
    expect(button(first, "Copied")).to_be_focused()

    second = visit(first.get_by_label("Send this link").input_value(), **PHONE)
    expect(second.get_by_text("Target ?")).to_be_visible()
    for number in (10, 10, 30, -5, 7):
        play(second, number)
    for page in (first, second):
        expect(message(page)).to_have_text("Player 2 wins")
        expect(page.get_by_text("Target 50")).to_be_visible()
        expect(rounds(page)).to_have_count(5)


def test_the_odds_are_off_at_first_and_then_follow_the_game(open_game, http):
    path = create(http, "morra", side="odds", script=[4])
    page = open_game(path)
    expect(page.get_by_role("switch")).not_to_be_checked()
    expect(page.locator("main")).not_to_contain_text("%")
    page.get_by_role("switch").check()
    expect(page.get_by_text("Your chance of winning is 68.8%")).to_be_visible()
    expect(page.get_by_text("The gold key, 10, is the best move.")).to_be_visible()
    play(page, "10 68.8%")
    moves = http.get(f"{path}/odds").json()["moves"]
    expected = [f"{m['move']['fingers']} {m['outcomes']['human_wins']:.1%}" for m in moves]
    expect(page.locator(".keys button")).to_have_text(expected)

    open_game(create(http, "dice-health"))
    expect(page.locator(".keys button")).to_have_text(["Roll 48.9%", "Stop 0.0%"])
    expect(page.get_by_text("Level keys")).to_have_count(0)
    page.get_by_role("switch").uncheck()
    expect(page.locator(".keys button")).to_have_text(["Roll", "Stop"])


def test_a_gold_key_among_keys_with_the_same_chance_is_explained(open_game, http):
    path = create(http, "morra", side="odds", script=[4, 4])
    for _ in range(2):
        http.post(f"{path}/moves", json={"fingers": 3})
    page = open_game(path)
    page.get_by_role("switch").check()
    expect(page.locator(".keys small")).to_have_text(["75.0%"] * 10)
    expect(page.get_by_text("The gold key, 9,")).to_contain_text("then by risk of losing")


def test_a_deleted_game_stops_looking_playable(open_game, http):
    path = endless_game(http)
    page = open_game(path)
    play(page, "Roll")
    http.delete(path).raise_for_status()
    expect(heading(page)).to_have_text("That game is not here")
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_swapped_commitment_is_noticed(open_game, http):
    path = create(http, "dice-health")
    page = open_game(path)
    play(page, "Roll")
    page.evaluate("id => sessionStorage.setItem(id, 'f'.repeat(64))", path[-32:])
    tap(page, "Stop")
    expect(page.get_by_text("does not match")).to_be_visible()


def test_the_page_s_own_sha256_agrees_with_python_s(tab):
    texts = ["é🎲", *("x" * length for length in (0, 32, 55, 56, 63, 64, 200))]
    script = """async texts => {
        const { sha256 } = await import(new URL("parts/fairness.js", document.scripts[0].src));
        return texts.map(sha256);
    }"""
    assert tab.evaluate(script, texts) == [sha256(text.encode()).hexdigest() for text in texts]
