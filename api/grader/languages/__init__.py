"""Find the program in a submission's files, and build it by its language's conventions."""

import re
from pathlib import Path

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

_LIBRARIES = {"node_modules", "site-packages"}
_SIDELINE = re.compile(r"(?<![a-z])(test(s|er|ing)?|old|backup|copy|draft|demo)(?![a-z])")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")


def candidates(folder: Path) -> list[Candidate]:
    """The programs that may be the one to grade, the likeliest first.

    One that reads no input, or is named as a test or a draft, counts only if there is no other.
    """
    files = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    found: list[Candidate] = []
    for language in LANGUAGES:
        sources = [
            Source(file, read_text(folder / file))
            for file in files
            if file.suffix.lower() in language.suffixes and not _LIBRARIES & set(file.parts)
        ]
        found += language.candidates(sources)
    best = max(map(_standing, found), default=None)
    likely = [candidate for candidate in found if _standing(candidate) == best]
    # Editors and students keep exact copies, which are one program.
    distinct = {frozenset(source.text for source in each.sources): each for each in likely[::-1]}
    return sorted(distinct.values(), key=lambda each: (-each.size, each.main.path))


def _standing(candidate: Candidate) -> tuple[bool, bool]:
    words = _WORD_BREAK.sub(" ", str(candidate.main.path)).lower()
    return candidate.reads_input, not _SIDELINE.search(words)
