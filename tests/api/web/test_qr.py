"""A QR code holds its link, as a scanner reads it from the screen."""

import pytest
from playwright.sync_api import expect

from api.http.routes.page import MAX_LINK_LENGTH
from tests.support.api import create, problem
from tests.support.browser import PHONE, WINDOWS, address, button, link, notice, scan

pytestmark = pytest.mark.slow(reason="drives a browser")


def test_the_class_s_link_is_scanned_with_its_latest_rules(visit, server):
    page = visit("#/morra/rules")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_label("Winning score").fill("12")
    page.get_by_label("Round points").fill("3")
    assert scan(page) == f"{address(server)}#/morra?round_points=3&winning_score=12"
    assert all(url.startswith(address(server)) for url in requests)


@pytest.mark.parametrize(
    "options",
    [PHONE, WINDOWS["large text"], {"viewport": {"width": 568, "height": 320}}],
    ids=["upright", "large text", "on its side"],
)
def test_an_invitation_is_scanned_from_a_phone_and_its_code_is_in_no_address(visit, options):
    page = visit("#/morra/friend", **options)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    button(page, "Take odds").click()
    invitation = page.get_by_label("The link to join").input_value()
    assert scan(page) == invitation
    assert [url for url in requests if invitation[-6:] in url] == []


def test_a_game_s_code_goes_when_the_other_device_moves(visit, http):
    path = create(http, "target-sum", target=50)
    page = visit(link(path))
    page.get_by_text("on another device").click()
    button(page, "Show a QR code").press("Enter")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    http.post(f"{path}/moves", json={"number": 1})
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_link_that_is_too_long_says_so(visit):
    page = visit(f"?{'x' * MAX_LINK_LENGTH}#/morra/rules")
    button(page, "Show a QR code").click()
    expect(notice(page)).to_contain_text(f"at most {MAX_LINK_LENGTH} ASCII characters")


def test_the_longest_link_gets_a_square_code(http):
    rows = http.post("/web/qr", json={"link": "x" * MAX_LINK_LENGTH}).json()
    assert {len(row) for row in rows} == {len(rows)}


@pytest.mark.parametrize("link", [None, "", 5, "é", "a\n"])
def test_what_is_not_a_short_link_is_refused(http, link):
    reply = http.post("/web/qr", json={"link": link})
    problem(reply, 422, "invalid_request")
    assert "must be a link of at most" in reply.json()["detail"]
