"""How long `parlour grade` takes over a class, and how much memory it needs."""

import json
import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from tests.support.processes import PARLOUR, ROOT

# Two for the console and two with dialogs. The last of those goes wrong only in a rare finish.
JAVA_PROGRAMS = [ROOT / "examples/class" / name for name in ("s1", "s7", "s3", "s6")]
# It is quick to play, and its fault puts a dialogue in each record and on each page.
SMALL_PROGRAM = """
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int target, number, total = 0;
    printf("Player 1, enter the target (1-100): ");
    scanf("%d", &target);
    for (int i = 0; i < 5; i++) {
        printf("Player 2, enter a number: ");
        scanf("%d", &number);
        total += number;
    }
    puts(abs(total - target) < 3 ? "Player 2 wins!" : "Player 1 wins!");
}
"""


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the grader's main process, which is the one that knows the whole class."""
    verdicts: Counter[str]


def grading() -> None:
    with TemporaryDirectory() as folder:
        copy_class(JAVA_PROGRAMS, 60, Path(folder))
        for run in ("first run", "unchanged"):
            seconds, _, verdicts = grade("morra", Path(folder))
            print(f"60 Java submissions of Morra, {run}: {seconds:.1f} s, {dict(verdicts)}")


def grading_memory() -> None:
    for size in (60, 600):
        with TemporaryDirectory() as folder:
            program = Path(folder, "program")
            program.mkdir()
            (program / "main.c").write_text(SMALL_PROGRAM)
            copy_class([program], size, Path(folder))
            seconds, megabytes, verdicts = grade("target-sum", Path(folder))
            print(
                f"{size} C submissions of target sum: {megabytes:.1f} MB, {seconds:.0f} s, "
                f"{dict(verdicts)}; unchanged: {grade('target-sum', Path(folder)).seconds:.1f} s"
            )


def copy_class(programs: Sequence[Path], size: int, folder: Path) -> None:
    """The grader builds and plays every copy, since it shares nothing between submissions."""
    for number, program in zip(range(size), cycle(programs)):
        shutil.copytree(program, folder / "class" / f"s{number}")


def grade(game: str, folder: Path) -> Measured:
    began, peak = time.monotonic(), 0
    command = [PARLOUR, "grade", game, "class", "--jobs=2"]
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as grader:
        while grader.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, grader.memory_info().rss)
            time.sleep(0.02)
    seconds = time.monotonic() - began
    submissions = json.loads((folder / "grades/grades.json").read_bytes())["submissions"]
    return Measured(seconds, peak / 1e6, Counter(each["verdict"] for each in submissions))
