"""The page on a site that has a login of its own."""

import pytest
from playwright.sync_api import expect

from tests.support.api import endless_game
from tests.support.browser import button, heading, link, play, rounds

pytestmark = pytest.mark.slow(reason="drives a browser")

REFUSALS = {
    "a dependency": {
        "status": 401,
        "json": {"code": "http_error", "status": 401, "detail": "No such key."},
    },
    "a router that is included": {"status": 403, "json": {"detail": "No such key."}},
    "a proxy": {"status": 401, "body": "<h1>Unauthorized</h1>"},
    "a redirect": {"status": 302, "headers": {"Location": "/"}},
}


@pytest.mark.parametrize("refusal", REFUSALS.values(), ids=REFUSALS)
def test_the_page_says_to_sign_in_and_then_carries_on(visit, http, refusal):
    page = visit(link(endless_game(http)))
    play(page, "Roll")
    page.route(lambda url: "/v1" in url, lambda route: route.fulfill(**refusal))
    expect(heading(page)).to_have_text("Sign in first")
    page.reload()
    expect(heading(page)).to_have_text("Sign in first")
    if "json" in refusal:
        expect(page.locator(".lead")).to_contain_text("It said: “No such key.”")
    page.unroute_all()
    button(page, "Try again").click()
    expect(rounds(page)).to_have_count(1)


def test_a_seat_leaves_authorization_to_the_login(visit):
    page = visit("#/morra/friend", extra_http_headers={"Authorization": "Bearer from-a-proxy"})
    with page.expect_request("**/rooms/*") as reading:
        button(page, "Take odds").click()
    assert reading.value.all_headers()["authorization"] == "Bearer from-a-proxy"
    expect(page.get_by_text("Invite your friend")).to_be_visible()
    page.goto(page.url.removesuffix("/1"))
    expect(page.get_by_text("You are watching")).to_be_visible()
