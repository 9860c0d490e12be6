"""`parlour grade`."""

import json
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from api.cli import grade_summary
from api.grader.grading import Graded, Grading, cores, withdraw_stale_uploads
from api.grader.intake.files import is_clutter
from api.grader.report import gradescope
from api.grader.results.memory import Options, scheme_entries
from api.grader.workers import exit_when_terminated
from api.process.errors import CommandError
from domain.validation import documents
from domain.validation.errors import BadInput


def run(
    game: str,
    path: Path,
    program: Sequence[str],
    one: bool,
    output: Path,
    scheme: Path | None,
    rules: str | None,
    weights: str | None,
    max_score: float | None,
    gradebook: Path | None,
    column: str | None,
    format: str,
    jobs: int | None,
    patience: float,
    python: str | None,
    again: bool,
    forget: bool,
    no_sandbox: bool,
) -> int:
    """Grade a class or one submission. The arguments are the command's options."""
    withdraw_stale_uploads(output)
    if program and not one:
        raise CommandError("A command after -- starts one submission, so it needs --one.")
    if format == "gradescope" and not one:
        raise CommandError("--format gradescope is for one submission, so it needs --one.")
    options = Options(
        scheme=scheme and _absolute(scheme),
        rules=_json_object("--rules", rules),
        weights=_json_object("--weights", weights),
        max_score=max_score,
        gradebook=gradebook and _absolute(gradebook),
        column=column,
        python=_interpreter(python) if python else None,
    )
    grading = Grading(
        game=game,
        path=_absolute(path),
        output=output,
        options=options,
        forget=forget,
        one=one,
        command=tuple(_in_the_copy(path, word) for word in program),
        patience=patience,
        sandbox=not no_sandbox,
        jobs=jobs or cores(),
        again=again,
    )
    exit_when_terminated()
    try:
        _show(grading.run(grade_summary.show_progress), format)
    except CommandError as error:
        raise CommandError(str(error).removeprefix(f"{Path.cwd()}/")) from None
    return 0


def _show(graded: Graded, format: str) -> None:
    """Print the results in the chosen format, and then what was remembered and any warnings."""
    marked = graded.marked
    if format == "text":
        grade_summary.show_results(marked)
    elif format == "json":
        with (marked.folder.path / "grades.json").open(encoding="utf-8") as file:
            shutil.copyfileobj(file, sys.stdout)
    else:
        print(json.dumps(gradescope.results(marked.students[0]), indent=2))
    sys.stdout.flush()  # The warnings come last, even where both streams go to one file.
    grade_summary.show_remembered(graded.remembered)
    advice = [marked.rules_advice] if format != "text" and marked.rules_advice else []
    changes = grade_summary.scheme_changes(graded.last_scheme, scheme_entries(marked.scheme))
    grade_summary.show_warnings([*advice, *changes, *marked.warnings])


def _absolute(path: Path) -> Path:
    """Return a path that holds from any folder. If it names a link, it still does."""
    return path.resolve() if path.name in ("", "..") else path.parent.resolve() / path.name


def _json_object(option: str, text: str | None) -> dict[str, Any] | None:
    if text is None:
        return None
    try:
        document = documents.parse(os.fsencode(text))
    except BadInput as error:
        raise CommandError(f"{option}: {error}") from None
    if not isinstance(document, dict):
        raise CommandError(f"{option}: It must be a JSON object, between {{ and }}.")
    return document


def _interpreter(python: str) -> Path:
    """Find `--python`'s program. Links are not followed: a virtual environment's Python is one."""
    if not (found := shutil.which(python)):
        raise CommandError(f"--python: {python} is not a program, such as .venv/bin/python.")
    return Path(found).absolute()


def _in_the_copy(path: Path, word: str) -> str:
    """Make a word of the command relative if it is a path into the submission, which is copied."""
    if "/" not in word and word != path.name:
        return word
    original, named = path.resolve(), Path(os.path.realpath(word))
    top = original if original.is_dir() else original.parent
    if not os.path.exists(word) or not (named == top or named.is_relative_to(original)):  # noqa: PTH110
        return word
    place = named.relative_to(top)
    # What is not copied, such as a virtual environment, stays where it is.
    return word if any(map(is_clutter, place.parts)) else f"./{place}"
