"""One run of the grader: play what has changed, mark the class, and publish the results."""

from collections.abc import Callable, Iterator
from contextlib import closing

from api.grader.intake.roster import Roster
from api.grader.report import data, pages
from api.grader.results.folder import OutputFolder
from api.grader.results.gradebook import Gradebook
from api.grader.results.marks import Scheme
from api.grader.results.overrides import Sheet
from api.grader.results.record import Task
from api.grader.running.sandbox import require_sandbox
from api.grader.workers import examine_all

Progress = Callable[[Iterator[int], int], None]
"""Follows the count of submissions played, out of a total, to its end."""


def grade(
    roster: Roster,
    task: Task,
    scheme: Scheme,
    folder: OutputFolder,
    *,
    jobs: int,
    again: bool,
    progress: Progress,
) -> Gradebook:
    fingerprints = {each.id: task.fingerprint(each) for each in roster.submissions}
    unplayed = {
        fingerprints[each.id]: each
        for each in roster.submissions
        if again
        or not ((record := folder.record(fingerprints[each.id])) and record.still_serves(task))
    }
    # Whatever the marker must put right is said before anything is changed or played.
    Sheet.read(folder.overrides).overrides(fingerprints, scheme.criteria)
    if unplayed and task.sandbox:
        require_sandbox()

    folder.withdraw()
    for fingerprint in unplayed:
        folder.forget(fingerprint)
    with closing(examine_all(unplayed, task, folder, jobs)) as counts:
        progress(counts, len(unplayed))

    book = _gradebook(roster, task, scheme, folder, fingerprints)
    with folder.publishing() as draft:
        pages.write(book, draft)
        data.write(book, draft)
        looks = [(each.id, mark.name) for each in book for mark in each.waiting]
        if sheet := Sheet.read(folder.overrides).asking_for(looks, fingerprints):
            folder.replace(folder.overrides, sheet)
    return book


def _gradebook(
    roster: Roster, task: Task, scheme: Scheme, folder: OutputFolder, fingerprints: dict[str, str]
) -> Gradebook:
    # The sheet is read again, since the marker may have saved it while the class was played.
    overrides, unused = Sheet.read(folder.overrides).overrides(fingerprints, scheme.criteria)
    outdated = [
        f"The override of {each.criterion} for {each.id} still applies, but the submission or the "
        "rules have changed since. Remove it, or edit its comment to confirm it."
        for each in folder.outdated(overrides, fingerprints)
    ]
    unread = [
        f"{file} is not read. Save it as {folder.overrides.name}."
        for file in folder.path.glob("overrides.*")
        if file.suffix in (".xlsx", ".xls", ".ods", ".numbers")
    ]
    warnings = [*roster.warnings, *unused, *outdated, *unread]
    rules = task.rules.model_dump(mode="json", exclude_unset=True)
    return Gradebook(scheme, rules, roster.submissions, fingerprints, overrides, warnings, folder)
