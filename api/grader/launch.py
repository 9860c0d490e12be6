"""From a submission's files to a program that can be played."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from api.grader import files, languages, limits
from api.grader.errors import Broken, Unsupported
from api.grader.languages import javascript, python
from api.grader.languages.language import Candidate
from api.grader.running.program import BuiltProgram, Start
from api.grader.running.sandbox import Workspace

# A person could still find a program in these.
_OTHER_PROGRAMS = {
    *(".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".jar", ".class", ".exe", ".ipynb"),
    *(".cs", ".go", ".rs", ".rb", ".kt", ".ts", ".php", ".swift", ".scala", ".pl", ".lua", ".sh"),
    *(".m", ".r", ".vb", ".pas", ".hs", ".dart", ".html"),
}


@contextmanager
def prepare(
    path: Path, *, sandbox: bool = True, patience: float = limits.PATIENCE_SECONDS
) -> Iterator[BuiltProgram]:
    """Build the likeliest program in a folder, a zip or a source file.

    This raises `Unplayable`, and so may the program's `start` and `answer`.
    """
    with private_copy(contents(path), sandbox=sandbox) as workspace:
        yield build(workspace, find_programs(workspace)[0], patience)


def contents(path: Path) -> dict[Path, Path]:
    """Each file of a submission, by its place within it."""
    top = path if path.is_dir() else path.parent
    return {file.relative_to(top): file for file in files.files_in(path)}


@contextmanager
def private_copy(originals: Mapping[Path, Path], *, sandbox: bool) -> Iterator[Workspace]:
    with TemporaryDirectory(prefix="parlour-", ignore_cleanup_errors=True) as folder:
        workspace = Workspace(Path(folder).resolve(), sandbox)
        allowance = files.Allowance()
        for place, file in originals.items():
            files.copy_in(file, workspace.source / place, allowance)
        yield workspace


def find_programs(workspace: Workspace) -> list[Candidate]:
    """At least one, the likeliest first."""
    if found := languages.candidates(workspace.source):
        return found
    present = [file.relative_to(workspace.source) for file in files.files_in(workspace.source)]
    listing = "\n".join(map(str, present))
    if any(_may_hold_a_program(file) for file in present):
        reason = "It has no Java, Python, C, C++ or JavaScript program that the grader can start."
        raise Unsupported(reason, listing)
    raise Broken("It holds no program.", listing)


def build(workspace: Workspace, candidate: Candidate, patience: float) -> BuiltProgram:
    return BuiltProgram(workspace, candidate.language.build(workspace, candidate.sources), patience)


def from_command(workspace: Workspace, command: Sequence[str], patience: float) -> BuiltProgram:
    """A program in any language. Its sleeps are instant only in Python and JavaScript."""
    is_its_own = "/" in command[0] and not Path(command[0]).is_absolute()
    if not is_its_own and not workspace.tool(command[0]):
        raise Unsupported(f"`{command[0]}` is not installed.")
    environment = python.environment(workspace) | javascript.environment(workspace)
    start = Start(command, by_hand=shlex.join(command), environment=environment)
    return BuiltProgram(workspace, start, patience)


def _may_hold_a_program(file: Path) -> bool:
    """`Morra.java.txt` counts, as does a source file in which no `main` was found."""
    suffixes = {suffix.lower() for suffix in file.suffixes}
    return bool(suffixes & (_OTHER_PROGRAMS | languages.SUFFIXES))
