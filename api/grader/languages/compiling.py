"""Run a compiler, and tell whose fault its errors are."""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import mkdtemp

from api.grader import limits
from api.grader.dialogue.program import OutOfTime
from api.grader.errors import Broken, Missing, Unplayable, Unsupported
from api.grader.running import cache
from api.grader.running.endings import ErrorPatterns, check_machine, with_short_lines
from api.grader.running.runtime import Runtime
from api.grader.running.workspace import Workspace
from api.grader.text import plain

_NOT_SOURCE = r"\{\\rtf|Python [23]\.\d+\.\d+ \(|%PDF|\s*+<(?i:!doctype|html)|[^\0]*+\0"
_LONGEST_LINE = 1000
_TOO_MUCH = "Your program took too much time or memory to compile."
_AFTERTHOUGHT = re.compile(r"[.;] (?:[Dd]id you|Perhaps|Maybe)| \[-")
_HALF_A_CHARACTER = re.compile(r"[^\x00-\x7f]\\[^nt]")
"""If an Eastern encoding was guessed wrongly, this backslash is none of the student's."""
_NOT_STARTED_OR_KILLED = range(126, 193)
"""The exit statuses that a shell gives. For an error in the code, compilers differ."""


def compile_with(workspace: Workspace, command: Sequence[str]) -> str:
    """Run a compiler in the sandbox. Return its errors, or "" if it built the program."""
    try:
        with workspace.start_compiler(command) as terminal:
            reply = terminal.wait(limits.BUILD_SECONDS, workspace.deadline, for_input=False)
    except OutOfTime:
        raise Missing("The time for grading ran out while it was being compiled.") from None
    output = workspace.without_paths(plain(reply.printed.decode(errors="replace")))
    output = with_short_lines(output, _LONGEST_LINE)
    stop, cause, status = reply.stop, reply.cause, reply.status
    if stop != "exited":
        raise Unsupported(f"The compiler did not finish. {cause}", output, feedback=_TOO_MUCH)
    if status == 0:
        return ""
    check_machine(output)
    if "No space left" in output:
        raise Missing("This machine has no room to compile it.", output)
    if not output.strip() or status < 0 or status in _NOT_STARTED_OR_KILLED:
        raise Missing("The compiler itself failed.", output)
    return output


def compiled_once(
    workspace: Workspace,
    tool: Runtime,
    name: str,
    code: Path,
    make: Callable[[Workspace, Path, Path], None],
) -> Path:
    """Return the cache's file of this name, which is made from the stand-ins in `code`.

    `make` takes a workspace with nothing of a student's in it, its copy of `code`, and the file.
    """

    def made() -> Path:
        root = Path(mkdtemp(dir=workspace.root))
        clean = Workspace(root, workspace.sandboxed, workspace.deadline, [tool])
        make(clean, clean.copy_stand_ins(code), clean.build / name)
        return clean.build / name

    # How it is made is part of what it is.
    recipe = Path(sys.modules[make.__module__].__file__ or "")
    inputs = [file.read_bytes() for file in (recipe, *sorted(code.iterdir()))]
    return cache.made_once(workspace.cache, name, tool, inputs, made)


def compile_own(workspace: Workspace, command: Sequence[str]) -> None:
    """Run a compiler on the grader's own code. Any error is this machine's."""
    if errors := compile_with(workspace, command):
        version = workspace.runtimes[-1].version
        raise Missing(f"{version} does not compile the grader's own code.", errors)


def check_is_source(code: str, output: str) -> None:
    """Raise `Unsupported` if code that cannot be built is some other kind of file, renamed."""
    if re.match(_NOT_SOURCE, code):
        reason = "was saved as a document, a picture or a shell's record, not as source."
        feedback = f"Your file {reason} Save the code alone, as plain text, from your editor."
        raise Unsupported(f"It {reason}", output, feedback=feedback)


def build_error(workspace: Workspace, output: str, code: str, errors: ErrorPatterns) -> Unplayable:
    """Return the exception for a failed build. It is `Broken` only if no compiler would take it."""
    check_is_source(code, output)
    if lack := errors.what_is_missing(output):
        return Missing(lack, output)
    named = re.sub(r"symbol\n.*\n.*\n +symbol: +", "symbol: ", output)  # It is three lines on.
    first = re.search(r"(?:[Ee]rror: |(?=undefined reference))(.+)", named)
    error = _AFTERTHOUGHT.split(first[1][:200])[0].rstrip(".?") if first else "see its errors"
    if errors.is_build_fault(output, code) and not _HALF_A_CHARACTER.search(output):
        return Broken(f"It does not compile: {error}.", output)
    version = workspace.runtimes[-1].version
    return Missing(
        f"It does not compile with {version}, but may on the student's own system or version: "
        f"{error}.",
        output,
        feedback=f"Your program does not compile with {version}: {error}.",
    )
