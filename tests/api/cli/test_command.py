"""What holds for the command as a whole."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from api.settings import Settings
from tests.support.api import complaint, parlour
from tests.support.processes import PARLOUR, environment

FAILING_CHECK = json.dumps({"games": [{"rounds": [{"dice": [1, 2], "health": 5}]}]})
SERVER = {"alembic", "anyio", "asyncio", "fastapi", "httpx", "sqlite3", "starlette", "uvicorn"}
GRADER = {"api.grader.launch", "jinja2", "psutil", "rich", "yaml"}

needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def in_a_shell(line, input=FAILING_CHECK, **variables):
    return subprocess.run(
        ["sh", "-c", f'"$0" {line}', PARLOUR],
        input=input,
        env=environment({}) | variables,
        capture_output=True,
        text=True,
        timeout=60,
    )


def modules_loaded_by(line):
    log = in_a_shell(line, PYTHONVERBOSE="1").stderr
    return set(re.findall(r"^import '([\w.]+)'", log, re.MULTILINE))


def test_the_version_loads_no_library_and_no_game():
    loaded = modules_loaded_by("--version")
    assert "api.cli" in loaded
    assert not loaded & {*SERVER, *GRADER, "pydantic", "domain.game"}
    assert re.fullmatch(r"parlour \d+\.\d+\.\d+\n", parlour("--version").stdout)


def test_a_check_loads_only_the_rules_and_the_checking_of_its_game():
    loaded = modules_loaded_by("check dice-health -")
    assert "domain.games.dice_health.checking" in loaded
    unused = {"domain.games.morra.rules", "domain.check.cases", "domain.odds", "domain.views"}
    assert not loaded & {*SERVER, *GRADER, *unused}


def test_the_help_names_every_setting():
    named = set(re.findall(r"PARLOUR_(\w+)", parlour("--help").stdout))
    assert named >= {name.upper() for name in Settings.model_fields}


@needs_a_full_disk
@pytest.mark.parametrize("unbuffered", ["", "1"], ids=["buffered", "unbuffered"])
@pytest.mark.parametrize(
    "line", ["--version", "check dice-health -", "cases target-sum", "play target-sum --url={}"]
)
def test_output_that_meets_a_full_disk_is_one_line_and_status_2(server, line, unbuffered):
    result = in_a_shell(f"{line.format(server.url)} >/dev/full", PYTHONUNBUFFERED=unbuffered)
    assert complaint(result) == "Cannot write the output: No space left on device."


@needs_a_full_disk
def test_the_status_is_2_even_when_the_complaint_cannot_be_written():
    assert in_a_shell("check dice-health -").returncode == 1
    assert in_a_shell("check dice-health - >/dev/full 2>&1").returncode == 2


@pytest.mark.parametrize("redirection", ["<&-", "0>/dev/null"], ids=["closed", "unreadable"])
def test_an_input_that_cannot_be_read_has_ended(server, redirection):
    result = in_a_shell(f"play target-sum --url={server.url} {redirection}")
    assert complaint(result) == "The input ended before the game did."
    assert complaint(in_a_shell(f"check morra - {redirection}")).startswith("standard input: ")


def test_with_its_output_closed_a_check_still_gives_its_status():
    result = in_a_shell("check dice-health - >&-")
    assert (result.returncode, result.stderr) == (1, "")


def test_nothing_that_the_server_loads_is_missing_on_windows():
    """The modules are hidden, as this cannot run on Windows. psutil has its own code for that."""
    hide = "sys.modules.update(dict.fromkeys('fcntl pwd resource termios uvloop'.split()))"
    program = f"import psutil, sys; {hide}; import api.cli.serve, api.cli.play, api.app"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
