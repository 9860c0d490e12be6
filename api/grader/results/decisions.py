"""The marker's decisions and corrected copies: which of them count, and how they are changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from api.grader.results.folder import GradingFolder, SavedMeanwhile
from api.grader.results.journal import Journal
from api.grader.results.marks import ADJUST, NOTE, Override
from api.grader.results.memory import EarlierWork, Entry, StudentIndex
from api.grader.results.overrides import DROP, DROPPED, QUESTION, Mistake, read_row
from api.grader.results.overrides_sheet import OverridesSheet
from api.grader.results.scheme import Scheme
from api.grader.results.spreadsheet import SheetRow, as_name
from api.process.errors import CommandError

_ASKED = "New work came. Under status, say whether to keep or drop what you decided about the old."


class Decided(NamedTuple):
    """What the marker has said about one student."""

    counting: tuple[Override, ...] = ()
    copy: Path | None = None
    """The corrected copy that counts."""
    held: tuple[Override, ...] = ()
    """The decisions about earlier work, which have not been kept."""
    held_copy: Path | None = None
    remarks: tuple[Override, ...] = ()
    """The private ones."""
    gone: tuple[Override, ...] = ()
    """The decisions that someone's save has taken out of the sheet, with none in their place."""

    @property
    def is_held(self) -> bool:
        return bool(self.held or self.held_copy)


class _Row(NamedTuple):
    cells: SheetRow
    says: Override


class Decisions:
    """`overrides.csv` and `corrected`, as they were when this was made."""

    def __init__(self, folder: GradingFolder, entries: Iterable[Entry], scheme: Scheme) -> None:
        """Read them, and put back whatever the save of an outdated spreadsheet has undone.

        A row or a copy that cannot be used raises `CommandError`.
        """
        folder.check_decisions_are_there()
        self._journal = Journal(folder.journal)  # It is written after the sheet, so is read before.
        self.sheet = OverridesSheet(folder.overrides)
        self._folder, self._scheme, self.students = folder, scheme, StudentIndex(entries)
        self._rows = self._read_rows()
        self._changed: set[str] = set()
        """The ids whose rows may no longer say what `_rows` has."""
        if self.sheet.saved and self.sheet.number < self._journal.number:
            self._catch_up()
        self._gone = self._journal.gone(_counted(row.says for row in self._all_rows()))
        self.copies = folder.copies(self.students)
        self.of = {each.id: self._decided(each) for each in self.students.entries.values()}

    def warnings(self) -> Iterator[str]:
        entries = self.students.entries.values()
        if left := [e.label for e in entries if e.has_left and any(self.of[e.id][:4])]:
            yield f"Decisions are kept for some who are not in this download: {'; '.join(left)}."
        for file in self._folder.path.glob("overrides.*"):
            if file.suffix in (".xlsx", ".xls", ".ods", ".numbers"):
                yield f"{file} is not read. Save it as {self._folder.overrides.name}."

    def on_new_work(self, entry: Entry, work: str) -> EarlierWork:
        """Return what is held back now that a student's files are `work`, and not the entry's."""
        decided, last = self.of[entry.id], entry.earlier
        rows = self._rows[entry.id]
        answered = {says.criterion for _, says in rows if says.status}
        earlier = EarlierWork(number=last.number if last else 1)
        while earlier.question in answered:
            earlier = EarlierWork(number=earlier.number + 1)
        # If the old work has come back, as with the wrong download, its decisions count again.
        is_back = bool(last and decided.is_held and last.work == work)
        return EarlierWork(
            number=earlier.number,
            work=entry.work if is_back or not decided.is_held else "",
            decisions=decided.counting if is_back else (*decided.held, *decided.counting),
            has_copy=bool(decided.copy if is_back else entry.id in self.copies),
        )

    def change(self, id: str, before: Override | None, after: Override | None) -> None:
        """Put one decision or remark in the place of another. None adds one, or takes one back.

        A row that the next run would refuse raises `Mistake`.
        """
        self._changed.add(id)
        rows = [row for row, says in self._rows[id] if before and _is_same(says, before)]
        if before and before.may_repeat:
            del rows[1:]
        if not after:
            self._clear(rows, id)
            return
        rows = rows or [self._row_for(id, after.criterion)]
        self.sheet.fill(rows[0], comment=after.comment)
        for row in rows:
            self.sheet.fill(row, status=after.status)
        read_row(self.sheet, rows[0], self.students, self._scheme)

    def keep_shares(self, new: Scheme) -> None:
        """Turn marks into shares wherever the `new` scheme changes what they are out of.

        Where that cannot be done, this raises `Mistake`.
        """
        was, now = ({**each.worth, ADJUST: each.max_score} for each in (self._scheme, new))
        for entry in self.students.entries.values():
            held, counting = self._split(entry)
            for row, says in counting if entry.has_left else (*held, *counting):
                whole, new_whole = was.get(says.criterion), now.get(says.criterion)
                if whole is not None and new_whole is None:
                    title = self._scheme.criteria[says.criterion].title
                    raise Mistake(f'You have marked "{title}". To leave it out, give it weight 0.')
                if whole and whole != new_whole and re.fullmatch(r"-?[\d.]*\d", says.status):
                    if (row, says) in held:  # Changed, it would pass for one about the new work.
                        raise Mistake(f"First keep or drop the earlier marks of {entry.label}.")
                    self._changed.add(entry.id)
                    share = round(100 * says.amount(whole) / whole, 4)
                    self.sheet.fill(row, status=f"{share:.12g}%")

    def answer(self, entry: Entry, status: str) -> None:
        """Say whether to keep or drop the decisions about a student's earlier work."""
        assert entry.earlier
        question, last = entry.earlier.question, self._answer(entry)
        before = Override(entry.id, question, last) if last else None
        self.change(entry.id, before, Override(entry.id, question, status))

    def carry_out_drops(self) -> bool:
        """Strike out what the marker has said to drop, and save. Return whether there was any."""
        entries = self.students.entries.values()
        dropping = [each for each in entries if self._answer(each) == DROP]
        for entry in dropping:
            self._changed.add(entry.id)
            if copy := self.of[entry.id].held_copy:
                self._folder.drop(copy)
            for row, _ in self._split(entry)[0]:
                self.sheet.fill(row, status=f"{DROPPED} {self.sheet.cell(row, 'status')}")
            for row, says in self._rows[entry.id]:
                if says.status == DROP:
                    self.sheet.fill(row, status=DROPPED)
        if dropping:
            self.save()
        return bool(dropping)

    def ask(self, wanted: Mapping[str, Collection[str]], criteria: Collection[str]) -> None:
        """Give each student an empty row for each criterion that is `wanted` of them.

        Any other empty row for one of `criteria` goes.
        """
        self.sheet.remove(
            [
                row
                for id, rows in self._rows.items()
                for row, says in rows
                if says.criterion in criteria or QUESTION.fullmatch(says.criterion)
                if says.criterion not in wanted.get(id, ()) and self._is_blank(row, id)
            ]
        )
        for id, own in wanted.items():
            for criterion in own:
                if not self._empty_rows(id, criterion):
                    row = self._add(id, criterion)
                    self.sheet.fill(row, comment=_ASKED if QUESTION.fullmatch(criterion) else "")

    def save(self) -> None:
        """Write any change. If the sheet was saved since it was read, raise `SavedMeanwhile`."""
        was = self._all_rows()
        now = (
            read_row(self.sheet, row, self.students, self._scheme)
            if says.id in self._changed
            else says
            for row, says in was
        )
        before, after = _counted(says for _, says in was), _counted(filter(None, now))
        self.sheet.renumber(max(self.sheet.number, self._journal.number) + (before != after))
        self.sheet.save()
        self._journal.record(self.sheet.number, before, after)

    def _all_rows(self) -> list[_Row]:
        return [row for rows in self._rows.values() for row in rows]

    def _read_rows(self) -> dict[str, list[_Row]]:
        rows = defaultdict(list)
        for row in self.sheet.rows:
            try:
                if says := read_row(self.sheet, row, self.students, self._scheme):
                    rows[says.id].append(_Row(row, says))
            except Mistake as mistake:
                raise self._refusal(row, mistake) from None
        return rows

    def _catch_up(self) -> None:
        """Make again the changes that the sheet's last writer never saw, and keep its own."""
        missed = self._journal.since(self.sheet.number)
        # Rows are filled before any is cleared, since a cleared one may leave the sheet.
        for _, said, before, after in sorted(missed, key=lambda each: each.after < each.before):
            if not (student := self.students.find(said.id)):
                continue
            id = student.id
            rows = [row for row, says in self._rows[id] if says[1:] == said[1:]]
            if after < before:
                self._clear(rows[after:], id)
                continue
            for _ in range(after - len(rows)):
                row = self._row_for(id, said.criterion)
                self.sheet.fill(row, status=said.status, comment=said.comment)
        self.sheet.renumber(self._journal.number)
        # It is saved at once, so that two rows that now disagree are there to be seen and mended.
        with suppress(SavedMeanwhile, OSError):
            self.sheet.save()
            self.sheet = OverridesSheet(self.sheet.file)
        self._rows = self._read_rows()

    def _decided(self, entry: Entry) -> Decided:
        held, counting = self._split(entry)
        copy = self.copies.get(entry.id)
        earlier = entry.earlier
        copy_is_held = earlier and earlier.has_copy and self._answer(entry) in ("", DROP)
        remarks = (says for _, says in self._rows[entry.id] if not says.status)
        return Decided(
            counting=tuple(says for _, says in self._once(counting, entry)),
            copy=None if copy_is_held else copy,
            held=tuple(says for _, says in held),
            held_copy=copy if copy_is_held else None,
            remarks=tuple(each for each in remarks if each.comment not in ("", _ASKED)),
            gone=tuple(filter(_is_decision, self._gone.get(entry.id, ()))),
        )

    def _split(self, entry: Entry) -> tuple[list[_Row], list[_Row]]:
        """Return a student's decisions about earlier work, and those that count."""
        held: list[_Row] = []
        counting = [row for row in self._rows[entry.id] if _is_decision(row.says)]
        if entry.earlier and self._answer(entry) in ("", DROP):
            for old in entry.earlier.decisions:
                # Its id may have changed, and a spreadsheet or the marker may alter its comment.
                alike = [row for row in counting if row.says[1:3] == old[1:3]]
                if alike := [row for row in alike if row.says.comment == old.comment] or alike:
                    held.append(alike[0])
                    counting = [row for row in counting if row is not alike[0]]
        return held, counting

    def _answer(self, entry: Entry) -> str:
        """Return what the marker has said of the decisions about earlier work, if anything."""
        question = entry.earlier.question if entry.earlier else None
        rows = [row for row in self._rows[entry.id] if row.says.criterion == question]
        answers = self._once([row for row in rows if row.says.status], entry)
        return answers[0].says.status if answers else ""

    def _once(self, rows: Iterable[_Row], entry: Entry) -> list[_Row]:
        """Return the rows with one for each criterion, and refuse any two that disagree."""
        kept: list[_Row] = []
        first: dict[str, _Row] = {}
        for row in rows:
            earlier = row if row.says.may_repeat else first.setdefault(row.says.criterion, row)
            if earlier is row:
                kept.append(row)
            elif earlier.says.status != row.says.status and not entry.has_left:
                cause = f"It contradicts line {earlier.cells.line}. Reopen the file and remove one."
                raise self._refusal(row.cells, cause)
        return kept

    def _clear(self, rows: list[SheetRow], id: str) -> None:
        """Take back what these rows say. One with the marker's own cells stays."""
        for row in rows:
            self.sheet.fill(row, status="", comment="")
        self.sheet.remove([row for row in rows if self._is_blank(row, id)])

    def _row_for(self, id: str, criterion: str) -> SheetRow:
        """Return an empty row. One with a comment will not do, since that is private."""
        return next(iter(self._empty_rows(id, criterion)), None) or self._add(id, criterion)

    def _empty_rows(self, id: str, criterion: str) -> list[SheetRow]:
        return [
            row
            for row, says in self._rows[id]
            if says.criterion == criterion
            and as_name(self.sheet.cell(row, "status")) in ("", "needs_look")
            and self.sheet.cell(row, "comment") in ("", _ASKED)
        ]

    def _is_blank(self, row: SheetRow, id: str) -> bool:
        """Whether a row holds only what Parlour writes into a new one."""
        entry = self.students.entries[id]
        names = ("", entry.name, entry.name_in_download, *entry.former_names)
        return (
            self.sheet.has_only(row, "id", "criterion", "comment", "name")
            and self.sheet.cell(row, "comment") in ("", _ASKED)
            and self.sheet.cell(row, "name") in names
        )

    def _add(self, id: str, criterion: str) -> SheetRow:
        name = self.students.entries[id].name
        row = self.sheet.add(id=id, criterion=criterion, name="" if name == id else name)
        self._rows[id].append(_Row(row, Override(id, criterion, "")))
        return row

    def _refusal(self, row: SheetRow, cause: object) -> CommandError:
        return CommandError(f"{self.sheet.file}, line {row.line}: {cause}")


def _counted(rows: Iterable[Override]) -> Counter[Override]:
    """Count the rows that say something."""
    return Counter(row for row in rows if row.status or row.comment not in ("", _ASKED))


def _is_decision(row: Override) -> bool:
    is_spent = row.status.startswith(DROPPED) or QUESTION.fullmatch(row.criterion)
    return bool(row.status and not is_spent and (row.comment or row.status != NOTE))


def _is_same(row: Override, other: Override) -> bool:
    """Whether two rows say the same. A decision that is repeated may have another comment."""
    return row == other if other.may_repeat else row[:3] == other[:3]
