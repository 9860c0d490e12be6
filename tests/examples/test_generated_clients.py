"""The commands that docs/api.md gives for Java and Python, run against a real server."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.grader import RIGHT, write
from tests.support.processes import ROOT
from tests.support.uploads import KEY

MIME = Path("/usr/share/java/httpmime.jar")
GENERATORS = ROOT / ".venv/generators/bin"
QUICK_JAVA = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
JAVA_OUTPUT = [
    "Morra Odds and Evens",
    "Game: human_wins, 10 to 2",
    "The game is over and its result is kept.",
    "Check: fail",
    "dice: {min=1, max=6}, not [7, 1]",
    "kind: doubles, not even",
    "health: 4, not 1",
    "can_tie: false, not true",
    "outcome: null, not win",
    "Room: Host wins",
]

pytestmark = [
    pytest.mark.skipif(not GENERATORS.is_dir(), reason="run scripts/install-generators first"),
    pytest.mark.slow(reason="generates and compiles clients"),
]


def run(command, folder):
    result = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **QUICK_JAVA, "PATH": f"{GENERATORS}{os.pathsep}{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    assert result.returncode == 0, result.stdout[-5000:]
    return result.stdout


def follow_the_docs(language, server, folder):
    page = (ROOT / "docs/api.md").read_text()
    [commands] = re.findall(rf"### {language}\n\n```sh\npip install .*\n([^`]*)```", page)
    shutil.copytree(ROOT / "examples" / language.lower(), folder / "examples" / language.lower())
    return run(["sh", "-ec", commands.replace("http://127.0.0.1:8000", server.url)], folder)


def upload_with(command, grading_server, folder):
    write(folder, {"main.py": "import sums", "sums.py": RIGHT})
    return run([*command, grading_server.url, KEY, "main.py", "sums.py"], folder).splitlines()[-1]


@pytest.mark.skipif(
    not (shutil.which("javac") and MIME.exists()), reason="needs a JDK and httpmime"
)
def test_a_java_client_compiles_plays_and_uploads(server, grading_server, tmp_path):
    output = follow_the_docs("Java", server, tmp_path)
    assert "] ERROR " not in output
    assert output.splitlines()[-10:] == JAVA_OUTPUT
    # That compiled only the classes that the example reaches.
    [jar] = GENERATORS.parent.rglob("openapi-generator.jar")
    sources = (tmp_path / "java-client/src/main").rglob("*.java")
    classes = f"{jar}:{MIME}:classes"
    run(["javac", "-proc:none", "-cp", classes, "-d", "classes", *sources], tmp_path)
    assert upload_with(["java", "-cp", classes, "Upload"], grading_server, tmp_path) == "pass: 100"


def test_a_python_client_is_complete_passes_mypy_plays_and_uploads(
    server, grading_server, tmp_path
):
    assert follow_the_docs("Python", server, tmp_path).splitlines()[1:] == [
        "Game: human_wins, 10 to 2",
        "The game is over and its result is kept.",
        "Check: fail",
        "dice: Range(min_=1, max_=6, additional_properties={}), not [7, 1]",
        "kind: doubles, not even",
        "health: 4, not 1",
        "can_tie: False, not True",
        "outcome: None, not win",
        "Room: Host wins",
    ]
    example = ["env", "PYTHONPATH=.", "python", "examples/python/upload.py"]
    assert upload_with(example, grading_server, tmp_path) == "pass: 100"
    mypy = [sys.executable, "-m", "mypy", "--python-executable", GENERATORS / "python"]
    # The generator's own client.py has type errors, whatever the description.
    checked = ["examples/python", "parlour_client/api", "parlour_client/models"]
    run([*mypy, "--follow-imports=silent", *checked], tmp_path)
