"""Recognise the gradebooks that Moodle, Canvas, Blackboard and Brightspace export.

Each reader takes a row that may be the header and the rows below it, and gives None unless they
are its system's.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from api.grader.results.spreadsheet import SheetRow, as_name

NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")

_PARTICIPANT = re.compile(r"(?P<word>\D+?)\s*(?P<key>\d+)")
_FEWEST_MOODLE_COLUMNS = 4
_MOODLE_TIME = re.compile(r"-|(?=.{,80}$)(?=.*\d{4}).*\d[:.h]\s?\d\d.*")
# A status has parts between dashes. In any language, the first has brackets only for a draft, as
# "Draft (not submitted)" has. The second has a number only for a delay, or an extension's date.
_MOODLE_PART = r"(?:(?! - ).){0,200}"
_MOODLE_DRAFT = re.compile(rf"{_MOODLE_PART}[)\uff09]( - .*)?")
_MOODLE_LATE = re.compile(rf"{_MOODLE_PART} - (?!{_MOODLE_PART}\d{{4}}){_MOODLE_PART}\d.*")
_NO = {"no", "nein", "non", "nee", "não", "nie", "nej", "nei", "ne", "ei", "nem", "hayır"}  # noqa: RUF001
_NO |= {"нет", "ні", "не", "όχι", "لا", "לא", "否", "いいえ", "아니오"}
"""What a worksheet may have under "Grade can be changed"."""
_CANVAS_IDENTITY = (
    *("student", "lastname", "firstname", "id", "sis_user_id", "sis_login_id"),
    *("integration_id", "root_account", "section"),
)
"""Canvas's importer finds these by their order, up to the section."""
_CANVAS_NO_MARK = {"EX": "the student is excused", "N/A": "the assignment is not theirs"}
_CANVAS_COLUMN = re.compile(r".*\(\d+\)", re.DOTALL)
_BLACKBOARD_COLUMN = re.compile(r".*?(?:\[(?P<total>[^\[\]]*)\]\s*)?\|\s*\d+", re.DOTALL)
_BLACKBOARD_NO_SCORE = re.compile(r"\b(percentage|letter|text|complete/incomplete)\s*$", re.I)
_BLACKBOARD_USERNAME = 2
"""Its place after the two names, for a site whose headings are not in English."""
_BRIGHTSPACE_COLUMN = re.compile(
    rf".*\sPoints Grade(?:\s*<(?:.*?MaxPoints:\s*(?P<most>{NUMBER.pattern}))?.*>)?", re.IGNORECASE
)


class MarksColumn(NamedTuple):
    """A column that takes marks."""

    place: int
    heading: str
    maximum: str | None
    """What the marks are out of, as the export writes it."""
    line: int
    """The line on which the export states the maximum."""
    takes: str | None = None
    """What it holds, if that is not a score."""


class Enrolled(NamedTuple):
    """One student's row."""

    row: SheetRow
    key: str
    name: str
    is_locked: bool = False
    is_late: bool = False
    is_draft: bool = False

    def why_closed(self, column: MarksColumn) -> str | None:
        """Return why the row must be given no mark, or None if it may have one."""
        if self.is_locked:
            return "the grade is locked"
        return _CANVAS_NO_MARK.get(self.row.cell(column.place).upper())


class Export(NamedTuple):
    """What a reader found in a gradebook."""

    system: str
    columns: list[MarksColumn]
    students: list[Enrolled]
    needed: list[int]
    """The places of the columns that say whose row it is, and any other that an import needs."""
    hidden_name: str | None = None
    """What Moodle calls every student in the download of an anonymous assignment."""


def _canvas(header: SheetRow, rows: Sequence[SheetRow]) -> Export | None:
    key = _place(header, "id")
    names = _places(header, "student") or _places(header, "firstname", "lastname")
    if key is None or not names:
        return None
    points = next((row for row in rows if "points_possible" in map(as_name, row.cells)), None)
    columns = [
        MarksColumn(place, heading, points.cell(place) or None, points.line)
        if points
        else MarksColumn(place, heading, None, header.line)
        for place, heading in _headings(header)
        if _CANVAS_COLUMN.fullmatch(heading)
    ]
    # A total for a grading period, such as "Final Score (2026)", has "(read only)" for its points.
    columns = [each for each in columns if not (each.maximum or "").startswith("(")]
    students = [_enrolled(row, key, names) for row in rows if NUMBER.fullmatch(row.cell(key))]
    for index, column in enumerate(columns):
        if any(each.row.cell(column.place).casefold().endswith("complete") for each in students):
            columns[index] = column._replace(takes="complete or incomplete")
    return Export("canvas", columns, students, _places(header, *_CANVAS_IDENTITY))


def _blackboard(header: SheetRow, rows: Sequence[SheetRow]) -> Export | None:
    found = {
        place: match
        for place, heading in _headings(header)
        if (match := _BLACKBOARD_COLUMN.fullmatch(heading))
    }
    if not found or len(header.cells) <= _BLACKBOARD_USERNAME:
        return None
    columns = []
    for place, match in found.items():
        total = match["total"] or ""
        if "up to" not in total.casefold():  # That is a sum of other columns.
            most, other = NUMBER.search(total), _BLACKBOARD_NO_SCORE.search(total)
            takes = other and other[1].lower()
            columns.append(MarksColumn(place, match[0], most and most[0], header.line, takes))
    key = _place(header, "username")
    names = _places(header, "first_name", "last_name")
    if key is None:
        key, names = _BLACKBOARD_USERNAME, [1, 0]
    students = [_enrolled(row, key, names) for row in rows if row.cell(key)]
    return Export("blackboard", columns, students, [*names, key])


def _brightspace(header: SheetRow, rows: Sequence[SheetRow]) -> Export | None:
    columns = [
        MarksColumn(place, heading, match["most"], header.line)
        for place, heading in _headings(header)
        if (match := _BRIGHTSPACE_COLUMN.fullmatch(heading))
    ]
    keys = _places(header, "username") or _places(header, "orgdefinedid")
    if not columns or not keys:
        return None
    names = _places(header, "first_name", "last_name")
    students = [_enrolled(row, keys[0], names) for row in rows]
    needed = [*_places(header, "orgdefinedid", "username", "end_of_line_indicator"), *names]
    return Export("brightspace", columns, [e for e in students if e.key or e.name], needed)


def _moodle(header: SheetRow, rows: Sequence[SheetRow]) -> Export | None:
    """Find the columns by what they hold, since the headings are in the site's language."""
    key = _place(header, "identifier") or 0
    own = {row.line: found for row in rows if (found := _PARTICIPANT.fullmatch(row.cell(key)))}
    is_wide = sum(map(bool, header.cells)) >= _FEWEST_MOODLE_COLUMNS
    if not own or not is_wide or _PARTICIPANT.fullmatch(header.cell(key)):
        return None
    rows = [row for row in rows if row.line in own]

    def values(place: int) -> set[str]:
        return {row.cell(place) for row in rows}

    # The maximum is the same number in every row, and follows the grade.
    pairs = [
        (place, place + 1)
        for place, _ in _headings(header)
        if all(NUMBER.fullmatch(value or "0") for value in values(place))
        and len(values(place + 1)) == 1
        and NUMBER.fullmatch(rows[0].cell(place + 1))
    ]
    if len(named := _places(header, "grade", "maximum_grade")) == 2:
        pairs = [(named[0], named[1])]
    columns = [
        MarksColumn(place, header.cell(place), rows[0].cell(most) or None, rows[0].line)
        for place, most in pairs
    ]
    # An anonymous worksheet has no names. Its second column is the status, which repeats.
    name = _place(header, "full_name")
    if name is None and _place(header, "identifier") is None and len(values(1)) > len(rows) / 2:
        name = 1
    later = range(pairs[0][1] + 1 if pairs else 0, len(header.cells))
    # Whether a grade can be changed follows the maximum, or else the marking workflow's state.
    locks = _places(header, "grade_can_be_changed") or later[:2]
    status = _place(header, "status") or (pairs[0][0] - 1 if pairs else 0)
    students = [
        Enrolled(
            row,
            own[row.line]["key"],
            "" if name is None else row.cell(name),
            is_locked=any(row.cell(place).casefold() in _NO for place in locks),
            is_late=bool(_MOODLE_LATE.fullmatch(row.cell(status))),
            is_draft=bool(_MOODLE_DRAFT.fullmatch(row.cell(status))),
        )
        for row in rows
    ]
    # The import needs the time of the last grade. It would put back any column of comments.
    times = _places(header, "last_modified_(grade)") or [
        place
        for place in later
        if (cells := values(place) - {""}) and all(map(_MOODLE_TIME.fullmatch, cells))
    ]
    needed = [key, *([] if name is None else [name]), *times]
    return Export("moodle", columns, students, needed, hidden_name=own[rows[0].line]["word"])


READERS: tuple[Callable[[SheetRow, Sequence[SheetRow]], Export | None], ...] = (
    _canvas,
    _brightspace,
    _blackboard,
    _moodle,
)


def _headings(header: SheetRow) -> list[tuple[int, str]]:
    return [(place, cell.strip()) for place, cell in enumerate(header.cells)]


def _places(header: SheetRow, *headings: str) -> list[int]:
    names = [as_name(cell) for cell in header.cells]
    return [names.index(heading) for heading in headings if heading in names]


def _place(header: SheetRow, heading: str) -> int | None:
    return next(iter(_places(header, heading)), None)


def _enrolled(row: SheetRow, key: int, names: Sequence[int]) -> Enrolled:
    """Read a student's row. Brightspace writes # before a key, and some programs save 12.0."""
    plain_key = row.cell(key).removeprefix("#").removesuffix(".0")
    return Enrolled(row, plain_key, " ".join(map(row.cell, names)).strip())
