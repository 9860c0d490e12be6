"""`parlour grade`, from the command line to the files that it writes."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pexpect
import pytest

from tests.support.grader import (
    BROKEN,
    RIGHT,
    WINDOWED,
    WRONG,
    graded,
    needs_tools,
    not_passed,
    rows,
    run_grade,
    write,
    zipped,
)
from tests.support.marking import HEADER, Teacher
from tests.support.processes import PARLOUR, heed_ctrl_c, wait_until

pytestmark = needs_tools

CLASS = {"right.py": RIGHT, "wrong/a.py": WRONG, "broken.py": BROKEN, "window.py": WINDOWED}
GAME = ("target-sum", "class")


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    write(folder / "class", CLASS)
    return folder, run_grade(folder, *GAME)


@pytest.fixture
def folder(first_run, tmp_path):
    """A class that has been graded once."""
    shutil.copytree(first_run[0], tmp_path, dirs_exist_ok=True)
    return tmp_path


def records(folder):
    """Each is written when its submission is played."""
    return {(file.name, file.stat().st_mtime_ns) for file in folder.glob("grades/.*/records/*")}


def test_it_ends_with_a_line_for_each_submission(first_run):
    _, result = first_run
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "broken      0  final  lost marks on runs",
        "right     100  final",
        "window      0  needs review  100 undecided: every criterion",
        "wrong      40  final  lost marks on outcome",
        "",
        "4 submissions: 3 final, 1 needs review.",
        "Final marks run from 0 to 100. The median is 40.",
        "To finish, run `parlour mark grades`, or fill in grades/overrides.csv and run this again.",
        "Report: grades/index.html",
    ]


def test_the_results(folder):
    assert [row[:7] for row in rows(folder / "grades/grades.csv")] == [
        ["id", "name", "score", "verdict", "runs", "game_end", "outcome"],
        ["broken", "broken", "0", "fail", "fail", "skipped", "skipped"],
        ["right", "right", "100", "pass", "pass", "pass", "pass"],
        ["window", "window", "", "needs_look", "needs_look", "needs_look", "needs_look"],
        ["wrong", "wrong", "40", "fail", "pass", "pass", "fail"],
    ]
    assert rows(folder / "grades/overrides.csv")[1:] == [["window", "rest", "", ""]]
    results = json.loads((folder / "grades/grades.json").read_text())
    assert (results["game"], results["max_score"]) == ("target-sum", 100)
    window = results["submissions"][2]
    assert (window["language"], window["score"], window["undecided"]) == ("python", 0, 100)
    assert len(list((folder / "class").rglob("*"))) == 5


def test_weights_and_overrides_apply_with_nothing_played(folder):
    before = records(folder)
    typed = f"{HEADER}window,runs,Pass,It works.\nwindow,outcome,fail,\nbroken,runs,pass,\n"
    (folder / "grades/overrides.csv").write_text(typed.replace(",", ";"), "utf-8-sig")
    results = Teacher(folder).grade('--weights={"outcome": 0}', "--max-score=10", path="class")
    assert records(folder) == before
    assert {
        each["id"]: (each["verdict"], each["score"], each["undecided"]) for each in results.values()
    } == {
        "broken": ("needs_look", 5, 5),
        "right": ("pass", 10, 0),
        "window": ("needs_look", 5, 5),
        "wrong": ("pass", 10, 0),
    }
    assert results["window"]["criteria"]["runs"]["reason"] == "It works."
    asked = "broken,game_end,,\nwindow,game_end,,\n"
    assert (folder / "grades/overrides.csv").read_text("utf-8-sig") == (typed + asked).replace(
        ",", ";"
    )


def test_failing_one_hidden_criterion_does_not_decide_the_others(folder):
    typed = f"{HEADER}broken,runs,pass,\nbroken,outcome,fail,\n"
    (folder / "grades/overrides.csv").write_text(typed)
    broken = Teacher(folder).grade(path="class")["broken"]
    assert not_passed(broken) == {"game_end": "needs_look", "outcome": "fail"}
    assert ["broken", "game_end", "", ""] in rows(folder / "grades/overrides.csv")


def test_only_what_changed_is_played_and_its_decisions_wait(folder):
    before = records(folder)
    (folder / "grades/overrides.csv").write_text(f"{HEADER}wrong,outcome,fail,\nright,runs,pass,")
    write(folder / "class", {"wrong/a.py": RIGHT})
    (folder / "class/broken.py").unlink()
    assert "wrong     100  new work  keep or drop" in Teacher(folder).run(path="class").stdout
    assert len(records(folder) - before) == 1
    assert not (folder / "grades/feedback/broken.html").exists()


@pytest.mark.slow(reason="starts the command many times")
@pytest.mark.parametrize("option", ["--again", '--rules={"tolerance": 2}'])
def test_all_are_played_again_on_request_or_under_other_rules(folder, option):
    before = records(folder)
    results = graded(folder, *GAME, option)
    assert len(records(folder) - before) == 4
    assert results["wrong"]["verdict"] == ("fail" if option == "--again" else "pass")


@pytest.mark.slow(reason="starts the command many times")
@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_no_results_and_resumes(folder, interruption):
    before = records(folder)
    write(folder, {"class/a.py": RIGHT, "class/z.py": "while True: pass", "tmp/.keep": ""})
    command = [PARLOUR, "grade", *GAME, "--jobs=1", "--patience=10"]
    environment = os.environ | {"TMPDIR": str(folder / "tmp")}
    with subprocess.Popen(command, cwd=folder, env=environment, preexec_fn=heed_ctrl_c) as grader:
        wait_until(lambda: list(folder.glob("tmp/*/*/source/z.py")))
        assert "Another run" in run_grade(folder, *GAME).stderr
        grader.send_signal(interruption)
    assert grader.returncode == 128 + interruption
    assert [file.name for file in folder.glob("grades/[!.]*") if file.is_file()] == [
        "overrides.csv"
    ]
    assert list(folder.glob("grades/feedback/*")) == list(folder.glob("tmp/parlour*")) == []
    assert len((kept := records(folder)) - before) == 1
    (folder / "class/z.py").unlink()
    assert graded(folder, *GAME)["a"]["verdict"] == "pass"
    assert records(folder) == kept


@pytest.mark.slow(reason="starts the command many times")
@pytest.mark.parametrize(
    ("fault", "words"), [("1 / 0", "ZeroDivisionError"), ("os._exit(9)", "status 9")]
)
def test_a_submission_that_makes_the_grader_fail_needs_a_look(folder, fault, words):
    script = f"""if True:
        import os, sys
        from api.cli import main
        from api.grader.assignment import Assignment
        examine = Assignment.examine
        def faulty(self, rules, program):
            is_right = "right" in program.how.manual_command
            return {fault} if is_right else examine(self, rules, program)
        Assignment.examine = faulty
        sys.exit(main())"""
    command = [sys.executable, "-c", script, "grade", *GAME, "--again", "--format=json"]
    _, right, _, wrong = json.loads(subprocess.check_output(command, cwd=folder))["submissions"]
    assert (right["verdict"], right["undecided"], wrong["score"]) == ("needs_look", 100, 40)
    assert words in right["criteria"]["runs"]["reason"]
    assert graded(folder, *GAME)["right"]["verdict"] == "pass"


def test_of_several_programs_only_what_they_agree_on_is_decided(tmp_path):
    files = {"s1/a.py": RIGHT, "s1/b.py": WRONG, "s2/a.py": RIGHT, "s2/hello.py": "input('Name?')"}
    write(tmp_path / "class", files)
    results = Teacher(tmp_path).grade(path="class")
    assert not_passed(results["s1"]) == {"outcome": "needs_look"}
    assert not_passed(results["s2"]) == {}
    assert "The marks are for a.py" in results["s2"]["notes"][0]


def test_a_zip_from_canvas(tmp_path):
    work = zipped(tmp_path / "work.zip", {"src/a.py": RIGHT}).read_bytes()
    zipped(tmp_path / "class.zip", {"sa_11_91_work-1.zip": work, "sb_LATE_12_92_b.zip": work[:40]})
    results = Teacher(tmp_path).grade()
    assert [(each["name"], each["verdict"]) for each in results.values()] == [
        ("sa", "pass"),
        ("sb", "needs_look"),
    ]


@pytest.mark.slow(reason="starts the command many times")
@pytest.mark.parametrize("output", ["grades", "marks/week 1"])
def test_the_class_may_be_the_current_folder(tmp_path, output):
    write(tmp_path, {"right.py": RIGHT})
    for _ in range(2):
        assert list(graded(tmp_path, "target-sum", ".", "--output", output)) == ["right"]


@pytest.mark.slow(reason="starts the command many times")
@pytest.mark.parametrize(
    "arguments",
    [
        ["work"],
        ["work/main.py"],
        ["work", "--", "python3", "main.py"],
        ["work", "--", sys.executable, "work/main.py"],
        ["work", "--no-sandbox", "--", "sh", "-c", f"{sys.executable} main.py"],
    ],
)
def test_one_submission_for_gradescope(tmp_path, arguments):
    write(tmp_path, {"work/main.py": WRONG})
    options = ("--one", "--format=gradescope", "--max-score=20")
    results = json.loads(run_grade(tmp_path, "target-sum", *options, *arguments).stdout)
    assert results["score"] == 8
    tests = [(test["score"], test["max_score"], test["status"]) for test in results["tests"][:3]]
    assert tests == [(4, 4, "passed"), (4, 4, "passed"), (0, 12, "failed")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["absent"], "absent: No such file"),
        (["class", "--format=gradescope"], "needs --one"),
        (["class", "--", "python3"], "needs --one"),
        (["class", '--rules={"tolerance": -1}'], "rules.tolerance must"),
        (["class", '--weights={"tally": 1}'], "tally is not a criterion"),
        (["class", '--weights={"runs": true}'], "runs must be a number"),
        (["class", '--weights={"runs": 0, "game_end": 0, "outcome": 0}'], "one criterion count"),
        (["class", "--weights=[]"], "JSON object"),
        (["class", "--output=class"], "must not be the folder"),
        (["class", "--output=class/wrong"], "holds files that are to be graded"),
        (["class", "--output=site"], "site/index.html would be replaced"),
        (["class", "--output=site/index.html"], "Not a directory"),
        (["class"], "line 2: The status must be"),
    ],
)
def test_bad_usage_changes_nothing(folder, arguments, words):
    write(folder, {"site/index.html": "mine", "grades/overrides.csv": f"{HEADER}right,runs,ok"})
    before = {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    assert words in Teacher(folder).refusal(*arguments[1:], path=arguments[0])
    assert {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()} == before


def test_with_no_sandbox_to_be_had_nothing_is_run(tmp_path):
    write(tmp_path, {"class/a.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    result = run_grade(tmp_path, *GAME, env={"PATH": str(tmp_path)})
    assert result.returncode == 2
    assert "apt install bubblewrap" in result.stderr
    assert not (tmp_path / "ran").exists()


def test_a_missing_compiler_needs_a_look_until_it_is_installed(tmp_path):
    write(tmp_path, {"class/a.c": "int main() { return x; }"})
    [first] = graded(tmp_path, *GAME, "--no-sandbox", env={"PATH": str(tmp_path)}).values()
    assert first["verdict"] == "needs_look"
    assert "`gcc` is not installed" in first["criteria"]["runs"]["reason"]
    assert graded(tmp_path, *GAME)["a"]["criteria"]["runs"]["reason"].startswith(
        "It does not compile"
    )


def test_a_terminal_is_shown_progress_but_not_a_names_escape_codes(tmp_path):
    write(tmp_path, {"class/=1+1\x1b]0;title\x07[red].py": BROKEN})
    shown = pexpect.run(
        f"{PARLOUR} grade target-sum class",
        cwd=tmp_path,
        env=os.environ | {"TERM": "xterm"},
        timeout=120,
    ).decode()
    assert "Playing" in shown
    assert "=1+1[red] " in shown
    assert "\x1b]0" not in shown
    assert rows(tmp_path / "grades/grades.csv")[1][:2] == ["'=1+1[red]"] * 2


def test_grading_does_not_load_the_server():
    script = (
        "import sys, api.cli.grade; print({'fastapi', 'uvicorn', 'alembic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]) == b"set()\n"
