"""Put a breach into words: what was played, what the rule gives, and what the program said."""

import json

from domain.check.checker import Checker
from domain.check.report import Finding
from domain.check.review import RuleBreach
from domain.game import MoveT, PositionT, RoundT, SetupT


def explain(
    checker: Checker[SetupT, PositionT, MoveT, RoundT], breach: RuleBreach[PositionT, RoundT]
) -> Finding:
    return Finding(
        game_number=breach.game_number,
        round=breach.round,
        rule=breach.rule,
        field=breach.field,
        expected=breach.expected,
        actual=breach.actual,
        message=_message(checker, breach),
    )


def _message(
    checker: Checker[SetupT, PositionT, MoveT, RoundT], breach: RuleBreach[PositionT, RoundT]
) -> str:
    field, position = breach.field, breach.position
    said = (
        "the program did not say"
        if breach.actual is None
        else f"the program said {_show(breach.actual)}"
    )
    if position is None:
        return f"A value of {field} must be {checker.facts[field]}, but {said}."
    if breach.rule == "game_end":
        standing = checker.explain_standing(position)
        if breach.expected is None:
            return f"{standing} So the game was not over, but {said}."
        return f"{standing} So the game was over ({breach.expected}), but the program played on."
    if field == "outcome":
        reason = checker.explain_standing(position)
    elif breach.played is not None:
        reason = checker.explain_round(position, breach.played)
    else:
        reason = f"The count covers this game alone, up to and including round {breach.round}."
    return f"{reason} So {field} should be {_show(breach.expected)}, but {said}."


def _show(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
