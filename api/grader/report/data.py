"""`grades.csv` and `grades.json`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from api.grader.results.grade import StudentGrade
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import rounded
from api.grader.results.spreadsheet import as_text, csv_bytes

# Release 1.1.0 had these columns. They keep their places, and all later ones follow them.
_FIRST_CRITERIA = {
    *("runs", "range", "scoring", "equal_fingers", "game_end", "outcome"),
    *("round_history", "play_again", "tally", "bad_input"),
}


def write(marked: MarkedClass, folder: Path) -> None:
    (folder / "grades.csv").write_bytes(csv_bytes(_rows(marked)))
    results = {
        "game": marked.scheme.game,
        "max_score": rounded(marked.scheme.max_score),
        "warnings": [*filter(None, [marked.rules_advice]), *marked.warnings],
        "submissions": marked.students,
    }
    with (folder / "grades.json").open("w", encoding="utf-8") as file:
        json.dump(results, file, indent=2, default=_submission)
        file.write("\n")


def _rows(marked: MarkedClass) -> Iterator[list[object]]:
    scheme = marked.scheme
    first = [name for name in scheme.criteria if name in _FIRST_CRITERIA - set(scheme.by_hand)]
    later = [name for name in scheme.criteria if name not in first]
    yield ["id", "name", "score", "verdict", *first, "late", "notes", *later]
    for student in marked.students:
        grade = student.grade
        statuses = {mark.name: mark.status for mark in grade.marks}
        yield [
            as_text(student.id),
            as_text(student.name),
            "" if grade.waiting else grade.score,
            grade.verdict,
            *(statuses[name] for name in first),
            "yes" if student.is_late else "",
            as_text(" ".join(student.notes)),
            *(statuses[name] for name in later),
        ]


def _submission(student: Student) -> dict[str, Any]:
    grade = StudentGrade.of(
        student.grade,
        id=student.id,
        name=student.name,
        late=student.is_late,
        corrected=student.is_corrected,
        notes=student.notes,
    )
    return grade.model_dump()
