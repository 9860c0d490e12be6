"""From a submission's files to a program that can be played."""

import math
import re
import shlex
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from api.grader import languages, limits
from api.grader.errors import Missing
from api.grader.games import assignment
from api.grader.intake.files import Allowance, files_in
from api.grader.intake.submission import Submission
from api.grader.languages import data_files, javascript, jdk, no_program, python, wrappers
from api.grader.languages.choosing import Choice, choose
from api.grader.languages.language import Candidate, Language
from api.grader.running.host import in_shell
from api.grader.running.program import BuiltProgram, Start
from api.grader.running.runtime import Runtime, find_tool, of_any_command, own_python
from api.grader.running.sandbox import can_limit_folders
from api.grader.running.workspace import Workspace
from api.grader.text import decode


def get_ready(game: str, *, sandbox: bool) -> None:
    """Load and find out what every submission needs, so that no fork made after this has to."""
    assignment(game)
    own_python()
    decode(b"This loads its tables.")
    if sandbox:
        can_limit_folders()


@contextmanager
def prepare(
    path: Path, *, sandbox: bool = True, patience: float = limits.PATIENCE_SECONDS
) -> Iterator[BuiltProgram]:
    """Build the likeliest program in a folder, a zip or a source file.

    This raises `Unplayable`, and so may the program's `start` and `answer`.
    """
    with private_copy(Submission.at(path), sandbox=sandbox) as workspace:
        yield build(workspace, find_programs(workspace).likely[0], patience)


@contextmanager
def private_copy(
    submission: Submission,
    *,
    sandbox: bool,
    allowance: Allowance | None = None,
    seconds: float = math.inf,
) -> Iterator[Workspace]:
    """Give a temporary workspace that holds the submission's files, with its zips unpacked.

    Its programs can be played for this many seconds from now.
    """
    with TemporaryDirectory(prefix="parlour-", ignore_cleanup_errors=True) as folder:
        workspace = Workspace(Path(folder).resolve(), sandbox, time.monotonic() + seconds)
        try:
            submission.copy_to(workspace.source, allowance)
        except OSError as error:
            name = Path(error.filename or "").name
            raise Missing(
                f"The files could not be copied to the temporary folder: {error.strerror} ({name})."
            ) from None
        with workspace.started:
            yield workspace


def find_programs(workspace: Workspace, game: str = "") -> Choice:
    """Return the programs in the workspace, of which at least one is likely, or raise why not.

    Source in a notebook or a text file is first saved as a file of its own.
    """
    folder = workspace.source
    files = [file.relative_to(folder) for file in files_in(folder)]
    programs = [*languages.programs_among(folder, files), *wrappers.programs_among(folder, files)]
    if programs:
        return choose(programs, assignment(game).source_words if game else ())
    raise no_program.why(folder, files)


def build(
    workspace: Workspace, candidate: Candidate, patience: float, interpreter: Path | None = None
) -> BuiltProgram:
    """Build one program. `interpreter` runs a Python program in place of Parlour's own."""
    language = candidate.language
    workspace.clear_build()
    runtime = _runtime(language, interpreter)
    workspace.runtimes.append(runtime)
    sources = data_files.with_local_paths(candidate.sources)
    start = language.build(workspace, runtime, sources)
    data_files.supply(workspace, sources, start.folder)
    program = BuiltProgram(workspace, start, patience, [language.errors], doubt=start.doubt)
    program.seconds_left = limits.PATIENCES_IN_ALL * max(patience, limits.PATIENCE_SECONDS)
    if call := re.search(language.errors.local_calls, candidate.code):
        program.local_call = call[0]
    if absent := data_files.absent_file(workspace, candidate.code):
        program.doubt = f"It may need {absent}, which was not handed in."
    return program


def from_command(
    workspace: Workspace, command: Sequence[str], patience: float, interpreter: Path | None = None
) -> BuiltProgram:
    """Return a program in any language. Its sleeps are instant only in Python and JavaScript.

    It may have the job's whole time, since a command may well compile it at every start.
    """
    tool, *arguments = command
    # A script, or an installed command such as `parlour` itself, may be in Python.
    workspace.runtimes.append(replace(_runtime(python.PYTHON, interpreter), version=""))
    if "/" not in tool or Path(tool).is_absolute():
        runtime = _runtime_of(tool, interpreter)
        workspace.runtimes.append(runtime)
        tool = str(runtime.command)
    environment = python.environment(workspace) | javascript.environment(workspace)
    start = Start(in_shell([tool, *arguments]), shlex.join(command), environment=environment)
    return BuiltProgram(workspace, start, patience, [each.errors for each in languages.LANGUAGES])


def _runtime(language: Language, interpreter: Path | None) -> Runtime:
    tool = str(interpreter) if interpreter and language is python.PYTHON else language.tool
    return language.runtime(find_tool(tool, language.package))


def _runtime_of(tool: str, interpreter: Path | None) -> Runtime:
    """Return what the sandbox must show for the first word of a marker's command."""
    if interpreter and tool in ("python", "python3"):
        return _runtime(python.PYTHON, interpreter)
    if not (found := shutil.which(tool)):
        raise Missing(f"`{tool}` is not installed, so the program did not start.")
    path = Path(found).absolute()
    if re.fullmatch(r"python[\d.]*", path.name):
        return python.PYTHON.runtime(path)
    if path.name == "node":
        return javascript.JAVASCRIPT.runtime(path)
    if path.name == "java" and path.with_name("javac").exists():
        kit = jdk.runtime(path.with_name("javac"))
        return replace(kit, command=kit.command.with_name("java"))
    return of_any_command(path)
