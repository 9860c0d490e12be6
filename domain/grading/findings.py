"""Put a fault into words: what was played, what the rule gives, and what the program said."""

import json

from domain.game import AnyGame
from domain.grading.report import Finding
from domain.grading.review import Fault


def explain(game: AnyGame, fault: Fault) -> Finding:
    return Finding(
        game_number=fault.game_number,
        round=fault.round,
        rule=fault.rule,
        field=fault.field,
        expected=fault.expected,
        actual=fault.actual,
        message=_message(game, fault),
    )


def _message(game: AnyGame, fault: Fault) -> str:
    field, position = fault.field, fault.position
    said = (
        "the program did not say"
        if fault.actual is None
        else f"the program said {_show(fault.actual)}"
    )
    if position is None:
        return f"A value of {field} must be {game.facts[field]}, but {said}."
    if fault.rule == "game_end":
        standing = game.explain_standing(position)
        if fault.expected is None:
            return f"{standing} So the game was not over, but {said}."
        return f"{standing} So the game was over ({fault.expected}), but the program played on."
    if field == "outcome":
        reason = game.explain_standing(position)
    elif field in game.round.model_fields:
        reason = game.explain_round(position, position.last_round)
    else:
        reason = f"The count covers this game alone, up to and including round {fault.round}."
    return f"{reason} So {field} should be {_show(fault.expected)}, but {said}."


def _show(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
