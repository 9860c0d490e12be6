"""What the grader must know of a language, and the ways of finding programs that all share."""

import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from os.path import commonpath
from pathlib import Path

from api.grader.running.endings import ErrorPatterns
from api.grader.running.program import Start
from api.grader.running.runtime import Runtime
from api.grader.running.workspace import Workspace
from api.grader.text import read_text

STAND_INS = Path(__file__).with_name("stand_ins")
"""Code that runs with a student's, to hold its chance and time, and supply what is not here."""

# What is never closed still matches, so that the text after it is not searched again and again.
_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*(?:.*?\*/|(?P<open>.*))|"{3}.*?"{3}"""
    r"""|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n]){0,12}+'""",
    re.DOTALL,
)


@dataclass(frozen=True)
class Source:
    """One source file."""

    path: Path
    """Within the submission."""
    text: str
    """With `\\n` line ends."""
    is_from_windows: bool = False

    @classmethod
    def read(cls, folder: Path, path: Path) -> "Source":
        text = read_text(folder / path)
        # DOS editors end a file with Ctrl-Z.
        return cls(path, re.sub(r"\r+\n?", "\n", text.removesuffix("\x1a")), "\r\n" in text)


@dataclass(frozen=True)
class Language:
    """All that the grader knows of one language. docs/architecture.md says how to add one."""

    name: str
    """As `grades.json` gives it."""
    title: str
    suffixes: tuple[str, ...]
    distinctive_code: str
    """A pattern for code that can only be in this language, to recognise it in a `.txt` file."""
    input_code: str
    """A pattern for code that reads input."""
    programs: Callable[[Sequence[Source]], Iterable[Sequence[Source]]]
    """Groups source files into programs, each with its main file first."""
    tool: str
    """The command that builds or runs its programs."""
    package: str
    """What to install to get that command."""
    runtime: Callable[[Path], Runtime]
    """Finds the version of that command, and what the sandbox must mount for it."""
    build: Callable[[Workspace, Runtime, Sequence[Source]], Start]
    """Compiles or checks one program, and says how to start it. It raises `Unplayable`."""
    errors: ErrorPatterns


@dataclass(frozen=True)
class Wrapper:
    """What is in doubt about a program that was taken out of a notebook or a text file."""

    doubt: str = ""
    """Why the student might have run something else. If it is set, failing `runs` needs review."""
    doubts_play: bool = False
    """Whether failing any other criterion needs review too."""


@dataclass(frozen=True)
class Candidate:
    """A program that may be the one to grade."""

    language: Language
    sources: Sequence[Source]
    wrapper: Wrapper | None = None

    @property
    def main(self) -> Source:
        return self.sources[0]

    @property
    def code(self) -> str:
        return all_code(self.sources)

    @property
    def reads_input(self) -> bool:
        return bool(re.search(self.language.input_code, self.code))


def all_code(sources: Sequence[Source]) -> str:
    return "\n".join(source.text for source in sources)


def typed_paths(paths: Iterable[Path]) -> str:
    """Return paths as the words of a command, none of which can be taken for an option."""
    return shlex.join(f"./{path}" if str(path)[0] in "-@" else str(path) for path in paths)


def bare_code(code: str) -> str:
    """Return C or Java without its comments, strings and characters."""
    return _COMMENT_OR_LITERAL.sub(lambda found: found["open"] or " ", code)


def swapped(code: str, swaps: Mapping[str, str]) -> str:
    """Replace each pattern in the code. No swap may add or remove a line: errors cite them."""
    for pattern, replacement in swaps.items():
        code = re.sub(pattern, replacement, code, flags=re.MULTILINE)
    return code


def swapped_code(code: str, swaps: Mapping[str, str]) -> str:
    """Replace each pattern in C or Java, but not in its comments and strings."""
    hidden: list[str] = []

    def hide(literal: re.Match[str]) -> str:
        hidden.append(literal[0])
        return f"\0{len(hidden) - 1}\0"

    pieces = swapped(_COMMENT_OR_LITERAL.sub(hide, code.replace("\0", " ")), swaps).split("\0")
    pieces[1::2] = (hidden[int(number)] for number in pieces[1::2])
    return "".join(pieces)


def with_needs(
    main: Source, needs: Callable[[Source], Iterable[str]], providers: Mapping[str, list[Source]]
) -> list[Source]:
    """Return a file and all that it needs, directly or not.

    `needs` gives the names that a file uses, and `providers` the files that define each name. Of
    several, the nearest counts.
    """
    chosen = [main]
    for source in chosen:
        for name in sorted(providers.keys() & set(needs(source))):
            if not any(provider in chosen for provider in providers[name]):
                chosen.append(max(providers[name], key=partial(nearness, source)))
    return chosen


def nearness(one: Source, other: Source) -> tuple[int, int]:
    """Return a sort key that is greatest for the `other` whose folder is closest to `one`'s."""
    shared = Path(commonpath([one.path.parent, other.path.parent])).parts
    return len(shared), -len(other.path.parts)


def scripts(
    sources: Sequence[Source], imports: Callable[[Source], Iterable[str]]
) -> list[list[Source]]:
    """Group scripts into programs, each of which starts at a file that no other imports.

    A file that only a test imports is a program too.
    """
    providers: dict[str, list[Source]] = {}
    for source in sources:
        name = source.path.parent.name if source.path.stem == "__init__" else source.path.stem
        providers.setdefault(name.lower(), []).append(source)
    needs = {source: [name.lower() for name in imports(source)] for source in sources}
    starts = [source for source in sources if source.path.stem != "__init__"]
    programs = [with_needs(source, needs.__getitem__, providers) for source in starts]
    imported = {
        source
        for main, *others in programs
        if "test" not in main.path.stem.lower()
        for source in others
    }
    return [program for program in programs if program[0] not in imported] or programs
