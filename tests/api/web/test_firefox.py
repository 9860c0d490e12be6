"""The main paths, in an ordinary Firefox."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import endless_game
from tests.support.browser import (
    DOUBLE_TAP,
    HOST,
    address,
    agree_to,
    button,
    enter,
    follow,
    heading,
    link,
    message,
    notice,
    offers,
    play,
    rounds,
    tap,
)
from tests.support.grader import RIGHT, write
from tests.support.uploads import KEY

pytestmark = pytest.mark.slow(reason="plays the page again, in Firefox")


@pytest.fixture(scope="module")
def browser():
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if firefox is None:
        pytest.skip("Firefox is not on the PATH")
    preferences = {"network.dns.localDomains": HOST, "network.proxy.type": 0}
    with sync_playwright() as playwright:
        # This channel speaks WebDriver BiDi. The default needs Playwright's own build of Firefox.
        yield playwright.firefox.launch(
            channel="moz-firefox", executable_path=firefox, firefox_user_prefs=preferences
        )


def test_a_class_s_link_and_each_game_alone(visit):
    page = visit("#/morra/rules")
    page.get_by_label("Winning score").fill("3")
    button(page, "Show a QR code").click()
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport()
    page.goto(page.locator(".address").inner_text())
    button(page, "Take odds").click()
    while not page.locator(".result").count():
        play(page, "7")
    expect(page.get_by_text("the commitment checks out")).to_be_visible()

    follow(page, "Games")
    button(page, "Pick up the dice").press("Enter")
    play(page, "Roll")
    page.reload()
    page.get_by_role("switch").check()
    expect(page.locator(".best")).to_contain_text("Roll")

    follow(page, "Games")
    expect(offers(page)).to_contain_text(["Turn 2"])
    page.get_by_label("secret target").press_sequentially("579")
    page.keyboard.press("Backspace")
    expect(page.get_by_label("secret target")).to_have_value("••")
    page.keyboard.press("Enter")
    enter(page, "enter a number", "3,5")
    for number in (10, 10, 10, 10, 17):
        play(page, number)
    expect(page.get_by_text("Target 57")).to_be_visible()
    expect(rounds(page)).to_have_count(5)
    follow(page, "History")
    expect(page.locator(".badge")).to_have_count(3)


def test_a_room_from_its_invitation_to_a_rematch(visit):
    host = visit("#/morra/friend")
    button(host, "Take odds").click()
    guest = visit(host.get_by_label("The link to join").input_value())
    enter(guest, "Your name", "Right")
    tap(guest, "2")
    play(host, "9")
    expect(message(guest)).to_contain_text("Sum 11 is odd")
    agree_to(guest, "Resign")
    expect(message(host)).to_contain_text("Right resigned")
    button(guest, "Offer a rematch").press("Enter")
    button(host, "Accept the rematch").click()
    expect(message(guest)).to_contain_text("You are odds")


def test_two_quick_presses_of_enter_are_not_a_double_tap(visit):
    page = visit(before="Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
    enter(page, "secret target", "x")
    follow(page, "History")
    expect(heading(page)).to_have_text("Your history")


def test_a_double_click_is_one_roll_and_a_later_one_is_another(visit, http):
    page = visit(link(endless_game(http)))
    button(page, "Roll").dblclick(delay=30)
    expect(rounds(page)).to_have_count(1)
    page.wait_for_timeout(DOUBLE_TAP)
    button(page, "Stop").press("Enter")
    expect(message(page)).to_contain_text("Turns completed: 1. You quit")
    expect(notice(page)).to_have_count(0)


def test_a_program_is_checked(visit, grading_server, tmp_path):
    page = visit(f"{address(grading_server)}#/target-sum/check?key={KEY}")
    program = write(tmp_path, {"sums.py": RIGHT}) / "sums.py"
    page.locator("input[multiple]").set_input_files(program)
    expect(page.get_by_text("Your program passed")).to_be_visible(timeout=150_000)
