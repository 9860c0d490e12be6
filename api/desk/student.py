"""One student: their source beside their marks, the teacher's decisions, and a corrected copy."""

from collections import Counter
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
    marks: str = ""
    comment: Typed = ""
    for_the_rest: bool = False
    remove: int | None = None
    """The place of a row among the student's notes, adjustments and remarks."""

    @property
    def given(self) -> str:
        """The status that was pressed, or else the marks that were typed."""
        return self.status or self.marks.strip()


class Correction(BaseModel):
    seen: str
    file: str
    text: str = ""
    leave_out: bool = False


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
            marked, student = reading.marked, _to_decide(reading.marked, id, said.seen)
            mark = _current(student, said.criterion)
            words, edits = _edits(student, mark, said, marked.scheme)
            saved = desk.apply(reading, f"{student.name}: {words}", edits)
    except CommandError as error:
        return _student_page(request, desk, id, said.criterion, error, said)
    if mark.waits and said.action == "decide" and said.given:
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
            student = _to_decide(reading.marked, id, form.seen)
            corrections.save_file(
                desk.folder, student, form.file, "" if form.leave_out else form.text
            )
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


def _to_decide(marked: MarkedClass, id: str, seen: str) -> Student:
    """Return a student as `_as_seen` does, unless their new work has first to be answered."""
    if (student := _as_seen(marked, id, seen)).grade.is_held:
        raise Mistake("First keep or drop what you decided about the earlier work.")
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
    """Return some words for what a form asks, and the edits that do it. Or raise `Mistake`."""
    if said.remove is not None and 0 <= said.remove < len(extras := _extras(student)):
        return "taken back.", [Edit.of(student, extras[said.remove], None)]
    if said.action == "clear":
        if not mark.override:
            raise Mistake("You had not decided that.")
        return f"{mark.criterion.title}, taken back.", [Edit.of(student, mark.override, None)]
    if said.action == "decide" and (said.given or mark.override):
        return _decision(student, mark, said, scheme)
    words, row = _extra(student, mark, said)
    return words, [Edit.of(student, None, checked(row, scheme) if row.status else row)]


def _decision(
    student: Student, mark: Mark, said: StudentForm, scheme: Scheme
) -> tuple[str, list[Edit]]:
    """Decide a criterion, or all that are open. With no new mark, only its comment changes."""
    status = said.given or (mark.override.status if mark.override else "")
    row = Override(student.id, REST if said.for_the_rest else mark.name, status, said.comment)
    row = checked(row, scheme)
    if not said.for_the_rest:
        marks = f"{rounded(row.amount(mark.worth))} of {rounded(mark.worth)}"
        before = None if mark.is_among_the_rest else mark.override
        return f"{mark.criterion.title}, {marks}.", [Edit.of(student, before, row)]
    # An earlier `rest` row may be tied to other criteria, so each then gets a row of its own.
    is_tied = student.entry.settled is not None
    rows = [row._replace(criterion=each.name) for each in _open(student)] if is_tied else [row]
    return f"the rest, {row.status}.", [Edit.of(student, None, each) for each in rows]


def _extra(student: Student, mark: Mark, said: StudentForm) -> tuple[str, Override]:
    """Return the adjustment, note or private remark that a form adds, after some words for it."""
    sign = {"penalty": "-", "bonus": "+"}.get(said.action)
    if bool(sign) != bool(said.given):
        raise Mistake("Marks, such as 2 or 10%, go with Take off and Add on, and only with those.")
    if sign:
        amount = sign + said.given.replace("\N{MINUS SIGN}", "-").removeprefix(sign)
        if amount.startswith(("-+", "+-")):
            raise Mistake(f"For {said.given}, press {'Add on' if sign == '-' else 'Take off'}.")
        return f"adjusted by {amount}.", Override(student.id, ADJUST, amount, said.comment)
    if not said.comment:
        raise Mistake("Choose a mark, or type some words.")
    if said.action == "remark":
        return "a private remark.", Override(student.id, "", "", said.comment)
    criterion = mark.name if said.action == "decide" else ""
    return "a comment.", Override(student.id, criterion, NOTE, said.comment)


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


def _earlier_comments(marked: MarkedClass, *criteria: str) -> list[str]:
    """Return the comments that have been given on these criteria, the commonest first."""
    rows = (row for student in marked.students for row in student.decided.counting)
    given = Counter(row.comment for row in rows if row.comment and row.criterion in criteria)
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
        comments=_earlier_comments(marked, mark.name, REST if mark.is_open else mark.name),
        other_comments=_earlier_comments(marked, ADJUST, ""),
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
