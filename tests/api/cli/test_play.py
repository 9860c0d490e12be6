import subprocess
from pathlib import Path

import pexpect
import psutil
import pytest

from tests.support.api import complaint, parlour
from tests.support.processes import PARLOUR, free_port, heed_ctrl_c, wait_until

TRANSCRIPTS = Path(__file__).with_name("transcripts")
FIVE_NUMBERS = "Player 1, enter a number: " + "Player 2, enter a number: " * 5


def on_a_terminal(*arguments):
    return pexpect.spawn(
        PARLOUR, ["play", *arguments], encoding="utf-8", timeout=60, preexec_fn=heed_ctrl_c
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
        # Python misses a signal that comes between its prompt and its read, until the next key.
        wait_until(lambda: psutil.Process(child.pid).status() == psutil.STATUS_SLEEPING)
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


@pytest.mark.parametrize(
    ("game", "rules", "typed", "shown"),
    [
        ("morra", '{"winning_score": 1}', "odds\n1\ny\nevens\n1\nn\n", "Game 2, as evens"),
        ("dice-health", '{"doubles_change": 9}', "n\n", "Doubles add 9,"),
        ("dice-health", '{"even_change": 7}', "n\n", "Health: 7."),
        ("target-sum", '{"tolerance": 45}', "50\n1\n1\n1\n1\n2\n", "Player 2 wins"),
    ],
)
def test_it_plays_by_other_rules(server, game, rules, typed, shown):
    seed = [] if game == "target-sum" else ["--seed=7"]
    result = parlour("play", game, "--rules", rules, *seed, "--url", server.url, input=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert shown in result.stdout


def test_bad_rules_are_named_before_any_question():
    result = parlour("play", "morra", "--rules", '{"winning_score": 0}')
    assert complaint(result) == "--rules: winning_score must be a whole number from 1 to 100."
    assert result.stdout == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_piped_answers_are_read_as_windows_saves_them(server, encoding):
    typed = "50\r\n10\r\n10\r\n20\r\n5\r\n7".encode(encoding)
    command = [PARLOUR, "play", "target-sum", "--url", server.url]
    result = subprocess.run(command, input=typed, capture_output=True, timeout=60)
    assert (result.stdout.decode(), result.stderr) == (f"{FIVE_NUMBERS}Player 2 wins\n", b"")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_proxy_in_the_environment_is_not_used_for_this_machine(server, monkeypatch, host):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("all_proxy", f"socks4://127.0.0.1:{free_port()}")
    url = server.url.replace("127.0.0.1", host)
    result = parlour("play", "dice-health", "--seed=7", "--url", url, input="n\n")
    assert (result.returncode, result.stderr) == (0, "")
