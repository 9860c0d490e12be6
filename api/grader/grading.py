"""One run of the grader: play what has changed, mark the class, and publish the results."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime

from api.grader.errors import DiskFull, Unplayable
from api.grader.games import NAMES, assignment
from api.grader.intake.files import NO_ROOM
from api.grader.intake.roster import Roster
from api.grader.intake.submission import Submission
from api.grader.report import data, pages, returns
from api.grader.results import remarks
from api.grader.results.corrections import find_corrections
from api.grader.results.folder import OutputFolder, grader_version
from api.grader.results.gradebook import Gradebook
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import Override
from api.grader.results.overrides import read_overrides
from api.grader.results.overrides_sheet import OverridesSheet
from api.grader.results.record import Record, Task
from api.grader.results.scheme import Scheme
from api.grader.results.source import Listing, list_source
from api.grader.results.student_index import StudentIndex
from api.grader.running.sandbox import require_sandbox
from api.grader.workers import examine_all
from api.process.errors import CommandError

Progress = Callable[[Iterator[int], int], None]
"""Takes a stream of counts of submissions played, and their total. It must read to the end."""


@dataclass(frozen=True)
class _Entry:
    """A submission, and the copy of it that is played, each with its fingerprint."""

    submission: Submission
    fingerprint: str
    copy: Submission
    played_fingerprint: str


@dataclass(frozen=True)
class Grading:
    """A class, and all that the marker said about how to mark it."""

    roster: Roster
    task: Task
    scheme: Scheme
    folder: OutputFolder
    gradebook: Gradebook | None
    command: str
    """What the marker typed, for the class page to repeat."""

    def run(self, *, jobs: int, again: bool, progress: Progress) -> MarkedClass:
        """Write the results, and return them. With `again`, unchanged work is played too."""
        students = StudentIndex(self.roster.submissions)
        copies, unused_copies = find_corrections(self.folder.corrected, students)
        entries = [self._entry(each, copies.get(each.id)) for each in self.roster.submissions]
        unplayed = {
            entry.played_fingerprint: entry.copy
            for entry in entries
            if again or self._must_play(entry.played_fingerprint)
        }
        # Whatever the marker must put right is said before anything is changed or played.
        read_overrides(OverridesSheet.read(self.folder.overrides), students, self.scheme)
        if self.gradebook:
            returns.check_target(self.gradebook, self.folder)
        if unplayed and self.task.sandbox:
            require_sandbox()

        self.folder.withdraw()
        for fingerprint in unplayed:
            self.folder.forget(fingerprint)
        with closing(examine_all(unplayed, self.task, self.folder, jobs)) as counts:
            progress(counts, len(unplayed))
        return self._publish(self._marked(entries, students, unused_copies), students)

    @property
    def _scheme_entries(self) -> Mapping[str, object]:
        return remarks.scheme_entries(self.scheme, self.task.given_rules)

    def _entry(self, submission: Submission, corrected: Submission | None) -> _Entry:
        handed_in = self.task.fingerprint(submission)
        if corrected:
            return _Entry(submission, handed_in, corrected, self.task.fingerprint(corrected))
        return _Entry(submission, handed_in, submission, handed_in)

    def _must_play(self, fingerprint: str) -> bool:
        """Whether there is no stored record that this release can mark from."""
        record = self.folder.record(fingerprint)
        return not (
            record
            and record.grader_version == grader_version()
            and record.examination.criteria.keys() >= assignment(self.task.game).criteria.keys()
            and record.still_serves(self.task)
        )

    def _marked(
        self, entries: Sequence[_Entry], students: StudentIndex, warnings: Sequence[str]
    ) -> MarkedClass:
        """Mark the class from the stored records and the marker's decisions."""
        # The sheet is read again, since the marker may have saved it while the class was played.
        overrides, doubts = read_overrides(
            OverridesSheet.read(self.folder.overrides), students, self.scheme
        )
        own = defaultdict(list)
        for override in overrides:
            own[override.id].append(override)
        # A correction is the marker's own doing, so it outdates none of their decisions.
        handed_in = {entry.submission.id: entry.fingerprint for entry in entries}
        warnings = [
            *remarks.scheme_changes(self.folder.recall("scheme"), self._scheme_entries),
            *self.roster.warnings,
            *warnings,
            *doubts,
            *map(remarks.outdated_override, self.folder.track_decisions(overrides, handed_in)),
            *remarks.unread_sheets(self.folder),
        ]
        shown = self.folder.shown()
        marked = [self._student(entry, own[entry.submission.id], shown) for entry in entries]
        now = datetime.now().astimezone()
        return MarkedClass(
            self.scheme, self.task.given_rules, marked, warnings, self.folder, self.command, now
        )

    def _student(
        self, entry: _Entry, overrides: Sequence[Override], shown: Mapping[str, str]
    ) -> Student:
        """Mark one submission from its stored record, and gather the notes for the marker."""
        if not (record := self.folder.record(entry.played_fingerprint)):
            raise CommandError(f"{self.folder.path} was changed during the run. Grade again.")
        grade = self.scheme.grade(record, overrides)
        is_corrected = entry.copy is not entry.submission
        notes = [*entry.submission.notes, *record.examination.notes]
        if is_corrected:
            notes.append("A corrected copy was played.")
        other_rules = record.examination.other_rules or {}
        if len(other_rules) > 1:  # One wrong number is a slip, and not another edition.
            notes.append(remarks.other_rules(self.task.given_rules, other_rules))
        if earlier := self._earlier_record(entry, shown):
            notes += remarks.moved_marks(self.scheme, earlier, grade, overrides)
        if is_corrected:  # Its page shows the difference between the two listings.
            self._listing(entry.copy, entry.played_fingerprint)
        code_digest = self._listing(entry.submission, entry.fingerprint).code_digest
        return Student(
            entry.submission,
            grade,
            notes,
            entry.fingerprint,
            entry.played_fingerprint,
            is_corrected,
            code_digest,
        )

    def _earlier_record(self, entry: _Entry, shown: Mapping[str, str]) -> Record | None:
        """Return an earlier release's record of a submission, under this id or a former one."""
        former = [shown[each] for each in entry.submission.former_ids if each in shown]
        # With several, that release split it up, and no one record is of the whole.
        if len(former) == 1 and entry.copy is entry.submission:
            record = self.folder.record(former[0])
            if record and record.grader_version != grader_version():
                return record
        return self.folder.earlier_record(entry.played_fingerprint)

    def _listing(self, submission: Submission, fingerprint: str) -> Listing:
        """Return a submission's highlighted source, which is stored because it is slow to make."""
        if listing := self.folder.listing(fingerprint):
            return listing
        # It is unpacked in the output folder, since the temporary folder may be full.
        with self.folder.scratch() as scratch:
            files = scratch / "source"
            files.mkdir()
            try:
                submission.copy_to(files)
            except DiskFull as error:
                raise CommandError(f"{self.folder.path}: {error}") from None
            except Unplayable:
                pass  # Its record says why it does not open.
            except OSError as error:
                if error.errno in NO_ROOM:
                    raise CommandError(f"{self.folder.path}: {error.strerror}.") from None
            listing = list_source(files)
            record, unpacked = self.folder.record(fingerprint), self.folder.program(fingerprint)
            # Playing leaves the files of one that did not pass, unless it found nothing to play.
            if record and not record.examination.games and not unpacked.exists():
                files.rename(unpacked)
        self.folder.keep_listing(fingerprint, listing)
        return listing

    def _publish(self, marked: MarkedClass, students: StudentIndex) -> MarkedClass:
        """Write every file of the results. Return the class with the warnings that this gave."""
        with self.folder.publishing() as draft:
            pages.write_feedback(marked, draft)
            files, unreturned = returns.write(marked, self.gradebook, draft)
            pages.write_scheme(marked, draft)
            kept = remarks.files_in_the_way(self.folder, draft)
            marked = replace(
                marked,
                warnings=[*marked.warnings, *unreturned, *kept],
                returns=[each for each in files if not self.folder.is_foreign(each.path.name)],
            )
            pages.write_class(marked, draft)
            data.write(marked, draft)
            self._ask_for_looks(marked, students)
        self.folder.remember("scheme", self._scheme_entries)
        return marked

    def _ask_for_looks(self, marked: MarkedClass, students: StudentIndex) -> None:
        """Give `overrides.csv` an empty row for each undecided mark."""
        looks = [
            (each.submission, mark.name) for each in marked.students for mark in each.grade.waiting
        ]
        # An earlier run may have asked about another game's criteria, or another scheme's.
        criteria = {name for game in NAMES for name in assignment(game).criteria}
        criteria |= set(self.scheme.by_hand) | remarks.by_hand_names(self.folder.recall("scheme"))
        if sheet := OverridesSheet.read(self.folder.overrides).with_looks(
            looks, students, criteria
        ):
            self.folder.replace(self.folder.overrides, sheet)
