import shutil
import subprocess

import pytest

from tests.support.processes import ROOT

FOLDER = ROOT / "examples/typescript"


@pytest.mark.skipif(
    not (shutil.which("npm") and (FOLDER / "node_modules").is_dir()),
    reason="run npm install in examples/typescript first",
)
def test_a_strict_client_compiles_against_generated_types_and_plays(server):
    def npm(*arguments):
        result = subprocess.run(
            ["npm", "--silent", *arguments], cwd=FOLDER, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    npm("run", "build")
    assert npm("start", "--", server.url) == "Morra: human_wins, 9 to 6\n"
