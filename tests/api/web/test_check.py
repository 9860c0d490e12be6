"""Check my program, against a server that really marks."""

import re
import shutil
from itertools import product

import pytest
from playwright.sync_api import expect

from api.grader.errors import WHAT_TO_SEND
from api.grader.intake import files as intake
from tests.support.browser import (
    PHONE,
    WINDOWS,
    Hold,
    address,
    audit,
    button,
    follow,
    heading,
    notice,
    run_axe,
    stop_time,
)
from tests.support.grader import BROKEN, RIGHT, WINDOWED, WRONG, write
from tests.support.processes import wait_until
from tests.support.uploads import ENDLESS_LOOP, KEY, GradingServer, needs_sandbox

pytestmark = pytest.mark.slow(reason="drives a browser")

MARKING = {"timeout": 150_000}
GRADE = "**/grade"
KEEP_NAMES_SENT = """() => {
    const send = fetch;
    window.fetch = (path, options) => {
        window.namesSent = options.body?.getAll("file").map((file) => file.name);
        return send(path, options);
    };
}"""
PLACE_OF = """(block, character) => {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(character));
    const [range, at] = [new Range(), texts.currentNode.data.indexOf(character)];
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + 1);
    return range.getBoundingClientRect().toJSON();
}"""


@pytest.fixture
def check(visit, grading_server):
    def open_screen(query=f"key={KEY}", game="target-sum", **options):
        return visit(f"{address(grading_server)}#/{game}/check?{query}", **options)

    return open_screen


def choose(page, label, paths):
    with page.expect_file_chooser() as chooser:
        button(page, label).press("Enter")
    chooser.value.set_files(paths)


def send(page, source, name="sums.py"):
    choose(page, "Choose files", {"name": name, "mimeType": "", "buffer": source.encode()})


def drop(page, *paths, items=()):
    """Drop them as the desktop does, so that the page must walk a real folder."""
    button(page, "Choose files").wait_for()
    session = page.context.new_cdp_session(page)
    data = {"items": list(items), "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 20, "y": 200, "data": data})


def headline(page):
    return page.locator("h2[tabindex]")


def test_a_failure_shows_its_evidence_as_text_under_the_links_rules_and_no_mark(check):
    page = check(f"tolerance=7&key={KEY}")
    send(page, WRONG.replace("< 3", "< 7").replace("Player 1 wins", "Player 1 wins <i>"))
    expect(headline(page)).to_have_text("Your program has something to fix", **MARKING)
    expect(page.locator(".tags")).to_have_text("Tolerance: 7")
    first = page.locator(".finding").first
    expect(first.locator(".finding-head")).to_have_text("The resultNeeds fixing")
    expect(first.locator("mark")).to_contain_text("Player 1 wins <i>")
    expect(first.locator("kbd").first).to_have_text(re.compile(r"\d+"))
    expect(first).to_contain_text("What was expected")
    expect(page.locator("main")).not_to_contain_text(re.compile(r"out of \d|/ ?100|\d marks"))

    send(page, RIGHT.replace("<= 3", "<= 7"))
    expect(headline(page)).to_have_text("Your program passed", **MARKING)
    for options in WINDOWS.values():
        page.set_viewport_size(options.get("viewport", page.viewport_size))
        page.emulate_media(color_scheme=options.get("color_scheme"))
        audit(headline(page))


@pytest.mark.parametrize("options", WINDOWS.values(), ids=WINDOWS)
def test_needing_review_is_explained_once_and_each_state_passes_the_audit(check, options):
    page = check(**options)
    held = Hold(page, GRADE)
    send(page, WINDOWED, "a_program_with_a_very_long_name_and_windows.py")
    audit(page.get_by_text("Playing your program"))
    held.release()
    expect(headline(page)).to_contain_text("could not judge", **MARKING)
    expect(page.get_by_text("“Needs review” is not a fail")).to_be_visible()
    expect(page.locator(".findings").first.locator(".finding")).to_have_count(1)
    audit(headline(page))


@pytest.mark.parametrize("give", [drop, lambda page, path: choose(page, "Choose a folder", path)])
def test_a_folder_keeps_its_shape_and_loses_its_clutter_and_bulk(check, tmp_path, give):
    files = {"main.py": "from parts import sums", "parts/sums.py": RIGHT}
    files |= {f"parts/{n}.txt": "" for n in range(120)}
    files |= {".git/objects/pack": bytes(2**21), "screenshot.png": bytes(2**21)}
    page = check()
    give(page, write(tmp_path / "project", files))
    expect(headline(page)).to_have_text("Your program passed", **MARKING)
    expect(page.get_by_text("You sent project/")).to_contain_text("and 117 more. Pictures")


@pytest.mark.parametrize("give", [drop, lambda page, path: choose(page, "Choose a folder", path)])
def test_the_page_sends_exactly_the_files_that_the_grader_takes(check, tmp_path, give):
    folders = {"", "src", "venvs", ".git", ".A_1_assignsubmission_file"} | intake.CLUTTER
    folders |= intake.IDE_FOLDERS
    names = {"notes.txt", ".hidden.py", "Main.PY"} | {f"a{end}" for end in intake.WORK_SUFFIXES}
    paths = [f"{folder}/{name}" for folder, name in product(folders, names)]
    paths += [f"{outer}/{inner}/b.py" for outer, inner in product(folders, folders)]
    paths += [f"files/{name}" for name in intake.CLUTTER | intake.IDE_FOLDERS]
    paths += [f"marks/week1/{intake.STATE_FOLDER}/state", "marks/week1/copy.py", "marks/c.py"]
    project = write(tmp_path / "project", {f"./{path}": "" for path in paths})
    page = check()
    page.route(GRADE, lambda route: None)
    with page.expect_request(GRADE):
        page.evaluate(KEEP_NAMES_SENT)
        give(page, project)
    taken = [str(path.relative_to(tmp_path)) for path in intake.files_in(project)]
    assert "project/venv/a.py" in taken
    assert sorted(page.evaluate("namesSent")) == sorted(taken)


def test_the_student_reads_what_is_meant_for_them_and_not_for_the_marker(check, grading_server):
    grade = grading_server.grade({"sums.py": WRONG}).json()
    for name, criterion in grade["criteria"].items():
        criterion |= {"reason": "Accept it?", "feedback": f"Your {name}."}
    page = check()
    page.route(GRADE, lambda route: route.fulfill(json=grade))
    send(page, WRONG)
    for name in grade["criteria"]:
        expect(page.get_by_text(f"Your {name}.")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("Accept it?")


@pytest.mark.parametrize("name", ["essay.docx", "photo.png", "damaged.zip"])
def test_what_is_no_program_gets_no_advice_for_programs(check, name):
    page = check()
    send(page, "PK\x03\x04\x00\x00", name)
    expect(headline(page)).to_have_text("Nothing was checked", **MARKING)
    expect(page.locator("main")).to_contain_text(WHAT_TO_SEND)
    expect(page.locator("main")).not_to_contain_text(re.compile("not a fail|label|review"))


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_a_compiler_s_caret_stays_under_its_mark_and_in_view_on_a_phone(check):
    page = check(**PHONE)
    line = '\tprintf("Player 1, please enter the target: %d and then some more", @);'
    send(page, f"#include <stdio.h>\nint main(void) {{\n{line}\n}}\n", "sums.c")
    expect(headline(page)).to_have_text("Your program has something to fix", **MARKING)
    code = page.get_by_role("group", name="The line of code").first
    code.scroll_into_view_if_needed()
    mark, caret = (code.evaluate(PLACE_OF, character) for character in "@^")
    assert caret["x"] == pytest.approx(mark["x"], abs=1)
    assert 0 < caret["y"] - mark["y"] < 2 * mark["height"]
    expect(code.locator(".caret")).to_be_in_viewport(ratio=1)
    run_axe(page)


def test_the_status_follows_a_retry(check):
    page = check()
    button(page, "Choose files").wait_for()
    stop_time(page)
    page.route(GRADE, lambda route: route.abort())
    send(page, RIGHT)
    status = page.get_by_role("status")
    expect(status).to_have_text("Parlour did not answer. Still trying…")
    Hold(page, GRADE)
    page.clock.run_for(2000)
    expect(status).to_have_text("Playing your program…")


def test_what_cannot_be_sent_says_why(check, tmp_path):
    page = check()
    drop(page, write(tmp_path / "empty", {".hidden": ""}))
    expect(notice(page)).to_contain_text("no files")
    send(page, "#" * 2**20)
    expect(notice(page)).to_contain_text("more than 1 MB")
    send(page, "#" * 2**20, "photo.jpg")
    expect(notice(page)).to_contain_text("not a program's source")


def test_the_most_that_the_page_sends_is_taken_by_the_server(check, tmp_path):
    files = {f"{n:03}.txt": "x" * 780 for n in range(999)} | {"sums.py": BROKEN}
    page = check()
    choose(page, "Choose a folder", write(tmp_path / "p", files))
    expect(headline(page)).to_have_text("Your program has something to fix", **MARKING)
    expect(page.get_by_text("You sent p/")).to_contain_text("and 995 more.")


def test_text_that_is_dropped_by_a_slip_does_not_end_a_check(check):
    page = check()
    held = Hold(page, GRADE)
    send(page, BROKEN)
    expect(page.get_by_text("Playing your program")).to_be_visible()
    drop(page, items=[{"mimeType": "text/plain", "data": "sums.py"}])
    held.release()
    expect(headline(page)).to_have_text("Your program has something to fix", **MARKING)


@needs_sandbox
def test_punctuation_that_ends_a_link_may_belong_to_the_key_or_not(check, visit, tmp_path):
    key = "a-key-that-ends-in-a-bang!"
    with GradingServer(tmp_path, key=key) as server:
        own = visit(f"{address(server)}#/target-sum/check?key={key}")
        for page in (own, check(f"key={KEY}).")):
            send(page, BROKEN)
            expect(headline(page)).to_have_text("Your program has something to fix", **MARKING)


def test_a_busy_server_and_a_long_wait_are_waited_out(check):
    page = check()
    page.clock.install()
    held = Hold(page, GRADE)
    busy = {"status": 503, "code": "overloaded", "detail": "Full."}
    page.route(GRADE, lambda route: route.fulfill(status=503, json=busy), times=1)
    requests = []
    page.on("request", lambda request: request.method == "POST" and requests.append(request))
    send(page, RIGHT)
    expect(page.get_by_role("status")).to_contain_text("yours will get its turn")
    wait_until(lambda: page.wait_for_timeout(50) or len(requests) == 2)
    page.clock.fast_forward(270_000)
    expect(page.get_by_role("status")).to_contain_text("Still working")
    held.release()
    expect(headline(page)).to_have_text("Your program passed", **MARKING)
    assert len(requests) == 2


def test_stopping_or_leaving_ends_the_job(check, grading_server):
    page = check()
    for leave in (lambda: button(page, "Stop").click(), lambda: follow(page, "Games")):
        send(page, ENDLESS_LOOP, "loop.py")
        wait_until(lambda: grading_server.is_playing("loop.py"))
        leave()
        wait_until(grading_server.is_clear, seconds=9)  # The loop by itself is given 10.
        expect(notice(page)).to_have_count(0)


def test_a_wrong_link_or_a_server_that_marks_nothing_says_so(check, visit):
    page = check(f"key={KEY}x")
    send(page, RIGHT)
    expect(notice(page)).to_contain_text("Ask your teacher for the current link")
    for query, cause in {"key=abc": "cut short", f"key={KEY}&colour=1": "no rule called"}.items():
        page.goto(f"{page.url.partition('?')[0]}?{query}")
        expect(page.get_by_text(cause)).to_be_visible()
        expect(heading(page)).to_have_text("That link is not right")
    expect(visit(f"#/morra/check?key={KEY}").get_by_text("turned off here")).to_be_visible()
