"""Short ways to use the play page."""

from contextlib import contextmanager
from io import BytesIO

import zxingcpp
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from PIL import Image
from playwright.sync_api import expect

# A name other than localhost makes the page insecure, as it is on a classroom network.
HOST = "classroom.test"
PHONE = {"viewport": {"width": 320, "height": 568}, "color_scheme": "dark", "has_touch": True}
CUT_OFF = """[...document.querySelectorAll("html, .card, .scroll, .felt, th, td, button, dialog")]
    .filter((element) => element.scrollWidth > element.clientWidth)
    .filter((element) => !element.closest(".dialogue"))  // A line of code scrolls.
    .map((element) => `${element.localName}.${element.className}`)"""
WINDOWS = {"desktop light": {}, "phone dark": PHONE, "large text": {**PHONE, "font_size": 32}}
DOUBLE_TAP = 500  # The milliseconds within which the page takes two taps for one.
VIOLATIONS = "async options => (await axe.run(options)).violations"
# It moves on the two clocks by which the page judges a tap, and leaves its timers alone.
SKIP_TIME = """milliseconds => {
    if (!window.skipped) {
        const now = performance.now.bind(performance);
        const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
        performance.now = () => now() + skipped;
        Object.defineProperty(Event.prototype, "timeStamp", {
            get() { return stamp.call(this) + skipped; },
        });
    }
    window.skipped = (window.skipped ?? 0) + milliseconds;
}"""


def address(server):
    return f"{server.url.replace('127.0.0.1', HOST)}/"


@contextmanager
def visitor(browser, before=None, font_size=None, **options):
    """Yield a page with storage of its own. Any error in it but a failed request fails the test.

    `before` is a script that runs ahead of the page's own.
    """
    errors = []
    with browser.new_context(reduced_motion="reduce", **options) as context:
        context.on("console", lambda message: errors.append(message.text))
        context.on("weberror", lambda error: errors.append(error.error.stack))
        if before:
            context.add_init_script(before)
        page = context.new_page()
        if font_size:
            sizes = {"fontSizes": {"standard": font_size}}
            context.new_cdp_session(page).send("Page.setFontSizes", sizes)
        yield page
    unexpected = [error for error in errors if "Failed to load resource" not in error]
    assert not unexpected, unexpected


def run_axe(page, *rules):
    """Fail if the page breaks one of axe's rules: these, or else any."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    options = {"resultTypes": ["violations"]} | ({"runOnly": list(rules)} if rules else {})
    results = AxeResults({"violations": page.evaluate(VIOLATIONS, options)})
    assert results.violations_count == 0, results.generate_report()


def audit(shown):
    """Once `shown` is visible, check that the page passes axe, fits, and has kept the focus."""
    expect(shown).to_be_visible()
    page = shown.page
    run_axe(page)
    has_large_text = page.evaluate("getComputedStyle(document.body).fontSize") != "16px"
    may_scroll = {"div.scroll"} if has_large_text else set()  # The table of rounds.
    cut_off = set(page.evaluate(CUT_OFF)) - may_scroll
    assert not cut_off, cut_off
    assert page.evaluate("document.activeElement !== document.body")


def link(path):
    """The page's link to a game. People keep links, so this form must not change."""
    return f"#{path.removeprefix('/v1').replace('/games', '')}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def follow(page, name):
    """Use the keyboard: a click this soon after another, at the same spot, is a double tap."""
    page.get_by_role("link", name=name).first.press("Enter")


def agree_to(page, name):
    button(page, name).click()
    button(page.get_by_role("dialog"), name).click()


def heading(page):
    return page.get_by_role("heading", level=1)


def message(page):
    return page.locator(".message")


def rounds(page):
    return page.get_by_role("group", name="Rounds").locator("tbody tr")


def skip_time(page, milliseconds=DOUBLE_TAP):
    page.evaluate(SKIP_TIME, milliseconds)


def tap(page, name):
    """Tap a key after a look at the turn, and late enough not to make a double tap."""
    button(page, name).wait_for()
    skip_time(page)
    button(page, name).click(force=True)  # A key that is greyed out can still be tapped.


def play(page, move):
    """Tap the key with this name, or enter this number, and wait for its round to show."""
    page.get_by_role("group", name="Rounds").wait_for()
    before = rounds(page).count()
    if isinstance(move, int):
        enter(page, "enter a number", move)
    else:
        tap(page, move)
    expect(rounds(page)).to_have_count(before + 1)


def notice(page):
    return page.locator(".notice")


def notices(page):
    """All that is said below a game's keys."""
    return page.locator(".stage + .notices")


def offers(page):
    """The rows of Carry on."""
    return page.locator(".offers > li")


def enter(page, label, text):
    page.get_by_label(label).fill(str(text))
    page.keyboard.press("Enter")


def scan(page):
    """Open the first QR code, and return the text that a scanner reads from the window."""
    button(page, "Show a QR code").first.press("Enter")
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=0.99)
    [code] = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())), try_invert=False)
    expect(button(page, "Close")).to_be_in_viewport(ratio=1)
    button(page, "Close").click()
    return code.text


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_time(page):
    """Hold the page's clock, so that a busy machine cannot stretch the gap between two taps."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def double_tap(locator, milliseconds):
    """Tap a key to play the next round, and again once the round shows."""
    page, spot = locator.page, centre(locator)
    before = rounds(page).count()
    stop_time(page)
    page.clock.run_for(DOUBLE_TAP)
    page.touchscreen.tap(*spot)
    expect(rounds(page)).to_have_count(before + 1)
    page.clock.run_for(milliseconds)
    page.touchscreen.tap(*spot)
    page.clock.resume()


def click_at(page, spot, seconds):
    """Click with the time that the device would give, however late the page handles it."""
    mouse = page.context.new_cdp_session(page)
    for step in ("mousePressed", "mouseReleased"):
        event = {"type": step, "x": spot[0], "y": spot[1], "timestamp": seconds}
        mouse.send("Input.dispatchMouseEvent", {**event, "button": "left", "clickCount": 1})


def slow_down(page, milliseconds):
    conditions = {"latency": milliseconds, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **conditions})


def set_hidden(page, hidden):
    """A headless page is always in view, so it is told what a phone would tell it."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


class Hold:
    """Keep matching requests from the server until they are released."""

    def __init__(self, page, pattern):
        self._held, self._holding = [], True
        page.route(pattern, lambda route: self._take(route))

    def _take(self, route):
        if self._holding:
            self._held.append(route)
        else:
            route.continue_()

    def release(self):
        self._holding = False
        for route in self._held:
            route.continue_()


def lose_replies(page, http, pattern, times):
    """The server gets the request, but the page never hears back."""

    def deliver_and_drop(route):
        request = route.request
        wanted = ("idempotency-key", "seat-token")
        headers = {name: value for name, value in request.headers.items() if name in wanted}
        path = request.url.split("/", 3)[3]
        http.post(path, content=request.post_data, headers=headers).raise_for_status()
        route.abort()

    page.route(pattern, deliver_and_drop, times=times)
