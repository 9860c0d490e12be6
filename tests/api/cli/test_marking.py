"""From a course system's download to the two files that go back."""

import io
import json
import platform
import re
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from tests.support.grader import BROKEN, RIGHT, WINDOWED, WRONG, rows, write, zipped
from tests.support.marking import CANVAS, HEADER, MOODLE, Teacher

SCHEME = """
max_score = 20

[by_hand.style]
title = "It is easy to read"
weight = 100
"""
DECIDED = ("11,style,7.5,Name your numbers.", "11,adjust,-10%,A day late.")
ANN, ZOE = "Ann ONeil_11_assignsubmission_file_", "Zoë Müller_12_assignsubmission_file_"


@pytest.fixture
def teacher(tmp_path):
    return Teacher(write(tmp_path, {"scheme.toml": SCHEME, "export.csv": MOODLE, "x.csv": CANVAS}))


@pytest.fixture
def moodle(teacher):
    """A teacher who has graded a download from Moodle once."""
    teacher.download({f"{ANN}/a.py": RIGHT, f"{ZOE}/z.py": RIGHT + BROKEN})
    teacher.first = teacher.run("--scheme=scheme.toml", "--gradebook=export.csv")
    return teacher


def edit_records(teacher, edit):
    for file in teacher.grades.glob(".parlour/records/*"):
        edit(record := json.loads(file.read_text()))
        file.write_text(json.dumps(record))


def test_nothing_goes_back_while_it_is_undecided(moodle):
    assert "2 submissions: 2 to mark by hand." in moodle.first.stdout
    assert "To upload: grades/gradebook.csv, with 0 of 2 marks" in moodle.first.stdout
    assert "no submission was found: Cy Absent (13)." in moodle.first.stderr
    assert (moodle.rows("gradebook.csv"), moodle.returned()) == ([], {})
    assert moodle.rows()[0] == ["11", "style", "", "", "Ann O'Neil"]
    assert (moodle.grades / "overrides.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")


def test_every_file_for_moodle_shows_the_same_mark(moodle):
    moodle.decide(*DECIDED)
    ann = moodle.grade()["11"]
    assert (ann["score"], ann["verdict"]) == (15.5, "fail")
    assert ann["adjustments"] == [{"marks": -2, "comment": "A day late."}]
    style = ann["criteria"]["style"]
    assert (style["status"], style["marks"], style["out_of"]) == ("partial", 7.5, 10)
    header, first, second = rows(moodle.grades / "grades.csv")
    assert header[4:10] == ["runs", "game_end", "outcome", "bad_input", "late", "notes"]
    assert (first[2], first[-1], second[2], header[-1]) == ("15.5", "partial", "", "style")
    assert moodle.rows("gradebook.csv") == [["Participant 11", "Ann O'Neil", "15.5", "-"]]
    page = (moodle.grades / "feedback/11.html").read_bytes()
    assert b"<strong>15.5</strong> of 20" in page
    assert moodle.returned() == {f"{ANN}/feedback.html": page}


def test_what_moodle_would_skip_is_listed_and_a_late_draft_is_noted(moodle):
    picture = f'"<img src=""data:image/png;base64,{"A" * 200_000}"">"'
    export = MOODLE.replace("Submitted for grading", "Draft (not submitted) - 2 hours late", 1)
    export = export.replace(",20.00,Yes,", ",20.00,No,", 1).replace("-,-,\n", f"-,-,{picture}\n", 1)
    moodle.write({"export.csv": export.encode()})
    moodle.decide("11,style,pass,", "12,style,fail,")
    result = moodle.run()
    assert "since the grade is locked: Ann O'Neil (11)." in result.stderr
    assert re.search(r"skips a mark of 0.*: Zoë Müller \(12\)", result.stderr)
    assert [row[:3] for row in moodle.rows("gradebook.csv")] == [
        ["Participant 12", "Zoë Müller", "0"]
    ]
    late, notes = moodle.rows("grades.csv")[0][8:10]
    assert (late, "a draft" in notes) == ("yes", True)


def test_canvas_gets_only_this_assignments_marks_and_plain_text_under_its_own_names(teacher):
    notes = ("11,,note,<Well> done.", "11,runs,note,It starts at once.", "11,,,Private")
    teacher.decide(*DECIDED, *notes)
    teacher.download({"oneilann_LATE_11_901_a.py": WRONG, "mullerzoe_12_902_z.py": RIGHT})
    result = teacher.run("--scheme=scheme.toml", "--gradebook=x.csv", "--column=target")
    assert re.search(r"late policy.*: O'Neil, Ann \(11\)\.", result.stderr)
    assert [teacher.rows("grades.csv")[1][each] for each in (1, 2, 8)] == [
        "O'Neil, Ann",
        "9.5",
        "yes",
    ]
    assert (teacher.grades / "gradebook.csv").read_text() == (
        "Student,ID,SIS User ID,SIS Login ID,Section,Target sum (123)\n"
        '"O\'Neil, Ann",11,A1,ann,CS1,9.5\n'
    )
    [(name, text)] = teacher.returned().items()
    assert name == "oneilann_11_901_feedback.txt"
    wanted = ["9.5 of 20", "The result: -6", "Name your numbers.", "-2  A day late.", "Player 1"]
    wanted += ["<Well> done.", "at once", "feedback for O'Neil, Ann"]
    assert [each for each in wanted if each not in text.decode()] == []
    assert not [f for f in teacher.grades.glob("**/*.[hj]*") if b"Private" in f.read_bytes()]


def test_canvas_gets_feedback_that_opens_under_the_name_of_an_upload(teacher):
    work = zipped(teacher.folder / "work.zip", {"a.py": RIGHT}).read_bytes()
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": [RIGHT]}]})
    uploads = {"a_11_901_Sums.zip": work, "b_12_902_A.pdf": "%PDF", "b_12_903_b.py": RIGHT}
    teacher.download(uploads | {"c_13_904_c.ipynb": notebook, "d_14_905_d.docx": "PK"})
    teacher.decide("14,rest,fail,")
    assert "no name to take a page back by: d (14)." in teacher.run().stderr
    returned = teacher.returned()
    page = zipfile.ZipFile(io.BytesIO(returned.pop("a_11_901_feedback.zip"))).read("feedback.html")
    assert page == (teacher.grades / "feedback/11.html").read_bytes()
    assert "100 of 100" in json.loads(returned.pop("c_13_904_feedback.ipynb"))["cells"][0]["source"]
    assert list(returned) == ["b_12_903_feedback.txt"]


def test_a_program_that_does_not_compile_has_one_card_for_all_that_it_lost(teacher):
    teacher.download({"oneilann_11_901_a.py": BROKEN})
    teacher.run()
    [text] = teacher.returned().values()
    assert re.findall(r"(?m)^(.*): -(\d+)$", text.decode()) == [("It runs", "100")]
    assert re.search(r"nothing to examine for these.*The\s+result", text.decode(), re.DOTALL)


def test_once_the_marker_has_decided_the_student_reads_that_and_none_of_the_graders_doubt(teacher):
    teacher.download({"a_11_901_a.py": WINDOWED, "b_12_902_b.py": BROKEN})
    teacher.decide("11,rest,fail,The window shows no result.", "12,runs,pass,", "12,rest,50%,")
    graded = teacher.grade()
    assert graded["11"]["criteria"]["runs"]["reason"] == "The window shows no result."
    pages = [file.read_text() for file in sorted(teacher.grades.glob("feedback/*"))]
    for page in (*pages, *map(bytes.decode, teacher.returned().values())):
        said = page.rpartition("</style>")[2].partition("What you handed in")[0]
        assert "The marker found that your work" in said
        assert not re.search(r"\?|overridden|tkinter|Error|the student", said)
    assert "The window shows no result." in pages[0]


@pytest.mark.parametrize("status", ["pass", "50%"])
def test_a_comment_on_the_rest_is_said_once(teacher, status):
    teacher.download({"a_11_901_a.py": WINDOWED})
    teacher.decide(f"11,rest,{status},I played it.")
    teacher.grade()
    pages = [(teacher.grades / "feedback/11.html").read_bytes(), *teacher.returned().values()]
    assert [page.count(b"I played it.") for page in pages] == [1, 1]


def test_a_groups_mark_and_page_do_not_go_to_whoever_has_its_number(moodle):
    moodle.write({"export.csv": MOODLE.replace("Ann O'", "Bo ")})
    moodle.decide(*DECIDED)
    result = moodle.run()
    assert "matches no row: Ann ONeil (11)" in result.stderr
    assert "Left out of feedback.zip" in result.stderr
    assert (moodle.rows("gradebook.csv"), moodle.returned()) == ([], {})
    assert "no grading worksheet shows" in moodle.run("--forget", "--scheme=scheme.toml").stderr
    assert moodle.returned() == {}


def test_a_corrected_copy_is_played_and_left_as_it_is(moodle):
    moodle.write({"grades/corrected/12/z.py": RIGHT, "grades/corrected/11/.keep": ""})
    moodle.decide("12,style,pass,", "12,adjust,-1,A bracket.")
    ann, zoe = moodle.grade().values()
    assert (zoe["score"], zoe["corrected"], ann["corrected"]) == (19, True, False)
    assert (moodle.grades / "corrected/12/z.py").read_text() == RIGHT
    assert 'removed">-print(input(' in (moodle.grades / "feedback/12.html").read_text()
    assert "corrected copy" in (moodle.grades / "index.html").read_text()
    shutil.rmtree(moodle.grades / "corrected")
    assert moodle.scores()["12"] == 9


def test_a_change_of_scheme_is_named_once_and_the_scheme_names_no_one(moodle):
    moodle.download({"ann.py": RIGHT})
    options = ("--forget", '--weights={"runs": 5}')
    assert moodle.run(*options).stderr == (
        "parlour: warning: The scheme differs from the last run's: max_score was 20 and is now "
        '100; weights.runs was 20 and is now 5; by_hand.style.title was "It is easy to read" and '
        "is now not set; by_hand.style.weight was 100 and is now not set.\n"
    )
    assert moodle.rows() == []
    assert not (moodle.grades / "gradebook.csv").exists()
    assert moodle.run(*options).stderr == ""
    page = (moodle.grades / "scheme.html").read_text()
    assert "<strong>5.88</strong>" in page
    assert not re.search("Ann|Zoë|class.zip", page)


def test_rounded_rows_add_up_to_their_total(moodle):
    moodle.run("--forget", '--weights={"runs": 1, "game_end": 1, "outcome": 1}', "--max-score=20")
    for name in ("scheme.html", "feedback/11.html"):
        page = (moodle.grades / name).read_text()
        assert page.count("<strong>6.67</strong>") == 3
        assert re.search(r"Rounding</th><td[^>]*>\N{MINUS SIGN}0.01<", page)


@pytest.mark.parametrize(
    ("arguments", "files", "words"),
    [
        (["--max-score=10"], {}, "out of 20.00, but max_score is 10"),
        (["--gradebook=absent.csv"], {}, "absent.csv: No such file"),
        (["--gradebook=grades/gradebook.csv"], {}, "is among the results"),
        (["--gradebook=x.xls"], {"x.xls": MOODLE, "grades/gradebook.xls": ""}, "would be replaced"),
        (["--gradebook=y.csv"], {"y.csv": MOODLE.replace("nt 1", "nt 7")}, "another assignment's"),
        (["--forget", "--column=Grade"], {}, "needs --gradebook"),
        (["--scheme=export.csv"], {}, "export.csv, line 1: It is not TOML"),
        (["--python=export.csv"], {}, "--python: export.csv is not a program"),
        (["--one"], {}, "grades is a class's"),
    ],
)
def test_bad_input_changes_nothing(moodle, arguments, files, words):
    moodle.write(files)
    before = moodle.files()
    assert words in moodle.refusal("--again", *arguments)
    assert moodle.files() == before


@pytest.mark.parametrize(
    ("copies", "words"),
    [(["12.py", "12/a.py"], "holds two copies for 12"), (["99/a.py"], "99 is not named by an id")],
)
def test_a_copy_that_cannot_be_used_is_refused(moodle, copies, words):
    moodle.write({f"grades/corrected/{name}": RIGHT for name in copies})
    assert words in moodle.refusal()


@pytest.mark.parametrize("also", [[], ["--again"]])
def test_another_releases_record_is_played_again_with_a_note(moodle, also):
    def as_of_old(record):
        record["grader_version"] = "0.9"
        record["examination"]["criteria"]["runs"]["status"] = "fail"

    edit_records(moodle, as_of_old)
    for options in (also, []):
        ann, zoe = moodle.grade(*options).values()
        assert (ann["score"], zoe["notes"]) == (10, [])
        [note] = ann["notes"]
        assert "runs went from fail to pass. Its score would otherwise be 8 to 18." in note


def test_a_rest_row_keeps_what_it_settled_when_a_new_release_plays_again(teacher):
    def as_of_old(record):
        record["grader_version"] = "0.9"
        criteria = record["examination"]["criteria"]
        was = "needs_look" if criteria["outcome"]["status"] == "pass" else "pass"
        criteria["outcome"]["status"] = was

    teacher.download({"clear.py": RIGHT, "window.py": WINDOWED})
    teacher.run()
    edit_records(teacher, as_of_old)
    teacher.decide("clear,rest,50%,", "window,rest,pass,")
    for _ in range(2):
        assert teacher.scores() == {"clear": 70, "window": None}
    assert teacher.rows()[-1] == ["window", "outcome", "", ""]


def test_a_mark_that_moved_is_noted_where_the_id_has_changed_too(teacher):
    def as_of_old(record):
        del record["grader_version"]
        for name in ("game_end", "outcome"):
            record["examination"]["criteria"][name]["status"] = "needs_look"

    teacher.write({"class/3/a.py": RIGHT})  # Release 1.1.0 took the team's number for its id.
    teacher.run(path="class")
    edit_records(teacher, as_of_old)
    teacher.download({"team_3_106_9006_a.py": RIGHT})
    assert teacher.grade()["106"]["notes"] == [
        "This release played it again: game_end, outcome went from needs review to pass. "
        "Its score would otherwise be 20 to 100."
    ]


def test_a_record_that_lacks_a_criterion_is_played_again(moodle):
    moodle.decide(*DECIDED)
    edit_records(moodle, lambda record: record["examination"]["criteria"].pop("outcome"))
    assert moodle.scores()["11"] == 15.5


def test_an_override_follows_a_changed_id_and_an_unused_entry_is_listed(teacher):
    former = "1-9 - Ann Lee - Oct 3, 2026 905 AM"
    teacher.download({f"{former}/a.py": BROKEN, "register.pdf": "%PDF"})
    teacher.write({"grades/overrides.csv": f'{HEADER}"{former}",rest,50%,'})
    results = json.loads(teacher.run("--format=json").stdout)
    assert [(each["id"], each["score"]) for each in results["submissions"]] == [("1", 40)]
    [warning] = results["warnings"]
    assert warning.startswith("register.pdf")
    assert warning in (teacher.grades / "index.html").read_text()


def test_long_warnings_are_cut_short_in_the_terminal_and_whole_in_the_report(teacher):
    absent = "".join(f'"Absent, N{n}",{n},,,CS1,,,\n' for n in range(100, 3000))
    teacher.write({"x.csv": CANVAS + absent})
    teacher.download({"a_11_901_a.py": RIGHT, **{f"{n}.pdf": "%PDF" for n in range(9)}})
    result = teacher.run("--gradebook=x.csv", "--column=target", "--max-score=20")
    assert (len(result.stderr) < 1_500, "N2999" in result.stderr) == (True, False)
    assert "N2999" in (teacher.grades / "index.html").read_text()
    teacher.download({"a_11_901_a.py": RIGHT, **{f"{n}.pdf": "%PDF" for n in range(99)}})
    assert teacher.run().stderr.endswith("The report has 88 more.\n")


def test_another_python_brings_its_libraries_and_the_results_give_its_version(teacher):
    teacher.download({"ann.py": f"import course_tools\ncourse_tools.greet()\n{RIGHT}"})
    assert teacher.grade()["ann"]["verdict"] != "pass"
    venv.create(teacher.folder / "env", symlinks=True)
    write(
        next(teacher.folder.glob("env/lib/*/site-packages")), {"course_tools.py": "greet = print"}
    )
    version = f"Python {platform.python_version()}"
    for options in (["--python=env/bin/python"], []):
        ann = teacher.grade(*options)["ann"]
        assert (ann["verdict"], ann["language_version"]) == ("pass", version)
    for page in ("index.html", "feedback/ann.html"):
        assert version in (teacher.grades / page).read_text()


@pytest.mark.parametrize("how_many", [1, 2])
def test_other_rules_come_first_when_most_of_the_class_keeps_to_them(moodle, how_many):
    def with_other_rules(record):
        if how_many == 2 or record["examination"]["games"]:
            record["examination"]["other_rules"] = {"count": 4, "tolerance": 2}

    edit_records(moodle, with_other_rules)
    lines = moodle.run().stdout.splitlines()
    option = """--rules '{"count": 4, "tolerance": 2}'"""
    assert option in next(line for line in lines if line.startswith("Ann"))
    assert (lines[0].startswith("2 of the 2") and lines[0].endswith(option)) == (how_many == 2)
    page = (moodle.grades / "index.html").read_text()
    assert ("Check the rules first" in page.partition("<header>")[0]) == (how_many == 2)


@pytest.mark.parametrize("command", [["grade", "morra", "."], ["mark"]])
def test_on_windows_it_says_to_use_wsl(command):
    script = """if True:
        import sys, api.cli, shutil
        sys.modules.update(fcntl=None, termios=None)
        sys.platform = "win32"
        sys.exit(api.cli.main())"""
    result = subprocess.run(
        [sys.executable, "-c", script, *command], capture_output=True, text=True
    )
    [line] = result.stderr.splitlines()
    assert (result.returncode, "WSL" in line) == (2, True)
