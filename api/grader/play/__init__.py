"""Play a student's program, learning its dialogue by experiment, and judge what it shows."""

from collections.abc import Callable, Mapping
from typing import Any

from api.grader.play import dice_health, target_sum
from api.grader.play.guide import Guide
from api.grader.play.morra import examiner as morra
from domain.grading.judgement import Examination
from domain.grading.program import Program
from domain.grading.reading.coverage import allowing_for_idling
from domain.validation.models import Input

_EXAMINERS: dict[str, Callable[[Mapping[str, Any], Program, Guide], Examination]] = {
    "morra": morra.examine,
    "dice-health": dice_health.examine,
    "target-sum": target_sum.examine,
}


def examine(game_name: str, rules: Input | Mapping[str, Any], program: Program) -> Examination:
    """`rules` are as in a check: an open rule that is not set stays open."""
    if isinstance(rules, Input):
        rules = rules.model_dump(exclude_unset=True)
    given = {name: value for name, value in rules.items() if value is not None}
    guide = Guide()
    examination = _EXAMINERS[game_name](given, program, guide)
    return allowing_for_idling(guide.fell_idle, examination) if guide.fell_idle else examination
