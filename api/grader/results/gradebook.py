"""A course system's export, and the file of marks that goes back in its place."""

import codecs
import csv
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self
from unicodedata import normalize

from api.grader.results.gradebook_formats import NUMBER, READERS, Enrolled, Export, MarksColumn
from api.grader.results.marks import rounded
from api.grader.results.memory import Entry
from api.grader.results.spreadsheet import (
    LARGEST_SHEET_BYTES,
    Sheet,
    SheetRow,
    csv_text,
    find_sheet,
)
from api.grader.text import decode, labelled, one_line
from api.process.errors import CommandError


class Matches(NamedTuple):
    """Which row of the gradebook each submission belongs to, by the submission's id."""

    rows: dict[str, Enrolled]
    unmatched: dict[str, str]
    """Why each of the others has none."""
    mismatched: set[str]
    """Those whose id is some other person's in the gradebook, as a group's may be."""
    absent: list[str]
    """The people whom no submission fits."""


@dataclass(frozen=True)
class Gradebook:
    """An export as it was saved."""

    file: Path
    sheet: Sheet
    export: Export
    encoding: str
    line_end: str

    @classmethod
    def read(cls, file: Path) -> Self:
        """Read an export, or raise `CommandError`."""
        if file.stat().st_size > LARGEST_SHEET_BYTES:
            raise CommandError(f"{file}: A gradebook is at most {LARGEST_SHEET_BYTES:,} bytes.")
        text, encoding = decode(saved := file.read_bytes())
        sheet = find_sheet(file, text, _export)
        if not sheet or not (export := _export(sheet.header, sheet.rows)):
            raise CommandError(
                f"{file}: It is not Moodle's grading worksheet, or the gradebook of Canvas, "
                "Blackboard or Brightspace. Give the export as it was downloaded, or saved as CSV."
            )
        if not export.columns:
            raise CommandError(f"{file}: It has no column that takes a number of marks.")
        if export.system == "brightspace" and not any(each.name for each in export.students):
            raise CommandError(f"{file}: Export it with Last Name and First Name, to match by.")
        if saved.startswith(codecs.BOM_UTF16_BE):
            encoding = "utf-16-be"
        return cls(file, sheet, export, encoding, "\r\n" if "\r\n" in text else "\n")

    def column(self, wanted: str | None, max_score: float) -> MarksColumn:
        """Return the column whose heading holds `wanted`, if it takes these marks. Or raise."""
        column = self.find_column(wanted)
        where = f'{self.file}, line {column.line}: "{one_line(column.heading)}"'
        if column.takes:
            raise CommandError(
                f"{where} takes {column.takes}, and not a score. Make it show points, and export "
                "it again."
            )
        if column.maximum and value_of(column.maximum) != rounded(max_score):
            raise CommandError(
                f"{where} is out of {one_line(column.maximum)}, but max_score is "
                f"{rounded(max_score)}. Make them the same, in the scheme or with --max-score."
            )
        return column

    def find_column(self, wanted: str | None) -> MarksColumn:
        """Return the one column whose heading holds `wanted`, or raise an error that lists them."""
        part, columns = _normalised(wanted or ""), self.export.columns
        fitting = [each for each in columns if part in _normalised(each.heading)]
        fitting = [each for each in fitting if part == _normalised(each.heading)] or fitting
        if len(fitting) == 1:
            return fitting[0]
        headings = ", ".join(f'"{one_line(each.heading)}"' for each in fitting or columns)
        problem = "It has several columns of marks"
        if wanted:
            problem = (
                f'{"Several headings hold" if fitting else "No heading holds"} "{one_line(wanted)}"'
            )
        raise CommandError(f"{self.file}: {problem}. Pick one with --column: {headings}.")

    def match(self, entries: Sequence[Entry]) -> Matches:
        """Pair each submission with its row, where neither could be paired with another."""
        by_key, by_name = defaultdict(list), defaultdict(list)
        for student in self.export.students:
            by_key[student.key.casefold()].append(student)
            by_name[_words(student.name)].append(student)
        found, mismatched = {}, set()
        for each in entries:
            key, name = self._known_by(each)
            rows = by_key[key.casefold()] if key else []
            found[each.id] = [row for row in rows if self._name_agrees(each, row)]
            if rows and not found[each.id]:
                mismatched.add(each.id)
            if not rows and _words(name):
                found[each.id] = by_name[_words(name)]

        claims = Counter(student.row.line for rows in found.values() for student in rows)
        unmatched = {id: why for id, rows in found.items() if (why := _why_unmatched(rows, claims))}
        absent = [labelled(e.name, e.key) for e in self.export.students if not claims[e.row.line]]
        matched = {id: rows[0] for id, rows in found.items() if id not in unmatched}
        return Matches(matched, unmatched, mismatched, absent)

    def with_marks(self, column: MarksColumn, scores: Mapping[int, float]) -> bytes:
        """Return the file to upload, with these scores, by the lines of their rows.

        It has no other row, and no column that an import could change. Canvas, for one, would put
        back every cell that has changed since the export.
        """
        students = self.export.students
        numbers = [column.maximum or "", *(each.row.cell(column.place) for each in students)]
        point = "," if any(re.fullmatch(r"\d+,\d+", number) for number in numbers) else "."
        places = sorted({*self.export.needed, column.place})
        rows = [[self.sheet.header.cells[place] for place in places]]
        for row in (each.row for each in students if each.row.line in scores):
            score = str(scores[row.line]).replace(".", point)
            rows.append([score if place == column.place else row.cell(place) for place in places])
        quoting = csv.QUOTE_ALL if self.export.system == "blackboard" else csv.QUOTE_MINIMAL
        text = csv_text(
            rows, delimiter=self.sheet.delimiter, lineterminator=self.line_end, quoting=quoting
        )
        mark = "\ufeff" if self.encoding == "utf-16-be" else ""
        return (mark + text).encode(self.encoding, "replace")

    def _known_by(self, entry: Entry) -> tuple[str | None, str]:
        """Return the key to look a submission up by, and the name to use failing that."""
        origin, system = entry.origin, self.export.system
        if not origin:
            # The marker named it. Only Moodle could know a participant's number, though.
            return None if system == "moodle" else entry.id, entry.name_in_download
        if origin.system == system and system != "brightspace":  # Its download has no keys.
            return origin.key, ""
        return None, entry.name_in_download

    def _name_agrees(self, entry: Entry, student: Enrolled) -> bool:
        """Whether the names agree. That matters in Moodle, which numbers groups like people."""
        if self.export.hidden_name is None:  # Only Moodle's export has one.
            return True
        given, own = set(_words(entry.name_in_download)), set(_words(student.name))
        # Either may have more words: a middle name, or on older sites the student's group.
        agrees = bool(own) and (own <= given or (given <= own and len(given) > 1))
        return agrees or given == set(_words(self.export.hidden_name))


def _why_unmatched(rows: Sequence[Enrolled], claims: Counter[int]) -> str | None:
    """Return why a submission that fits these rows has none for its own, or None if it has."""
    if not rows:
        return "a submission matches no row"
    if len(rows) > 1:
        return "a submission matches more than one row"
    return "several submissions match one row" if claims[rows[0].row.line] > 1 else None


def _export(header: SheetRow, below: Sequence[SheetRow]) -> Export | None:
    filled = [row for row in below if any(map(str.strip, row.cells)) and row.cells != header.cells]
    return next(filter(None, (read(header, filled) for read in READERS)), None)


def _normalised(heading: str) -> str:
    return " ".join(normalize("NFKC", heading).casefold().split())


def value_of(number: str) -> float | None:
    """Parse a number whose last point or comma is the decimal one, as in 1,000.00 and 20,00."""
    if not NUMBER.fullmatch(number):
        return None
    return rounded(float(re.sub(r"[.,](?=.*[.,])", "", number).replace(",", ".")))


def _words(name: str) -> tuple[str, ...]:
    """Return a name's words, sorted, without the accents and marks that a file's name may lose."""
    letters = re.sub(r"[^\w\s,.-]", "", normalize("NFKD", name).casefold())
    return tuple(sorted(re.findall(r"[^\W_]+", letters)))
