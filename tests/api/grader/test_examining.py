"""What the marker and the student are told of a submission that cannot simply be played."""

import re

import pytest

from api.grader import limits
from api.grader.examining import examine_submission
from api.grader.intake.submission import Submission
from api.grader.results.record import Task
from tests.support.grader import RIGHT, WRONG, needs_tools, write
from tests.support.platforms import cpp, java

pytestmark = needs_tools

TASK = Task("target-sum", {}, (), limits.PATIENCE_SECONDS, sandbox=True)
JAVAC = pytest.mark.slow(reason="compiles C++ or Java")


def examined(folder, files):
    return examine_submission(Submission.at(write(folder, files)), TASK)


@pytest.mark.parametrize(
    ("files", "status", "told", "marked"),
    [
        ({"a.pdf": "%PDF"}, "needs_look", "a.pdf, which is not a program.* Send your source", ""),
        ({"a.png": b"\x89PNG"}, "needs_look", "a.png, which is not a program", ""),
        ({"a.zip": "PK"}, "needs_look", "a.zip is not a zip that can be opened.* Send your", ""),
        ({"a.rar": "Rar!"}, "needs_look", "a.rar cannot be opened.* Send your source", ""),
        ({"a.py": "{\\rtf1 input("}, "needs_look", "saved as a document.* plain text", "Error"),
        ({"a.py": ""}, "fail", "is empty. Send your source", "a.py"),
        ({"a.py": "input()\nif 1\n"}, "fail", "does not compile: expected ':'", "SyntaxError"),
        ({"a.py": "prnt 'a' input("}, "fail", "does not compile", "SyntaxError"),
        ({"a.c": "int Main() {}"}, "fail", "`int Main` where it needs `int main", "int Main()"),
        (
            {"A.java": java().replace("void main", "void Main")},
            "fail",
            "has `void Main` where it needs `public static void main",
            "void Main",
        ),
        ({"A.java": "class A { void play() {} }"}, "needs_look", "has no `public static void", ""),
        (
            {"a.py": f"from players import ask{RIGHT}ask()"},
            "needs_look",
            "needs `players`, which is neither among the files handed in",
            "ModuleNotFoundError",
        ),
        (
            {"a.c": '#include "players.h"\nint main() { ask(); }'},
            "needs_look",
            "header `players.h`, which was not handed in",
            "undefined reference",
        ),
        pytest.param(
            {"A.java": java(end='Integer.parseint("1");')},
            "fail",
            r"does not compile: cannot find symbol: method parseint\(String\)",
            "error: cannot find symbol",
            marks=JAVAC,
        ),
        pytest.param(
            {"A.java": java(end="new Player().ask();")},
            "needs_look",
            "the class `Player`, which was not handed in",
            "error: cannot find symbol",
            marks=JAVAC,
        ),
        pytest.param(
            {"a.cpp": cpp(end='int winner = "Player 2 wins";')},
            "fail",
            "does not compile: invalid conversion",
            "error: invalid conversion",
            marks=JAVAC,
        ),
    ],
)
def test_the_student_is_told_the_cause_and_shown_its_line(tmp_path, files, status, told, marked):
    criteria = examined(tmp_path, files).examination.criteria
    assert criteria["runs"].status == status
    assert re.search(told, criteria["runs"].feedback)
    lines = [line.text for line in criteria["runs"].dialogue if line.marked]
    assert [marked in line for line in lines] == ([True] if marked else [])
    for judgement in criteria.values():
        assert re.search(r"\b[Yy]our?\b", judgement.feedback)
        assert not re.search(r"\?|student", judgement.feedback)


def test_the_machines_own_error_is_for_the_marker_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    runs = examined(tmp_path, {"a.js": "prompt()"}).examination.criteria["runs"]
    assert "`node` is not installed" in runs.reason
    assert runs.feedback.endswith("because of trouble on the grader's side.")


def test_between_a_version_that_plays_and_a_broken_one_the_marker_chooses(tmp_path):
    files = {"target_v1.py": RIGHT, "target_final.py": RIGHT.replace("else", "")}
    criteria = examined(tmp_path, files).examination.criteria
    assert {criteria[name].status for name in ("runs", "outcome")} == {"needs_look"}
    assert "target_final.py: It does not compile" in criteria["runs"].reason
    assert re.search("target_v1.py: .* target_final.py: Your program", criteria["runs"].feedback)
    assert [line for line in criteria["runs"].dialogue if line.marked and "Syntax" in line.text]


def test_another_exercise_that_is_broken_costs_nothing_and_the_one_judged_is_named(tmp_path):
    files = {"sums.py": RIGHT, "greeting.py": "name = input('Who are you? ')\nprint('Hi' name)"}
    runs = examined(tmp_path, files).examination.criteria["runs"]
    assert runs.status == "pass"
    assert runs.feedback.endswith("this is about sums.py.")


def test_a_fault_that_every_version_has_is_said_once(tmp_path):
    files = {"a.py": WRONG, "b.py": f"{WRONG}print('Bye')"}
    outcome = examined(tmp_path, files).examination.criteria["outcome"]
    assert (
        outcome
        == examined(tmp_path / "alone", {"a.py": files["b.py"]}).examination.criteria["outcome"]
    )
    assert outcome.status == "fail"
