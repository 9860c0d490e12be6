"""One run of the grader: take in a download, play what has changed, and publish the results."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from api.grader import limits
from api.grader.errors import DiskFull, Unplayable
from api.grader.games import assignment
from api.grader.intake.files import NO_ROOM, is_zip
from api.grader.intake.roster import Roster, find_class, find_one, with_former_names
from api.grader.intake.submission import Submission
from api.grader.marking import Marking, NotPlayed
from api.grader.report import returns
from api.grader.results import enrolment, older_folders
from api.grader.results.decisions import Decisions
from api.grader.results.folder import (
    GradingFolder,
    SavedMeanwhile,
    free_place,
    grader_version,
    save,
)
from api.grader.results.gradebook import Gradebook
from api.grader.results.journal import Journal
from api.grader.results.marked_class import MarkedClass
from api.grader.results.memory import Entry, Memory, Options, scheme_entries
from api.grader.results.overrides import has_status
from api.grader.results.overrides_sheet import OverridesSheet
from api.grader.results.published import Published
from api.grader.results.record import Task
from api.grader.results.scheme import Scheme
from api.grader.results.scheme_file import SchemeFile, amended, as_toml
from api.grader.results.source import Listing, list_source
from api.grader.running.sandbox import require_sandbox
from api.grader.scratch import scratch_folder
from api.grader.workers import examine_all
from api.process.errors import CommandError
from domain.validation.models import Model

Progress = Callable[[Iterator[int], int], None]
"""Takes a stream of counts of submissions played, and their total. It must read to the end."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def withdraw_stale_uploads(output: Path) -> None:
    """Take away the files to upload if a decision has changed, before a run can be refused."""
    folder = GradingFolder(output)
    with suppress(CommandError, OSError):  # The run will meet the same, and say so.
        if folder.state.exists():
            with folder.claimed():
                Published(folder).withdraw_uploads(unless_from=Marking(folder).stamp)


class Graded(NamedTuple):
    marked: MarkedClass
    remembered: Options
    """The options that were taken from the last run."""
    last_scheme: Mapping[str, Any]
    """As `scheme_entries` gives it. Empty on a first run."""


class Grading(Model):
    """All that the marker asks of one run. Its paths are absolute, but for `output`."""

    game: str
    path: Path
    output: Path
    options: Options = Options()
    forget: bool = False
    """Whether to use none of the last run's options."""
    new_scheme: str | None = None
    """Text for the file `options.scheme`. It is saved only if the run goes ahead."""
    one: bool = False
    command: tuple[str, ...] = ()
    patience: float = limits.PATIENCE_SECONDS
    sandbox: bool = True
    jobs: int = 1
    again: bool = False
    """Whether to play unchanged work too."""

    def run(self, progress: Progress) -> Graded:
        """Write the results, and return them. Whatever is wrong raises `CommandError`.

        However it ends, any file to upload that is left agrees with the decisions on disk.
        """
        folder = GradingFolder(self.output)
        marking = Marking(folder)
        try:
            self._keep_apart(folder)
            with folder.claimed(), scratch_folder() as scratch:
                try:
                    return self._run(marking, scratch, progress)
                finally:
                    Published(folder).withdraw_uploads(unless_from=marking.stamp)
        except OSError as error:
            raise CommandError(f"{error.filename or self.output}: {error.strerror}.") from None

    def _run(self, marking: Marking, scratch: Path, progress: Progress) -> Graded:
        last = self.last_run(marking)
        remembered = last.options.left_by(self.options)
        # An older folder of one submission may well be a class's.
        if self.forget or self.one or (last.grader_version and not last.is_class):
            remembered = Options()
        for name, file in remembered.given.items():
            if isinstance(file, Path) and not file.exists():
                raise CommandError(
                    f"The last run's --{name} has gone: {file}. Give another, or --forget to use "
                    "none of the last run's options."
                )
        options = remembered.model_copy(update=self.options.given)
        if options.column and not options.gradebook:
            raise CommandError("--column picks a column of a gradebook, so it needs --gradebook.")
        self.path.stat()
        run = _Run(self, marking, options, self._roster(last, scratch), last)
        while not (marked := run.attempt(progress)):
            pass
        return Graded(marked, remembered, {} if self.one else last.scheme)

    def _roster(self, last: Memory, scratch: Path) -> Roster:
        if self.one:
            return find_one(self.path)
        roster = find_class(self.path, scratch / "now")
        if is_zip(self.path) and not all(entry.work for entry in last.entries):
            return with_former_names(roster, self.path, scratch / "now", scratch / "before")
        return roster

    def _keep_apart(self, folder: GradingFolder) -> None:
        """Refuse an output folder that holds work to grade, since that work would be left out."""
        graded, output = self.path.resolve(), folder.path.resolve()
        if output == graded:
            raise CommandError("--output must not be the folder that is graded.")
        if output.is_relative_to(graded) and folder.holds_other_work():
            raise CommandError(
                f"{folder.path} holds files that are to be graded. Choose another --output."
            )

    def last_run(self, marking: Marking) -> Memory:
        """Return what the folder remembers of this assignment, or refuse another's folder."""
        last, folder = marking.memory(), marking.folder
        if last and last.is_class and self.one:
            raise CommandError(f"{folder.path} is a class's. With --one, choose another --output.")
        if last and last.game != self.game:
            sheet = OverridesSheet(folder.overrides)
            has_copies = any(Submission.at(folder.corrected).files())
            missed = sheet.saved and Journal(folder.journal).since(sheet.number)
            if has_copies or missed or any(has_status(sheet, row) for row in sheet.rows):
                raise CommandError(
                    f"{folder.path} holds your decisions about {last.game}. Give each assignment "
                    "a folder of its own."
                )
            last = None
        is_told = self.forget or self.options.scheme or self.options.amendments
        if last and last.needs_options and not (is_told or self.one):
            raise CommandError(
                f"{folder.path} does not know the options that it was graded with. Give them once "
                "more, or --forget to use the defaults."
            )
        return last or Memory(game=self.game)


@dataclass
class _Run:
    """A run under way. It starts over whenever the marker's files may have changed under it."""

    asked: Grading
    marking: Marking
    options: Options
    roster: Roster
    last: Memory
    """The work that the marker has been shown. A row saved during the run is about that."""

    def __post_init__(self) -> None:
        self._folder = self.marking.folder
        self._submissions = {each.id: each for each in self.roster.submissions}
        self._former_by_hand = frozenset(self.last.last_scheme["by_hand"])
        self._played: set[str] = set()
        self._has_begun = False

    def attempt(self, progress: Progress) -> MarkedClass | None:
        """Take the next step from the files as they are now. Return the results after the last."""
        # Whatever the marker must put right is said before anything is changed or played.
        scheme = self._scheme()
        task = Task(
            scheme.game,
            scheme.rules,
            self.asked.command,
            self.asked.patience,
            self.asked.sandbox,
            self.options.python,
        )
        shown = self._enrolled(scheme, task)
        before = Decisions(self._folder, shown.values(), scheme)
        entries = [self._taken_in(each, before) for each in shown.values()]
        now = Decisions(self._folder, entries, scheme)
        work = {each.id: self._to_play(each, now) for each in entries if not each.has_left}
        entries = [self._with_fingerprints(e, work.get(e.id), task, now, scheme) for e in entries]
        played = {e.played_fingerprint: work[e.id] for e in entries if not e.has_left}
        unplayed = {key: each for key, each in played.items() if self._must_play(key, task)}
        if unplayed and task.sandbox:
            private = [self.asked.path, self._folder.path, self.options.gradebook]
            require_sandbox(private=filter(None, private))

        if not self._has_begun or unplayed:
            self._begin(shown, entries, scheme)
        if unplayed:
            self._play(unplayed, task, progress)
            return None
        with suppress(SavedMeanwhile, NotPlayed):
            if before.carry_out_drops():
                return None
            entries = [self._with_source(each, work.get(each.id)) for each in entries]
            if before.sheet.is_outdated:
                return None
            self._remember(entries, scheme, time.time())
            return self.marking.publish(also_ask_about=self._former_by_hand)
        return None

    def _scheme(self) -> Scheme:
        text = None if self._has_begun else self.asked.new_scheme
        file = SchemeFile.parse("The scheme", text.encode()) if text else None
        return self.options.read_scheme(self.asked.game, file)

    def _enrolled(self, scheme: Scheme, task: Task) -> dict[str, Entry]:
        """Return everyone by their present id and name, with the work that was last shown."""
        entries = enrolment.enrol(self.last.entries, self.roster.submissions)
        rules = (self.last.rules, task.given_rules)
        entries = older_folders.recognised(
            self._folder, entries, self._submissions, task.game, rules
        )
        returns.check_room(self._folder, entries.values(), self.options.gradebook)
        if not self.options.gradebook:
            return entries
        gradebook = Gradebook.read(self.options.gradebook)
        gradebook.column(self.options.column, scheme.max_score)
        return enrolment.as_listed(entries, gradebook)

    def _taken_in(self, entry: Entry, decisions: Decisions) -> Entry:
        """Return the entry with the work in this download. New work holds the decisions back."""
        if entry.has_left or (work := self._submissions[entry.id].work) == entry.work:
            return entry
        earlier = decisions.on_new_work(entry, work)
        return entry.but(work=work, earlier=earlier, played_fingerprint="", settled=None)

    def _to_play(self, entry: Entry, decisions: Decisions) -> Submission:
        """Return a student's submission, or the corrected copy that takes its place."""
        submission, copy = self._submissions[entry.id], decisions.of[entry.id].copy
        return replace(submission, parts=Submission.at(copy).parts) if copy else submission

    def _with_fingerprints(
        self,
        entry: Entry,
        work: Submission | None,
        task: Task,
        decisions: Decisions,
        scheme: Scheme,
    ) -> Entry:
        """Return the entry as it will be once `work` has been played."""
        if not work:
            return entry
        decided, played = decisions.of[entry.id], task.fingerprint(work)
        copy_work = work.work if decided.copy else None
        settled = None
        is_replayed = played != entry.played_fingerprint or self._must_play(played, task)
        if copy_work == entry.copy_work and (is_replayed or entry.settled is not None):
            settled = enrolment.settled_by_rest(entry, decided, self._folder, scheme)
        return entry.but(
            fingerprint=task.fingerprint(self._submissions[entry.id]),
            played_fingerprint=played,
            copy_work=copy_work,
            settled=settled,
        )

    def _must_play(self, fingerprint: str, task: Task) -> bool:
        """Whether there is no stored record that this run can mark from."""
        if fingerprint in self._played:
            return False
        record = self._folder.record(fingerprint)
        return self.asked.again or not (
            record
            and record.grader_version == grader_version()
            and record.examination.criteria.keys() >= assignment(task.game).criteria.keys()
            and record.still_serves(task)
        )

    def _begin(self, shown: Mapping[str, Entry], entries: Sequence[Entry], scheme: Scheme) -> None:
        """Take the last results away, and store what must outlast the records that will go."""
        kept = []
        for entry in entries:
            old = shown[entry.id]
            if (old.work, old.copy_work) == (entry.work, entry.copy_work):
                old = old.but(settled=entry.settled)
                record = self._folder.record(old.played_fingerprint)
                has_same_rules = self.last.rules == scheme.given_rules or not self.last.scheme
                if record and record.grader_version != grader_version() and has_same_rules:
                    self._folder.keep_earlier(entry.played_fingerprint, record)
            if old.fingerprint:  # Nothing has been shown of a newcomer.
                kept.append(old)
        if self.asked.new_scheme and not self._has_begun:
            self._save_scheme(self.asked.new_scheme)
        if not kept:  # Any journal is another assignment's.
            self._folder.journal.unlink(missing_ok=True)
        self._remember(kept, scheme, played_at=None)
        self.last = self.last.model_copy(update={"entries": tuple(kept)})
        Published(self._folder).withdraw()
        self._has_begun = True

    def _save_scheme(self, text: str) -> None:
        """Write the folder's scheme. One that holds more than the desk's form can is kept."""
        file = self._folder.scheme
        if file.exists():
            try:
                as_written = as_toml(amended(self.asked.game, SchemeFile.read(file), {})).encode()
            except CommandError:
                as_written = b""
            if file.read_bytes() != as_written:
                shutil.copy(file, free_place(self._folder.edited / file.name))
        save(file, text.encode())

    def _play(self, unplayed: Mapping[str, Submission], task: Task, progress: Progress) -> None:
        for fingerprint in unplayed:
            self._folder.forget(fingerprint)
        with closing(examine_all(unplayed, task, self._folder, self.asked.jobs)) as counts:
            progress(counts, len(unplayed))
        self._played |= unplayed.keys()

    def _remember(self, entries: Sequence[Entry], scheme: Scheme, played_at: float | None) -> None:
        memory = Memory(
            game=scheme.game,
            is_class=not self.asked.one,
            download=self.asked.path,
            options=self.options,
            scheme=scheme_entries(scheme),
            entries=tuple(entries),
            warnings=tuple(self.roster.warnings),
            played_at=played_at,
            grader_version=grader_version(),
        )
        self._folder.remember(memory)

    def _with_source(self, entry: Entry, played: Submission | None) -> Entry:
        """Store a student's files and their listing, and return the entry with its digest."""
        if not played:
            return entry
        listing = self._listing(self._submissions[entry.id], entry.fingerprint)
        if entry.copy_work:
            self._listing(played, entry.played_fingerprint)
        return entry.but(code_digest=listing.code_digest)

    def _listing(self, submission: Submission, fingerprint: str) -> Listing:
        """Return a submission's highlighted source, which is stored because it is slow to make."""
        folder, unpacked = self._folder, self._folder.program(fingerprint)
        if unpacked.exists() and (listing := folder.listing(fingerprint)):
            return listing
        # It is unpacked in the grading folder, since the temporary folder may be full.
        with folder.scratch() as scratch:
            (files := scratch / "source").mkdir()
            try:
                submission.copy_to(files)
            except DiskFull as error:
                raise CommandError(f"{folder.path}: {error}") from None
            except Unplayable:
                pass  # Its record says why it does not open.
            except OSError as error:
                if error.errno in NO_ROOM:
                    raise CommandError(f"{folder.path}: {error.strerror}.") from None
            listing = list_source(files)
            if not unpacked.exists():
                unpacked.parent.mkdir(exist_ok=True)
                files.rename(unpacked)
        folder.keep_listing(fingerprint, listing)
        return listing
