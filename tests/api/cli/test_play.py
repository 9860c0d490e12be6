import signal
from functools import partial
from pathlib import Path

import pexpect
import pytest

from tests.support.api import complaint, parlour
from tests.support.processes import PARLOUR, free_port

TRANSCRIPTS = Path(__file__).with_name("transcripts")
FIVE_NUMBERS = "Player 1, enter a number: " + "Player 2, enter a number: " * 5


def on_a_terminal(*arguments):
    """Ctrl-C works even if these tests run as a background job, which inherits it ignored."""
    restore = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return pexpect.spawn(
        PARLOUR, ["play", *arguments], encoding="utf-8", timeout=60, preexec_fn=restore
    )


@pytest.mark.parametrize("file", sorted(TRANSCRIPTS.iterdir()), ids=lambda file: file.stem)
def test_transcript(server, file):
    """A transcript's first line is its command, and what the player types is in «»."""
    command, _, dialogue = file.read_text().partition("\n")
    parts = dialogue.replace("»\n", "«").split("«")
    typed = "".join(f"{answer}\n" for answer in parts[1::2])
    result = parlour(*command.split()[2:], "--url", server.url, input=typed)
    assert (result.stdout, result.stderr, result.returncode) == ("".join(parts[::2]), "", 0)


def test_with_no_url_it_plays_in_its_own_process_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    result = parlour("play", "target-sum", input="50\n10\n10\n20\n5\n7\n", cwd=tmp_path)
    assert (result.stdout, result.stderr) == (f"{FIVE_NUMBERS}Player 2 wins\n", "")
    assert list(tmp_path.iterdir()) == []


def test_a_terminal_does_not_echo_the_target_and_ctrl_c_ends_cleanly():
    with on_a_terminal("target-sum") as child:
        child.expect_exact("Player 1, enter a number: ")
        child.sendline("47")
        child.expect_exact("Player 2, enter a number: ")
        assert child.before.strip() == ""
        child.sendline("12")
        child.expect_exact("12\r\nPlayer 2, enter a number: ")
        child.sendintr()
        assert "Traceback" not in child.read()
    assert child.exitstatus == 130


def test_the_end_of_input_ends_cleanly(server):
    result = parlour("play", "morra", "--url", server.url, input="odds\n")
    assert complaint(result) == "The input ended before the game did."
    result = parlour("play", "morra", "--seed=1", "--url", server.url, input="evens\n7\n2\n9\n")
    assert (result.returncode, "Game 1, as evens" in result.stdout) == (0, True)


def test_a_server_that_is_not_there_or_is_not_parlour(server):
    url = f"http://127.0.0.1:{free_port()}"
    assert complaint(parlour("play", "morra", "--url", url)).startswith(
        f"Cannot reach Parlour at {url}"
    )
    assert "no such port" in complaint(parlour("play", "morra", "--url", "127.0.0.1:99999"))
    assert "No route" in complaint(parlour("play", "morra", "--url", f"{server.url}/nope"))


def test_a_bad_seed_is_not_blamed_on_the_player(server):
    result = parlour("play", "morra", "--seed=", "--url", server.url, input="odds\n")
    assert complaint(result).startswith("seed must be")
    assert "takes no --seed" in complaint(parlour("play", "target-sum", "--seed=1"))
