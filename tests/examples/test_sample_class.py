"""The README's class. Its right programs have the habits that mislead simpler graders."""

import json

import pytest

from tests.support.grader import needs_tools, not_passed, run_grade
from tests.support.processes import ROOT

pytestmark = [needs_tools, pytest.mark.slow(reason="builds and plays whole programs")]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    printed = run_grade(folder, "morra", ROOT / "examples/class").stdout
    return printed, json.loads((folder / "grades/grades.json").read_text())["submissions"]


def test_the_readme_shows_what_it_prints(run):
    assert f"```text\n{run[0]}```" in (ROOT / "README.md").read_text()


def test_its_marks(run):
    assert [each["score"] for each in run[1]] == [100, 85, 100, 75, 100, 90, 100, 0]


@pytest.mark.parametrize(
    ("index", "lost"),
    [
        pytest.param(0, {}, id="in a Java package"),
        pytest.param(1, {"game_end": "fail"}, id="plays on at six"),
        pytest.param(2, {}, id="with dialogs"),
        pytest.param(4, {}, id="with Node's readline and a number in its prompt"),
        pytest.param(5, {"outcome": "fail"}, id="gives a level finish to the computer"),
        pytest.param(6, {}, id="sleeps a second each round"),
    ],
)
def test_each_loses_what_it_broke_and_no_more(run, index, lost):
    assert not_passed(run[1][index]) == lost
