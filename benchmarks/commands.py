"""How long the command takes to start."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from tests.support.processes import PARLOUR

REPEATS = 15

_ONE_GAME = b"""{"games": [{"side": "odds", "rounds": [
    {"human_fingers": 3, "computer_fingers": 4, "winner": "human"}]}]}"""


def start() -> None:
    commands = {
        "Python alone": [sys.executable, "-c", ""],
        "parlour --version": [PARLOUR, "--version"],
        "parlour check, of one round": [PARLOUR, "check", "morra", "-"],
    }
    for label, command in commands.items():
        print(f"{label}: {median(_ms(command) for _ in range(REPEATS)):.0f} ms")


def _ms(command: list[str]) -> float:
    started = perf_counter()
    subprocess.run(command, input=_ONE_GAME, capture_output=True, check=True)
    return 1000 * (perf_counter() - started)
