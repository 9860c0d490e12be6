"""Find the program in a submission's files, and build it by its language's conventions."""

import re
from collections.abc import Sequence
from pathlib import Path

from api.grader.intake.files import files_in
from api.grader.languages import c, java, javascript, python
from api.grader.languages.language import Candidate, Language, Source
from api.grader.text import read_text

LANGUAGES: tuple[Language, ...] = (
    java.JAVA,
    python.PYTHON,
    c.C,
    c.CPP,
    javascript.JAVASCRIPT,
)
SUFFIXES = frozenset(suffix for language in LANGUAGES for suffix in language.suffixes)
ARCHIVES = frozenset({".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz"})
PROGRAM_SUFFIXES = SUFFIXES | {
    *ARCHIVES,
    *(".jar", ".class", ".exe", ".ipynb"),
    *(".cs", ".go", ".rs", ".rb", ".kt", ".ts", ".php", ".swift", ".scala", ".pl", ".lua"),
    *(".m", ".r", ".vb", ".pas", ".hs", ".dart"),
}
"""Of the files in which a person could find a program, even where the grader cannot."""

_LIBRARIES = {"node_modules", "site-packages"}
_SIDELINE = re.compile(r"(?<![a-z])(test(s|er|ing)?|old|backup|copy|draft|demo)(?![a-z])")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")


def candidates(folder: Path) -> list[Candidate]:
    """The programs that may be the one to grade, the largest first."""
    likely = programs_among(folder, [file.relative_to(folder) for file in files_in(folder)])
    # Editors and students keep exact copies, which are one program.
    distinct = {frozenset(source.text for source in each.sources): each for each in likely[::-1]}
    return sorted(distinct.values(), key=lambda each: (-each.size, each.main.path))


def programs_among(folder: Path, files: Sequence[Path]) -> list[Candidate]:
    """One that reads no input, or is named as a test or a draft, counts only if no other does."""
    found: list[Candidate] = []
    for language in LANGUAGES:
        sources = [
            Source(file, read_text(folder / file))
            for file in files
            if file.suffix.lower() in language.suffixes and not _LIBRARIES & set(file.parts)
        ]
        found += language.candidates(sources)
    best = max(map(_standing, found), default=None)
    return [candidate for candidate in found if _standing(candidate) == best]


def _standing(candidate: Candidate) -> tuple[bool, bool]:
    words = _WORD_BREAK.sub(" ", str(candidate.main.path)).lower()
    return candidate.reads_input, not _SIDELINE.search(words)
