"""What Parlour has written into `overrides.csv`, so that a spreadsheet's save cannot undo it.

Each save that changes a decision has a number, which the sheet carries in a heading. A spreadsheet
writes back the number that it opened, and so tells which changes it never saw.

Two spreadsheets may have opened the same number. A row that one typed and the other's save took
away looks just like a row that was deleted on purpose, so it is reported, and not put back.
"""

from collections import Counter, defaultdict
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from api.grader.results.folder import contents, save
from api.grader.results.marks import Override


class Amendment(NamedTuple):
    """How many rows said one thing, before and after a save."""

    number: int
    says: Override
    before: int
    after: int


_STORED = TypeAdapter(tuple[list[Amendment], list[Override]])


class Journal:
    """The changes, oldest first, and the rows with a status that the sheet has or has lost."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            self._changes, self._seen = _STORED.validate_json(contents(file))
        except ValidationError:  # Without one, the sheet is taken as it is.
            self._changes, self._seen = [], []

    @property
    def number(self) -> int:
        """That of the last save."""
        return self._changes[-1].number if self._changes else 0

    def since(self, number: int) -> list[Amendment]:
        """Return what all the saves after this one come to."""
        net: dict[Override, Amendment] = {}
        for each in self._changes:
            if each.number > number:
                net[each.says] = net.get(each.says, each)._replace(after=each.after)
        return [each for each in net.values() if each.before != each.after]

    def gone(self, now: Counter[Override]) -> dict[str, list[Override]]:
        """Return by id the rows that the sheet has lost, with no new one for the same criterion."""
        seen, gone = Counter(self._seen), defaultdict(list)
        new = Counter(row[:2] for row in (now - seen).elements() if row.status)
        for row in (seen - now).elements():
            new[row[:2]] -= 1
            if new[row[:2]] < 0:
                gone[row.id].append(row)
        return gone

    def record(self, number: int, before: Counter[Override], after: Counter[Override]) -> None:
        """Store a save, from all that the sheet said before it and all that it says now."""
        changes = list(self._changes)
        # A row that the marker has since deleted or changed in the sheet must never come back.
        for says, last in {each.says: place for place, each in enumerate(changes)}.items():
            if changes[last].after > before[says]:
                changes[last] = changes[last]._replace(after=before[says])
        differing = (says for says in before | after if before[says] != after[says])
        changes += [Amendment(number, says, before[says], after[says]) for says in differing]
        rows = chain(after.elements(), *self.gone(before | after).values())
        seen = [row for row in rows if row.status]
        if (changes, seen) != (self._changes, self._seen):
            save(self._file, _STORED.dump_json((changes, seen)))
            self._changes, self._seen = changes, seen
