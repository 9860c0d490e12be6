"""Two people, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from domain.rooms.models import JoinRequest
from tests.support.browser import (
    PHONE,
    Hold,
    address,
    agree_to,
    button,
    centre,
    double_tap,
    enter,
    follow,
    heading,
    lose_replies,
    message,
    notice,
    notices,
    offers,
    play,
    rounds,
    set_hidden,
    slow_down,
    tap,
)
from tests.support.rooms import join, open_room, pair, seated

pytestmark = pytest.mark.slow(reason="drives a browser")

LONGEST_NAME = JoinRequest.model_json_schema()["properties"]["name"]["anyOf"][0]["maxLength"]


def invite(page, side="Take odds", name="Left"):
    page.get_by_label("Your name").fill(name)
    button(page, side).click()
    return page.get_by_label("The link to join").input_value()


def accept(page, name="Right"):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(seats(page)).to_have_count(2)
    return page


def seats(page):
    return page.get_by_role("list", name="Players").get_by_role("listitem")


def show(host, guest, *fingers):
    count = rounds(host).count()
    for page, number in zip((host, guest), fingers, strict=True):
        tap(page, str(number))
    for page in (host, guest):
        expect(rounds(page)).to_have_count(count + 1)


def test_morra_from_the_invitation_to_a_rematch_a_resignation_and_the_histories(visit):
    host = visit("#/morra/friend?winning_score=4")
    addresses = []
    host.on("request", lambda request: addresses.append(request.url))
    host.on("framenavigated", lambda frame: addresses.append(frame.url))
    invitation = invite(host)
    expect(host.get_by_text("only on this computer")).to_have_count(0)
    expect(heading(visit(invitation))).to_have_text("Join a friend")  # A preview takes no seat.
    guest = accept(visit(invitation, **PHONE), "<i>Right</i>")
    expect(seats(host)).to_have_text(["You0 winsYour move", "<i>Right</i>0 winsTo move"])
    expect(guest.get_by_text("your friend takes the other")).to_contain_text("first to 4 points")
    watcher = visit(host.get_by_label("A link to watch").input_value())

    expect(message(watcher)).to_have_text("Waiting for Left and <i>Right</i> to move.")

    spot = centre(button(guest, "2"))
    tap(host, "9")
    expect(seats(guest)).to_have_text(["You0 winsYour move", "Left0 winsMove made"])
    expect(host.locator(".chosen")).to_have_text("9")
    tap(host, "3")
    expect(notice(host)).to_contain_text("“3” did not count, because it was not your move")
    tap(guest, "2")
    expect(rounds(host)).to_have_count(1)
    expect(rounds(guest)).to_have_count(1)
    expect(message(guest)).to_contain_text("Sum 11 is odd and round 1 goes to odds")
    expect(notice(host)).to_be_visible()  # What the friend does clears no notice.
    assert centre(button(guest, "2")) == pytest.approx(spot, abs=1)
    show(host, guest, 9, 2)
    for page, result in {host: "You win", guest: "Left wins", watcher: "Left wins"}.items():
        expect(page.locator(".result")).to_have_text(result)
    expect(watcher.get_by_role("button")).to_have_text(["Copy", "Show a QR code"])

    button(guest, "Offer a rematch").click()
    expect(message(host)).to_contain_text("<i>Right</i> asked for a rematch.")
    button(host, "Accept the rematch").click()
    expect(message(guest)).to_contain_text("You are odds")
    expect(rounds(guest)).to_have_count(0)
    agree_to(guest, "Resign")
    expect(message(host)).to_contain_text("<i>Right</i> resigned. You won the game.")
    expect(message(watcher)).to_contain_text("<i>Right</i> resigned. Left won the game.")
    expect(seats(host).first).to_contain_text("2 wins")
    agree_to(host, "Leave")
    expect(message(guest)).to_contain_text("Left left, so the room is closed")

    for page, wins in {host: ["2", "0"], guest: ["0", "2"]}.items():
        follow(page, "History")
        expect(page.get_by_role("cell")).to_have_text(wins)
    follow(guest, "Room 1")
    results = ["Game 2: Left wins. You resigned.", "Game 1: Left wins"]
    expect(guest.locator("summary")).to_have_text(results)
    guest.get_by_text("Game 1:").click()
    first_game = guest.locator("details[open]")
    expect(first_game.locator(".label")).to_have_text(["You (evens)", "Left (odds)"])
    expect(first_game.locator("tbody td:last-child")).to_have_text(["0–6", "0–3"])  # noqa: RUF001
    token = host.evaluate("JSON.parse(localStorage['parlour-seats'])[0].token")
    assert [url for url in addresses if token in url] == []


def test_target_sum_by_a_typed_code_on_a_slow_connection(visit):
    host = visit("#/target-sum/friend?number_count=3")
    invite(host, "Set the target")
    code = host.locator(".ticket b").inner_text()
    guest = visit(**PHONE)
    enter(guest, "Code", "AAAAAA")
    expect(notice(guest)).to_contain_text("No room has that code")
    enter(guest, "Code", f" {code[:3]}-{code[3:]} ".lower())
    expect(seats(guest)).to_have_text(["You0 winsWaiting", "Left0 winsTo move"])
    expect(message(guest)).to_have_text("Waiting for Left to move.")
    enter(host, "Your secret target", 57)
    expect(host.get_by_text("Target 57")).to_be_visible()
    guest.get_by_label("enter a number").focus()
    expect(guest.get_by_text("Target ?")).to_be_visible()
    slow_down(guest, 300)
    guest.keyboard.type("40\n")
    expect(host.get_by_text("Total 40")).to_be_visible()
    expect(rounds(guest)).to_have_count(1)
    hold = Hold(guest, "**/moves")
    guest.keyboard.type("10\n10\n")
    expect(notice(guest)).to_have_text("“10” was not played. “10” was still on its way.")
    hold.release()
    expect(rounds(guest)).to_have_count(2)
    play(guest, 5)
    expect(host.locator(".result")).to_have_text("Friend wins")
    expect(guest.get_by_text("Target 57")).to_be_visible()
    expect(message(guest)).to_be_focused()


def test_no_seat_is_lost_to_a_reload_a_sleeping_phone_or_a_restart(visit, own_server):
    host = visit(f"{address(own_server)}#/morra/friend?winning_score=100")
    invitation = invite(host)
    guest = accept(visit(invitation, **PHONE))
    tap(guest, "4")
    expect(guest.locator(".chosen")).to_have_text("4")
    guest.reload()
    expect(guest.locator(".chosen")).to_have_text("4")

    set_hidden(guest, True)
    tap(host, "3")
    expect(rounds(host)).to_have_count(1)
    expect(rounds(guest)).to_have_count(0)
    set_hidden(guest, False)
    expect(rounds(guest)).to_have_count(1)

    own_server.kill()
    tap(host, "5")
    expect(host.get_by_text("Still trying to send “5”")).to_be_visible()
    expect(guest.get_by_text("Reconnecting")).to_be_visible()
    own_server.start()
    expect(seats(guest).last).to_contain_text("Move made")
    expect(guest.get_by_text("Reconnecting")).to_have_count(0)

    guest.goto(invitation)
    follow(guest, "Go back to your seat")
    tap(guest, "6")
    expect(rounds(host)).to_have_count(2)
    follow(host, "Games")
    follow(host, "Resume")
    expect(seats(host).first).to_contain_text("Your move")


def test_a_join_whose_reply_is_lost_still_gets_the_seat_after_a_reload(visit, http):
    host = visit("#/morra/friend")
    guest = visit(invite(host))
    Hold(guest, "**/join")
    lose_replies(guest, http, "**/join", times=1)
    button(guest, "Join").click()
    expect(guest.get_by_text("Still trying to send “Join”")).to_be_visible()
    guest.close()
    again = guest.context.new_page()
    again.goto(guest.url)
    show(host, accept(again), 1, 2)


def test_on_loopback_the_link_has_a_warning_and_two_tabs_can_play(visit, server):
    host = visit(f"{server.url}/#/morra/friend")
    invitation = invite(host)
    warning = host.locator(".invitation").get_by_text("only on this computer")
    expect(warning).to_contain_text("parlour serve --host 0.0.0.0")
    guest = host.context.new_page()
    guest.goto(invitation)
    expect(guest.get_by_text("You made this room")).to_be_visible()
    button(guest, "Join").click()
    button(guest, "Join anyway").click()
    expect(seats(guest)).to_have_count(2)
    host.reload()
    show(host, guest, 1, 2)


def test_a_friend_who_is_sent_the_address_bar_is_told_to_ask_for_the_code(visit):
    host = visit("#/morra/friend")
    code = invite(host)[-6:]
    friend, watcher = visit(host.url), visit(host.url)
    expect(friend.get_by_text("You are watching")).to_contain_text("for the room's code")
    expect(friend.get_by_label("The link to join")).to_have_count(0)
    follow(friend, "join with it")
    enter(friend, "Code", code)
    expect(seats(friend).first).to_contain_text("Your move")
    expect(watcher.get_by_text("You are watching")).to_contain_text("holds no seat here")


@pytest.mark.parametrize("ending", ["", "/2"], ids=["the spectators' link", "the other seat's"])
def test_a_player_who_opens_another_link_to_their_room_can_get_back(visit, ending):
    host = visit("#/morra/friend")
    invite(host)
    host.goto(host.url.removesuffix("/1") + ending)
    follow(host, "Go back to your seat")
    expect(host.get_by_text("Invite your friend")).to_be_visible()


def test_your_own_code_gets_a_warning_and_is_not_spent(visit):
    host = visit("#/morra/friend")
    invitation = invite(host)
    follow(host, "Games")
    enter(host, "Code", invitation[-6:])
    expect(host.get_by_role("dialog")).to_contain_text("This is your own room")
    follow(host, "Go back to your seat")
    accept(visit(invitation))
    expect(seats(host).last).to_contain_text("Right")


def test_an_invitation_promises_no_seat_that_may_be_gone(visit):
    invitation = invite(visit("#/morra/friend"))
    accept(visit(invitation))
    late = visit(invitation)
    expect(late.locator(".lead")).to_contain_text("Join to see whether")
    button(late, "Join").click()
    expect(notice(late)).to_contain_text("No room has that code")


def test_a_double_tap_leaves_no_hidden_move_for_the_next_round(visit, http):
    host = visit("#/morra/friend", **PHONE)
    friend = seated(http, http.post("/v1/join", json={"code": invite(host)[-6:]}))
    friend.move(fingers=1)
    expect(seats(host).last).to_contain_text("Move made")
    double_tap(button(host, "2"), 400)
    expect(notices(host)).to_have_text("")
    tap(host, "5")
    expect(host.locator(".chosen")).to_have_text("5")


def test_a_move_that_hangs_cannot_land_in_the_next_game(visit, http):
    host = visit("#/morra/friend")
    friend = seated(http, http.post("/v1/join", json={"code": invite(host)[-6:]}))
    hold = Hold(host, "**/moves")
    tap(host, "5")
    friend.do("resign")
    friend.do("rematch")
    button(host, "Accept the rematch").press("Enter")
    expect(notice(host)).to_contain_text("“5” was still on its way")
    hold.release()
    expect(notice(host)).to_contain_text("“5” did not go through")


def test_the_home_screen_follows_a_room_up_to_an_offer_of_a_rematch(visit, http):
    host = visit("#/morra/friend")
    code = invite(host)[-6:]
    host.clock.install()
    follow(host, "Games")
    expect(offers(host)).to_contain_text(f"Waiting for a friend, code {code}")
    friend = seated(http, http.post("/v1/join", json={"code": code, "name": "Right"}))
    host.clock.run_for(3000)
    expect(offers(host)).to_contain_text("Your move against Right")
    friend.do("resign")
    host.clock.run_for(3000)
    expect(offers(host)).to_have_count(0)
    friend.do("rematch")
    host.clock.run_for(3000)
    expect(offers(host)).to_contain_text("Right offers a rematch")
    follow(host, "Resume")
    expect(button(host, "Accept the rematch")).to_be_visible()


def test_starting_afresh_leaves_the_rooms(visit):
    host = visit("#/morra/friend")
    guest = accept(visit(invite(host)))
    follow(host, "History")
    agree_to(host, "Start afresh")
    expect(host.get_by_text("Nothing here yet")).to_be_visible()
    expect(guest.locator(".result")).to_have_text("The room is closed")


def test_a_name_cannot_turn_the_text_around_it_backwards(visit):
    host = visit("#/morra/friend")
    accept(visit(invite(host)), "\u202eRight")
    expect(seats(host).last).to_contain_text("\u2068Right\u2069")


def watching(player):
    return "#" + player.path.removeprefix("/v1").replace("/rooms/", "/room/")


def test_nobody_else_is_you_and_no_two_have_one_name(visit, http, server):
    page = visit("#/morra/friend")
    code = invite(page)[-6:]
    seated(http, http.post("/v1/join", json={"code": code, "name": "You"})).do("resign")
    expect(message(page)).to_contain_text("Friend resigned. You won the game.")
    for names, shown in {
        ("Sam", "sam"): ["Sam 1", "sam 2"],
        ("Y\N{ZERO WIDTH SPACE}OU.", "Young"): ["Seat 1", "Young"],
        ("Seat 2", None): ["Seat 2 1", "Seat 2 2"],
    }.items():
        creator = open_room(http, name=names[0])
        join(creator, name=names[1])
        page.goto(address(server) + watching(creator))
        expect(seats(page).locator("b")).to_have_text(shown)


def test_a_name_that_is_too_long_gets_a_plain_sentence(visit, http):
    longest = LONGEST_NAME * "🎲"
    host = visit("#/morra/friend")
    guest = visit(f"#/join/{open_room(http).see()['you']['code']}")
    for page, action in {host: "Take odds", guest: "Join"}.items():
        page.get_by_label("Your name").fill(f"{longest}x")
        button(page, action).click()
        expect(notice(page)).to_have_text("That name has 41 characters. Shorten it to 40 or fewer.")
        expect(page.get_by_label("Your name")).to_be_focused()
        page.get_by_label("Your name").fill(f"\t{longest} ")
        button(page, action).press("Enter")
        expect(seats(page)).to_have_count(2)


def test_a_spectator_who_comes_back_two_games_later_sees_that_game(visit, http):
    first, second = pair(http, "target-sum")

    def start_game(*numbers):
        first.move(target=50)
        for number in numbers:
            second.move(number=number)

    start_game(1, 5, 9)
    page = visit(watching(first))
    expect(page.locator(".slots")).to_have_text("159")
    set_hidden(page, True)
    for _ in range(2):
        first.do("resign")
        first.do("rematch")
        second.do("rematch")
    start_game(2, 4, 9)  # Its state and its count of rounds are those of the first game.
    set_hidden(page, False)
    expect(page.locator(".slots")).to_have_text("249")
    expect(rounds(page)).to_have_text(["3915", "246", "122"])


def test_a_dialog_goes_when_what_it_is_about_has_gone(visit, http):
    host = visit("#/morra/friend", **PHONE)
    code = invite(host)[-6:]
    button(host, "Show a QR code").first.press("Enter")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    friend = seated(http, http.post("/v1/join", json={"code": code}))
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(message(host)).to_be_focused()

    button(host, "Resign").press("Enter")
    friend.move(fingers=1)
    expect(host.get_by_text("Move made")).to_be_visible()
    expect(host.get_by_role("dialog")).to_be_visible()
    friend.do("resign")
    expect(host.get_by_role("dialog")).to_have_count(0)


def test_a_room_s_address_given_as_a_code_offers_to_watch(visit, http, server):
    page = visit()
    enter(page, "Code", "nope")
    enter(page, "Code", f"Come to {address(server)}{watching(open_room(http))}/1.")
    expect(notice(page)).to_contain_text("Ask for its code to play")
    follow(page, "watch the room")
    expect(page.get_by_text("You are watching")).to_be_visible()


def test_changing_the_rules_leads_back_to_the_friend(visit):
    page = visit("#/morra/friend")
    page.get_by_label("Your name").fill("Left")
    follow(page, "Change the rules")
    button(page, "3/2/12 edition").click()
    page.reload()
    expect(page.get_by_text("your friend takes the other")).to_contain_text("first to 12 points")
    follow(page, "Play with these rules")
    expect(heading(page)).to_have_text("Play a friend")
    expect(page.get_by_text("Winning score: 12")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Left")
