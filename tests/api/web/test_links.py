"""A teacher's rules, and links that are right or wrong."""

import pytest
from playwright.sync_api import expect

from domain import games
from domain.rooms import codes
from tests.support.browser import (
    address,
    button,
    enter,
    follow,
    heading,
    message,
    notice,
    offers,
    play,
    rounds,
)
from tests.support.rooms import open_room

pytestmark = pytest.mark.slow(reason="drives a browser")


def rules_of(http, page):
    game, id = page.url.split("/")[-2:]
    return http.get(f"/v1/{game}/games/{id}").json()["rules"]


def test_a_class_plays_the_later_edition_from_one_link_and_plays_it_again(visit, http):
    teacher = visit()
    follow(teacher, "Change the rules")
    button(teacher, "3/2/12 edition").click()
    teacher.get_by_label("Joint finish").select_option("Round winner")
    expect(teacher.get_by_text("that round's winner wins")).to_be_visible()

    pupil = visit(teacher.get_by_label("whole class").input_value())
    expect(pupil.get_by_text("The first to 12 points wins")).to_be_visible()
    button(pupil, "Take odds").click()
    expect(message(pupil)).to_contain_text("You are odds")
    expect(pupil.get_by_text("wins the round and 3 points")).to_be_visible()
    while button(pupil, "10").count():
        play(pupil, "10")
    button(pupil, "Take evens").click()
    expect(message(pupil)).to_contain_text("You are evens")
    assert list(rules_of(http, pupil).values()) == [3, 2, 12, "nobody", "round_winner"]


@pytest.mark.parametrize("name", games.NAMES)
def test_every_rule_can_be_set_to_its_limit_in_the_openapi_document(visit, http, name):
    game = games.game(name)
    schemas = http.get("/openapi.json").json()["components"]["schemas"]
    page = visit(f"#/{name}/rules")
    chosen = {}
    for rule, schema in schemas[game.rules.__name__]["properties"].items():
        field = page.get_by_label(rule.replace("_", " ").capitalize(), exact=True)
        if "maximum" in schema:
            chosen[rule] = schema["maximum"]
            field.fill(str(schema["maximum"] + 1))
            expect(field).to_have_attribute("aria-invalid", "true")
            expect(page.get_by_label("whole class")).to_have_count(0)
            field.fill(str(schema["maximum"]))
        else:
            [chosen[rule]] = field.select_option(index=1)
    page.reload()
    follow(page, "Play with these rules")
    expect(heading(page)).to_have_text(game.title)
    expect(page.get_by_text(game.explain(game.rules(**chosen), "the computer"))).to_be_visible()


def test_a_mistyped_link_says_so(visit, server):
    page = visit()
    for path, cause in {
        "#/mora": "no page at this address",
        "#/morra/0123": "deleted, or its link was mistyped",
        "#/dice-health/friend": "is for one player",
        "#/dice-health/friend/rules": "is for one player",
        "#/morra/room/0123": "deleted, or its link was mistyped",
        "#/morra/../sessions": "no page at this address",
        "#/morra?winning_scor=12": "no rule called “winning_scor”",
        "#/morra?winning_score=1200": "must be a whole number from 1 to 100",
        "#/morra?round_points=3?bonus_points=2": "It sets round_points to",
        "#/morra?joint_finish=dra": "must be one of higher_or_draw",
        "morra/0123/": "no page at this address",
    }.items():
        page.goto(address(server) + path)
        expect(page.locator("main")).to_contain_text(cause)
        follow(page, "Start a new game")
        expect(heading(page)).to_have_text("Choose a game")


def test_the_class_s_link_offers_to_resume_a_game_with_its_rules(visit, server):
    page = visit()
    button(page, "Take evens").click()
    expect(message(page)).to_contain_text("You are evens")
    class_link = f"{address(server)}#/morra?winning_score=12"
    page.goto(class_link)
    button(page, "Take odds").click()
    play(page, "3")
    page.goto(class_link)
    expect(offers(page)).to_contain_text(["You (odds)"])
    expect(offers(page)).to_have_count(1)
    follow(page, "Resume")
    expect(rounds(page)).to_have_count(1)


ENDINGS = [".", "/", "?utm=x", "/?utm_source=a&fbclid=b", ").", "”", ">", "!"]


def test_what_a_message_adds_to_the_end_of_a_link_is_ignored(visit, http, server):
    room = open_room(http).see()
    code = room["you"]["code"]
    page = visit()
    for path, shown in {
        f"#/join/{code}": page.locator(f"input[value='{code}']"),
        f"#/morra/room/{room['id']}": page.get_by_text("You are watching"),
        "#/morra?winning_score=12": page.get_by_text("Winning score: 12"),
        "#/morra": page.get_by_text("Standard rules"),
    }.items():
        for ending in ENDINGS:
            page.goto(f"{address(server)}#/history")
            expect(heading(page)).to_have_text("Your history")
            page.goto(address(server) + path + ending)
            expect(shown).to_be_visible()


def test_a_code_is_found_in_what_is_pasted_and_nothing_else_is_sent(visit):
    page = visit("#/join/ZZZZZZ")
    expect(page.locator(".lead")).to_contain_text("This link does not hold a code")
    sent = []
    page.on("request", lambda request: request.post_data and sent.append(request.post_data_json))
    for text in ("nope", "ACF23", "ACF2346", "ACF23O", f"{page.url[:-11]}morra/{'a' * 32}"):
        enter(page, "Code", text)
        expect(notice(page)).to_contain_text(f"{codes.LENGTH} of the characters {codes.ALPHABET}.")
    enter(page, "Code", f"{page.url[:-11]}morra/room/{'a' * 32}")
    expect(notice(page)).to_contain_text("That is a room's address")
    assert sent == []

    invitation = page.url.replace("ZZZZZZ", "ACF234")
    for text in [
        "Code: ACF234",
        "code:acf-234.",
        "The code is “acf 234”, see you",
        "Max ACF-234",
        "_ACF\N{ZERO WIDTH SPACE}-234_",
        "Ray ACF 234",
        "max acf 234",
        "Acf-234 max",
        "Room 234: Max-ACF-234",
        "A C F\N{EN DASH}2 3 4",
        "\N{FULLWIDTH LATIN CAPITAL LETTER A}CF234",
        *(f"Join me at {invitation}{ending}" for ending in ENDINGS),
    ]:
        enter(page, "Code", "nope")
        expect(notice(page)).to_contain_text("That is not a code")
        enter(page, "Code", text)
        expect(notice(page)).to_contain_text("No room has that code, ACF234.")
        assert sent.pop()["code"] == "ACF234", text


def test_the_api_browser_works_with_no_internet(visit):
    expect(visit("docs").get_by_text("/v1/morra/games/{id}/moves")).to_be_visible()
