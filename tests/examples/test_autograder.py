import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.grader import run_grade, write
from tests.support.processes import PARLOUR, ROOT

FOLDER = ROOT / "examples/autograder"
RIGHT = (FOLDER / "right_morra.py").read_text()


@pytest.fixture
def grade(tmp_path):
    """Gradescope's results for the program that a command starts."""

    def run(*command, options=()):
        (tmp_path / "submission").mkdir(exist_ok=True)
        options = ["--one", "--no-sandbox", "--format=gradescope", "--max-score=70", *options]
        result = run_grade(tmp_path, "morra", "submission", *options, "--", *command)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return run


def failed(results):
    names = (test["name"] for test in results["tests"] if test.get("status") == "failed")
    return [name.partition(":")[0] for name in names]


def changed(*changes):
    source = RIGHT
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    return sys.executable, "-c", source


def test_a_right_program_earns_full_marks(grade, tmp_path):
    write(tmp_path, {"submission/morra.py": RIGHT.encode()})
    results = grade(sys.executable, "morra.py")
    assert (results["score"], failed(results)) == (70, [])


def test_the_right_program_refuses_0_and_11():
    command = [sys.executable, FOLDER / "right_morra.py"]
    printed = subprocess.run(command, input="odd\n0\n11\n", capture_output=True, text=True).stdout
    assert printed.count("not allowed") == 2
    assert "CPU picked" not in printed


def test_a_wrong_program_loses_marks_for_its_bugs(grade):
    results = grade(sys.executable, FOLDER / "wrong_morra.py")
    assert failed(results) == ["range", "equal_fingers", "game_end", "round_history", "tally"]
    assert results["score"] == 35


def test_colours_a_title_a_pause_and_a_goodbye_cost_nothing(grade):
    opening = "import sys, time\nprint('Morra:')\ntime.sleep(5)\nhistory = ["
    command = changed(
        ("history = [", opening),
        ('"CPU picked"', r'"\033[1;31mCPU\033[0m picked"'),
        ('{entry}")\n', '{entry}")\nsys.exit("Goodbye")'),
    )
    assert grade(*command)["score"] == 70


@pytest.mark.slow(reason="starts the command many times")
def test_parlour_itself_passes(grade):
    assert grade(PARLOUR, "play", "morra")["score"] == 70


@pytest.mark.parametrize(
    ("code", "options", "reason"),
    [
        ("1 / 0", [], "ZeroDivisionError"),
        ("while True: pass", ["--patience=0.5"], "still busy"),
        ("while True: print('x' * 999)", [], "loop for ever"),
    ],
)
def test_a_program_that_cannot_be_played_is_a_result(grade, code, options, reason):
    results = grade(sys.executable, "-c", code, options=options)
    assert results["score"] == 0
    assert reason in results["tests"][0]["output"]


def test_so_is_one_that_does_not_start(grade):
    assert "could not be checked" in grade("./no-such-program")["tests"][0]["output"]


def test_gradescopes_script_writes_its_results(tmp_path):
    for folder in ("source/venv/bin", "submission", "results"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "source/venv/bin/parlour").symlink_to(PARLOUR)
    shutil.copy(FOLDER / "right_morra.py", tmp_path / "submission")
    subprocess.run([shutil.copy(FOLDER / "run_autograder", tmp_path)], check=True)
    assert json.loads((tmp_path / "results/results.json").read_text())["score"] == 100


def test_it_writes_some_before_gradescopes_time_is_up(tmp_path):
    script = (FOLDER / "run_autograder").read_text().replace("timeout 540", "timeout 0.1")
    files = {"run": script, "source/venv/bin/parlour": "#!/bin/sh\nsleep 60", "results/log": ""}
    (write(tmp_path, files) / "source/venv/bin/parlour").chmod(0o755)
    subprocess.run(["bash", tmp_path / "run"], check=True, env={**os.environ, "TMPDIR": tmp_path})
    assert "waits for a person" in (tmp_path / "results/results.json").read_text()
