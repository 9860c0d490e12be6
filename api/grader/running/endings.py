"""Tell why a program ended, and whether it would have ended so on any machine."""

import re
import signal
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from api.grader import limits
from api.grader.dialogue.program import Output
from api.grader.errors import Missing, Unsupported

MISSING_LIBRARY = (
    r"It needs `\1`, which is neither among the files handed in nor a library installed here."
)
FILLED_A_FOLDER = f"It wrote more than {limits.WRITTEN_BYTES // limits.MEGABYTE} MB of files."

_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "a segmentation fault",
    signal.SIGBUS: "a bus error",
    signal.SIGFPE: "an arithmetic error, such as a division by zero",
    signal.SIGILL: "an illegal instruction",
    signal.SIGTRAP: "a trap",
    signal.SIGABRT: "an abort",
}
_OTHER_LANGUAGES = r"^(panic: .+|thread '.*panicked.*|Unhandled exception.+)"
_OUT_OF_ROOM = re.compile(r"MemoryError|heap out of memory|bad_alloc|No space left|File too large")
_OPENS_WINDOWS = re.compile(r"HeadlessException|parlour\.OwnWindow|TclError|named '_?tkinter'")
_DID_NOT_START = re.compile(r"\A.*(: not found|can't open file|No such file|Permission denied)")
_GAVE_UP = re.compile(
    r"(?i)(n['o]t|unable to|failed to|error) (be )?(open|find|found|load)|no such file"
    r"|FileNotFound|install|only .*\bwindows\b|windows only"
)
_MACHINE_TROUBLE = re.compile(
    r"unable to create (new )?native thread|can't start new thread|insufficient memory for the Java"
    r"|Too many open files in system|Input/output error|quota exceeded|\A(bwrap|prlimit|cp): "
)
_MOST_SEARCHED, _LAST_WORDS = 100_000, 1_000  # In characters, from the end of the output.
_SEARCHED_AT_EACH_END = 5_000
_FOUND_NOTHING = re.compile(
    r"segmentation fault|NullPointer|NoneType|of undefined|Index(Error|Out)"
)


@dataclass(frozen=True)
class ErrorPatterns:
    """How to read one language's errors.

    A fault is an error that is wrong on every platform and version. Only a fault costs marks, and
    any error that is not listed needs review.
    """

    is_build_fault: Callable[[str, str], bool]
    """Takes the compiler's output and the code, and says whether the error is a fault."""
    crash_report: str
    """A pattern for the report of a crash. Its last group that matches is the error."""
    crash_faults: str
    """A pattern for the start of those errors that are faults."""
    missing: Mapping[str, str]
    """Each pattern for an error about this machine, with a sentence that says what it lacks."""
    local_calls: str
    """A pattern for the calls that find something on one machine and nothing on another."""

    def what_is_missing(self, output: str) -> str | None:
        """Return the sentence for the first `missing` pattern that the output matches."""
        short, most = with_short_lines(output), _SEARCHED_AT_EACH_END
        ends = short[:most] + short[most:][-most:]
        for pattern, reason in self.missing.items():
            if found := re.search(pattern, ends):
                return found.expand(reason)
        return None


class Ending(NamedTuple):
    output: Output
    obstacle: Unsupported | None = None
    """Set if it ended for want of something here, such as a library or a screen."""


def ending(
    text: str, status: int, languages: Sequence[ErrorPatterns], local_call: str = ""
) -> Ending:
    """Classify the end of a run, from its last output and its exit status.

    `local_call` is a call in its source whose result depends on the machine.
    """
    if status == 0 and 'Exception in thread "AWT' not in text:  # Swing's thread fails by itself.
        return _exit(text)
    check_machine(text)
    # The sandbox reports a signal as a shell does.
    number = -status if status < 0 else status - 128
    if number == signal.SIGXFSZ or _OUT_OF_ROOM.search(text):
        cause = FILLED_A_FOLDER.replace("It", "It ran out of memory, or")
        return Ending(Output(text, "over_limit", cause=cause))
    if number == signal.SIGKILL:
        raise Missing("Something other than the grader ended it.", text)
    error = _uncaught(text, languages) or _SIGNALS.get(number)
    cause = f"It crashed with {error}." if error else "It stopped with an error."
    if obstacle := _obstacle(text, languages):
        return Ending(Output(text, "crashed", cause=cause, doubt=str(obstacle)), obstacle)
    if not error:  # A status alone is no crash: `sys.exit("Bye")` gives one, as does `void main`.
        return _exit(text)
    doubt = ""
    if local_call and _FOUND_NOTHING.search(error):
        doubt = f"It uses `{local_call}`, which may give another result on the student's machine."
    elif not any(re.match(language.crash_faults, error) for language in languages):
        doubt = f"The student's own system or version may not give {error}."
    return Ending(Output(text, "crashed", cause=cause, doubt=doubt))


def check_machine(output: str) -> None:
    """Raise `Missing` if a compiler's or a program's output shows trouble with this machine."""
    if trouble := _MACHINE_TROUBLE.search(output):
        raise Missing(f"This machine had trouble running it ({trouble[0].strip(': ')}).", output)


def with_short_lines(output: str, longest: int = 300) -> str:
    """Cut the middle out of each long line, which bounds the work of any pattern for a line."""
    half = longest // 2
    lines = (line[:half] + line[half:][-half:] for line in output.split("\n"))
    return "\n".join(lines)


def _exit(text: str) -> Ending:
    """Classify an end without a crash. The program may have caught an error, and given up."""
    obstacle = None
    if _DID_NOT_START.search(text):
        obstacle = Missing("The program did not start.", text)
    elif _GAVE_UP.search(text[-_LAST_WORDS:]):
        obstacle = Missing("It stopped for want of something that is not on this machine.", text)
    return Ending(Output(text, "exited"), obstacle)


def _uncaught(text: str, languages: Sequence[ErrorPatterns]) -> str | None:
    """Return the last error that was reported, since a program may print those that it catches."""
    text = with_short_lines(text[-_MOST_SEARCHED:])
    for pattern in (*(language.crash_report for language in languages), _OTHER_LANGUAGES):
        if reports := list(re.finditer(pattern, text, re.MULTILINE)):
            return reports[-1][reports[-1].lastindex or 0].strip()[:200].rstrip(".?")
    return None


def _obstacle(text: str, languages: Sequence[ErrorPatterns]) -> Unsupported | None:
    """Return what the output shows to be lacking here, such as a screen or a library."""
    if _OPENS_WINDOWS.search(text):
        return Unsupported("It opens windows of its own, which the grader cannot play.")
    for language in languages:
        if lack := language.what_is_missing(text):
            return Missing(lack, text)
    return None
