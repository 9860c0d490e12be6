"""`grades.csv` and `grades.json`."""

from collections.abc import Iterator
from pathlib import Path

from pydantic_core import to_json

from api.grader.results.grade import StudentGrade
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import rounded
from api.grader.results.spreadsheet import as_text, csv_text
from api.grader.text import one_line

# Release 1.1.0 had these columns. They keep their places, and all later ones follow them.
_FIRST_CRITERIA = {
    *("runs", "range", "scoring", "equal_fingers", "game_end", "outcome"),
    *("round_history", "play_again", "tally", "bad_input"),
}


def write(marked: MarkedClass, folder: Path) -> None:
    table = csv_text(_rows(marked))
    # Excel reads accents only after a byte-order mark, which trips up simpler readers.
    (folder / "grades.csv").write_bytes(table.encode("ascii" if table.isascii() else "utf-8-sig"))
    results = {
        "game": marked.scheme.game,
        "max_score": rounded(marked.scheme.max_score),
        "warnings": [*filter(None, [marked.rules_advice]), *map(one_line, marked.warnings)],
        "submissions": [_submission(each) for each in marked.students],
    }
    (folder / "grades.json").write_bytes(to_json(results, indent=2, ensure_ascii=True) + b"\n")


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
            grade.score if grade.is_final else "",
            grade.verdict,
            *(statuses[name] for name in first),
            "yes" if student.is_late else "",
            as_text(" ".join(student.notes)),
            *(statuses[name] for name in later),
        ]


def _submission(student: Student) -> StudentGrade:
    return StudentGrade.of(
        student.grade,
        id=student.id,
        name=student.name,
        late=student.is_late,
        corrected=student.is_corrected,
        notes=student.notes,
    )
