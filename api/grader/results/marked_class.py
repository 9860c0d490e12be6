"""A whole class's marks, with what the marker should know about them."""

import json
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple, Self

from api.grader.results.decisions import Decided
from api.grader.results.folder import GradingFolder
from api.grader.results.marks import Scorecard
from api.grader.results.memory import Entry
from api.grader.results.record import Record
from api.grader.results.scheme import Scheme
from api.grader.text import one_line
from api.process.errors import CommandError

Standing = Literal["new_work", "review", "by_hand", "final"]
STANDINGS: dict[Standing, str] = {
    "final": "final",
    "review": "needs review",
    "by_hand": "to mark by hand",
    "new_work": "new work",
}


@dataclass(frozen=True)
class Student:
    """One submission and its marks."""

    entry: Entry
    decided: Decided
    grade: Scorecard
    notes: Sequence[str]
    """For the marker, not the student."""

    @classmethod
    def mark(cls, folder: GradingFolder, scheme: Scheme, entry: Entry, decided: Decided) -> Self:
        """Return a submission as its stored record and the marker's decisions mark it."""
        if not (record := folder.record(entry.played_fingerprint)):
            raise CommandError(f"{folder.state} has lost what it knew of {entry.id}. Grade again.")
        grade = scheme.grade(record, decided.counting, entry.settled)
        notes = [*entry.notes, *record.examination.notes]
        if decided.copy:
            notes.append("A corrected copy was played.")
        for row in decided.gone:
            words = one_line(", ".join(filter(None, row[1:])))
            notes.append(f'The row "{words}" has gone from {folder.overrides.name}.')
        other_rules = record.examination.other_rules or {}
        if len(other_rules) > 1:  # One wrong number is a slip, and not another edition.
            option = _rules_option(scheme.given_rules, other_rules)
            notes.append(f"It keeps to other rules than those given: {option}.")
        if earlier := folder.earlier_record(entry.played_fingerprint):
            before = scheme.grade(_filled_out(earlier, record), decided.counting, entry.settled)
            notes += _moved_marks(before, grade)
        return cls(entry, decided, replace(grade, is_held=decided.is_held), notes)

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def label(self) -> str:
        return self.entry.label

    @property
    def is_late(self) -> bool:
        return bool(self.entry.origin and self.entry.origin.is_late)

    @property
    def is_corrected(self) -> bool:
        return bool(self.decided.copy)

    @cached_property
    def standing(self) -> Standing:
        """The first thing that the mark waits for, if it is not final."""
        if self.grade.is_held:
            return "new_work"
        if self.grade.questions:
            return "review"
        return "by_hand" if self.grade.waiting else "final"

    @cached_property
    def is_unfinished(self) -> bool:
        """Whether it failed `runs` before one game was over, and the marker has not said so too."""
        return not self.grade.record.examination.games and any(
            mark.name == "runs" and not mark.override for mark in self.grade.failed
        )


class ReturnFile(NamedTuple):
    """A file that goes back to the course system."""

    name: str
    holds: str
    """Such as "28 of 30 marks"."""
    system: str
    left_out: Mapping[str, Sequence[str]]
    """Who is not in it, by the cause, but for those whose mark is not final."""
    cautions: Sequence[str] = ()


@dataclass(frozen=True)
class MarkedClass:
    """All that the pages, the data files and the terminal's summary are made from."""

    scheme: Scheme
    students: Sequence[Student]
    warnings: Sequence[str]
    folder: GradingFolder
    stamp: str
    """It changes with the decisions, the scheme, and whatever else a mark follows from."""
    marked_at: datetime
    returns: Sequence[ReturnFile] = ()

    def whose_standing_is(self, standing: Standing) -> list[Student]:
        return [student for student in self.students if student.standing == standing]

    def waiting_on(self, criterion: str) -> list[Student]:
        """Return the students whose mark waits for a decision on this, and not on new work."""
        unheld = (student for student in self.waiting if not student.grade.is_held)
        return [student for student in unheld if student.grade.mark(criterion).waits]

    @property
    def waiting(self) -> list[Student]:
        """The students whose mark is not final."""
        return [student for student in self.students if student.standing != "final"]

    @property
    def final_scores(self) -> list[float]:
        return sorted(student.grade.score for student in self.whose_standing_is("final"))

    @property
    def alike(self) -> list[list[Student]]:
        """Each set of students whose source is the same but for comments and white space."""
        groups = defaultdict(list)
        for student in self.students:
            groups[student.entry.code_digest].append(student)
        return [group for code_digest, group in groups.items() if code_digest and len(group) > 1]

    @property
    def rules_advice(self) -> str | None:
        """What to do if most of the programs that could be played keep to other rules."""
        seen = [student.grade.record.examination for student in self.students]
        played = [each for each in seen if each.games or each.other_rules]
        given = self.scheme.given_rules
        options = [_rules_option(given, each.other_rules) for each in seen if each.other_rules]
        for option, count in Counter(options).most_common(1):
            if count > max(1, len(played) / 2):
                return (
                    f"{count} of the {len(played)} programs that were played keep to other rules "
                    "than those given. If your assignment has those, set them in the scheme, or "
                    f"grade again with {option}"
                )
        return None


def _rules_option(given: Mapping[str, object], other: Mapping[str, int]) -> str:
    """Return the `--rules` option for the given rules, with the `other` ones in their place."""
    return f"--rules {shlex.quote(json.dumps({**given, **other}, sort_keys=True))}"


def _filled_out(earlier: Record, record: Record) -> Record:
    """Return an earlier release's record, with the criteria that it lacks from the present one."""
    criteria = record.examination.criteria | earlier.examination.criteria
    examination = earlier.examination.model_copy(update={"criteria": criteria})
    return earlier.model_copy(update={"examination": examination})


def _moved_marks(before: Scorecard, now: Scorecard) -> Iterator[str]:
    """Yield a note if an earlier release's record of the same files gives other marks."""
    moved: dict[str, list[str]] = defaultdict(list)
    for old, new in zip(before.marks, now.marks, strict=True):
        if (old.earned, old.waits) != (new.earned, new.waits):
            move = f"from {old.status} to {new.status}".replace("needs_look", "needs review")
            moved[move].append(new.name)
    if moved:
        changes = "; ".join(f"{', '.join(names)} went {move}" for move, names in moved.items())
        score = f"{before.score} to {before.highest}" if before.waiting else before.score
        yield f"This release played it again: {changes}. Its score would otherwise be {score}."
