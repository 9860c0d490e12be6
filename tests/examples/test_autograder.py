import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import PARLOUR, ROOT

FOLDER = ROOT / "examples/autograder"


@pytest.fixture
def grade(tmp_path):
    def run(*command, options=()):
        path = f"{Path(PARLOUR).parent}{os.pathsep}{os.environ['PATH']}"
        subprocess.run(
            [sys.executable, FOLDER / "grade.py", "--max-score=70", *options, "--", *command],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            check=True,
            timeout=120,
        )
        return json.loads((tmp_path / "results.json").read_text())

    return run


def seeded(program, *changes):
    """The program with its wording changed, and a new but repeatable seed for each run."""
    source = (FOLDER / program).read_text()
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    seed = "import os, random; os.mkdir(str(n := len(os.listdir()))); random.seed(n)"
    return sys.executable, "-c", f"{seed}\n{source}"


def failed(results):
    return [
        test["name"].partition(":")[0] for test in results["tests"] if test["status"] == "failed"
    ]


def test_a_right_program_earns_full_marks(grade):
    results = grade(*seeded("right_morra.py"))
    assert (results["score"], failed(results)) == (70, [])
    assert "joint_finish higher_or_play_on." in results["output"]


def test_a_wrong_program_loses_marks_for_its_bugs(grade):
    results = grade(*seeded("wrong_morra.py"))
    assert (results["score"], failed(results)) == (50, ["equal_fingers", "game_end"])
    assert "10 never came up" in results["output"]


def test_other_everyday_wordings_are_read(grade, tmp_path):
    changes = [
        ("Go again (y/n)? ", "Play again? (y/n) "),
        ("Odd or even? ", "Evens or odds? "),
        ("Enter a number from 1 to 10: ", "How many fingers against the computer? "),
        ("CPU picked", "Extra points: You 0\\nComputer chose:"),
        ("Points -> Player: {player} | CPU:", "Your score: {player}\\nComputer score:"),
    ]
    assert grade(*seeded("right_morra.py", *changes), options=["--games=10"])["score"] == 70
    assert "Evens or odds? [game 10] <" in (tmp_path / "results.log").read_text()


def test_a_game_abandoned_in_silence_does_not_pass(grade):
    changes = [("< 6 or player == cpu", "< 1"), ("won the match!", "says goodbye")]
    results = grade(*seeded("right_morra.py", *changes), options=["--games=3"])
    assert (results["score"], failed(results)) == (60, ["missing"])


def test_parlour_itself_passes(grade):
    assert grade("parlour", "play", "morra", "--seed=1", options=["--games=10"])["score"] == 70


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("input('Odds or evens? '); 1 / 0", "ZeroDivisionError"),
        ("import time; time.sleep(60)", "ran out of time"),
        ("while True: print('x' * 999)", "more than 1,000,000 characters"),
        ("print('Hello')", "without playing a game"),
        ("input('Odds or evens? ')\nwhile True: input('How many? ')", "fingers were not found"),
    ],
)
def test_a_program_that_cannot_be_played_is_a_result(grade, code, reason):
    patience = ["--patience=1"] if "sleep" in code else []
    results = grade(sys.executable, "-c", code, options=patience)
    assert results["score"] == 0
    assert reason in results["tests"][0]["output"]


def test_so_is_one_that_does_not_start(grade):
    assert "did not start" in grade("./no-such-program")["tests"][0]["output"]
