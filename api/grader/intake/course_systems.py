"""Recognise a course system's download by its entries' names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from api.grader.intake import canvas
from api.grader.intake.files import safe_name
from api.grader.intake.submission import Origin, Submission
from api.grader.text import one_line, read_text

_MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)"
)
_GROUP = re.compile(r"(?i)\b(group|team|groupe|gruppe|gruppo|grupo|groep|equipo|[eé]quipe)(\b|\d)")
_BLACKBOARD = re.compile(
    r"(?P<prefix>.+_(?P<id>[^_]+))_(?P<word>attempt|[^_\d]+(?=_\d{4}(?:-\d\d){5}))"
    r"_(?P<date>\d{4}(?:-\d\d)+)(?:_(?P<file>.+)|\.txt)"
)
_RECEIPT = re.compile(r"[^:\uff1a\n]+[:\uff1a]\s*(?P<name>.+) \((?P<id>[^()\n]+)\)\s*$", re.M)
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<date>[^-]*\b20\d\d(?:-\d\d-\d\d)?,? \d[^-]*?)(?: - (?P<file>.+))?"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_AND_TIME = re.compile(
    rf"(?=.*?(?P<month>{'|'.join(_MONTHS)}))\D*(?P<day>\d\d?)\D+(?P<year>\d{{4}}),? "
    r"(?P<hour>\d\d?)\D{0,3}(?P<minute>\d\d)\s*(?P<half>[ap]?)[m.]*"
)
_GRADESCOPE = re.compile(r"submission_(?P<id>\d+)")
_GRADESCOPE_METADATA = "submission_metadata.yml"
_INDEXES = {"brightspace": "index.html", "gradescope": _GRADESCOPE_METADATA}

_Entries = dict[Path, re.Match[str]]


def recognise(entries: Sequence[Path]) -> tuple[list[Submission], list[Path]]:
    """Return the submissions that a course system named, and the entries that are left."""
    for read in (_moodle, _blackboard, _brightspace, _gradescope, canvas.submissions):
        if found := list(read(entries)):
            taken = {entry for each in found for entry in each.entries}
            index = found[0].origin and _INDEXES.get(found[0].origin.system)
            return found, [each for each in entries if each not in taken and each.name != index]
    return [], list(entries)


def _named(entries: Sequence[Path], pattern: re.Pattern[str]) -> _Entries:
    return {entry: match for entry in entries if (match := pattern.fullmatch(entry.name))}


def _grouped(entries: _Entries, key: str) -> dict[str, _Entries]:
    groups: dict[str, _Entries] = defaultdict(dict)
    for entry, match in entries.items():
        groups[match[key]][entry] = match
    return groups


def _moodle(entries: Sequence[Path]) -> Iterator[Submission]:
    """Read the names that `mod/assign/classes/downloader.php` gives.

    Only the default group has no number.
    """
    named = _named(entries, _MOODLE)
    # An assignment is handed in by groups or by people, and a group's number is no person's.
    in_groups = any(not match["id"] or _GROUP.search(match["name"]) for match in named.values())
    for number, own in _grouped(named, "id").items():
        parts = {
            Path("" if match["kind"] == "file" else match["kind"], safe_name(match["file"])): entry
            for entry, match in own.items()
        }
        name = next(iter(own.values()))["name"]
        return_as = (
            f"{one_line(name).replace('_', ' ')}_{number}_assignsubmission_file_/feedback.html"
        )
        origin = (
            Origin("moodle", None) if in_groups else Origin("moodle", number, return_as=return_as)
        )
        yield Submission(number or name, name, parts, (), origin)


def _blackboard(entries: Sequence[Path]) -> Iterator[Submission]:
    """Yield each student's last attempt, with the name from its receipt."""
    # The word for an attempt is in the site's language, and is the same in every name.
    words = _grouped(_named(entries, _BLACKBOARD), "word")
    named = words.get("attempt") or (next(iter(words.values())) if len(words) == 1 else {})
    for own in _grouped(named, "prefix").values():
        attempts = _grouped(own, "date")
        last = attempts[max(attempts)]
        student = name = next(iter(last.values()))["id"]
        receipts = tuple(entry for entry, match in last.items() if not match["file"])
        # Only the receipt tells where the title ends, if a username has an underscore in it.
        if receipts and (receipt := _RECEIPT.match(read_text(receipts[0]))):
            student, name = receipt["id"], receipt["name"]
        parts = {safe_name(match["file"]): entry for entry, match in last.items() if match["file"]}
        yield Submission(
            student,
            name,
            parts or {Path("receipt.txt"): receipts[0]},  # It holds whatever was typed in.
            _last_of(len(attempts)),
            # A username has no space, but a group's name may.
            Origin("blackboard", None if " " in student else student, handed_in_at=max(attempts)),
            receipts=receipts,
            superseded=tuple(entry for entry in own if entry not in last),
        )


def _brightspace(entries: Sequence[Path]) -> Iterator[Submission]:
    """Yield each student's last attempt, or all of them if their dates are not understood."""
    for student, own in _grouped(_named(entries, _BRIGHTSPACE), "id").items():
        attempts = _grouped(own, "date")
        name = next(iter(own.values()))["name"]
        if len(attempts) > 1 and not all(map(_moment, attempts)):
            parts = {Path(m["date"], safe_name(m["file"] or "")): entry for entry, m in own.items()}
            note = "The dates of its attempts were not understood, so all of them were played."
            yield Submission(student, name, parts, (note,), Origin("brightspace", None))
            continue
        date = max(attempts, key=_moment)
        yield Submission(
            student,
            name,
            {safe_name(match["file"] or ""): entry for entry, match in attempts[date].items()},
            _last_of(len(attempts)),
            Origin("brightspace", None, handed_in_at=date),
            superseded=tuple(entry for entry in own if entry not in attempts[date]),
        )


def _moment(date: str) -> tuple[int, ...]:
    """Return a sort key for `Oct 3, 2026 905 PM` or `3 October 2026 2105`, or else `()`."""
    if not (found := _DAY_AND_TIME.fullmatch(date.lower())):
        return ()
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    month = _MONTHS.index(found["month"])
    return int(found["year"]), month, int(found["day"]), hour, int(found["minute"])


def _last_of(attempts: int) -> tuple[str, ...]:
    return (f"This is the last of {attempts} attempts.",) if attempts > 1 else ()


def _gradescope(entries: Sequence[Path]) -> Iterator[Submission]:
    """Yield each `submission_N` folder, with the names that the metadata beside them gives."""
    named = _named(entries, _GRADESCOPE)
    if not named or not (file := entries[0].with_name(_GRADESCOPE_METADATA)).is_file():
        return
    try:
        # This loader makes only strings, lists and dictionaries, whatever tags Ruby wrote.
        metadata = yaml.load(file.read_bytes(), yaml.CBaseLoader)
    except yaml.YAMLError:
        metadata = None
    for entry, match in named.items():
        name, origin = _submitters(metadata, entry.name)
        notes = () if name else (f"{_GRADESCOPE_METADATA} gives no name for it.",)
        yield Submission(match["id"], name or entry.name, {Path(): entry}, notes, origin)


def _submitters(metadata: Any, folder: str) -> tuple[str, Origin]:
    """Return the names and the origin that Gradescope's metadata gives for one folder."""
    try:
        people, date = metadata[folder][":submitters"], metadata[folder].get(":created_at")
        name = ", ".join(person[":name"] for person in people)
    except (KeyError, TypeError):
        return "", Origin("gradescope", None)
    key = people[0].get(":sid") if len(people) == 1 else None
    date = date.get("utc") if isinstance(date, dict) else date
    return name, Origin("gradescope", key or None, handed_in_at=date)
