"""A teacher's rules, and links that are right or wrong."""

import pytest
from playwright.sync_api import expect

from domain import games
from tests.support.browser import address, button, follow, heading, message, play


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
        "#/dice-health/friend": "deleted, or its link was mistyped",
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


def test_the_api_browser_works_with_no_internet(visit):
    expect(visit("docs").get_by_text("/v1/morra/games/{id}/moves")).to_be_visible()
