"""The start: the game and the files, then the scheme, and then the progress of the run."""

import secrets
import shutil
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Form, Query, Request, Response, UploadFile
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData

from api.desk import scheme_form
from api.desk.desk import Desk
from api.desk.screens import TheDesk, address, redirect, screen, token
from api.grader.games import NAMES, assignment
from api.grader.grading import Grading
from api.grader.intake.roster import find_class
from api.grader.results import enrolment
from api.grader.results.gradebook import Gradebook, value_of
from api.grader.results.memory import Memory, Options
from api.grader.results.scheme import Scheme
from api.grader.results.scheme_file import as_toml
from api.grader.scratch import scratch_folder
from api.grader.text import one_line
from api.process.errors import CommandError

router = APIRouter()

_GAME = f"^({'|'.join(NAMES)})$"
_LONGEST_NAME = 60
"""In characters, so that it fits a file system in any script."""


class Chosen(NamedTuple):
    """The game and the files, from the first step or else from the last run."""

    game: str
    download: Path
    export: Path | None
    last: Memory | None
    """The last run, if it was of this game."""


def _chosen(
    desk: TheDesk,
    game: Annotated[str, Query(pattern=_GAME)],
    upload: Annotated[str, Query(pattern=r"^\w*$")] = "",
    without_export: bool = False,
) -> Chosen:
    memory = desk.memory()
    last = memory if memory and memory.game == game else None
    if upload and not (desk.uploads / upload).exists():
        raise CommandError("Those files are no longer here. Choose them again, under Start.")
    download, export = (
        next((desk.uploads / upload / kind).glob("*"), None) if upload else None
        for kind in ("download", "export")
    )
    if not (download := download or (last.download if last else None)):
        raise CommandError("Choose the zip of submissions that you downloaded.")
    if last and not export and not without_export:
        export = last.options.gradebook
    return Chosen(game, download, export, last)


@router.get("/start")
def show_start(request: Request, desk: TheDesk) -> Response:
    return _start_page(request, desk)


@router.post("/start")
def take_files(
    request: Request,
    desk: TheDesk,
    game: Annotated[str, Form(pattern=_GAME)],
    download: UploadFile | None = None,
    export: UploadFile | None = None,
    without_export: Annotated[bool, Form()] = False,
) -> Response:
    """Check the files as the command would, and go on to the scheme."""
    upload = secrets.token_hex(6)
    try:
        (desk.uploads / upload).mkdir(parents=True)
        _store(download, desk.uploads / upload / "download")
        _store(export, desk.uploads / upload / "export")
        chosen = _chosen(desk, game, upload, without_export)
        _grading(desk, chosen, Options()).last_run(desk.marking)
        chosen.download.stat()
        with scratch_folder() as scratch:
            submissions = find_class(chosen.download, scratch).submissions
        if chosen.export:
            enrolment.as_listed(enrolment.enrol((), submissions), Gradebook.read(chosen.export))
    except BaseException as error:
        shutil.rmtree(desk.uploads / upload, ignore_errors=True)
        if isinstance(error, CommandError):
            return _start_page(request, desk, 422, problem=error, game=game)
        raise
    return redirect(
        request, "scheme", game=game, upload=upload, without_export=without_export or None
    )


@router.get("/scheme")
def show_scheme(request: Request, chosen: Annotated[Chosen, Depends(_chosen)]) -> Response:
    form = scheme_form.SchemeForm.of(_scheme(chosen))
    if chosen.export:
        gradebook, last = Gradebook.read(chosen.export), chosen.last
        titled = None if len(gradebook.export.columns) == 1 else chosen.game.replace("-", " ")
        with suppress(CommandError):  # The teacher picks it, then.
            column = gradebook.find_column((last and last.options.column) or titled)
            form.column = column.heading
            if most := value_of(column.maximum or ""):
                form.max_score = str(most)
    return _scheme_page(request, chosen, form)


async def _form(request: Request) -> FormData:
    return await request.form()


@router.post("/scheme")
def grade(
    request: Request,
    desk: TheDesk,
    chosen: Annotated[Chosen, Depends(_chosen)],
    fields: Annotated[FormData, Depends(_form)],
) -> Response:
    """Start the run. The scheme's file is written only if the form has changed it."""
    form, before = scheme_form.SchemeForm.sent(fields), _scheme(chosen)
    try:
        if fields.get("seen") != token(as_toml(before)):
            raise CommandError("The scheme was changed elsewhere. Grade again to use this one.")
        scheme = form.scheme(chosen.game)
        if chosen.export:
            Gradebook.read(chosen.export).column(form.column, scheme.max_score)
        if chosen.last and not chosen.last.needs_options and scheme.worth != before.worth:
            desk.keep_shares(chosen.last, before, scheme)
    except CommandError as error:
        return _scheme_page(request, chosen, form, 422, error)
    last = chosen.last.options if chosen.last else Options()
    options, text = last, None
    is_changed = not chosen.last or as_toml(scheme) != as_toml(before)
    if is_changed or (last.scheme and not last.scheme.exists()):
        file = desk.folder.path.resolve() / desk.folder.scheme.name
        options, text = Options(scheme=file, python=last.python), as_toml(scheme)
    options = options.model_copy(update={"gradebook": chosen.export, "column": form.column or None})
    desk.play(address(request), _grading(desk, chosen, options, text))
    return redirect(request, "playing")


@router.post("/play")
def play_again(request: Request, desk: TheDesk) -> Response:
    desk.play(address(request))
    return redirect(request, "playing")


@router.get("/playing")
def show_progress(request: Request, desk: TheDesk) -> Response:
    if not (playing := desk.playing):
        return redirect(request)
    if not playing.is_over:
        return screen(request, "playing.html", playing=playing)
    desk.playing = None
    if playing.problem:
        raise CommandError(playing.problem)
    desk.drop_unused_uploads()
    return RedirectResponse(playing.then, 303)


@router.get("/progress")
def progress(desk: TheDesk) -> dict[str, int]:
    if not (playing := desk.playing) or playing.is_over:
        return {}
    return {"done": playing.done, "total": playing.total}


def _store(file: UploadFile | None, folder: Path) -> None:
    if file and file.filename:
        name = one_line(PureWindowsPath(file.filename).name)[-_LONGEST_NAME:].lstrip(".")
        folder.mkdir()
        with (folder / (name or folder.name)).open("wb") as stored:
            shutil.copyfileobj(file.file, stored)


def _grading(desk: Desk, chosen: Chosen, options: Options, scheme: str | None = None) -> Grading:
    return Grading(
        game=chosen.game,
        path=chosen.download,
        output=desk.folder.path,
        options=options,
        forget=True,
        new_scheme=scheme,
    )


def _scheme(chosen: Chosen) -> Scheme:
    """Return the scheme that the form starts from."""
    if not chosen.last:
        return Scheme.of(chosen.game)
    try:
        return chosen.last.options.read_scheme(chosen.game)
    except (CommandError, OSError):  # Its file has gone, or is spoilt.
        return Scheme.of(chosen.game, **chosen.last.last_scheme)


def _start_page(
    request: Request, desk: Desk, status: int = 200, problem: object = None, game: str = ""
) -> Response:
    last = desk.memory()
    game = game or (last.game if last else "")
    return screen(request, "start.html", status, problem=problem, last=last, games=NAMES, game=game)


def _scheme_page(
    request: Request,
    chosen: Chosen,
    form: scheme_form.SchemeForm,
    status: int = 200,
    problem: object = None,
) -> Response:
    columns = Gradebook.read(chosen.export).export.columns if chosen.export else []
    return screen(
        request,
        "scheme_form.html",
        status,
        problem=problem,
        chosen=chosen,
        game=assignment(chosen.game),
        form=form,
        rules=scheme_form.rules_of(chosen.game),
        columns=[(each.heading, value_of(each.maximum or "")) for each in columns],
        seen=token(as_toml(_scheme(chosen))),
    )
