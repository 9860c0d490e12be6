"""Two people, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    Hold,
    address,
    agree_to,
    button,
    centre,
    enter,
    follow,
    heading,
    lose_replies,
    message,
    rounds,
    set_hidden,
    slow_down,
)


def invite(page, side="Take odds", name="Ada"):
    page.get_by_label("Your name").fill(name)
    button(page, side).click()
    return page.get_by_label("The link to join").input_value()


def accept(page, name="Ben"):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(seats(page)).to_have_count(2)
    return page


def seats(page):
    return page.get_by_role("list", name="Players").get_by_role("listitem")


def show(ada, ben, *fingers):
    count = rounds(ada).count()
    for page, number in zip((ada, ben), fingers, strict=True):
        button(page, str(number)).click()
    for page in (ada, ben):
        expect(rounds(page)).to_have_count(count + 1)


def test_morra_from_the_invitation_to_a_rematch_a_resignation_and_the_histories(visit):
    ada = visit("#/morra/friend?winning_score=4")
    addresses = []
    ada.on("request", lambda request: addresses.append(request.url))
    ada.on("framenavigated", lambda frame: addresses.append(frame.url))
    invitation = invite(ada)
    expect(ada.get_by_text("only on this computer")).to_have_count(0)
    expect(heading(visit(invitation))).to_have_text("Join a friend")  # A preview takes no seat.
    ben = accept(visit(invitation, **PHONE), "<i>Ben</i>")
    expect(seats(ada)).to_have_text(["You0 winsYour move", "<i>Ben</i>0 winsTo move"])
    expect(ben.get_by_text("your friend takes the other")).to_contain_text("first to 4 points")
    watcher = visit(ada.get_by_label("A link to watch").input_value())

    spot = centre(button(ben, "2"))
    button(ada, "9").click()
    expect(seats(ben)).to_have_text(["You0 winsYour move", "Ada0 winsMove made"])
    expect(ada.locator(".chosen")).to_have_text("9")
    button(ada, "3").click(force=True)
    expect(ada.locator(".notice")).to_contain_text("“3” did not count, because it is not your move")
    button(ben, "2").click()
    expect(rounds(ada)).to_have_count(1)
    expect(rounds(ben)).to_have_count(1)
    assert centre(button(ben, "2")) == pytest.approx(spot, abs=1)
    show(ada, ben, 9, 2)
    for page, result in {ada: "You win", ben: "Ada wins", watcher: "Ada wins"}.items():
        expect(page.locator(".result")).to_have_text(result)
    expect(watcher.get_by_role("button")).to_have_text(["Copy"])

    button(ben, "Offer a rematch").click()
    button(ada, "Accept the rematch").click()
    expect(message(ben)).to_contain_text("You are odds")
    expect(rounds(ben)).to_have_count(0)
    agree_to(ben, "Resign")
    expect(message(ada)).to_contain_text("Odds resigned")
    expect(seats(ada).first).to_contain_text("2 wins")
    agree_to(ada, "Leave")
    expect(message(ben)).to_contain_text("Evens left, so the room is closed")

    for page, wins in {ada: ["2", "0"], ben: ["0", "2"]}.items():
        follow(page, "History")
        expect(page.get_by_role("cell")).to_have_text(wins)
    follow(ben, "Room 1")
    results = ben.get_by_role("table", name="Finished games").get_by_role("cell")
    expect(results).to_have_text(["Ada wins by resignation", "Ada wins"])
    token = ada.evaluate("JSON.parse(localStorage['parlour-seats'])[0].token")
    assert [url for url in addresses if token in url] == []


def test_target_sum_by_a_typed_code_on_a_slow_connection(visit):
    ada = visit("#/target-sum/friend")
    invite(ada, "Set the target")
    code = ada.locator(".ticket b").inner_text()
    ben = visit(**PHONE)
    enter(ben, "Code", "nope")
    expect(ben.locator(".notice")).to_contain_text("No room has that code")
    enter(ben, "Code", f" {code[:3]}-{code[3:]} ".lower())
    expect(seats(ben)).to_have_text(["You0 winsWaiting", "Ada0 winsTo move"])
    enter(ada, "Your secret target", 57)
    expect(ada.get_by_text("Target 57")).to_be_visible()
    ben.get_by_label("enter a number").focus()
    expect(ben.get_by_text("Target ?")).to_be_visible()
    slow_down(ben, 300)
    ben.keyboard.type("10\n10\n20\n")
    expect(ada.get_by_text("Total 40")).to_be_visible()
    ben.keyboard.type("10\n5\n")
    expect(ada.locator(".result")).to_have_text("Friend wins")
    expect(ben.get_by_text("Target 57")).to_be_visible()
    expect(message(ben)).to_be_focused()


def test_no_seat_is_lost_to_a_reload_a_sleeping_phone_or_a_restart(visit, own_server):
    ada = visit(f"{address(own_server)}#/morra/friend?winning_score=100")
    invitation = invite(ada)
    ben = accept(visit(invitation, **PHONE))
    button(ben, "4").click()
    expect(ben.locator(".chosen")).to_have_text("4")
    ben.reload()
    expect(ben.locator(".chosen")).to_have_text("4")

    set_hidden(ben, True)
    button(ada, "3").click()
    expect(rounds(ada)).to_have_count(1)
    expect(rounds(ben)).to_have_count(0)
    set_hidden(ben, False)
    expect(rounds(ben)).to_have_count(1)

    own_server.kill()
    button(ada, "5").click()
    expect(ada.get_by_text("Still trying to send “5”")).to_be_visible()
    expect(ben.get_by_text("Reconnecting")).to_be_visible()
    own_server.start()
    expect(seats(ben).last).to_contain_text("Move made")
    expect(ben.get_by_text("Reconnecting")).to_have_count(0)

    ben.goto(invitation)
    follow(ben, "Go back to your seat")
    button(ben, "6").click()
    expect(rounds(ada)).to_have_count(2)
    follow(ada, "Games")
    follow(ada, "Resume")
    expect(seats(ada).first).to_contain_text("Your move")


def test_a_join_whose_reply_is_lost_still_gets_the_seat_after_a_reload(visit, http):
    ada = visit("#/morra/friend")
    ben = visit(invite(ada))
    Hold(ben, "**/join")
    lose_replies(ben, http, "**/join", times=1)
    button(ben, "Join").click()
    expect(ben.get_by_text("Still trying to send “Join”")).to_be_visible()
    ben.close()
    again = ben.context.new_page()
    again.goto(ben.url)
    show(ada, accept(again), 1, 2)


def test_on_loopback_the_link_has_a_warning_and_two_tabs_can_play(visit, server):
    ada = visit(f"{server.url}/#/morra/friend")
    invitation = invite(ada)
    warning = ada.locator(".invitation").get_by_text("only on this computer")
    expect(warning).to_contain_text("parlour serve --host 0.0.0.0")
    ben = ada.context.new_page()
    ben.goto(invitation)
    expect(ben.get_by_text("You made this room")).to_be_visible()
    accept(ben)
    ada.reload()
    show(ada, ben, 1, 2)


def test_a_seat_s_address_only_lets_another_browser_watch(visit):
    ada = visit("#/morra/friend")
    invite(ada)
    other = visit(ada.url)
    expect(other.get_by_text("does not hold that seat, so you are watching")).to_be_visible()
    expect(other.get_by_label("The link to join")).to_have_count(0)


def test_starting_afresh_leaves_the_rooms(visit):
    ada = visit("#/morra/friend")
    ben = accept(visit(invite(ada)))
    follow(ada, "History")
    agree_to(ada, "Start afresh")
    expect(ada.get_by_text("Nothing here yet")).to_be_visible()
    expect(ben.locator(".result")).to_have_text("The room is closed")
