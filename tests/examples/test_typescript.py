"""The tools from npm: TypeScript's generator and compiler, and Redocly's linter."""

import json
import os
import subprocess

import pytest

from tests.support.description import CURRENT_FILE
from tests.support.grader import RIGHT, write
from tests.support.processes import ROOT
from tests.support.uploads import KEY

FOLDER = ROOT / "examples/typescript"
TOOLS = FOLDER / "node_modules/.bin"
OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}

pytestmark = [
    pytest.mark.skipif(
        not (TOOLS / "redocly").exists(), reason="run scripts/install-generators first"
    ),
    pytest.mark.slow(reason="generates and compiles clients"),
]


def run(*command, cwd=FOLDER):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | OFFLINE, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_a_strict_client_compiles_against_generated_types_plays_and_uploads(
    server, grading_server, tmp_path
):
    run("npm", "--silent", "run", "build")
    assert run("npm", "--silent", "start", "--", server.url) == "Morra: human_wins, 9 to 6\n"
    program = write(tmp_path, {"sums.py": RIGHT}) / "sums.py"
    assert run("node", "dist/upload.js", grading_server.url, KEY, program) == "pass: 100\n"


def test_redocly_finds_no_error_and_no_example_that_breaks_its_schema():
    report = json.loads(run(TOOLS / "redocly", "lint", "--format=json", CURRENT_FILE))
    warned_of = {problem["location"][0]["pointer"] for problem in report["problems"]}
    # There is no licence to name, and the form's `max_score` must start empty in /docs.
    empty = "#/components/schemas/GradeRequest/properties/max_score/examples/0"
    assert warned_of == {"#/info", empty}
