"""No input is lost or changed without a word, however poor the connection."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ROLL, create, endless_game
from tests.support.browser import (
    PHONE,
    Hold,
    address,
    button,
    enter,
    follow,
    link,
    lose_replies,
    message,
    notice,
    notices,
    offers,
    play,
    rounds,
    stop_time,
    tap,
)

pytestmark = pytest.mark.slow(reason="drives a browser")

NUMBER = "Player 2, enter a number"


def numbers_played(http, path):
    return [played["number"] for played in http.get(f"{path}/history").json()["items"]]


def test_what_is_not_one_whole_number_is_named_and_not_played(visit, http):
    path = create(http, "target-sum", target=50)
    page = visit(link(path))
    page.get_by_label(NUMBER).focus()
    for text, cause in {
        "10 10 20": "one number, with no spaces",
        "3,5": "no comma or point",
        "5o": "no letters",
        "10\n10\n20": "one number, with no spaces",
        "1.000": "no comma or point",
        "1e2": "no letters",
        "5²": "a whole number from",
        "①": "a whole number from",
        "5-": "from -1,000,000 to 1,000,000",
        "1000001": "from -1,000,000 to 1,000,000",
    }.items():
        page.keyboard.insert_text(text)  # This is a paste, and it replaces the refused text.
        page.keyboard.press("Enter")
        expect(notice(page)).to_contain_text(f"“{' '.join(text.split())}” was not played")
        expect(notice(page)).to_contain_text(cause)
    for count, text in enumerate(
        (" +7 ", "\u202d\N{MINUS SIGN}3\u202c", "\N{FULLWIDTH DIGIT FIVE}"), 1
    ):
        enter(page, NUMBER, text)
        expect(rounds(page)).to_have_count(count)
    page.keyboard.type("4")
    button(page, "Change the sign").click()
    button(page, "Add").click()
    expect(rounds(page)).to_have_count(4)
    assert numbers_played(http, path) == [7, -3, 5, -4]


def test_a_target_is_masked_and_a_complaint_does_not_give_it_away(visit):
    page = visit()
    enter(page, "secret target", "57x")
    expect(notice(page)).to_have_text("Enter digits only, with no letters.")
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")
    assert "•••" in str(tree)
    assert "57x" not in str(tree)


def test_a_masked_target_can_be_edited_like_any_text(visit):
    page = visit("#/target-sum")
    page.get_by_label("secret target").focus()
    page.keyboard.insert_text("91x8")
    for key in ("ArrowLeft", "Backspace", "Home", "Delete", "Shift+ArrowRight", "4", "End"):
        page.keyboard.press(key)
    expect(page.get_by_label("secret target")).to_have_value("••")
    with page.expect_request("**/games") as creation:
        page.keyboard.press("Enter")
    assert creation.value.post_data_json["target"] == 48


def test_a_notice_stays_until_a_newer_one_or_a_move_after_time_to_read_it(visit, http):
    page = visit(link(create(http, "target-sum", target=50)))
    page.get_by_label(NUMBER).focus()
    stop_time(page)
    page.keyboard.type("3,5\nx\n7\n")
    expect(rounds(page)).to_have_count(1)
    page.clock.fast_forward(60_000)
    expect(notice(page)).to_contain_text("“x” was not played")
    page.keyboard.type("8\n")
    expect(notice(page)).to_have_count(0)


def test_a_notice_outlasts_the_game(visit, http):
    page = visit(link(create(http, "target-sum", target=50, rules={"number_count": 1})))
    page.get_by_label(NUMBER).focus()
    page.keyboard.type("3,5\n7\n")
    expect(page.get_by_text("Play again")).to_be_visible()
    expect(notice(page)).to_contain_text("“3,5” was not played")


@pytest.mark.parametrize(
    ("path", "label", "reason"),
    [
        ("", "secret target", "Enter digits only"),
        ("#/join", "Code", "That is not a code"),
        ("#/dice-health/rules", "Tie after turns", "Enter digits only"),
    ],
)
def test_a_refusal_at_the_bottom_of_a_small_screen_comes_into_view(visit, path, label, reason):
    page = visit(path, viewport={"width": 320, "height": 220})
    page.get_by_label(label).evaluate("field => field.scrollIntoView(false)")
    enter(page, label, "x")
    expect(page.get_by_text(reason)).to_be_in_viewport(ratio=1)


def test_a_number_entered_offline_is_still_sent_after_leaving_the_screen(visit):
    page = visit()
    enter(page, "secret target", 50)
    page.get_by_label(NUMBER).focus()
    page.context.set_offline(True)
    page.keyboard.type("x\n10\n")
    follow(page, "Games")
    expect(page.get_by_label(NUMBER)).to_have_count(0)
    expect(notice(page)).to_contain_text("Still trying to send “10”")
    page.context.set_offline(False)
    expect(offers(page)).to_contain_text("Total 10")
    expect(notice(page)).to_have_count(0)


def test_a_move_that_is_refused_after_leaving_the_screen_is_named_on_the_next(visit, http):
    path = endless_game(http)
    page = visit(link(path))
    hold = Hold(page, "**/moves")
    button(page, "Stop").click()
    follow(page, "History")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    http.post(f"{path}/moves", json=ROLL)
    hold.release()
    expect(notice(page)).to_contain_text("“Stop” did not go through")
    follow(page, "Games")
    expect(notice(page)).to_have_count(0)


def test_a_request_that_hangs_shows_within_a_second_and_is_sent_again(visit, http):
    page = visit()
    page.clock.install(time=0)
    page.goto(page.url + link(endless_game(http)))
    button(page, "Roll").wait_for()
    page.clock.pause_at(3600)
    page.route("**/moves", lambda route: None, times=1)
    with page.expect_request("**/moves"):
        button(page, "Roll").click()
    page.clock.run_for(1000)
    expect(notices(page)).to_have_text("Sending “Roll”…")
    page.clock.run_for(9000)
    expect(notices(page)).to_contain_text("Still trying to send “Roll”")
    page.clock.resume()
    expect(rounds(page)).to_have_count(1)


def test_a_failed_move_is_named_below_the_keys_until_the_server_returns(visit, own_server):
    page = visit(address(own_server), **PHONE)
    button(page, "Take odds").click()
    button(page, "7").wait_for()
    own_server.kill()
    button(page, "7").click()
    expect(notices(page)).to_have_text("Parlour did not answer. Still trying to send “7”…")
    expect(page.locator(".notice")).to_be_in_viewport()
    keys = page.locator(".keys").bounding_box()
    assert page.locator(".notice").bounding_box()["y"] >= keys["y"] + keys["height"]
    own_server.start()
    expect(rounds(page)).to_have_count(1)
    expect(notices(page)).to_have_text("")
    expect(page.get_by_text("Reconnecting")).to_have_count(0)


def test_a_lost_reply_never_plays_twice(visit, http):
    path = endless_game(http)
    page = visit(link(path))
    lose_replies(page, http, "**/moves", times=2)
    play(page, "Roll")
    tap(page, "Stop")
    expect(message(page)).to_contain_text("Turns completed: 1. You quit")
    expect(notices(page)).to_have_text("")
