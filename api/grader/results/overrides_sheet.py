"""The rows and columns of `overrides.csv`. Whatever the marker typed there is kept."""

import re
from collections.abc import Sequence
from pathlib import Path

from api.grader.results.folder import contents, save
from api.grader.results.spreadsheet import (
    SheetRow,
    as_name,
    as_text,
    csv_text,
    find_sheet,
    from_text,
)
from api.grader.text import decode, plain
from api.process.errors import CommandError

_COLUMNS = ("id", "criterion", "status", "comment")
_NUMBERED = re.compile(r"name_\(save_(\d{1,9})\)")
"""The heading of `name`, once it carries the number of a save in the journal."""


class OverridesSheet:
    """The file as it was saved, with whatever rows and columns the marker has added."""

    def __init__(self, file: Path) -> None:
        """Read the file, whatever its separator. A missing or empty one has only its header."""
        self.file = file
        self.saved = contents(file)
        text = decode(self.saved).text
        sheet = find_sheet(file, text if text.strip() else ",".join(_COLUMNS), _is_header)
        if not sheet:
            raise CommandError(
                f"{file}: It needs a header row of {', '.join(_COLUMNS)}, saved as CSV."
            )
        self._above, self._header, self.rows, self.delimiter = sheet
        headings = [as_name(cell) for cell in self._header.cells]
        self.columns = [_column(each) for each in headings]
        numbers = (int(found[1]) for found in map(_NUMBERED.fullmatch, headings) if found)
        self.number = next(numbers, 0)
        self._is_changed = not file.exists()
        for column in _COLUMNS:
            if self.columns.count(column) > 1:
                raise CommandError(
                    f"{file}, line {self._header.line}: Two columns could be the {column}. Give "
                    "the one that is your own another heading, such as private."
                )
        if self.delimiter == "," and "comment" in self.columns:
            self._rejoin_sentences(self.columns.index("comment"))

    @property
    def is_outdated(self) -> bool:
        """Whether someone has saved the file since it was read."""
        return contents(self.file) != self.saved

    def cell(self, row: SheetRow, column: str) -> str:
        if column not in self.columns:
            return ""
        text = row.cell(self.columns.index(column))
        return text if text.isalnum() else from_text(plain(text))

    def has_only(self, row: SheetRow, *columns: str) -> bool:
        """Whether all of a row's other cells are empty."""
        filled = sum(bool(cell.strip()) for cell in row.cells)
        return filled == sum(bool(self.cell(row, column)) for column in columns)

    def fill(self, row: SheetRow, **cells: str) -> None:
        for column, text in cells.items():
            if text == self.cell(row, column):
                continue
            place = self._place(column)
            row.cells.extend([""] * (len(self.columns) - len(row.cells)))
            # A status is a word or a number, which a spreadsheet may well read as a number.
            row.cells[place] = text if column == "status" else as_text(text)
            self._is_changed = True

    def add(self, **cells: str) -> SheetRow:
        self.rows.append(row := SheetRow(0, []))
        self.fill(row, **cells)
        return row

    def remove(self, rows: Sequence[SheetRow]) -> None:
        unwanted = set(map(id, rows))
        self.rows = [row for row in self.rows if id(row) not in unwanted]
        self._is_changed |= bool(rows)

    def renumber(self, number: int) -> None:
        if number != self.number:
            self._header.cells[self._place("name")] = f"name (save {number})"
            self.number, self._is_changed = number, True

    def save(self) -> None:
        """Write any change. If the file was saved since it was read, raise `SavedMeanwhile`."""
        if self._is_changed:
            rows = (row.cells for row in (*self._above, self._header, *self.rows))
            # With a byte-order mark, Excel reads it as UTF-8 and saves it so.
            new = csv_text(rows, delimiter=self.delimiter).encode("utf-8-sig")
            save(self.file, new, was=self.saved)
            self.saved, self._is_changed = new, False

    def _place(self, column: str) -> int:
        """Return a column's index. A new one goes last, so that the others keep their places."""
        if column not in self.columns:
            self.columns.append(column)
            self._header.cells.append(column)
        return self.columns.index(column)

    def _rejoin_sentences(self, comment: int) -> None:
        """Mend each comment that was typed in a text editor, with a comma and no quotation marks.

        The rest of a sentence starts with a space. Any other extra cell may be a private remark.
        """
        if self.columns[comment + 1 :] in ([], ["name"]):
            for _, cells in self.rows:
                while len(cells) > len(self.columns) and cells[comment + 1].startswith(" "):
                    cells[comment] += f",{cells.pop(comment + 1)}"


def _column(heading: str) -> str:
    if _NUMBERED.fullmatch(heading):
        return "name"
    return "comment" if heading == "comments" else heading


def _is_header(row: SheetRow, _below: object) -> bool:
    return set(_COLUMNS[:3]) <= set(map(as_name, row.cells))
