"""How long `parlour grade` takes over a class, and how much memory it needs."""

import json
import shutil
import subprocess
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, cycle, islice, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from api.grader.languages import LANGUAGES
from benchmarks.corpus import CORPUS
from tests.support.processes import PARLOUR, ROOT

# Two for the console and two with dialogs. The last of those goes wrong only in a rare finish.
JAVA_PROGRAMS = [ROOT / "examples/class" / name for name in ("s1", "s7", "s3", "s6")]
ONE_GAME_A_RUN = [
    CORPUS / "weak-5/morra/ran-out-of-evenings",
    CORPUS / "weak-1/morra/unfinished-three-rounds",
]
MIXED_CLASSES = {"morra": 15, "dice-health": 10, "target-sum": 10}
"""How many different programs of each game are graded."""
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


def grading(beside: str | None = None) -> None:
    """`beside` is another release's command, which then grades the same classes."""
    classes = [
        (f"{size} different programs of {game}", game, mixed_programs(game, size))
        for game, size in MIXED_CLASSES.items()
    ]
    classes.append(("60 Java programs of morra", "morra", list(islice(cycle(JAVA_PROGRAMS), 60))))
    # The first build on a machine fills the cache, and every later one finds it filled.
    first_run("target-sum", mixed_programs("target-sum", len(LANGUAGES)), PARLOUR)
    for title, game, programs in classes:
        with TemporaryDirectory() as folder:
            copy_class(programs, Path(folder))
            ours, again = grade(game, Path(folder)), grade(game, Path(folder))
        print(f"{title}: {ours.seconds:.1f} s, {dict(ours.verdicts)}")
        print(f"  unchanged: {again.seconds:.1f} s")
        if beside:
            theirs = first_run(game, programs, beside)
            print(
                f"  the other release: {theirs.seconds:.1f} s, {dict(theirs.verdicts)}, "
                f"{theirs.seconds / ours.seconds:.1f} times as long"
            )


def grading_memory() -> None:
    for size in (60, 600):
        with TemporaryDirectory() as folder:
            program = Path(folder, "program")
            program.mkdir()
            (program / "main.c").write_text(SMALL_PROGRAM)
            copy_class([program] * size, Path(folder))
            seconds, megabytes, verdicts = grade("target-sum", Path(folder))
            print(
                f"{size} C submissions of target sum: {megabytes:.1f} MB, {seconds:.0f} s, "
                f"{dict(verdicts)}; unchanged: {grade('target-sum', Path(folder)).seconds:.1f} s"
            )


def mixed_programs(game: str, count: int) -> list[Path]:
    """Return programs of the corpus, taking each language in turn, and its programs by name.

    They come from the sets that were written as a class's work, so many have faults.
    """
    by_language = defaultdict(list)
    for program in sorted(chain(CORPUS.glob(f"class/{game}/*"), CORPUS.glob(f"weak-*/{game}/*"))):
        suffixes = {file.suffix for file in program.rglob("*")}
        for language in LANGUAGES:
            if suffixes.intersection(language.suffixes):
                by_language[language.name].append(program)
    in_turn = filter(None, chain(*zip_longest(*by_language.values())))
    one_game = ONE_GAME_A_RUN if game == "morra" else []
    return list(dict.fromkeys(chain(one_game, in_turn)))[:count]


def copy_class(programs: Sequence[Path], folder: Path) -> None:
    """The grader builds and plays every copy, since it shares nothing between submissions."""
    for number, program in enumerate(programs):
        shutil.copytree(program, folder / "class" / f"s{number}")


def first_run(game: str, programs: Sequence[Path], parlour: str) -> Measured:
    with TemporaryDirectory() as folder:
        copy_class(programs, Path(folder))
        return grade(game, Path(folder), parlour)


def grade(game: str, folder: Path, parlour: str = PARLOUR) -> Measured:
    began, peak = time.monotonic(), 0
    command = [parlour, "grade", game, "class", "--jobs=2"]
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as grader:
        while grader.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, grader.memory_info().rss)
            time.sleep(0.02)
    seconds = time.monotonic() - began
    submissions = json.loads((folder / "grades/grades.json").read_bytes())["submissions"]
    return Measured(seconds, peak / 1e6, Counter(each["verdict"] for each in submissions))
