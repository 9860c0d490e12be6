"""A grade as data: the reply to an upload, and a submission in `grades.json`.

The server loads this on Windows too, so it imports nothing that runs a program or locks a folder.
"""

from operator import not_
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, JsonValue, PlainSerializer, WithJsonSchema

from api.grader.results.marks import GradeVerdict, Mark, MarkStatus, Scorecard, rounded
from domain.validation.models import Model

_Marks = Annotated[
    float, PlainSerializer(rounded, return_type=Any), WithJsonSchema({"type": "number"})
]
"""Written to two places, or with none if it is whole."""

_EXAMPLE: dict[str, JsonValue] = {
    "language": "python",
    "language_version": "Python 3.13.1",
    "verdict": "fail",
    "score": 40,
    "undecided": 0,
    "games": 12,
    "criteria": {
        "outcome": {
            "title": "The result",
            "rule": "The winner is shown and right, as is any total that is printed.",
            "status": "fail",
            "reason": "The target was 50 and the total 53. The program named the wrong winner.",
            "feedback": "The target was 50 and the total 53. Your program named the wrong winner.",
            "expected": "Player 2 wins",
            "dialogue": [
                {"text": "Player 2, enter a number: ", "typed": False, "marked": False},
                {"text": "13", "typed": True, "marked": False},
                {"text": "Player 1 wins", "typed": False, "marked": True},
            ],
            "marks": 0,
            "out_of": 60,
        }
    },
    "late": False,
    "corrected": False,
    "adjustments": [],
    "comments": [],
}


class DialogueLine(Model):
    """One line of what passed between the program and the grader."""

    text: str
    typed: bool = False
    """Whether the grader typed it. Otherwise the program printed it."""
    marked: bool = False
    """Whether this is the line that the reason is about."""


class GradedCriterion(Model):
    """One thing that the program is marked on."""

    title: str
    rule: str
    """When it holds, in words for a student. Empty if a person marks it."""
    status: MarkStatus
    """Only a marker gives `partial`."""
    reason: str
    """For the marker: what was seen to hold or break, or what needs review."""
    feedback: str
    """For the student: the same as a statement, with what to put right."""
    expected: str | None
    """For a failure, what a right program would have shown."""
    dialogue: list[DialogueLine]
    """A short quotation that bears the reason out."""
    marks: _Marks
    out_of: _Marks
    """0 if it does not count."""
    overridden: bool = Field(False, exclude_if=not_)
    """Present if a marker decided it."""
    comments: list[str] = Field(default_factory=list, exclude_if=not_)
    """Present if a marker wrote notes on it."""

    @classmethod
    def of(cls, mark: Mark) -> Self:
        seen = mark.evidence
        return cls(
            title=mark.criterion.title,
            rule=mark.criterion.rule,
            status=mark.status,
            reason=mark.reason,
            feedback=mark.feedback,
            expected=seen.should_say if seen else None,
            dialogue=[DialogueLine(**dict(line)) for line in seen.dialogue] if seen else [],
            marks=mark.earned,
            out_of=mark.worth,
            overridden=bool(mark.override),
            comments=list(mark.comments),
        )


class GradeAdjustment(Model):
    """Marks that a marker added or took away."""

    marks: _Marks
    comment: str


class Grade(Model):
    """One program's marks, as a submission has them in `grades.json`."""

    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    language: str | None
    """Null if no program was found."""
    language_version: str | None
    """What built or ran it."""
    verdict: GradeVerdict
    score: _Marks
    """The marks so far."""
    undecided: _Marks
    """The marks that wait for a person."""
    games: int
    """How many games were played to their end."""
    criteria: dict[str, GradedCriterion]
    """By name, in the scheme's order."""
    late: bool = False
    """False for an upload, which has no deadline."""
    corrected: bool = False
    """Whether a marker's corrected copy was played. False for an upload."""
    adjustments: list[GradeAdjustment]
    """Empty for an upload, which no marker has seen."""
    comments: list[str]
    """A marker's notes on the whole. Empty for an upload."""

    @classmethod
    def of(cls, card: Scorecard, **particulars: Any) -> Self:
        """Return the grade that a scorecard comes to, with any fields that it cannot tell."""
        return cls(
            language=card.record.language,
            language_version=card.record.language_version,
            verdict=card.verdict,
            score=card.score,
            undecided=card.undecided,
            games=card.record.examination.games,
            criteria={mark.name: GradedCriterion.of(mark) for mark in card.marks},
            adjustments=[
                GradeAdjustment(marks=marks, comment=comment) for marks, comment in card.adjustments
            ],
            comments=list(card.comments),
            **particulars,
        )


class StudentGrade(Grade):
    """A submission in `grades.json`."""

    id: str
    name: str
    notes: list[str]
    """For the marker, and not the student."""
