"""How often the grader is right, criterion by criterion, about programs whose faults are known.

    python -m benchmarks.accuracy [SET ...] [--only ID ...] [--verbose] [--record]

With no SET, it scores every set of tests/corpus, whose README gives the format.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from api.grader.examining import examine_submission
from api.grader.intake.submission import Submission
from api.grader.judgement import Examination
from api.grader.limits import PATIENCE_SECONDS
from api.grader.results.record import Task
from benchmarks.corpus import CORPUS, Labelled, labelled, record
from domain.games import game

_ERRORS = ("wrongly failed", "wrongly skipped", "wrongly passed")


class Graded(NamedTuple):
    program: Labelled
    examination: Examination
    seconds: float


def grade(program: Labelled, *, records: bool) -> Graded:
    start = perf_counter()
    if records and program.recording.exists():
        record(program)
    task = Task(program.game, game(program.game).rules(), (), PATIENCE_SECONDS, sandbox=True)
    result = examine_submission(Submission.at(program.path), task)
    return Graded(program, result.examination, perf_counter() - start)


def describe(graded: Graded, *, verbose: bool) -> None:
    program, examination, seconds = graded
    notable = {name: one for name, one in program.score(examination).items() if one != "right"}
    found = ", ".join(f"{name} {result}" for name, result in notable.items())
    print(f"{program}: {found or 'right'} ({examination.games} games, {seconds:.1f} s)", flush=True)
    if verbose and notable:
        print(f"  labelled {sorted(program.breaks)}: {program.trait}")
        for reason, name in {examination.criteria[name].reason: name for name in notable}.items():
            print(f"  {name}: {reason}")
            for line in examination.criteria[name].dialogue:
                print(f"    {'*' if line.marked else '>' if line.typed else ' '} {line.text}")


def summarise(results: list[Graded]) -> int:
    """Print a table by criterion, and return the count of errors."""
    counts: dict[str, Counter[str]] = {}
    for program, examination, _ in results:
        for name, result in program.score(examination).items():
            counts.setdefault(name, Counter())[result] += 1
    columns = ("right", "needs review", *_ERRORS)
    print(f"\n{'criterion':16}" + "".join(f"{column:>17}" for column in columns))
    for name, count in counts.items():
        print(f"{name:16}" + "".join(f"{count[column]:17}" for column in columns))
    decided = sum(program.is_decided(examination) for program, examination, _ in results)
    errors = sum(count[error] for count in counts.values() for error in _ERRORS)
    print(f"\n{decided} of {len(results)} programs decided, and {errors} criteria wrong.")
    return errors


def main() -> int:
    parser = argparse.ArgumentParser(description="Grade labelled sets of programs.")
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(CORPUS.glob("*/")))
    parser.add_argument("--only", nargs="+", default=[], metavar="ID")
    parser.add_argument("--verbose", action="store_true", help="show each reason and dialogue")
    parser.add_argument("--record", action="store_true", help="make the recordings again")
    options = parser.parse_args()
    programs = [one for folder in options.sets for one in labelled(folder)]
    programs = [one for one in programs if one.path.name in options.only or not options.only]
    results = []
    with ProcessPoolExecutor() as pool:
        for graded in pool.map(partial(grade, records=options.record), programs):
            describe(graded, verbose=options.verbose)
            results.append(graded)
    return int(summarise(results) > 0)


if __name__ == "__main__":
    sys.exit(main())
