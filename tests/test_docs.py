"""An example in the docs is a shell block followed at once by a text block with its output."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import PARLOUR, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = re.compile(r"^```sh\n([^`]*)```\n```text\n([^`]*)```", re.MULTILINE)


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


def test_every_link_leads_to_a_file():
    links = [
        page.parent / (to.partition("#")[0] or page.name)
        for page in PAGES
        for to in re.findall(r"]\((.+?)\)", page.read_text())
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
