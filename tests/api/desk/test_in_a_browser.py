"""`parlour mark`, in a real browser at 1280 px."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.desk import DOWNLOAD, EXPORT, graded_class, served
from tests.support.grader import RIGHT, WRONG, write, zipped
from tests.support.marking import Teacher

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
MARKUP = "<img src=x><b>"
slow = pytest.mark.slow(reason="drives a browser through many pages")


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_one_key_saves_a_mark_that_outlasts_the_desk_and_shows_the_next_source(visit, tmp_path):
    teacher = graded_class(tmp_path)
    with served(tmp_path) as (desk, link):
        page = visit(f"{link}student?id=11", **LAPTOP)
        page.keyboard.press("c")
        page.keyboard.type("plain, fine")  # Each of these is a key too.
        page.keyboard.press("Escape")
        press(page, "7")
        expect(page.get_by_role("status")).to_contain_text("O'Neil, Ann: Style, 7 of 10.")
        expect(page.locator("h1")).to_have_text("Müller, Zoë")
        expect(page.locator(".source")).to_contain_text("< 3")
        desk.kill()
    assert teacher.decided() == [["11", "style", "70%", "plain, fine"]]


@slow
def test_from_a_download_to_the_files_that_go_back_by_keyboard(visit, tmp_path):
    mendable = RIGHT.replace("range(5))", "range(5)")
    first = zipped(tmp_path / "first.zip", DOWNLOAD | {"c_13_903_c.py": mendable})
    later = zipped(
        tmp_path / "later.zip", DOWNLOAD | {"a_11_901_a.py": WRONG, "c_13_903_c.py": mendable}
    )
    with served(write(tmp_path, {"export.csv": EXPORT})) as (_, link):
        page = visit(link, **LAPTOP)
        page.get_by_label("Target sum").press("Space")
        page.get_by_label("The submissions").set_input_files(first)
        page.get_by_label("The gradebook").set_input_files(tmp_path / "export.csv")
        page.get_by_role("button").last.press("Enter")
        for name, weight in (("runs", 2), ("game_end", 2), ("outcome", 6), ("wording", 0)):
            page.locator(f"[name='weight.{name}']").fill(str(weight))
        page.get_by_label("Title 1", exact=True).fill("Style")
        page.get_by_label("Weight of title 1").fill("10")
        expect(page.locator("output").first).to_have_text("2")
        page.keyboard.press("Enter")
        expect(page.locator(".totals")).to_be_visible(timeout=120_000)

        for key in "n5n":  # The window program, and back to the class for the marks by hand.
            press(page, key)
        press(page, "p")
        page.keyboard.type("a10%")
        page.keyboard.press("Tab")
        page.keyboard.type("Late.")
        for key in ("Enter", "p", "e"):
            press(page, key)
        page.keyboard.type(")")
        press(page, "Control+Enter")
        expect(page.locator(".diff .added")).to_be_visible(timeout=120_000)
        for key in "pfuf":
            press(page, key)
        expect(page.locator("h1")).to_have_text("Every mark is final")

        page.get_by_role("link", name="Start").press("Enter")
        page.get_by_label("The submissions").set_input_files(later)
        page.get_by_role("button").last.press("Enter")
        page.get_by_role("button", name="Grade the class").first.press("Enter")
        expect(page.get_by_role("heading", name="New work")).to_be_visible(timeout=120_000)
        for key in "nyn":
            press(page, key)
        with page.expect_download() as download:
            page.get_by_role("link", name="Download gradebook.csv").press("Enter")
        marks = re.findall(r"(?m),([\d.]+)$", download.value.path().read_text())
        assert marks == ["14", "12", "20", "5"]
    assert list(Teacher(tmp_path).scores(path="later.zip").values()) == [14, 12, 20, 5]


@slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_accessible_fits_and_shows_markup_as_text(visit, tmp_path, scheme):
    loud = WRONG.replace("Player 2, enter", f"</textarea></pre>{MARKUP} Player 2, enter")
    export = EXPORT.replace("Zoë", MARKUP)
    teacher = graded_class(tmp_path, DOWNLOAD | {"b_LATE_12_902_b.py": loud}, export)
    teacher.decide(f"12,style,5,{MARKUP}", f"12,adjust,-1,{MARKUP}", f"11,style,5,{MARKUP}")
    teacher.write({"grades/corrected/13.py": RIGHT})
    teacher.download(DOWNLOAD | {"a_11_901_a.py": WRONG, "b_LATE_12_902_b.py": loud})
    teacher.grade()
    screens = ["", "start", "scheme?game=target-sum", "finish", "edit?id=12", "student?id=0"]
    screens += [f"student?id={id}" for id in range(11, 15)]
    with served(tmp_path) as (_, link):
        page = visit(link, color_scheme=scheme, **LAPTOP)
        for screen in screens:
            page.goto(link + screen)
            page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
            report = Axe().run(page)
            assert report.violations_count == 0, screen + report.generate_report()
            assert page.evaluate("document.documentElement.scrollWidth") <= 1280
            assert page.locator("img, b").count() == 0
        page.goto(f"{link}student?id=12")
        for part in ("h1", ".source", ".seen"):
            expect(page.locator(part)).to_contain_text(MARKUP)


@slow
def test_words_that_are_not_saved_are_not_left_behind_unasked(visit, tmp_path):
    graded_class(tmp_path)
    with served(tmp_path) as (_, link):
        page = visit(f"{link}student?id=11", **LAPTOP)
        page.get_by_label("Comment for the student").click()
        page.keyboard.type("Half a thought")
        page.keyboard.press("Escape")
        page.on("dialog", lambda dialog: dialog.dismiss())
        with page.expect_event("dialog"):
            page.keyboard.press("j")
        press(page, "p")
        page.get_by_role("button", name="Half a thought").click()
        expect(page.get_by_label("Comment for the student")).to_have_value("Half a thought")


@slow
def test_no_key_makes_a_mark_of_a_penalty_or_a_comment_of_a_private_remark(visit, tmp_path):
    teacher = graded_class(tmp_path)
    with served(tmp_path) as (_, link):
        page = visit(f"{link}student?id=11", **LAPTOP)
        page.keyboard.type("0a10%")
        press(page, "Control+Enter")
        page.keyboard.type("a")
        page.get_by_label("Words").fill("Copied?")
        press(page, "Control+Enter")
        expect(page.get_by_label("Words")).to_have_value("Copied?")
    assert teacher.decided() == [["11", "adjust", "-10%", ""]]
