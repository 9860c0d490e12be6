"""Mark a class that has been played, from its folder alone, and publish the results.

The command does this once at the end of a run, and the desk after each decision.
"""

import hashlib
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from api.grader.games import NAMES, assignment
from api.grader.intake.submission import Submission
from api.grader.report import data, pages, returns
from api.grader.results import older_folders
from api.grader.results.decisions import Decided, Decisions
from api.grader.results.folder import GradingFolder, SavedMeanwhile, contents, grader_version
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import REST
from api.grader.results.memory import Entry, Memory, Options
from api.grader.results.published import Published
from api.grader.results.scheme import Scheme
from api.process.errors import CommandError


class NotPlayed(Exception):
    """The class must be played before it can be marked. The message says why."""


class Reading(NamedTuple):
    """A folder as it was at one moment."""

    memory: Memory
    decisions: Decisions
    marked: MarkedClass


class Marking:
    """A grading folder's marks. Each call reads the folder anew, since others may write to it."""

    def __init__(self, folder: GradingFolder) -> None:
        self.folder = folder
        self._memory: tuple[bytes, Memory | None] = (b"", None)
        self._marked_by: tuple[Scheme, float] | None = None
        self._students: dict[str, Student] = {}
        """As they were last marked. Most are the same the next time."""

    def memory(self) -> Memory | None:
        """Return what the folder remembers, or None if no class has been graded in it."""
        if not (saved := contents(self.folder.memory)):
            return older_folders.recall(self.folder)
        if saved != self._memory[0]:
            self._memory = saved, self.folder.recall()
        return self._memory[1]

    def read(self) -> Reading:
        """Mark the class by the decisions on disk. Raise `NotPlayed` or `CommandError`."""
        memory = self.memory()
        if not memory or memory.grader_version != grader_version():
            raise NotPlayed("This release of Parlour has not played this class yet.")
        if not memory.played_at:
            raise NotPlayed("The last run has not played everyone.")
        stamp = self.stamp()
        scheme = memory.options.read_scheme(memory.game)
        if scheme.given_rules != memory.rules:
            raise NotPlayed("The rules have changed since the class was played.")
        decisions = Decisions(self.folder, memory.entries, scheme)
        if self._marked_by != (scheme, memory.played_at):
            self._marked_by, self._students = (scheme, memory.played_at), {}
        present = [entry for entry in memory.entries if not entry.has_left]
        students = [self._student(scheme, entry, decisions.of[entry.id]) for entry in present]
        warnings = [*memory.warnings, *decisions.warnings(), *self.folder.warnings()]
        now = datetime.now().astimezone()
        marked = MarkedClass(scheme, students, warnings, self.folder, stamp, now)
        return Reading(memory, decisions, marked)

    def stamp(self) -> str:
        """Return a hash of all that the marker can change between two runs, and a mark follows."""
        options = Options()
        with suppress(CommandError):  # A memory that is damaged changes the hash by itself.
            options = memory.options if (memory := self.memory()) else options
        stamp = hashlib.sha256()
        for file in filter(None, (self.folder.memory, self.folder.overrides, options.scheme)):
            stamp.update(hashlib.sha256(contents(file)).digest())
        if options.gradebook and options.gradebook.exists():  # It may be too large to read often.
            stamp.update(str(options.gradebook.stat().st_mtime_ns).encode())
        for copy in sorted(self.folder.corrected.glob("*")):
            stamp.update(ascii((copy.name, Submission.at(copy).digest)).encode())
        return stamp.hexdigest()

    def publish(self, *, also_ask_about: frozenset[str] = frozenset()) -> MarkedClass | None:
        """Write every file of the results, and return them. The folder must be claimed.

        If a decision is saved meanwhile, this leaves no results and returns None.
        """
        with suppress(SavedMeanwhile):
            published = Published(self.folder)
            published.withdraw()
            reading = self.read()
            if reading.decisions.carry_out_drops():
                return None
            self._ask(reading, also_ask_about)
            memory, _, marked = reading if self.stamp() == reading.marked.stamp else self.read()
            with self.folder.scratch() as draft:
                pages.write_feedback(marked, draft)
                files = returns.write(marked, memory.options, draft)
                warnings = [*marked.warnings, *returns.warnings(files)]
                marked = replace(marked, returns=files, warnings=warnings)
                pages.write_overview(marked, draft)
                data.write(marked, draft)
                if self.stamp() != marked.stamp:
                    return None
                published.publish(draft, marked.stamp)
            if self.stamp() == marked.stamp:
                return marked
            published.withdraw()
        return None

    def _student(self, scheme: Scheme, entry: Entry, decided: Decided) -> Student:
        if (Submission.at(decided.copy).work if decided.copy else None) != entry.copy_work:
            raise NotPlayed(f"The corrected copy for {entry.label} has changed.")
        last = self._students.get(entry.id)
        if not last or last.entry is not entry or last.decided != decided:
            last = self._students[entry.id] = Student.mark(self.folder, scheme, entry, decided)
        return last

    def _ask(self, reading: Reading, former_criteria: frozenset[str]) -> None:
        """Give `overrides.csv` an empty row for each thing that a mark waits for."""
        # An earlier run may have asked about another game's criteria, or another scheme's.
        criteria = {name for game in NAMES for name in assignment(game).criteria}
        criteria |= {REST, *reading.marked.scheme.by_hand, *former_criteria}
        wanted = {each.id: _waits_for(each) for each in reading.marked.waiting}
        reading.decisions.ask(wanted, criteria)
        reading.decisions.save()


def _waits_for(student: Student) -> list[str]:
    """Return the `criterion` of each row that would make a student's mark final."""
    grade, earlier = student.grade, student.entry.earlier
    if earlier and grade.is_held:
        return [earlier.question]
    is_unplayed = not grade.record.examination.games and student.entry.settled is None
    if is_unplayed and len(grade.questions) > 1:
        return [REST, *(mark.name for mark in grade.waiting if mark.is_by_hand)]
    return [mark.name for mark in grade.waiting]
