"""An example in the docs is a shell block followed at once by a text block with its output."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import PARLOUR, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = re.compile(r"^```sh\n([^`]*)```\n```text\n([^`]*)```", re.MULTILINE)
LINK = re.compile(r"]\(([^#)]*)#?(.*?)\)")


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/check.md"])
def test_the_examples_print_what_the_page_says(server, page):
    commands, outputs = zip(*EXAMPLE.findall((ROOT / page).read_text()), strict=True)
    result = subprocess.run(
        ["bash", "-c", "".join(commands).replace("http://127.0.0.1:8000", server.url)],
        env={**os.environ, "PATH": f"{Path(PARLOUR).parent}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )
    assert (result.stdout, result.stderr) == ("".join(outputs), "")


def test_the_service_is_an_oracle_for_a_students_function(server, tmp_path):
    [test] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    (tmp_path / "test_morra.py").write_text(test.replace("http://127.0.0.1:8000", server.url))
    (tmp_path / "morra.py").write_text(
        "def points(side, human, computer):\n"
        "    return 2 * ((human + computer) % 2 == (side == 'odds')) + (human >= computer)"
    )
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no"]
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    # The function is wrong only where both show the same fingers.
    assert re.findall(r"FAILED .*?\[(.*?)]", result.stdout) == ["1-1", "2-2", "10-10"]
    assert "3 failed, 27 passed" in result.stdout


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_links_to_every_page():
    linked = {ROOT / path for path, _ in LINK.findall(PAGES[0].read_text())}
    assert linked >= set(PAGES[1:])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in LINK.findall(page.read_text()):
        target = page.parent / (path or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)
