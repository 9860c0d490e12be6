"""CSV as spreadsheets and course systems save it, and CSV in which text stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from api.process.errors import CommandError

DELIMITERS = ",;\t|"
LARGEST_SHEET_BYTES = 100_000_000
_STARTS_A_FORMULA = ("=", "+", "-", "@")
_TOP_ROWS = 40
"""The header is among these, with enough rows below it to tell whose sheet it is."""

csv.field_size_limit(LARGEST_SHEET_BYTES)  # A cell of Moodle's "Online text" may hold a picture.


class SheetRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index].strip() if index < len(self.cells) else ""


class Sheet(NamedTuple):
    above: list[SheetRow]
    """Any title or empty rows over the header."""
    header: SheetRow
    rows: list[SheetRow]
    delimiter: str


def find_sheet(
    name: object, text: str, is_header: Callable[[SheetRow, Sequence[SheetRow]], object]
) -> Sheet | None:
    """Return a file's rows, by the separator under which `is_header` accepts one near the top.

    `is_header` gets a row and those below it. A bad row raises `CommandError`, with `name`.
    """
    lines = io.StringIO(text, newline="").readlines()
    found = []
    for delimiter in DELIMITERS:
        top = list(islice(_rows(name, lines, delimiter, strict=False), _TOP_ROWS))
        headers = (index for index, row in enumerate(top) if is_header(row, top[index + 1 :]))
        if (index := next(headers, None)) is not None:
            found.append((len(top[index].cells), delimiter, index))
    if not found:
        return None
    # A heading may hold another separator, as 20,00 does. The true one parts the most.
    _, delimiter, index = max(found)
    rows = list(_rows(name, lines, delimiter, strict=True))
    return Sheet(rows[:index], rows[index], rows[index + 1 :], delimiter)


def _rows(name: object, lines: list[str], delimiter: str, *, strict: bool) -> Iterator[SheetRow]:
    reader = csv.reader(lines, delimiter=delimiter, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield SheetRow(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise CommandError(f"{name}, line {line}: Check its quotation marks ({error}).") from None


def as_name(typed: str) -> str:
    """Return what a person typed as an identifier: `Round History` is `round_history`."""
    return re.sub(r"[\s-]+", "_", typed.strip().strip('"').casefold())


def as_text(cell: str) -> str:
    """Put a quote before a cell that a spreadsheet would run as a formula."""
    return f"'{cell}" if cell.startswith(_STARTS_A_FORMULA) else cell


def from_text(cell: str) -> str:
    """Return a cell without the quote that `as_text` puts before it."""
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(_STARTS_A_FORMULA) else cell


def csv_text(rows: Iterable[Sequence[object]], **dialect: Any) -> str:
    table = io.StringIO()
    csv.writer(table, **dialect).writerows(rows)
    return table.getvalue()
