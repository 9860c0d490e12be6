"""Read the names in a download from Canvas, as its `lib/content_zipper.rb` writes them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import median

from api.grader import languages
from api.grader.intake.files import safe_name
from api.grader.intake.submission import Origin, Submission
from api.grader.text import one_line

_FILE = r"_(?:(?P<upload>\d+)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]{{5}}){_FILE}")
_QUIZ = re.compile(rf"(?P<name>[-\w]*?)(?P<late>)(?P<id>\d+)_question_\d+{_FILE}")
_NAMED = re.compile(rf"(?P<name>.*?)(?P<late>_(?i:LATE))?_(?P<id>\d+){_FILE}")
_NUMBERED = re.compile(rf"(?P<name>.*?_\d+)(?P<late>)_(?P<id>\d+){_FILE}")
"""A group's name may end with a number, as `team_3` does."""
_DATED = re.compile(r"\d{4}_\d\d?_\d\d?_|\d\d?_\d\d?_20\d\d_")

_REPEATED = re.compile(r"(-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+)+(?=(\.[A-Za-z]\w*)+$)")
_REPEATED_IN_1_1 = re.compile(r"(-\d+)+(?=\.[^.]+$)")

_TEXT = {".txt", ".md", ".h", ".hpp", ".cs", ".pyw", *languages.SUFFIXES}
_OTHER_FEEDBACK = (".zip", ".html", ".ipynb")

_Entries = dict[Path, re.Match[str]]


def submissions(entries: Sequence[Path]) -> Iterator[Submission]:
    """Yield each student's submission, or nothing if these entries are not Canvas's."""
    named = _best_parses(entries)
    students: dict[str, _Entries] = defaultdict(dict)
    for entry, match in named.items():
        students[match["id"]][entry] = match
    # Canvas gives only files, and numbers each upload. `morra_2026_10_s1.py` merely has a date.
    uploads = {match["upload"] for match in named.values()}
    is_dated = len(students) == 1 and len(uploads) < len(named)
    is_dated |= any(len({each["name"] for each in own.values()}) > 1 for own in students.values())
    if is_dated or any(entry.is_dir() for entry in named):
        return
    for student, own in students.items():
        first = next(iter(own.values()))
        is_late = any(match["late"] for match in own.values())
        key = None if first.re is _ANONYMOUS else student
        earlier = (_NAMED.fullmatch(entry.name) for entry in own)
        yield Submission(
            student,
            first["name"] or student,
            {place: entry for entry, place in _places(own, _REPEATED).items()},
            ("Canvas marked it as late.",) if is_late else (),
            Origin("canvas", key, is_late, return_as=_return_as(own.values())),
            former_ids=tuple(match["id"] for match in earlier if match),
            former_places=_places(own, _REPEATED_IN_1_1),
        )


def _best_parses(entries: Sequence[Path]) -> _Entries:
    """Return the parse of each entry's name that is most like the rest of the class.

    Three numbers in a row can be parsed in two ways: the first may end a group's name, or the last
    may start a file's.
    """
    parses = {entry: found for entry in entries if (found := _parses(entry.name))}
    misfit = _misfit(list(parses.values()))
    return {entry: min(found, key=misfit) for entry, found in parses.items()}


def _parses(name: str) -> list[re.Match[str]]:
    """Return each way in which a name could be Canvas's."""
    if special := _ANONYMOUS.fullmatch(name) or _QUIZ.fullmatch(name):
        return [special]
    if _DATED.match(name) or not (usual := _NAMED.fullmatch(name)):
        return []
    other = _NUMBERED.fullmatch(name)
    return [usual, other] if other and other.start("id") == usual.start("upload") else [usual]


def _misfit(parses: Sequence[list[re.Match[str]]]) -> Callable[[re.Match[str]], float]:
    """Return a function that scores how unlike the rest of this class a parse is."""
    ids: dict[str, set[str]] = defaultdict(set)
    for first, *_ in parses:
        ids[first["name"]].add(first["id"])

    def oddness(match: re.Match[str]) -> int:
        """Count what is unlikely: a user below 100, fewer files than users, a shared name."""
        user, upload = len(match["id"]), len(match["upload"] or "")
        return (user < 3) + (user > upload) + (len(ids[match["name"]]) > 1)

    sure = [min(each, key=oddness) for each in parses if len({*map(oddness, each)}) == len(each)]
    usual = {
        key: median(digits)
        for key in ("id", "upload")
        if (digits := [len(match[key]) for match in sure if match[key]])
    }
    return lambda match: (
        oddness(match) + sum(abs(len(match[key] or "") - usual[key]) for key in usual)
    )


def _places(own: _Entries, repeated: re.Pattern[str]) -> dict[Path, Path]:
    """Return each entry's name in the submission, without the suffix of a repeated upload.

    Other files still import it by its first name. Names that would then clash stay as they are.
    """
    names = {entry: match["file"] or match["typed"] for entry, match in own.items()}
    for choice in ({entry: repeated.sub("", name) for entry, name in names.items()}, names):
        places = {entry: safe_name(name) for entry, name in choice.items()}
        if len(set(places.values())) == len(own):
            return places
    return {entry: Path(entry.name) for entry in own}


def _return_as(entries: Iterable[re.Match[str]]) -> str | None:
    """Return the name under which Canvas takes back feedback that the student can open.

    Canvas takes the first two parts that are numbers for the ids, so the name must have none. It
    shows the file under the name of the upload with that id, so the file must be of that kind.
    """
    uploads = {
        ".txt" if (suffix := Path(match["file"]).suffix.lower()) in _TEXT else suffix: match
        for match in reversed(list(entries))
        if match["upload"] and match.re is not _QUIZ
    }
    if not (kind := next((each for each in (".txt", *_OTHER_FEEDBACK) if each in uploads), None)):
        return None
    name, user, upload = uploads[kind].group("name", "id", "upload")
    name = one_line(name).replace("_", "")
    return f"{name if name.strip('0123456789') else 'group'}_{user}_{upload}_feedback{kind}"
