"""The class page and the students' pages, opened from disk in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from api.grader.games import assignment
from api.grader.results.scheme_file import as_toml, starter
from tests.support.grader import BROKEN, RIGHT, WINDOWED, WRONG, write
from tests.support.marking import Teacher

pytestmark = pytest.mark.slow(reason="drives a browser")

OUTCOME = assignment("target-sum").criteria["outcome"]
MARKUP = "<img src=x> #1?"
OVERRIDES = """\
id,criterion,status,comment
settled,rest,fail,<i>No</i> window opens.
settled,adjust,-5,Late.
broken,style,5,
broken,adjust,-0.004,
broken,adjust,-0.004,
exemplary,style,pass,
exemplary,adjust,+3,
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    loud = WRONG.replace("Player 2, enter", "<b>Player 2</b>, enter")
    programs = {"exemplary": RIGHT, MARKUP: loud, "gui": WINDOWED, "settled": f"# Hi\n{WINDOWED}"}
    write(folder / "class", {f"{name}.py": source for name, source in programs.items()})
    scheme = '[by_hand.style]\ntitle = "<u>Style</u>"\nweight = 25'
    write(folder, {"class/broken.py": BROKEN, "s.toml": scheme, "grades/overrides.csv": OVERRIDES})
    write(folder, {"grades/corrected/exemplary.py": f"# Mended\n{RIGHT}"})
    Teacher(folder).grade("--scheme=s.toml", path="class")
    return folder / "grades"


@pytest.fixture
def page(visit, results):
    """At the class page."""
    return visit((results / "index.html").as_uri())


def test_what_needs_review_comes_first_with_all_that_it_takes_to_decide(page):
    assert page.locator("h2").all_inner_texts()[:2] == ["Needs review", "To mark by hand"]
    assert page.locator(".totals div").all_text_contents() == [
        "final2",
        "needs review1",
        "to mark by hand2",
    ]
    assert "parlour mark" in page.locator(".next-step").inner_text()
    (review := page.locator(".review")).locator("summary").click()
    assert review.locator(".reason").count() == 1
    wanted = ("windows of its own", f"{OUTCOME.title} outcome", OUTCOME.rule)
    assert [words for words in wanted if words not in review.inner_text()] == []
    review.get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("gui")


def test_the_spread_is_of_the_final_marks(page):
    assert page.locator(".spread strong").all_inner_texts() == ["1", *[""] * 8, "1"]


def test_a_program_that_did_not_run_is_pointed_out(page):
    assert "broken" in page.locator(".unfinished summary").inner_text()


def test_a_doubt_that_was_settled_keeps_its_evidence_for_the_marker_alone(page):
    decided = page.locator(".decided")
    assert "windows of its own" in decided.locator(".reason").first.text_content()
    page.get_by_role("link", name="settled", exact=True).last.click()
    fault = page.locator(".fault").first.inner_text()
    assert ("<i>No</i> window opens." in fault, "windows of" in fault) == (True, False)


def test_a_fault_that_costs_nothing_is_not_among_the_things_to_put_right(page, results):
    page.goto((results / "feedback/exemplary.html").as_uri())
    assert page.locator(".fault").count() == 0
    assert "Bad input" in page.locator(".extra h3").all_inner_texts()


@pytest.mark.parametrize(("student", "score"), [("broken", 4.99), ("exemplary", 100)])
def test_the_cards_add_up_to_the_marks_lost(page, results, student, score):
    page.goto((results / f"feedback/{student}.html").as_uri())
    cards = [
        each.replace("\N{MINUS SIGN}", "-") for each in page.locator(".worth").all_inner_texts()
    ]
    assert page.locator(".score strong").inner_text() == str(score)
    assert round(sum(map(float, cards), 100), 2) == score


def test_the_table_keeps_its_order_on_back_and_each_cell_leads_to_its_reason(page):
    names = page.locator(".marks tbody th")
    for first, last in (("gui", "exemplary"), ("exemplary", "settled")):
        page.get_by_role("button", name="Score").click()
        assert (names.first.inner_text(), names.last.inner_text()) == (first, last)
    names.first.get_by_role("link").click()
    page.go_back()
    assert (names.first.inner_text(), names.last.inner_text()) == ("exemplary", "settled")
    for link in page.locator(".marks td.criterion a").evaluate_all("all => all.map(a => a.href)"):
        page.goto(link)
        assert page.locator(":target").count() == 1, link


def test_the_table_keeps_its_headings_on_a_phone_and_its_columns_on_paper(page):
    page.set_viewport_size({"width": 360, "height": 240})
    card = page.locator(".scrolls")
    card.evaluate("card => { card.scrollIntoView(); card.scrollTo(1000, 1000) }")
    expect(page.locator(".marks thead .language")).to_be_in_viewport()
    expect(page.locator(".marks tbody th").last).to_be_in_viewport()
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 240})
    assert card.evaluate(
        "card => card.scrollWidth <= 680 && card.scrollHeight <= card.clientHeight"
    )


def test_the_table_fits_a_laptop_with_the_starter_scheme(visit, tmp_path):
    teacher = Teacher(write(tmp_path, {"s.toml": as_toml(starter("morra")), "class/a.py": BROKEN}))
    teacher.grade("--scheme=s.toml", game="morra", path="class")
    page = visit((teacher.grades / "index.html").as_uri(), viewport={"width": 1024, "height": 700})
    assert page.locator(".scrolls").evaluate("card => card.scrollWidth <= card.clientWidth")


def test_folded_parts_are_printed(page):
    folded = page.locator(".review .dialogue, .decided .dialogue, .unfinished .dialogue")
    is_shown = "all => all.map(each => each.checkVisibility())"
    assert set(folded.evaluate_all(is_shown)) == {False}
    page.emulate_media(media="print")
    assert set(folded.evaluate_all(is_shown)) == {True}


def test_the_chart_shows_marks_and_leaves_out_what_does_not_count(page):
    chart = page.locator(".chart tr").all_inner_texts()
    assert len(chart) == 4
    assert f"{OUTCOME.title} outcome" in chart[0]
    assert "144 marks, and 48 undecided" in chart[0]


def test_only_the_class_page_says_whose_source_is_the_same(page, results):
    assert page.locator(".alike").all_inner_texts() == ["gui · settled"]
    assert "settled" not in (results / "feedback/gui.html").read_text()


def test_a_students_page_quotes_them_as_text_and_names_no_one_else(page):
    assert page.locator("img, b, i, u").count() == 0
    page.locator(".marks").get_by_role("link", name=MARKUP).click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    assert f"ID {MARKUP}. Marked on " in page.locator("header").inner_text()
    fault = page.locator(".fault").first.inner_text()
    assert all(words in fault for words in ("The rule:", "<b>Player 2</b>", "was expected"))
    assert '"<b>Player 2</b>, enter' in page.locator(".source").inner_text()
    assert page.locator("img, b, u, a").count() == 0
    assert "exemplary" not in page.content()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_accessible_and_fits_a_phone(page, results, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 360, "height": 740})
    for file in results.glob("**/*.html"):
        page.goto(file.as_uri())
        page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
