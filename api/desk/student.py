"""One student: their source beside their marks, the teacher's decisions, and a corrected copy."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from api.desk import corrections
from api.desk.desk import Desk, Edit
from api.desk.overview import attachment, zipped
from api.desk.screens import TheDesk, Typed, address, redirect, screen, token
from api.grader.intake.files import files_in
from api.grader.report import pages
from api.grader.results import source
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import ADJUST, NOTE, REST, Mark, Override, rounded
from api.grader.results.overrides import Mistake, checked
from api.grader.results.scheme import Scheme
from api.process.errors import CommandError

router = APIRouter()

_COMMENTS_OFFERED = 6
_CHANGED = (
    "Nothing was saved, because this student's work or marks had changed since the page was "
    "shown. This is how they stand now."
)


class StudentForm(BaseModel):
    """Any form of a student's page."""

    seen: str = ""
    action: Literal["decide", "clear", "penalty", "bonus", "note", "remark"] = "decide"
    criterion: str = ""
    status: str = ""
    """From a button. Without it, `marks` is the status."""
    marks: str = ""
    comment: Typed = ""
    for_the_rest: bool = False
    remove: int | None = None
    """The place of a row among the student's notes, adjustments and remarks."""


class Correction(BaseModel):
    seen: str
    file: str
    text: str = ""


@router.get("/student")
def show_student(request: Request, desk: TheDesk, id: str, criterion: str = "") -> Response:
    return _student_page(request, desk, id, criterion)


@router.post("/student")
def decide(
    request: Request, desk: TheDesk, id: str, said: Annotated[StudentForm, Form()]
) -> Response:
    """Save what the teacher said, and go on to whatever is next to decide."""
    try:
        with desk.changing() as reading:
            marked, student = reading.marked, _as_seen(reading.marked, id, said.seen)
            mark = _current(student, said.criterion)
            words, edits = _edits(student, mark, said, marked.scheme)
            saved = desk.apply(reading, f"{student.name}: {words}", edits)
    except CommandError as error:
        return _student_page(request, desk, id, said.criterion, error, said)
    if mark.waits and said.action == "decide" and said.status + said.marks.strip():
        return _go_on(request, marked, student, mark, said.for_the_rest, saved)
    return redirect(request, "student", id=id, criterion=mark.name, saved=saved)


@router.post("/new-work")
def keep_or_drop(
    request: Request,
    desk: TheDesk,
    id: str,
    seen: Annotated[str, Form()],
    answer: Annotated[Literal["keep", "drop"], Form()],
) -> Response:
    try:
        with desk.changing() as reading:
            student = _as_seen(reading.marked, id, seen)
            reading.decisions.answer(student.entry, answer)
    except CommandError as error:
        return _student_page(request, desk, id, "", error)
    if answer == "keep" and student.decided.held_copy:
        desk.play(address(request, "student", id=id))
    else:
        with desk.changing() as reading:
            reading.decisions.carry_out_drops()
    return redirect(request, "student", id=id)


@router.get("/edit")
def show_editor(request: Request, desk: TheDesk, id: str, file: str | None = None) -> Response:
    return _editor_page(request, desk, id, file)


@router.post("/edit")
def correct(
    request: Request, desk: TheDesk, id: str, form: Annotated[Correction, Form()]
) -> Response:
    """Save one file of the corrected copy, and play that."""
    try:
        with desk.changing() as reading:
            student = _as_seen(reading.marked, id, form.seen)
            corrections.save_file(desk.folder, student, form.file, form.text)
    except CommandError as error:
        return _editor_page(request, desk, id, form.file, error, form.text)
    desk.play(address(request, "student", id=id))
    return redirect(request, "playing")


@router.post("/drop-copy")
def drop_copy(request: Request, desk: TheDesk, id: str, seen: Annotated[str, Form()]) -> Response:
    try:
        with desk.changing() as reading:
            if copy := _as_seen(reading.marked, id, seen).decided.copy:
                desk.folder.drop(copy)
    except CommandError as error:
        return _student_page(request, desk, id, "", error)
    desk.play(address(request, "student", id=id))
    return redirect(request, "playing")


@router.get("/feedback")
def show_feedback(desk: TheDesk, id: str) -> Response:
    """Show the page that the student will get."""
    marked = desk.read().marked
    return HTMLResponse(pages.as_page(marked, _student(marked, id)).encode(errors="replace"))


@router.get("/files")
def download_files(desk: TheDesk, id: str) -> Response:
    folder = desk.folder.program(_student(desk.read().marked, id).entry.played_fingerprint)
    files = {str(file.relative_to(folder)): file for file in files_in(folder)}
    return attachment(f"{id}.zip", zipped(files))


def _student(marked: MarkedClass, id: str) -> Student:
    for student in marked.students:
        if student.id == id:
            return student
    raise HTTPException(404, "No one in the class has that id.")


def _seen(student: Student, scheme: Scheme) -> str:
    return token(
        student.entry.played_fingerprint, student.entry.work, student.decided, scheme.worth
    )


def _as_seen(marked: MarkedClass, id: str, seen: str) -> Student:
    """Return a student, unless another tab, the sheet or a run has changed what the form showed."""
    if _seen(student := _student(marked, id), marked.scheme) != seen:
        raise Mistake(_CHANGED)
    return student


def _current(student: Student, wanted: str) -> Mark:
    """Return the criterion that was asked for, or else the one that most needs the teacher."""
    grade = student.grade
    named = [mark for mark in grade.marks if mark.name == wanted]
    return (named or grade.questions or grade.waiting or grade.failed or grade.marks)[0]


def _open(student: Student) -> list[Mark]:
    """Return the criteria that settling the rest would decide."""
    return [mark for mark in student.grade.marks if mark.counts and mark.is_open]


def _extras(student: Student) -> list[Override]:
    """Return the notes, adjustments and private remarks."""
    return [row for row in (*student.decided.counting, *student.decided.remarks) if row.may_repeat]


def _edits(
    student: Student, mark: Mark, said: StudentForm, scheme: Scheme
) -> tuple[str, list[Edit]]:
    """Return the edits that a form asks for, and some words for them. Or raise `Mistake`."""

    def adding(criterion: str, status: str) -> list[Edit]:
        if status in ("", NOTE) and not said.comment:
            raise Mistake("Choose a mark, or type some words.")
        row = Override(student.id, criterion, status, said.comment)
        return [Edit.of(student, None, checked(row, scheme) if status else row)]

    status, title = said.status or said.marks.strip(), mark.criterion.title
    if student.grade.is_held:
        raise Mistake("First keep or drop what you decided about the earlier work.")
    if said.remove is not None and 0 <= said.remove < len(extras := _extras(student)):
        return "taken back.", [Edit.of(student, extras[said.remove], None)]
    if said.action == "clear":
        if not mark.override:
            raise Mistake("You had not decided that.")
        return f"{title}, taken back.", [Edit.of(student, mark.override, None)]
    if said.action != "decide" and bool(status) != (said.action in ("penalty", "bonus")):
        raise Mistake("Marks, such as 2 or 10%, go with Take off and Add on, and only with those.")
    if said.action in ("penalty", "bonus"):
        amount = ("-" if said.action == "penalty" else "+") + status.lstrip("+-\N{MINUS SIGN}")
        return f"adjusted by {amount}.", adding(ADJUST, amount)
    if said.action in ("note", "remark"):
        is_note = said.action == "note"
        return "a comment." if is_note else "a private remark.", adding("", NOTE * is_note)

    own = mark.override if mark.override and mark.override.criterion == mark.name else None
    if not (status := status or (mark.override.status if mark.override else "")):
        return f"a comment on {title}.", adding(mark.name, NOTE)
    if said.for_the_rest:
        [edit] = adding(REST, status)
        if any(row.criterion == REST and not row.may_repeat for row in student.decided.counting):
            return f"the rest, {status}.", [
                e for m in _open(student) for e in adding(m.name, status)
            ]
        return f"the rest, {status}.", [edit]
    given = checked(Override(student.id, mark.name, status, said.comment), scheme)
    marks = f"{rounded(given.amount(mark.worth))} of {rounded(mark.worth)}"
    return f"{title}, {marks}.", [Edit.of(student, own, given)]


def _after(marked: MarkedClass, student: Student) -> list[Student]:
    """Return the others, from the next one round to the previous."""
    place = next(index for index, each in enumerate(marked.students) if each is student)
    return [*marked.students[place + 1 :], *marked.students[:place]]


def _go_on(
    request: Request, marked: MarkedClass, student: Student, mark: Mark, is_rest: bool, saved: str
) -> Response:
    """Go to the next decision of the same kind, or when there is none, to the class or the finish.

    A teacher who is pressing one key for each student must not find it deciding something else.
    """
    others = [each for each in _after(marked, student) if each.standing != "final"]
    own = [m for m in student.grade.waiting if m is not mark and (m.is_by_hand or not is_rest)]
    if mark.is_by_hand:
        alike = [e for e in others if not e.grade.is_held and e.grade.mark(mark.name).waits]
    else:
        alike = [student] if any(not each.is_by_hand for each in own) else []
        alike += [each for each in others if each.standing == "review"]
    if alike:
        criterion = mark.name if mark.is_by_hand else None
        return redirect(request, "student", id=alike[0].id, criterion=criterion, saved=saved)
    return redirect(request, "" if own or others else "finish", saved=saved)


def _earlier_comments(students: Sequence[Student], criterion: str) -> list[str]:
    """Return the comments that have been given on a criterion, the commonest first."""
    rows = (row for student in students for row in student.decided.counting)
    given = Counter(row.comment for row in rows if row.comment and row.criterion == criterion)
    return [comment for comment, _ in given.most_common(_COMMENTS_OFFERED)]


def _student_page(
    request: Request,
    desk: Desk,
    id: str,
    criterion: str,
    problem: object = None,
    typed: StudentForm | None = None,
) -> Response:
    marked = desk.read().marked
    student = _student(marked, id)
    mark, others = _current(student, criterion), _after(marked, student)
    handed_in, played = (
        desk.folder.listing(each) or source.Listing()
        for each in (student.entry.fingerprint, student.entry.played_fingerprint)
    )
    return screen(
        request,
        "desk_student.html",
        409 if problem else 200,
        marked=marked,
        problem=problem,
        typed=typed,
        student=student,
        grade=student.grade,
        mark=mark,
        seen=_seen(student, marked.scheme),
        others=others,
        next_waiting=next((each for each in others if each.standing != "final"), None),
        listing=played,
        changes=list(source.changes(handed_in, played)) if student.is_corrected else [],
        open_marks=_open(student),
        extras=_extras(student),
        comments=_earlier_comments(marked.students, mark.name),
        other_comments=[
            c for each in (ADJUST, "") for c in _earlier_comments(marked.students, each)
        ],
    )


def _editor_page(
    request: Request,
    desk: Desk,
    id: str,
    file: str | None,
    problem: object = None,
    typed: str | None = None,
) -> Response:
    marked = desk.read().marked
    student = _student(marked, id)
    listing = desk.folder.listing(student.entry.played_fingerprint) or source.Listing()
    runs = student.grade.record.examination.criteria["runs"]
    texts = {each.path: each.text for each in listing.files}
    faulty, line = corrections.first_error(runs, list(texts))
    file = faulty if file is None else file
    return screen(
        request,
        "editor.html",
        409 if problem else 200,
        marked=marked,
        problem=problem,
        student=student,
        seen=_seen(student, marked.scheme),
        runs=runs,
        files=list(texts),
        file=file,
        line=line if file == faulty else 1,
        text=texts.get(file, "") if typed is None else typed,
    )
