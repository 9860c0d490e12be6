"""One submission's marks: what the grader judged, and what the marker decided."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from api.grader.judgement import Judgement, Status
from api.grader.results.record import Record

GradeVerdict = Literal["pass", "fail", "needs_look"]
MarkStatus = Literal[Status, "partial"]

REST, ADJUST, NOTE, NEW_WORK = "rest", "adjust", "note", "new_work"

_DECIDED = {
    "pass": "The marker found that your work meets this.",
    "partial": "The marker found that your work meets this in part.",
    "fail": "The marker found that your work does not meet this.",
}


class SchemeCriterion(NamedTuple):
    """A criterion as a scheme has it, whether it is played or marked by hand."""

    weight: float
    title: str
    rule: str = ""
    """When it holds. One that is marked by hand has only its title."""


class Override(NamedTuple):
    """One row of `overrides.csv`. Grading folders store it as a list, so keep the fields' order."""

    id: str
    criterion: str
    """A criterion's name, `rest` or `adjust`. A note's may be empty."""
    status: str
    """`pass`, `fail`, `note`, or an amount such as `7.5` or `50%`. A private remark has none."""
    comment: str = ""

    @property
    def may_repeat(self) -> bool:
        """Whether a student may have several rows like this one, each of which counts."""
        return self.status in ("", NOTE) or self.criterion == ADJUST

    def amount(self, whole: float) -> float:
        """Return the marks that it gives, where `pass` and `100%` are `whole`."""
        if self.status in ("pass", "fail"):
            return whole if self.status == "pass" else 0
        if self.status.endswith("%"):
            return whole * float(self.status.removesuffix("%")) / 100
        # A worth of 33.333… is shown as 33.33, and whoever types that means all of it.
        return whole if float(self.status) == rounded(whole) else float(self.status)


@dataclass(frozen=True)
class Mark:
    """One criterion of one submission."""

    name: str
    criterion: SchemeCriterion
    worth: float
    judgement: Judgement
    """What the grader judged, before any override."""
    is_by_hand: bool = False
    override: Override | None = None
    comments: tuple[str, ...] = ()
    """The marker's notes on this criterion, which change no mark."""

    @property
    def status(self) -> MarkStatus:
        if not self.override:
            return self.judgement.status
        whole = self.worth or 1  # A criterion that does not count has a status all the same.
        given = self.override.amount(whole)
        if given == whole:
            return "pass"
        return "partial" if given else "fail"

    @property
    def earned(self) -> float:
        if self.override:
            return self.override.amount(self.worth)
        return self.worth if self.status == "pass" else 0

    @property
    def lost(self) -> float:
        return 0 if self.waits else self.worth - self.earned

    @property
    def counts(self) -> bool:
        return self.criterion.weight > 0

    @property
    def waits(self) -> bool:
        """Whether the final mark waits for the marker to decide this."""
        return self.counts and self.status == "needs_look"

    @property
    def is_among_the_rest(self) -> bool:
        """Whether a `rest` row settled it."""
        return bool(self.override and self.override.criterion == REST)

    @property
    def is_open(self) -> bool:
        """Whether a `rest` row would settle it."""
        return not self.is_by_hand and self.status in ("needs_look", "skipped")

    @property
    def reason(self) -> str:
        """For the marker: why it has its status, in the words of whoever gave it that."""
        if not self.override:
            return self.judgement.reason
        decision = self.override.comment or "The marker decided this."
        agrees = self.status == self.judgement.status
        return f"{self.judgement.reason} {decision}" if agrees else decision

    @property
    def feedback(self) -> str:
        """For the student: what the grader saw, or else what the marker decided."""
        return self.evidence.feedback if self.evidence else _DECIDED[self.status]

    @property
    def evidence(self) -> Judgement | None:
        """What the student may see of the grader's finding: none that the marker has replaced."""
        status = "fail" if self.status == "partial" else self.status
        return self.judgement if status == self.judgement.status else None

    @property
    def remarks(self) -> tuple[str, ...]:
        """All that the marker wrote to the student about this criterion."""
        comment = self.override and self.override.comment
        return (comment, *self.comments) if comment else self.comments


class Adjustment(NamedTuple):
    marks: float
    comment: str


@dataclass(frozen=True)
class Scorecard:
    """One submission's marks, with the marker's decisions applied."""

    record: Record
    max_score: float
    marks: Sequence[Mark]
    adjustments: Sequence[Adjustment] = ()
    comments: Sequence[str] = ()
    """The marker's notes on the whole submission."""
    is_held: bool = False
    """Whether it is new work, and what was decided about the old waits to be kept or dropped."""

    def mark(self, name: str) -> Mark:
        return next(mark for mark in self.marks if mark.name == name)

    @property
    def is_final(self) -> bool:
        return not self.is_held and not self.waiting

    @property
    def score(self) -> float:
        """The marks so far."""
        return self._within_bounds(self._total)

    @property
    def highest(self) -> float:
        """The score, if all that is undecided were to pass."""
        return self._within_bounds(self._total + sum(mark.worth for mark in self.waiting))

    @property
    def undecided(self) -> float:
        return rounded(self.max_score if self.is_held else sum(mark.worth for mark in self.waiting))

    @property
    def clamped_by(self) -> float:
        """What was added to keep the score from 0 to `max_score`. It is negative at the top."""
        return rounded(self.score - rounded(self._total))

    @cached_property
    def waiting(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.waits]

    @property
    def questions(self) -> list[Mark]:
        """The criteria that the grader could not decide, and that wait for the marker."""
        return [mark for mark in self.waiting if not mark.is_by_hand]

    @property
    def failed(self) -> list[Mark]:
        """The criteria that count, and failed in whole or in part."""
        return [mark for mark in self.marks if mark.counts and mark.status in ("fail", "partial")]

    @property
    def verdict(self) -> GradeVerdict:
        if self.failed and not self.is_held:
            return "fail"
        return "pass" if self.is_final else "needs_look"

    @property
    def _total(self) -> float:
        earned = sum(mark.earned for mark in self.marks)
        return earned + sum(adjustment.marks for adjustment in self.adjustments)

    def _within_bounds(self, marks: float) -> float:
        return rounded(min(max(marks, 0), self.max_score))


def rounded(marks: float) -> float:
    """Round to two places. A whole number becomes an `int`, so that it prints without any."""
    marks = round(marks, 2)
    return int(marks) if marks == int(marks) else marks
