"""The class page and the students' pages, opened from disk in a real browser."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.grader import RIGHT, WINDOWED, WRONG, graded, needs_tools, write

pytestmark = needs_tools

MARKUP = "<img src=x> #1?"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    loud = WRONG.replace("Player 2, enter", "<b>Player 2</b>, enter")
    write(folder / "class", {"exemplary.py": RIGHT, f"{MARKUP}.py": loud, "gui.py": WINDOWED})
    graded(folder, "target-sum", "class")
    return folder / "grades"


@pytest.fixture(scope="module")
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


def test_what_needs_a_look_comes_first_with_its_command(page, results):
    page.goto((results / "index.html").as_uri())
    assert page.locator("h2").first.inner_text() == "Needs a look"
    look = page.locator("details").inner_text()
    assert look.count("opens windows") == 1
    assert "import tkinter" in look or "tkinter.Tk()" in look
    assert "&& python3 ./gui.py" in look
    assert "1 failed, 1 to look at" in page.locator(".chart tr", has_text="The result").inner_text()


def test_a_students_page_quotes_them_as_text_and_names_no_one_else(page, results):
    page.goto((results / "index.html").as_uri())
    page.get_by_role("link", name=MARKUP).click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    fault = page.locator(".fault").first.inner_text()
    assert all(words in fault for words in ("The rule:", "<b>Player 2</b>", "was expected"))
    assert page.locator("img, b, a").count() == 0
    assert "exemplary" not in page.content()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_accessible_and_fits_a_phone(page, results, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 360, "height": 740})
    for file in (results / "index.html", *results.glob("feedback/*")):
        page.goto(file.as_uri())
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
