"""An example of each request and reply for the OpenAPI description, made by playing the games."""

from typing import Any

from api.schemas import CATALOGUE, SCHEMAS, Health, NewSession, StatePage
from domain import play
from domain.game import AnyGame
from domain.games import GAMES
from domain.grading.cases import cases_model, find_cases
from domain.grading.check import check
from domain.grading.transcript import setup_facts, transcript_model
from domain.model import Input, Model
from domain.session import summarise
from domain.state import State, view

_ID = "5f0c2a9e7b1d4c63a8e0f4b2d6971c35"
_TIME = "2026-01-15T09:30:00.000000Z"


def examples() -> dict[str, Any]:
    """By schema name. A request's example holds only what a caller would bother to send."""
    models = [CATALOGUE, Health(), NewSession(), summarise(_ID, _TIME, [])]
    for game in GAMES.values():
        models += _examples_of(game)
    states = [model for model in models if isinstance(model, State)]
    models.append(StatePage(items=states, next_cursor=None))
    return {
        type(model).__name__: model.model_dump(mode="json", exclude_unset=isinstance(model, Input))
        for model in models
    }


def _examples_of(game: AnyGame) -> list[Model]:
    schemas = SCHEMAS[game]
    found = find_cases(game, game.rules())
    case = found.cases[0].model_dump(mode="json")
    setup = {name: value for name, value in case["setup"].items() if name != "rules"}
    facts = {name: setup[name] for name in setup_facts(game)}

    request = schemas.replay_request.model_validate({**setup, "moves": case["moves"]})
    start = play.begin(game, request, _ID)
    second, _ = play.advance(game, start, request.moves[0])
    end, history = play.replay(game, start, request.moves)
    printed = {**facts, "rounds": case["history"], "outcome": case["outcome"]}
    transcript = transcript_model(game).model_validate({"require": ["outcome"], "games": [printed]})
    return [
        schemas.new_game.model_validate(facts),
        schemas.new_move.model_validate(case["moves"][0]),
        view(game, second, id=_ID, created_at=_TIME, updated_at=_TIME),
        schemas.round_page(items=history, next_cursor=None),
        request,
        schemas.replay(state=view(game, end), history=history),
        transcript,
        check(game, transcript),
        schemas.cases_request.model_validate({"rules": game.rules().model_dump()}),
        cases_model(game)(cases=found.cases[:1], unreachable=found.unreachable),
    ]
