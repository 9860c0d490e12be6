"""Labelled programs, and recordings of their dialogues that can be replayed with no compiler."""

import json
import lzma
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from api.grader.dialogue.program import Output, Program
from api.grader.games import NAMES, assignment
from api.grader.judgement import Examination
from api.grader.launch import prepare

CORPUS = Path(__file__).parents[1] / "tests/corpus"
STALE = "The grader now plays otherwise. Run: python -m benchmarks.accuracy --record"


class Labelled(NamedTuple):
    game: str
    path: Path
    breaks: frozenset[str]
    either: frozenset[str]
    trait: str
    unlabelled: frozenset[str]
    """The criteria of no weight that its set says nothing of."""

    def __str__(self) -> str:
        return "/".join(self.path.parts[-3:])

    @property
    def recording(self) -> Path:
        return self.path.with_name(f"{self.path.name}.json.xz")

    def score(self, examination: Examination) -> dict[str, str]:
        """For each criterion: `right`, `needs review`, or how it was wrong."""
        return {
            name: self._score(name, judgement.status)
            for name, judgement in examination.criteria.items()
            if name not in self.unlabelled
        }

    def is_decided(self, examination: Examination) -> bool:
        criteria = assignment(self.game).criteria
        looks = (name for name, one in examination.criteria.items() if one.status == "needs_look")
        return not any(criteria[name].weight for name in looks)

    def _score(self, name: str, status: str) -> str:
        if status == "needs_look":
            return "needs review"
        if name in self.either or (name in self.breaks) == (status != "pass"):
            return "right"
        return "wrongly " + {"pass": "passed", "fail": "failed", "skipped": "skipped"}[status]


def labelled(folder: Path) -> Iterator[Labelled]:
    for game in NAMES:
        labels = json.loads((folder / f"{game}.json").read_text(encoding="utf-8"))
        named = {name for label in labels.values() for name in label.get("breaks", ())}
        free = frozenset(name for name, one in assignment(game).criteria.items() if not one.weight)
        for name, label in labels.items():
            breaks, either = (frozenset(label.get(key, ())) for key in ("breaks", "either"))
            yield Labelled(game, folder / game / name, breaks, either, label["trait"], free - named)


def record(program: Labelled) -> None:
    with prepare(program.path) as built:
        recorder = _Recorder(built)
        assignment(program.game).examine({}, recorder)
    program.recording.write_bytes(lzma.compress(json.dumps(recorder.runs).encode()))


class _Recorder:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.runs: list[list[tuple[str | None, Output]]] = []

    @contextmanager
    def start(self, seed: int) -> Iterator[Self]:
        with self._program.start(seed) as self._run:
            self.opening = self._run.opening
            self.runs.append([(None, self.opening)])
            yield self

    def answer(self, line: str) -> Output:
        self.runs[-1].append((line, output := self._run.answer(line)))
        return output


class Replay:
    """A program that prints what was recorded, as long as it is given the same answers."""

    def __init__(self, program: Labelled) -> None:
        self._runs = iter(json.loads(lzma.decompress(program.recording.read_bytes())))

    @contextmanager
    def start(self, seed: int) -> Iterator[Self]:
        self._exchanges = iter(next(self._runs, ()))
        self.opening = self.answer(None)
        yield self

    def answer(self, line: str | None) -> Output:
        recorded, output = next(self._exchanges, (None, None))
        if output is None or recorded != line:
            raise LookupError(STALE)
        return Output(*output)
