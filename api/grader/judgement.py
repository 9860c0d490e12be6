"""What playing one program showed, criterion by criterion. Weights and overrides come later."""

from typing import Literal

from domain.validation.models import Model

Status = Literal["pass", "fail", "needs_look", "skipped"]


class Line(Model):
    """One line of a dialogue."""

    text: str
    typed: bool = False
    """Whether the grader typed it. Otherwise the program printed it."""
    marked: bool = False
    """Whether this is the line that the judgement is about."""


class Judgement(Model):
    """One criterion's status for one program, with the evidence."""

    status: Status
    reason: str
    """For the marker: what was seen to hold or break, or the question and its cause."""
    feedback: str = ""
    """For the student: a statement in the second person. Records before 1.3.0 have none."""
    should_say: str | None = None
    """For a failure, what a right program would have shown."""
    dialogue: tuple[Line, ...] = ()
    """A short quotation that bears the reason out."""
    causes: tuple[str, ...] = ()
    """For a skip, the failed criteria that left nothing to examine."""


class Examination(Model):
    """All that playing one program showed."""

    criteria: dict[str, Judgement]
    """Every criterion of the game, in the rubric's order."""
    games: int
    """How many games were played to their end."""
    sample: tuple[Line, ...] = ()
    """One whole game, for a person to read."""
    notes: tuple[str, ...] = ()
    """What a marker should know that no criterion says."""
    other_rules: dict[str, int] | None = None
    """The rules that it keeps to, if they are another edition's than those given."""
