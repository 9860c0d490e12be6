"""An example of each request and reply for the OpenAPI description, made by playing the games."""

from typing import Any

from api.http.description.room_examples import room_examples
from api.services.health import HEALTHY
from domain import games, play
from domain.catalogue import CATALOGUE
from domain.grading.cases import find_cases
from domain.grading.check import check
from domain.session import NewSession, StatePage, summarise
from domain.validation.models import Input, Model
from domain.views import State

_ID = "5f0c2a9e7b1d4c63a8e0f4b2d6971c35"
_TIME = "2026-01-15T09:30:00.000000Z"


def examples() -> dict[str, Any]:
    """By schema name. A request's example holds only what a caller would bother to send."""
    models = [CATALOGUE, HEALTHY, NewSession(), summarise(_ID, _TIME, [])]
    for name in games.names_with("cases"):
        models += _examples_of(name)
    for name in games.names_with("odds"):
        models.append(_odds_of(name))
    models += room_examples(_ID, _TIME)
    states = [model for model in models if isinstance(model, State)]
    models.append(StatePage(items=states, next_cursor=None))
    return {
        type(model).__name__: model.model_dump(mode="json", exclude_unset=isinstance(model, Input))
        for model in models
    }


def _odds_of(name: str) -> Model:
    game, opening = games.game(name), next(iter(games.case_finder(name).openings()))
    return games.solver(name).odds_at(game.start(game.setup(**opening)), version=0)


def _examples_of(name: str) -> list[Model]:
    """They follow the game's first case, so a game without cases has none."""
    game, views = games.game(name), games.views(name)
    checker, finder = games.checker(name), games.case_finder(name)
    found = find_cases(finder, game.rules())
    first, case = found.cases[0], found.cases[0].model_dump(mode="json")
    setup = {field: value for field, value in case["setup"].items() if field != "rules"}
    facts = {fact: setup[fact] for fact in checker.setup_facts}

    start = play.begin(game, first.setup, _ID)
    second, _ = play.advance(game, start, first.moves[0])
    end, history = play.replay(game, start, first.moves)
    printed = {**facts, "rounds": case["history"], "outcome": case["outcome"]}
    transcript = checker.transcript.model_validate({"require": ["outcome"], "games": [printed]})
    return [
        views.new_game.model_validate(facts),
        views.new_move.model_validate(case["moves"][0]),
        views.state_of(second, _ID, _TIME, _TIME),
        views.round_page(items=history, next_cursor=None),
        views.replay_request.model_validate({**setup, "moves": case["moves"]}),
        views.replay_of(end, history),
        transcript,
        check(checker, transcript),
        finder.request.model_validate({"rules": game.rules().model_dump()}),
        finder.cases(cases=[first], unreachable=found.unreachable),
    ]
