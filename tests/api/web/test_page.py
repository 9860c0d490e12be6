import re
import shutil
from hashlib import sha256

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.api import create

# A name other than localhost makes the page insecure, as it is on a classroom network.
HOST = "classroom.test"
PHONE = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not on the PATH")
    arguments = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)


@pytest.fixture
def visit(browser, http):
    """Open a page in a browser of its own. Anything in its console fails the test."""
    pages = []

    def open_page(path="", **options):
        page = browser.new_context(reduced_motion="reduce", **options).new_page()
        page.errors = []
        page.on("console", lambda message: page.errors.append(message.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        pages.append(page)
        page.goto(path if "://" in path else f"http://{HOST}:{http.base_url.port}/{path}")
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert [error for page in pages for error in page.errors] == []


def link(path):
    return f"#{path.removeprefix('/v1').replace('/games', '')}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    """Make a move, and wait until the page shows it."""
    before = page.locator("main").inner_text()
    button(page, name).click()
    page.wait_for_function(
        "before => document.querySelector('main').innerText !== before", arg=before
    )


def rounds(page):
    return page.get_by_role("group", name="Rounds").locator("tbody tr")


def forgive_failed_requests(page):
    page.errors[:] = [error for error in page.errors if "Failed to load resource" not in error]


def test_morra_to_its_end_and_again_and_then_the_history(visit):
    page = visit()
    assert page.evaluate("[isSecureContext, !!crypto.subtle, !!crypto.randomUUID]") == [False] * 3
    button(page, "Take evens").click()
    expect(page.get_by_role("status")).to_contain_text("You are evens")
    while button(page, "7").count():
        press(page, "7")
    expect(page.get_by_role("status")).to_contain_text(re.compile("the game|a draw"))
    expect(page.get_by_text("the commitment checks out")).to_be_visible()
    button(page, "Take odds").click()
    expect(page.get_by_role("status")).to_contain_text("You are odds")
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("heading", level=2)).to_have_text(
        [re.compile(f"Game {n}") for n in (2, 1)]
    )
    expect(page.get_by_role("rowheader", name="Extra points")).to_have_count(2)


def test_dice_by_keyboard_to_a_win_with_a_reload_on_the_way(visit, http):
    page = visit(link(create(http, "dice-health", script=[[3, 3], [1, 2], [6, 6], [5, 5]])))
    button(page, "Roll").focus()
    for count in (1, 2):
        page.keyboard.press("Enter")
        expect(rounds(page)).to_have_count(count)
    page.reload()
    expect(rounds(page)).to_have_text(["21, 2Odd-22", "13, 3Doubles+44"])
    expect(page.get_by_role("img", name="A die showing 2")).to_be_visible()
    press(page, "Roll")
    press(page, "Roll")
    expect(page.get_by_role("status")).to_contain_text("ends in a win")
    expect(page.get_by_role("status")).to_be_focused()
    assert len(page.locator("polyline").get_attribute("points").split()) == 5


def test_player_1_watches_player_2_from_another_browser(visit):
    first = visit()
    first.get_by_label("secret target").fill("101")
    first.keyboard.press("Enter")
    expect(first.get_by_role("alert")).to_contain_text("whole number from 1 to 100")
    forgive_failed_requests(first)
    first.get_by_label("secret target").fill("50")
    with first.expect_response(lambda response: response.status == 304):
        first.keyboard.press("Enter")
    button(first, "Copy").click()
    expect(button(first, "Copied")).to_be_visible()

    second = visit(first.get_by_label("send this link").input_value(), **PHONE)
    for count, number in enumerate([10, 10, 30, -5, 7], 1):
        expect(second.get_by_text("Target ?")).to_be_visible()
        second.get_by_label("Player 2, enter a number").fill(str(number))
        press(second, "Add")
        expect(rounds(first)).to_have_count(count)
    for page in (first, second):
        expect(page.get_by_role("status")).to_have_text("Player 2 wins")
        expect(page.get_by_text("Target 50")).to_be_visible()


def test_a_double_click_plays_once_even_when_the_reply_comes_between_the_clicks(visit, http):
    path = create(http, "dice-health", seed=1)
    page = visit(link(path))
    press(page, "Roll")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    press(page, "Stop")
    assert http.get(path).json()["turns"] == 1


@pytest.mark.parametrize("lost", [1, 3], ids=["retried by itself", "retried by the player"])
def test_a_lost_reply_never_plays_twice(visit, http, lost):
    path = create(http, "dice-health", seed=1)
    page = visit(link(path))
    expect(button(page, "Roll")).to_be_visible()

    def deliver_and_drop(route):
        request = route.request
        if request.method == "POST":
            key = {"Idempotency-Key": request.headers["idempotency-key"]}
            http.post(f"{path}/moves", content=request.post_data, headers=key).raise_for_status()
        route.abort()

    page.route(f"**{path}", deliver_and_drop)
    page.route(f"**{path}/moves", deliver_and_drop, times=lost)
    button(page, "Roll").click()
    if lost == 3:
        expect(page.get_by_role("alert")).to_contain_text("Parlour did not answer")
        button(page, "Try again").click()
    expect(rounds(page)).to_have_count(1)
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
    assert http.get(path).json()["version"] == 1
    page.close()
    forgive_failed_requests(page)


def test_a_missing_game_and_a_lost_session_both_have_a_way_on(visit):
    page = visit("#/morra/0123")
    expect(page.get_by_role("heading", level=1)).to_have_text("That game is not here")
    page.evaluate("localStorage.setItem('parlour-session', '0'.repeat(32))")
    page.get_by_role("link", name="Start a new game").click()
    button(page, "Pick up the dice").click()
    expect(button(page, "Roll")).to_be_visible()
    forgive_failed_requests(page)


def test_a_swapped_commitment_is_noticed(visit, http):
    path = create(http, "dice-health")
    page = visit(link(path))
    press(page, "Roll")
    page.evaluate("id => sessionStorage.setItem(id, 'f'.repeat(64))", path[-32:])
    press(page, "Stop")
    expect(page.get_by_text("does not match")).to_be_visible()


def test_the_page_s_own_sha256_agrees_with_python_s(visit):
    texts = ["é🎲", *("x" * length for length in (0, 32, 55, 56, 63, 64, 200))]
    script = "async texts => texts.map((await import('/web/sha256.js')).sha256)"
    assert visit().evaluate(script, texts) == [sha256(text.encode()).hexdigest() for text in texts]


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop light", "phone dark"])
def test_every_screen_is_accessible_and_fits(visit, options):
    page = visit(**options)

    def audit(shown):
        expect(shown).to_be_visible()
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def go(name):
        page.get_by_role("link", name=name, exact=True).click()

    audit(button(page, "Take odds"))
    press(page, "Take odds")
    press(page, "3")
    audit(rounds(page))
    go("Games")
    button(page, "Pick up the dice").click()
    expect(button(page, "Roll")).to_be_visible()
    press(page, "Roll")
    press(page, "Stop")
    audit(page.get_by_text("Play again"))
    go("Games")
    page.get_by_label("secret target").fill("5")
    press(page, "Hide it")
    page.get_by_label("Player 2, enter a number").fill("-1000000")
    press(page, "Add")
    audit(rounds(page))
    go("History")
    audit(page.get_by_role("link", name="Game 3"))


def test_the_page_has_a_strict_policy(http):
    policy = http.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_api_browser_works_with_no_internet(visit):
    expect(visit("docs").get_by_text("/v1/morra/games/{id}/moves")).to_be_visible()
