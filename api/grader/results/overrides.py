"""What one row of `overrides.csv` says. A row is used or refused, and never passed over."""

import re
from collections.abc import Collection
from itertools import pairwise

from api.grader.results.marks import ADJUST, NEW_WORK, NOTE, REST, Override, rounded
from api.grader.results.memory import Entry, StudentIndex
from api.grader.results.overrides_sheet import OverridesSheet
from api.grader.results.scheme import Scheme
from api.grader.results.spreadsheet import DELIMITERS, SheetRow, as_name
from api.grader.text import one_line
from api.process.errors import CommandError

KEEP, DROP, DROPPED = "keep", "drop", "dropped"
QUESTION = re.compile(rf"{NEW_WORK}(_\d+)?")
"""The `criterion` of a row that asks whether earlier decisions hold for new work."""

# Three digits after a comma could as well be thousands, so they are not taken.
_AMOUNT = re.compile(r"[+-]?(\d{1,9}(\.\d+|,\d\d?)?|\.\d+)%?")
_AS_TYPED = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-"})


class Mistake(CommandError):
    """What is wrong with a decision."""


def has_status(sheet: OverridesSheet, row: SheetRow) -> bool:
    """Whether a row decides something. An empty status does not, nor does a repeated header."""
    return as_name(sheet.cell(row, "status")) not in ("", "needs_look", "status")


def read_row(
    sheet: OverridesSheet, row: SheetRow, students: StudentIndex, scheme: Scheme
) -> Override | None:
    """Return what a row says of a student, or None if it is about no one. Or raise `Mistake`."""
    typed_id, criterion = sheet.cell(row, "id"), as_name(sheet.cell(row, "criterion"))
    found = students.matching(typed_id)
    if not found and re.search(rf"[{DELIMITERS}].*[{DELIMITERS}]", typed_id):
        raise Mistake(
            "The whole row is in one cell. Part its cells as the header's are, with no quotation "
            "marks around them all."
        )
    if not has_status(sheet, row):
        _check_nothing_is_decided(sheet, row, [*scheme.criteria, REST, ADJUST, NEW_WORK])
        comment = sheet.cell(row, "comment")
        return Override(found[0].id, criterion, "", comment) if len(found) == 1 else None
    if not found:
        raise Mistake(f'No submission has the id "{one_line(typed_id)}". Mend or remove the row.')
    if len(found) > 1:
        ids = " or ".join(each.id for each in found)
        raise Mistake(f'"{one_line(typed_id)}" could be {ids}. Say which.')

    [student], status = found, sheet.cell(row, "status")
    if _amount(status):
        _check_not_split(sheet, row, status)
    if any(cell.strip() for cell in row.cells[len(sheet.columns) :]):
        raise Mistake(
            "It has more cells than the header. Put a comment that holds the separator in "
            "quotation marks, and give a column of your own a heading."
        )
    _check_name(sheet, row, student, students)
    override = Override(student.id, criterion, status, sheet.cell(row, "comment"))
    if status.casefold().startswith(f"{DROPPED} "):
        return override._replace(status=status.casefold())
    if student.has_left:
        return override._replace(status=_amount(status) or as_name(status))
    return checked(override, scheme)


def checked(typed: Override, scheme: Scheme) -> Override:
    """Return a decision with its status in one spelling, or raise `Mistake`."""
    criterion, amount = typed.criterion, _amount(typed.status)
    override = typed._replace(status=amount or as_name(typed.status))
    status, is_word = override.status, override.status in ("pass", "fail")
    if QUESTION.fullmatch(criterion):
        is_allowed, allowed = (
            status in (KEEP, DROP, DROPPED),
            f"of {criterion} must be keep or drop",
        )
    elif criterion not in scheme.criteria and criterion not in (REST, ADJUST):
        if not criterion and status == NOTE:
            return override
        raise Mistake(
            f"The criterion must be one of {', '.join([*scheme.criteria, REST, ADJUST])}, not "
            f'"{one_line(criterion)}". One that is marked by hand must be in the scheme.'
        )
    elif status == NOTE:
        return override
    elif criterion == ADJUST:
        is_allowed, allowed = bool(amount), "of adjust must be marks such as -2, +1 or -10%"
    elif criterion == REST:
        is_allowed = is_word or (amount or "").endswith("%")
        allowed = "of rest must be pass, fail or a share such as 50%"
    else:
        is_allowed = is_word or bool(amount)
        allowed = "must be pass, fail, marks such as 7.5 or 50%, note or empty"
    if not is_allowed:
        raise Mistake(f'The status {allowed}, not "{one_line(typed.status)}".')
    if amount and criterion != ADJUST:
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


def _check_nothing_is_decided(
    sheet: OverridesSheet, row: SheetRow, criteria: Collection[str]
) -> None:
    """Refuse a row with no status that has a decision somewhere else."""

    def is_status(text: str) -> bool:
        return as_name(text) in ("pass", "fail", KEEP, DROP) or bool(_amount(text))

    id, criterion, comment = (sheet.cell(row, each) for each in ("id", "criterion", "comment"))
    words = re.split(rf"[{DELIMITERS}\s]+", f"{id} {criterion}".casefold())
    after_a_criterion = [word for last, word in pairwise(words) if last in criteria]
    strays = [criterion, comment, *after_a_criterion, *row.cells[len(sheet.columns) :]]
    if any(map(is_status, strays)) or (as_name(criterion) == ADJUST and comment):
        raise Mistake("It has nothing under status. Put the decision there.")


def _check_name(
    sheet: OverridesSheet, row: SheetRow, student: Entry, students: StudentIndex
) -> None:
    """Refuse a name that is not the student's, since then the id may be the slip."""
    typed = sheet.cell(row, "name")
    own = {student.name, student.name_in_download, *student.former_names}
    if not typed or typed in own:
        return
    words = _words(typed)
    is_anothers = words not in map(_words, own) and any(
        words == _words(other.name) for other in students.entries.values()
    )
    # The marker may name someone who has only an id. The rest of a sentence starts with a space.
    ends_a_comment = row.cells[sheet.columns.index("name")].startswith(" ")
    is_strange = (student.name != student.id or ends_a_comment) and not any(
        word in name.casefold() for word in words for name in own
    )
    if is_anothers or is_strange:
        raise Mistake(
            f'{student.id} is {student.name}, but "{one_line(typed)}" stands under name. Mend '
            "the id or the name, or put a comment that holds the separator in quotation marks."
        )


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold()))


def _check_not_split(sheet: OverridesSheet, row: SheetRow, typed: str) -> None:
    """Refuse a `7,5` that was typed without quotation marks into a file that commas part."""
    after = sheet.columns.index("status") + 1
    # A column of the marker's own may well hold numbers.
    is_for_words = not {"comment", "name"}.isdisjoint(sheet.columns[after : after + 1])
    may_be_split = is_for_words or len(row.cells) > len(sheet.columns)
    if sheet.delimiter != "," or not may_be_split or re.search("[.,%]", typed):
        return
    if re.fullmatch(r"\d+\s*%?", decimals := row.cell(after)):
        raise Mistake(
            f"The comma splits {typed},{decimals} into two cells. Write {typed}.{decimals}."
        )


def _check_range(override: Override, scheme: Scheme) -> None:
    """Refuse marks for a criterion that are less than none of it, or more than all."""
    is_share = override.status.endswith("%")
    whole = 1 if is_share else scheme.worth[override.criterion]
    if override.amount(whole) < 0:
        raise Mistake(f"{override.status} is less than nothing. To take marks off, use adjust.")
    if override.amount(whole) > whole:
        worth = "100%" if is_share else rounded(whole)
        raise Mistake(
            f"{override.status} is more than {override.criterion} is worth, which is {worth}."
        )
