"""Every screen passes axe, fits its window, and keeps the keyboard's focus."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    WINDOWS,
    agree_to,
    audit,
    button,
    centre,
    enter,
    follow,
    heading,
    notice,
    play,
    rounds,
    run_axe,
    tap,
)
from tests.support.rooms import open_room, seated

pytestmark = pytest.mark.slow(reason="drives a browser")
in_each_window = pytest.mark.parametrize("options", WINDOWS.values(), ids=WINDOWS)

EDITION = "round_points=3&bonus_points=2&winning_score=12"
# A name that is cut, or a gain that is not all inside its player's part of the board.
SPOILT = """[...document.querySelectorAll(".seats b, .label span, .roles span, .gains span")]
.filter((part) => {
    const [own, whole] = [part, part.parentElement].map((each) => each.getBoundingClientRect());
    return part.scrollWidth > part.clientWidth || own.left < whole.left || own.right > whole.right;
}).map((part) => part.textContent)"""


@in_each_window
def test_the_screens_of_one_player(visit, options):
    page = visit(**options)
    follow(page, "Change the rules")
    page.get_by_label("Winning score").fill("0")
    audit(page.get_by_text("Correct the marked rule"))
    button(page, "3/2/12 edition").click()
    button(page, "Show a QR code").press("Enter")
    audit(page.get_by_role("img", name="QR code"))
    page.keyboard.press("Escape")
    follow(page, "Play with these rules")
    audit(button(page, "Take odds"))
    button(page, "Take odds").click()
    play(page, "3")
    page.get_by_role("switch").check()
    audit(page.locator(".best"))
    page.get_by_role("switch").uncheck()
    follow(page, "Games")
    audit(page.get_by_text("Carry on"))
    button(page, "Pick up the dice").click()
    play(page, "Roll")
    tap(page, "Stop")
    audit(page.get_by_text("Play again"))
    follow(page, "Games")
    enter(page, "secret target", 5)
    play(page, -1000000)
    enter(page, "enter a number", "5o")
    audit(rounds(page))
    follow(page, "History")
    audit(page.get_by_role("link", name="Game 3"))
    page.goto(f"{page.url.split('#')[0]}#/nowhere")
    expect(heading(page)).to_have_text("That link is not right")
    audit(heading(page))


@in_each_window
def test_the_screens_of_a_room(visit, http, options):
    page = visit(**options)
    follow(page, "Play a friend")
    audit(page.get_by_text("your friend takes the other"))
    button(page, "Take odds").click()
    audit(page.get_by_text("Invite your friend"))
    invitation = page.get_by_label("The link to join").input_value()
    button(page, "Copy").first.click()
    friend = seated(http, http.post("/v1/join", json={"code": invitation[-6:], "name": "W" * 40}))
    friend.move(fingers=10)
    audit(button(page, "3"))
    play(page, "3")
    tap(page, "4")
    expect(page.locator(".chosen")).to_be_visible()
    expect(page.locator(".busy")).to_have_count(0)
    audit(rounds(page))
    button(page, "Leave").click()
    audit(page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    agree_to(page, "Resign")
    page.get_by_text("Game 1:").click()
    audit(page.locator("details table"))
    friend.do("rematch")
    follow(page, "Games")
    audit(page.get_by_text("offers a rematch"))
    follow(page, "History")
    audit(page.get_by_role("link", name="Room 1"))
    page.goto(invitation)
    audit(button(page, "Join"))


def after_a_round(page, http, name):
    """Take the page from Play a friend into a Morra room, where it wins a round and its bonus."""
    button(page, "Take odds").click()
    code = page.get_by_label("The link to join").input_value()[-6:]
    seated(http, http.post("/v1/join", json={"code": code, "name": name})).move(fingers=2)
    play(page, "9")
    return page


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_each_kind_of_button_can_be_read_under_the_pointer(visit, http, theme):
    def hover_over(*names):
        for name in names:
            page.get_by_text(name, exact=True).first.hover(force=True)
            run_axe(page, "color-contrast")

    page = visit(f"#/morra/friend/rules?{EDITION}", color_scheme=theme)
    hover_over("3/2/12 edition", "Standard", "Play with these rules")
    follow(page, "Play with these rules")
    tap(after_a_round(page, http, "Right"), "7")
    expect(page.locator(".chosen")).to_be_visible()
    hover_over("7", "8", "Leave")


def test_every_key_of_a_morra_room_stays_in_view_on_a_small_phone(visit, http):
    page = after_a_round(visit(f"#/morra/friend?{EDITION}", **PHONE), http, "W" * 40)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".keys")).to_be_in_viewport(ratio=1)
    spot = centre(button(page, "10"))
    tap(page, "10")
    expect(page.locator(".chosen")).to_be_visible()
    tap(page, "9")
    expect(notice(page)).to_be_in_viewport(ratio=1)
    assert centre(button(page, "10")) == spot
    keys = page.locator(".keys").bounding_box()
    assert notice(page).bounding_box()["y"] >= keys["y"] + keys["height"]


def test_names_and_gains_are_whole_at_any_size_of_text(visit, http):
    page = after_a_round(visit(f"#/morra/friend?{EDITION}"), http, "Alexandra")
    expect(page.locator(".gains").first).to_have_text("+3 round+2 bonus")
    code = open_room(http, "target-sum", name="Alexandra").see()["you"]["code"]
    other = visit(f"#/join/{code}")
    button(other, "Join").click()
    expect(other.locator(".roles")).to_contain_text("Alexandra")
    for each, width in product((page, other), (320, 390, 600)):
        each.set_viewport_size({"width": width, "height": 568})
        for size in range(16, 33, 2):
            each.evaluate(f"document.documentElement.style.fontSize = '{size}px'")
            assert each.evaluate(SPOILT) == [], (width, size)
