"""`grades.csv` and `grades.json`."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from api.grader.results.gradebook import Gradebook
from api.grader.results.marks import Grade, Mark, rounded
from api.grader.results.spreadsheet import as_text, csv_bytes


def write(book: Gradebook, folder: Path) -> None:
    (folder / "grades.csv").write_bytes(csv_bytes(_rows(book)))
    with (folder / "grades.json").open("w", encoding="utf-8") as file:
        file.writelines(_json(book))


def _rows(book: Gradebook) -> Iterator[list[object]]:
    yield ["id", "name", "score", "verdict", *book.scheme.criteria]
    for grade in book:
        score = "" if grade.waiting else grade.score
        statuses = [mark.status for mark in grade.marks]
        yield [as_text(grade.id), as_text(grade.name), score, grade.verdict, *statuses]


def _json(book: Gradebook) -> Iterator[str]:
    """A submission at a time, so that the whole class is never in memory."""
    head = {
        "game": book.scheme.game,
        "max_score": rounded(book.scheme.max_score),
        "warnings": book.warnings,
    }
    yield json.dumps(head, indent=2).removesuffix("\n}") + ',\n  "submissions": ['
    for index, grade in enumerate(book):
        yield ",\n" if index else "\n"
        yield textwrap.indent(json.dumps(_submission(grade), indent=2), "    ")
    yield "\n  ]\n}\n"


def _submission(grade: Grade) -> dict[str, Any]:
    return {
        "id": grade.id,
        "name": grade.name,
        "language": grade.language,
        "verdict": grade.verdict,
        "score": grade.score,
        "undecided": grade.undecided,
        "games": grade.games,
        "notes": grade.notes,
        "criteria": {mark.name: _criterion(mark) for mark in grade.marks},
    }


def _criterion(mark: Mark) -> dict[str, Any]:
    criterion: dict[str, Any] = {"status": mark.status, "reason": mark.judgement.reason}
    return criterion | {"overridden": True} if mark.override else criterion
