"""A tap plays the turn that the player was looking at, and no later one."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ROLL, create, endless_game
from tests.support.browser import (
    DOUBLE_TAP,
    PHONE,
    Hold,
    button,
    centre,
    click_at,
    double_tap,
    link,
    lose_replies,
    message,
    notice,
    notices,
    play,
    rounds,
    skip_time,
    stop_time,
    tap,
)

pytestmark = pytest.mark.slow(reason="drives a browser")

NUMBER = "Player 2, enter a number"


@pytest.fixture(params=["morra", "dice-health"])
def keyed(request, http):
    """The path of a game that is played with keys and goes on, and one of its keys."""
    if request.param == "morra":
        return create(http, "morra", side="odds", rules={"winning_score": 100}), "7"
    return endless_game(http), "Roll"


def moves_made(http, path):
    return http.get(path).json()["version"]


def test_a_double_tap_is_one_move_and_no_error(visit, http, keyed):
    path, key = keyed
    page = visit(link(path), **PHONE)
    for milliseconds in (120, 400):
        double_tap(button(page, key), milliseconds)
        expect(notices(page)).to_have_text("")
    play(page, key)
    assert moves_made(http, path) == 3


def test_a_double_tap_does_not_roll_past_an_offered_tie(visit, http):
    script = [[1, 2]] * 3 + [[1, 3]] * 2 + [[1, 2]] * 3
    path = create(http, "dice-health", script=script)
    for _ in range(6):
        http.post(f"{path}/moves", json=ROLL)
    page = visit(link(path), **PHONE)
    double_tap(button(page, "Roll"), 150)
    tap(page, "Stop")
    expect(page.locator(".result")).to_have_text("A tie")


def test_eight_quick_taps_are_one_move_and_the_page_says_why(visit, http, keyed):
    path, key = keyed
    page = visit(link(path), **PHONE)
    spot = centre(button(page, key))
    stop_time(page)
    for _ in range(8):
        page.touchscreen.tap(*spot)
        expect(rounds(page)).to_have_count(1)
        page.clock.run_for(300)
    expect(notice(page)).to_have_text(
        f"That tap on “{key}” did not count, because it came straight after “{key}”."
    )
    assert moves_made(http, path) == 1
    page.clock.run_for(DOUBLE_TAP)
    page.touchscreen.tap(*spot)
    expect(rounds(page)).to_have_count(2)
    expect(notice(page)).to_have_count(0)


def test_six_taps_during_an_outage_are_one_move(visit, http, keyed):
    path, key = keyed
    page = visit(link(path))
    button(page, key).wait_for()
    stop_time(page)
    page.route("**/moves", lambda route: route.abort())
    for _ in range(6):
        button(page, key).click()
        page.clock.run_for(700)
    expect(notice(page)).to_have_text(
        [
            f"Parlour did not answer. Still trying to send “{key}”…",
            f"That tap on “{key}” did not count, because “{key}” was still on its way.",
        ]
    )
    page.unroute("**/moves")
    page.clock.run_for(2000)
    expect(rounds(page)).to_have_count(1)
    assert moves_made(http, path) == 1


def test_a_tap_as_a_slow_reply_comes_is_not_for_the_new_turn(visit, http, keyed):
    path, key = keyed
    page = visit(link(path))
    button(page, key).wait_for()
    stop_time(page)
    hold = Hold(page, "**/moves")
    button(page, key).click()
    page.clock.run_for(2000)
    hold.release()
    expect(rounds(page)).to_have_count(1)
    page.clock.run_for(100)
    button(page, key).click()
    expect(notice(page)).to_contain_text("because the turn had only just changed")
    assert moves_made(http, path) == 1


def test_a_slow_device_judges_taps_by_when_they_were_made(visit, http, keyed):
    path, key = keyed
    page = visit(link(path))
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    spot, start = centre(button(page, key)), page.evaluate("Date.now()") / 1000
    click_at(page, spot, start)
    expect(rounds(page)).to_have_count(1)
    page.wait_for_timeout(DOUBLE_TAP + 120)
    click_at(page, spot, start + 0.108)
    tap(page, key)
    expect(rounds(page)).to_have_count(2)
    expect(notices(page)).to_have_text("")
    assert len(sent) == 2


def test_a_second_key_before_the_first_is_answered_is_named_and_not_played(visit, http):
    path = create(http, "morra", side="odds")
    page = visit(link(path))
    hold = Hold(page, "**/moves")
    button(page, "7").click()
    tap(page, "3")
    hold.release()
    expect(rounds(page)).to_have_count(1)
    expect(notices(page)).to_have_text(
        "That tap on “3” did not count, because “7” was still on its way."
    )
    assert http.get(path).json()["last_round"]["human_fingers"] == 7


def test_a_turn_that_polling_shows_need_not_wait_for_a_lost_reply(visit, http):
    path = endless_game(http)
    page = visit(link(path))
    Hold(page, "**/moves")
    lose_replies(page, http, "**/moves", times=1)
    play(page, "Roll")  # Each retry is held, so it is polling that shows the round.
    expect(notices(page)).to_have_text("")
    lose_replies(page, http, "**/moves", times=1)
    tap(page, "Stop")
    expect(page.locator(".result")).to_have_text("You quit")


def test_a_double_tap_on_add_or_a_start_button_is_no_error(visit, http):
    page = visit("#/target-sum", **PHONE)
    page.get_by_label("secret target").fill("50")
    hold = Hold(page, "**/games")
    button(page, "Hide it").dblclick()
    expect(notice(page)).to_have_count(0)
    hold.release()
    page.get_by_label(NUMBER).fill("10")
    double_tap(button(page, "Add"), 150)
    expect(notices(page)).to_have_text("")
    expect(page.get_by_label(NUMBER)).to_have_attribute("aria-invalid", "false")
    expect(rounds(page)).to_have_count(1)

    page.goto(page.url.split("#")[0] + "#/morra")
    Hold(page, "**/games")
    button(page, "Take odds").wait_for()
    stop_time(page)
    button(page, "Take odds").dblclick()
    page.clock.run_for(1000)
    expect(page.locator(".notices")).to_have_text("Sending “Take odds”…")


def test_a_number_entered_before_the_last_is_answered_stays_in_its_field(visit, http):
    path = create(http, "target-sum", target=50)
    page = visit(link(path))
    page.get_by_label(NUMBER).focus()
    hold = Hold(page, "**/moves")
    page.keyboard.type("10\n10\n20\n")
    expect(notice(page)).to_have_text("“20” was not played. “10” was still on its way.")
    hold.release()
    expect(rounds(page)).to_have_count(1)
    expect(page.get_by_label(NUMBER)).to_have_value("20")
    page.keyboard.type("\n7")
    expect(rounds(page)).to_have_count(2)
    assert http.get(path).json()["total"] == 30
    expect(notice(page)).to_have_count(0)
    expect(page.get_by_label(NUMBER)).to_have_value("7")


def test_another_morra_key_straight_after_the_first_is_named_and_not_played(visit, http):
    page = visit(link(create(http, "morra", side="odds")))
    button(page, "7").focus()
    stop_time(page)
    page.keyboard.press("Enter")
    expect(rounds(page)).to_have_count(1)
    button(page, "8").press("Enter")
    expect(notice(page)).to_contain_text("“8” did not count, because it came straight after “7”")


def test_a_held_enter_is_one_move(visit, http):
    path = endless_game(http)
    page = visit(link(path))
    button(page, "Roll").focus()
    for _ in range(20):
        page.keyboard.down("Enter")
        skip_time(page)
    page.keyboard.up("Enter")
    expect(rounds(page)).to_have_count(1)
    tap(page, "Stop")
    expect(message(page)).to_contain_text("You quit")
    assert http.get(path).json()["turns"] == 1


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize(
    ("game", "setup", "key"),
    [
        ("morra", {"side": "odds", "script": [1], "rules": {"winning_score": 1}}, "10"),
        ("dice-health", {"script": [[1, 1]], "rules": {"winning_health": 1}}, "Roll"),
        ("target-sum", {"target": 5, "rules": {"number_count": 1}}, "Add"),
    ],
    ids=["morra", "dice-health", "target-sum"],
)
def test_one_tap_too_many_lands_on_the_result(visit, http, options, game, setup, key):
    page = visit(link(create(http, game, **setup)), **options)
    if key == "Add":
        page.get_by_label(NUMBER).fill("5")
    spot = centre(button(page, key))
    page.mouse.click(*spot)
    expect(page.get_by_text("Play again")).to_be_visible()
    assert page.evaluate("spot => !!document.elementFromPoint(...spot).closest('.finished')", spot)


def test_the_second_half_of_a_double_tap_does_nothing_on_the_next_screen(visit):
    page = visit()
    button(page, "Pick up the dice").click()
    page.mouse.move(*centre(button(page, "Roll")))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    button(page, "Stop").click()
    expect(message(page)).to_contain_text("Turns completed: 0. You quit")


@pytest.mark.parametrize(
    ("loading", "shown"), [(100, 300), (2000, 100)], ids=["uncounted", "impatient"]
)
def test_so_does_one_that_the_browser_takes_for_a_first_tap(visit, loading, shown):
    page = visit()
    spot = centre(button(page, "Pick up the dice"))
    stop_time(page)
    hold = Hold(page, "**/games")
    page.mouse.click(*spot)
    page.clock.run_for(loading)
    hold.release()
    button(page, "Roll").evaluate("key => key.style = 'position: fixed; inset: 0'")
    page.clock.run_for(shown)
    page.mouse.click(*spot)
    button(page, "Stop").press("Enter")
    expect(message(page)).to_contain_text("Turns completed: 0. You quit")


def test_the_keys_stay_where_they_are(visit, http):
    game = create(http, "morra", side="odds", script=[10, 1, 4], rules={"winning_score": 100})
    page = visit(link(game), **PHONE)
    spot = centre(button(page, "4"))
    for _ in range(3):
        play(page, "4")
        assert centre(button(page, "4")) == pytest.approx(spot, abs=1)


def test_a_move_is_not_played_in_a_position_that_the_player_has_not_seen(visit, http):
    path = endless_game(http)
    page = visit(link(path))
    hold = Hold(page, "**/moves")
    button(page, "Stop").click()
    http.post(f"{path}/moves", json=ROLL)
    hold.release()
    expect(notices(page)).to_contain_text("“Stop” did not go through. The game had moved on")
    expect(rounds(page)).to_have_count(1)
