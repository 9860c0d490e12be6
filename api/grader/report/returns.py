"""The two files that go back to a course system: the marks, and a zip of feedback."""

import io
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from api.grader.report import pages
from api.grader.results.folder import GradingFolder
from api.grader.results.gradebook import Gradebook, Matches
from api.grader.results.gradebook_formats import MarksColumn
from api.grader.results.marked_class import MarkedClass, ReturnFile, Student
from api.grader.results.memory import Entry, Options
from api.grader.results.published import CLASS_PAGE, FEEDBACK_ZIP, Published
from api.process.errors import CommandError

_TAKE_FEEDBACK = ("moodle", "canvas")
_NO_NAME = "the course system has no name to take a page back by"
_MAY_BE_A_GROUP = "no grading worksheet shows that the number is this student's"
"""Moodle numbers groups like people, and would give a group's page to whoever has its number."""


def check_room(folder: GradingFolder, entries: Iterable[Entry], export: Path | None) -> None:
    """Refuse a run whose results would replace someone else's file, or its own export."""
    present = [each for each in entries if not each.has_left]
    names = [CLASS_PAGE, "scheme.html", "grades.csv", "grades.json"]
    names += [pages.page_of(each) for each in present]
    names += [FEEDBACK_ZIP] if _system(present) else []
    names += [_marks_file(export)] if export else []
    published = Published(folder)
    published.check_room(names)
    if export and published.has(export):
        raise CommandError(f"{export} is among the results. Keep the export under another name.")


def write(marked: MarkedClass, options: Options, draft: Path) -> list[ReturnFile]:
    """Write them into `draft`, and return who is in each."""
    files = []
    entries = [each.entry for each in marked.students]
    in_worksheet: Collection[str] = ()
    if options.gradebook:
        gradebook = Gradebook.read(options.gradebook)
        column = gradebook.column(options.column, marked.scheme.max_score)
        matches = gradebook.match(entries)
        in_worksheet = matches.rows if gradebook.export.system == "moodle" else ()
        files.append(_write_marks(marked, gradebook, column, matches, draft))
    if system := _system(entries):
        files.append(_write_feedback(marked, system, in_worksheet, draft))
    return files


def warnings(files: Iterable[ReturnFile]) -> Iterator[str]:
    for file in files:
        for cause, names in file.left_out.items():
            yield f"Left out of {file.name}, since {cause}: {'; '.join(names)}."
        yield from file.cautions


def _marks_file(export: Path) -> str:
    return f"gradebook{export.suffix}"


def _system(entries: Iterable[Entry]) -> str | None:
    """Return the course system that the download is from, if that takes feedback in a zip."""
    systems = (each.origin.system for each in entries if each.origin)
    return next((system for system in systems if system in _TAKE_FEEDBACK), None)


def _write_marks(
    marked: MarkedClass, gradebook: Gradebook, column: MarksColumn, matches: Matches, draft: Path
) -> ReturnFile:
    included = []
    left_out: dict[str, list[str]] = defaultdict(list)
    for student in marked.students:
        row = matches.rows.get(student.id)
        if cause := row.why_closed(column) if row else matches.unmatched[student.id]:
            left_out[cause].append(student.label)
        elif student.grade.is_final:
            included.append(student)
    if matches.absent:
        left_out["no submission was found"] = matches.absent
    scores = {matches.rows[each.id].row.line: each.grade.score for each in included}
    name = _marks_file(gradebook.file)
    (draft / name).write_bytes(gradebook.with_marks(column, scores))
    system = gradebook.export.system
    holds = f"{len(included)} of {len(marked.students)} marks"
    return ReturnFile(name, holds, system, left_out, list(_cautions(system, included)))


def _cautions(system: str, students: Sequence[Student]) -> Iterator[str]:
    """Yield a warning for each way in which a course system may change or skip a mark."""
    if system == "moodle" and (zeros := [each.label for each in students if not each.grade.score]):
        yield (
            "The newest Moodle skips a mark of 0 in a worksheet. After the upload, check these, "
            f"and type in any that is missing: {'; '.join(zeros)}."
        )
    penalised = [
        each.label
        for each in students
        if each.is_late and any(marks < 0 for marks, _ in each.grade.adjustments)
    ]
    if system == "canvas" and penalised:
        yield (
            "If the course has a late policy, Canvas takes that off too. These are late, and have "
            f"a penalty here: {'; '.join(penalised)}."
        )


def _write_feedback(
    marked: MarkedClass, system: str, in_worksheet: Collection[str], draft: Path
) -> ReturnFile:
    left_out: dict[str, list[str]] = defaultdict(list)
    with ZipFile(draft / FEEDBACK_ZIP, "w", ZIP_DEFLATED) as archive:
        for student in marked.students:
            origin = student.entry.origin
            if not origin or not origin.return_as:
                left_out[_NO_NAME].append(student.label)
            elif system == "moodle" and student.id not in in_worksheet:
                left_out[_MAY_BE_A_GROUP].append(student.label)
            elif student.grade.is_final:
                kind = PurePath(origin.return_as).suffix
                archive.writestr(origin.return_as, _feedback(marked, student, kind, draft))
        holds = f"{len(archive.namelist())} of {len(marked.students)} pages"
    return ReturnFile(FEEDBACK_ZIP, holds, system, left_out)


def _feedback(marked: MarkedClass, student: Student, kind: str, draft: Path) -> bytes:
    """Return a student's feedback as a file with this suffix."""
    if kind in (".txt", ".ipynb"):
        text = pages.as_plain_text(marked, student)
        cells = [{"cell_type": "raw", "metadata": {}, "source": text}]
        notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        return (text if kind == ".txt" else json.dumps(notebook)).encode(errors="replace")
    page = (draft / pages.page_of(student.entry)).read_bytes()
    if kind == ".html":
        return page
    with ZipFile(zipped := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("feedback.html", page)
    return zipped.getvalue()
