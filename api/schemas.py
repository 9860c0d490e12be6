"""The request and reply models of the API. Each game's own are derived from its rules' models."""

from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from domain.game import AnyGame, Setup
from domain.games import GAMES
from domain.model import Input, Model, derive, list_of, one_of
from domain.state import ReplayedState, State, state_model
from domain.values import MAX_SAFE_INTEGER, Between, MustBe

MAX_REPLAY_MOVES = 1000


class NewSession(Input):
    """A session takes no settings."""


class NewGame(Setup):
    """A game's setup, and the session to add it to."""

    session_id: (
        Annotated[str, StringConstraints(max_length=255), MustBe("a session's id")] | None
    ) = None
    """Games made with the same id form a session."""


class NewMove(Input):
    """A move, and the version of the game that it is meant for."""

    version: Annotated[int, Between(0, MAX_SAFE_INTEGER)] | None = None
    """If given, the move applies only to this version."""


class ReplayRequest(Setup):
    """A game's setup and its moves."""

    moves: list[Input]


class Replay(Model):
    """Where the moves led, and the rounds on the way."""

    state: ReplayedState
    history: list[Model]


class CasesRequest(Input):
    """The rules to find cases for."""

    rules: Input


class Page(Model):
    """Part of a history."""

    items: list[Any]
    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last."""


class GameInfo(Model):
    """A game, with its default rules."""

    game: str
    title: str
    explanation: str


class Health(Model):
    status: Literal["ok"] = "ok"


class GameSchemas:
    def __init__(self, game: AnyGame) -> None:
        name, rules = game.prefix, (game.rules, game.rules())
        moves = list_of(game.move), Field(max_length=MAX_REPLAY_MOVES, fail_fast=True)
        self.state = state_model(game, State)
        self.new_game = derive(f"{name}NewGame", NewGame, game.setup)
        self.new_move = derive(f"{name}NewMove", NewMove, game.move)
        self.round_page = derive(f"{name}RoundPage", Page, items=list_of(game.round))
        self.replay_request = derive(f"{name}ReplayRequest", ReplayRequest, game.setup, moves=moves)
        self.replay = derive(
            f"{name}Replay",
            Replay,
            state=state_model(game, ReplayedState),
            history=list_of(game.round),
        )
        self.cases_request = derive(f"{name}CasesRequest", CasesRequest, rules=rules)
        self.info = derive(f"{name}Info", GameInfo, game=one_of(game.name), rules=game.rules)


SCHEMAS = {game: GameSchemas(game) for game in GAMES.values()}


def _list_of_any(models: list[Any]) -> Any:
    return list_of(Annotated[reduce(or_, models), Field(discriminator="game")])


StatePage = derive("StatePage", Page, items=_list_of_any([s.state for s in SCHEMAS.values()]))
Catalogue = derive("Catalogue", Model, games=_list_of_any([s.info for s in SCHEMAS.values()]))

CATALOGUE = Catalogue.model_validate(
    {
        "games": [
            {"game": g.name, "title": g.title, "explanation": g.explanation, "rules": g.rules()}
            for g in GAMES.values()
        ]
    }
)
