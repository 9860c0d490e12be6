"""Bring a folder's entries up to date with a download: who is in it, and whose work is new."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from api.grader.intake.submission import Submission
from api.grader.results.decisions import Decided
from api.grader.results.folder import GradingFolder
from api.grader.results.gradebook import Gradebook
from api.grader.results.gradebook_formats import Enrolled
from api.grader.results.marks import REST
from api.grader.results.memory import Entry
from api.grader.results.scheme import Scheme
from api.grader.text import one_line
from api.process.errors import CommandError


def enrol(known: Sequence[Entry], submissions: Sequence[Submission]) -> dict[str, Entry]:
    """Return an entry for each submission, by its id, and then those of anyone who has left.

    Each still describes the work that was last shown.
    """
    left = {each.id: each for each in known}
    last = {each.id: left.pop(each.id) for each in submissions if each.id in left}
    entries = {}
    for each in submissions:
        before = [last[each.id]] if each.id in last else []
        before = before or [left.pop(id) for id in each.former_ids if id in left]
        entry = before[0] if before else Entry(id=each.id, name=each.name, work=each.work)
        if len(before) > 1:  # An older release split it up, and so never showed the whole.
            entry = entry.but(work="several", settled=None)
        names = {name for old in before for name in (old.name, *old.former_names)}
        ids = {id for old in before for id in (old.id, *old.former_ids)}
        entries[each.id] = entry.but(
            id=each.id,
            name=each.name,
            name_in_download=each.name,
            former_names=frozenset(names),
            former_ids=frozenset({*ids, *each.former_ids} - {each.id}),
            origin=each.origin,
            notes=each.notes,
            has_left=False,
        )
    return entries | {id: each.but(has_left=True) for id, each in left.items()}


def as_listed(entries: Mapping[str, Entry], gradebook: Gradebook) -> dict[str, Entry]:
    """Return the entries with the gradebook's names, and with what it says of their work."""
    present = [each for each in entries.values() if not each.has_left]
    matches = gradebook.match(present)
    has_groups = any(e.origin and e.origin.system == "moodle" and not e.origin.key for e in present)
    if len(matches.absent) == len(gradebook.export.students) and not (
        matches.mismatched or has_groups
    ):
        raise CommandError(
            f"{gradebook.file}: No submission matches any of its rows. Is it another assignment's?"
        )
    return {id: _as_listed(each, matches.rows.get(id)) for id, each in entries.items()}


def _as_listed(entry: Entry, row: Enrolled | None) -> Entry:
    if not row:
        return entry
    if row.is_late and entry.origin:
        notes = (*entry.notes, "Moodle marked it as late.")
        entry = entry.but(origin=replace(entry.origin, is_late=True), notes=notes)
    if row.is_draft:
        entry = entry.but(notes=(*entry.notes, "Moodle has it as a draft, not yet submitted."))
    return entry.but(name=one_line(row.name) or entry.name)


def settled_by_rest(
    entry: Entry, decided: Decided, folder: GradingFolder, scheme: Scheme
) -> tuple[str, ...] | None:
    """Return the criteria that a `rest` row settled in the record that was last shown."""
    overrides = (*decided.held, *decided.counting)
    if not any(each.criterion == REST for each in overrides):
        return None
    if entry.settled is not None or not (record := folder.record(entry.played_fingerprint)):
        return entry.settled
    marks = scheme.grade(record, overrides).marks
    return tuple(mark.name for mark in marks if mark.override and mark.override.criterion == REST)
