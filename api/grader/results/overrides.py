"""Read the marker's decisions from the rows of `overrides.csv`."""

import re
from collections.abc import Iterator

from api.grader.intake.submission import Submission
from api.grader.results.marks import ADJUST, NOTE, REST, Override, rounded
from api.grader.results.overrides_sheet import UNDECIDED, OverridesSheet
from api.grader.results.scheme import Scheme
from api.grader.results.spreadsheet import DELIMITERS, SheetRow, as_name
from api.grader.results.student_index import StudentIndex
from api.grader.text import one_line
from api.process.errors import CommandError

# Three digits after a comma could as well be thousands, so they are not taken.
_AMOUNT = re.compile(r"[+-]?(\d{1,9}(\.\d+|,\d\d?)?|\.\d+)%?")
_AS_TYPED = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-"})


class _Mistake(Exception):
    """What is wrong with a row."""


def read_overrides(
    sheet: OverridesSheet, students: StudentIndex, scheme: Scheme
) -> tuple[list[Override], list[str]]:
    """Return the decisions, and a warning for each row that may not do what the marker meant.

    A row that cannot be understood raises `CommandError`.
    """
    overrides, warnings = [], []
    decided: dict[tuple[str, str], tuple[int, Override]] = {}
    for row in sheet.rows:
        where = f"{sheet.file}, line {row.line}"
        warnings += [f"{where}: {doubt}" for doubt in _doubts(sheet, row, students)]
        student = students.find(sheet.cell(row, "id"))
        if not student or not _has_status(sheet, row):
            continue
        try:
            override = _override(sheet, row, student, scheme)
        except _Mistake as mistake:
            raise CommandError(f"{where}: {mistake}") from None
        if override.status != NOTE and override.criterion != ADJUST:
            line, earlier = decided.setdefault(
                (student.id, override.criterion), (row.line, override)
            )
            if earlier.status != override.status:
                raise CommandError(f"{where}: It contradicts line {line}. Remove one of them.")
            if earlier is not override:
                continue
        if override.comment or override.status != NOTE:
            overrides.append(override)
    return overrides, warnings


def _has_status(sheet: OverridesSheet, row: SheetRow) -> bool:
    """Whether a row decides something. An empty status does not, nor does a repeated header."""
    return as_name(sheet.cell(row, "status")) not in (*UNDECIDED, "status")


def _doubts(sheet: OverridesSheet, row: SheetRow, students: StudentIndex) -> Iterator[str]:
    """Yield a warning for each sign that a row is not what the marker meant."""
    typed = sheet.cell(row, "id")
    if not sheet.cell(row, "status"):
        # In any column, or between separators other than the header's.
        parts = {as_name(part) for cell in row.cells for part in re.split(f"[{DELIMITERS}]", cell)}
        if parts & {"pass", "fail"}:
            yield "Pass or fail is not under status. The row is unused."
        elif ADJUST in parts or _amount(sheet.cell(row, "comment")):
            yield "There is no mark under status. The row is unused."
    if not _has_status(sheet, row):
        return
    match students.matching(typed):
        case []:
            yield f'No submission has the id "{one_line(typed)}". The row is unused.'
        case [student] if student.name != student.id:
            words = re.findall(r"\w+", sheet.comment_and_name(row, student)[1].casefold())
            if words and not any(word in student.name.casefold() for word in words):
                yield f"{student.id} is {student.name}, which is not what stands under name."
        case [_, _, *_] as several:
            ids = " or ".join(each.id for each in several)
            yield f'"{one_line(typed)}" could be {ids}. The row is unused.'


def _override(
    sheet: OverridesSheet, row: SheetRow, student: Submission, scheme: Scheme
) -> Override:
    """Return the decision in one row, or raise `_Mistake`."""
    criterion, typed = as_name(sheet.cell(row, "criterion")), sheet.cell(row, "status")
    status = _amount(typed) or as_name(typed)
    known = [*scheme.criteria, REST, ADJUST]
    if criterion not in known and (criterion or status != NOTE):
        raise _Mistake(
            f'The criterion must be one of {", ".join(known)}, not "{one_line(criterion)}". '
            "One that is marked by hand needs --scheme."
        )
    override = Override(student.id, criterion, status, sheet.comment_and_name(row, student)[0])
    if status == NOTE:
        return override

    is_amount, is_word = bool(_amount(typed)), status in ("pass", "fail")
    if criterion == ADJUST:
        is_allowed, allowed = is_amount, "of adjust must be marks such as -2, +1 or -10%"
    elif criterion == REST:
        is_allowed = is_word or (is_amount and status.endswith("%"))
        allowed = "of rest must be pass, fail or a share such as 50%"
    else:
        is_allowed = is_word or is_amount
        allowed = "must be pass, fail, marks such as 7.5 or 50%, note or empty"
    if not is_allowed:
        raise _Mistake(f'The status {allowed}, not "{one_line(typed)}".')
    if is_amount:
        _check_not_split(sheet, row, typed)
        _check_range(override, scheme)
    return override


def _amount(typed: str) -> str | None:
    """Return marks or a share in one spelling, or None if the text is neither.

    `7,50` is `7.5`, and `+1` is the `1` that a spreadsheet makes of it.
    """
    text = "".join(typed.translate(_AS_TYPED).split()).lstrip("'=")
    if not _AMOUNT.fullmatch(text) or re.search(r"\d\s+\d", typed):
        return None
    number = float(text.removesuffix("%").replace(",", "."))
    return f"{number:.12g}{'%' if text.endswith('%') else ''}"


def _check_not_split(sheet: OverridesSheet, row: SheetRow, typed: str) -> None:
    """Refuse a `7,5` that was typed without quotation marks into a file that commas part."""
    after = sheet.columns.index("status") + 1
    # A column of the marker's own may well hold numbers.
    is_for_words = not {"comment", "name"}.isdisjoint(sheet.columns[after : after + 1])
    may_be_split = is_for_words or len(row.cells) > len(sheet.columns)
    if sheet.delimiter != "," or not may_be_split or re.search("[.,%]", typed):
        return
    if re.fullmatch(r"\d+\s*%?", decimals := row.cell(after)):
        raise _Mistake(
            f"The comma splits {typed},{decimals} into two cells. Write {typed}.{decimals}."
        )


def _check_range(override: Override, scheme: Scheme) -> None:
    """Refuse marks for a criterion that are less than none of it, or more than all."""
    if override.criterion == ADJUST:
        return
    is_share = override.status.endswith("%")
    whole = 1 if is_share else scheme.worth[override.criterion]
    if override.amount(whole) < 0:
        raise _Mistake(f"{override.status} is less than nothing. To take marks off, use adjust.")
    if override.amount(whole) > whole:
        worth = "100%" if is_share else rounded(whole)
        raise _Mistake(
            f"{override.status} is more than {override.criterion} is worth, which is {worth}."
        )
