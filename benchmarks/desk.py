"""How long the marking desk takes to save a decision and show the next student."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

import httpx

from api.grader.examining import examine_submission
from api.grader.grading import Grading
from api.grader.intake.submission import Submission
from api.grader.results.folder import GradingFolder
from api.grader.results.memory import Options
from api.grader.results.record import Task
from api.grader.results.scheme_file import as_toml, starter
from tests.support.desk import seen_in, served
from tests.support.processes import ROOT

PROGRAM = ROOT / "examples/class/s4"
DECISIONS = 25


def desk() -> None:
    """Half the class has been marked by hand already, with comments, so the sheet is not empty."""
    for size in (60, 600):
        with TemporaryDirectory() as name:
            folder = Path(name)
            _grade(folder, size)
            with served(folder) as (_, link), httpx.Client(follow_redirects=True) as http:
                page, seconds = http.get(f"{link}student?id=s{size // 2}"), []
                for _ in range(DECISIONS):
                    form = {"seen": seen_in(page.text), "criterion": "arrays", "status": "pass"}
                    began = perf_counter()
                    page = http.post(page.url, data=form).raise_for_status()
                    seconds.append(perf_counter() - began)
            print(
                f"a decision and the next student, in a class of {size}: "
                f"median {median(seconds):.3f} s, at worst {max(seconds):.3f} s"
            )


def _grade(folder: Path, size: int) -> None:
    """Grade copies of one program by Morra's starter scheme. Only one is played, to save time."""
    scheme = starter("morra")
    (folder / "scheme.toml").write_text(as_toml(scheme))
    for number in range(size):
        shutil.copytree(PROGRAM, folder / f"class/s{number}")
    (folder / "grades").mkdir()
    decided = (f"s{number},arrays,50%,Comment {number % 9}.\n" for number in range(size // 2))
    (folder / "grades/overrides.csv").write_text(f"id,criterion,status,comment\n{''.join(decided)}")
    record = examine_submission(Submission.at(PROGRAM), Task("morra", scheme.rules, (), 10, True))

    def copy_records(
        unplayed: dict[str, Submission], _: Task, to: GradingFolder, __: int
    ) -> Iterator[int]:
        for done, fingerprint in enumerate(unplayed):
            to.keep(fingerprint, record)
            yield done

    options = Options(scheme=folder / "scheme.toml")
    grading = Grading(
        game="morra", path=folder / "class", output=folder / "grades", options=options
    )
    with patch("api.grader.grading.examine_all", copy_records):
        grading.run(_wait)
    began = perf_counter()
    grading.run(_wait)
    print(f"a second run of the command, in a class of {size}: {perf_counter() - began:.1f} s")


def _wait(counts: Iterator[int], _total: int) -> None:
    for _ in counts:
        pass
