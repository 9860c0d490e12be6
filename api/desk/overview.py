"""The class and the finish: who is left, one mark for them all, and the files that go back."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, Form, HTTPException, Request, Response
from pydantic import BaseModel

from api.desk.desk import Desk, Edit
from api.desk.screens import TheDesk, Typed, address, redirect, screen, token
from api.grader.report import pages
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import Mark, Override
from api.grader.results.overrides import Mistake, checked
from api.process.errors import CommandError
from domain.words import counted

router = APIRouter()

_ALL_PAGES = "pages.zip"


class ForAll(BaseModel):
    """One decision for everyone who still waits on a criterion."""

    seen: str = ""
    criterion: str = ""
    status: str = ""
    marks: str = ""
    comment: Typed = ""


@router.get("/")
def show_class(request: Request, desk: TheDesk) -> Response:
    return _class_page(request, desk, ForAll()) if desk.memory() else redirect(request, "start")


@router.post("/")
def decide_for_all(request: Request, desk: TheDesk, form: Annotated[ForAll, Form()]) -> Response:
    try:
        with desk.changing() as reading:
            marked, scheme = reading.marked, reading.marked.scheme
            if form.seen != _seen(marked) or form.criterion not in scheme.criteria:
                raise Mistake("The class has changed since this page was shown. Look again.")
            typed = Override("", form.criterion, form.status or form.marks, form.comment)
            given, students = checked(typed, scheme), marked.waiting_on(form.criterion)
            edits = [Edit.of(each, None, given._replace(id=each.id)) for each in students]
            title = scheme.criteria[form.criterion].title
            words = f"{title}: {given.status} for {counted(len(students), 'student')}."
            return redirect(request, saved=desk.apply(reading, words, edits))
    except CommandError as error:
        return _class_page(request, desk, form, 422, error)


@router.post("/undo")
def undo(request: Request, desk: TheDesk, change: Annotated[str, Form()]) -> Response:
    edits = desk.undo(change)
    if (count := len({edit.id for edit in edits})) > 1:
        return redirect(request, undone=count)
    row = edits[0].after or edits[0].before
    return redirect(request, "student", id=edits[0].id, criterion=row and row.criterion, undone=1)


@router.get("/finish")
def show_finish(request: Request, desk: TheDesk) -> Response:
    if not desk.memory():
        return redirect(request, "start")
    return screen(request, "finish.html", marked=desk.publish(), all_pages=_ALL_PAGES)


@router.get("/download")
def download(desk: TheDesk, name: str) -> Response:
    """Send one of the results, as the decisions on disk make it now."""
    marked, folder = desk.publish(), desk.folder.path
    if name == _ALL_PAGES:
        final = (folder / pages.page_of(each.entry) for each in marked.whose_standing_is("final"))
        return attachment(name, zipped({file.name: file for file in final}))
    if name not in ("grades.csv", *(file.name for file in marked.returns)):
        raise HTTPException(404, "There is no such file among the results.")
    return attachment(name, (folder / name).read_bytes())


def attachment(name: str, contents: bytes) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name, safe='')}"}
    return Response(contents, headers=headers, media_type="application/octet-stream")


def zipped(files: Mapping[str, Path]) -> bytes:
    with ZipFile(stream := io.BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, file in files.items():
            archive.write(file, name.encode(errors="replace").decode())
    return stream.getvalue()


def _seen(marked: MarkedClass) -> str:
    return token(marked.scheme.worth, [(e.id, e.entry.played_fingerprint) for e in marked.students])


def _class_page(
    request: Request, desk: Desk, typed: ForAll, status: int = 200, problem: object = None
) -> Response:
    def link(student: Student, mark: Mark | None = None) -> str:
        return address(request, "student", id=student.id, criterion=mark and mark.name)

    marked = desk.read().marked
    return screen(
        request,
        "desk_class.html",
        status,
        marked=marked,
        problem=problem,
        frame="desk.html",
        link=link,
        typed=typed,
        seen=_seen(marked),
        last_for_all=desk.last_change_for_many(),
        **pages.overview(marked),
    )
