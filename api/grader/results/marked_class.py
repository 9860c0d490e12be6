"""A whole class's grades, with what the marker should know about them."""

import json
import shlex
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from api.grader.intake.submission import Submission
from api.grader.results.folder import OutputFolder
from api.grader.results.marks import Scorecard
from api.grader.results.scheme import Scheme
from api.grader.text import labelled


@dataclass(frozen=True)
class Student:
    """One submission and its grade."""

    submission: Submission
    grade: Scorecard
    notes: Sequence[str]
    """For the marker, not the student."""
    fingerprint: str
    """Of the files that were handed in. Their record and source are stored under it."""
    played_fingerprint: str
    """Of the corrected copy, or the same if there is none."""
    is_corrected: bool
    code_digest: str | None
    """As in `Listing`."""

    @property
    def id(self) -> str:
        return self.submission.id

    @property
    def name(self) -> str:
        return self.submission.name

    @property
    def label(self) -> str:
        return labelled(self.name, self.id)

    @property
    def is_late(self) -> bool:
        return bool(self.submission.origin and self.submission.origin.is_late)


@dataclass(frozen=True)
class MarkedClass:
    """All that the pages, the data files and the terminal's summary are made from."""

    scheme: Scheme
    rules: Mapping[str, object]
    """The rules that the marker set."""
    students: Sequence[Student]
    warnings: Sequence[str]
    folder: OutputFolder
    command: str
    """The shell command that marks the class again, from any folder."""
    marked_at: datetime
    returns: Sequence["ReturnFile"] = ()

    @property
    def verdicts(self) -> Counter[str]:
        return Counter(student.grade.verdict for student in self.students)

    @property
    def waiting(self) -> list[Student]:
        """The students whose mark is not final, whether or not they also failed."""
        return [student for student in self.students if student.grade.waiting]

    @property
    def unfinished(self) -> list[Student]:
        """The students who failed `runs` before one game was over, with no override of it."""
        return [
            student
            for student in self.students
            if not student.grade.record.examination.games
            and any(mark.name == "runs" and not mark.override for mark in student.grade.failed)
        ]

    @property
    def alike(self) -> list[list[Student]]:
        """Each set of students whose source is the same but for comments and white space."""
        groups = defaultdict(list)
        for student in self.students:
            groups[student.code_digest].append(student)
        return [group for code_digest, group in groups.items() if code_digest and len(group) > 1]

    @property
    def rules_advice(self) -> str | None:
        """What to do if most of the programs that could be played keep to other rules."""
        seen = [student.grade.record.examination for student in self.students]
        played = [each for each in seen if each.games or each.other_rules]
        options = [rules_option(self.rules, each.other_rules) for each in seen if each.other_rules]
        for option, count in Counter(options).most_common(1):
            if count > max(1, len(played) / 2):
                return (
                    f"{count} of the {len(played)} programs that were played keep to other rules "
                    f"than those given. If your assignment has those, grade again with {option}"
                )
        return None


@dataclass(frozen=True)
class ReturnFile:
    """A file that goes back to the course system."""

    path: Path
    holds: str
    """Such as "28 of 30 marks"."""


def rules_option(given: Mapping[str, object], other: Mapping[str, int]) -> str:
    """Return the `--rules` option for the given rules, with the `other` ones in their place."""
    return f"--rules {shlex.quote(json.dumps({**given, **other}, sort_keys=True))}"
