"""A game as its clients see it: the requests that it takes, and the views of its positions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field, StrictBool, StringConstraints

from domain.game import Game, MoveT, PositionT, RoundT, Setup, SetupT
from domain.play import GameUnderWay
from domain.validation.models import Input, Model, is_absent
from domain.validation.values import MAX_SAFE_INTEGER, Between, MustBe

MAX_REPLAY_MOVES = 1000

ItemT = TypeVar("ItemT")
Moves = Annotated[list[ItemT], Field(max_length=MAX_REPLAY_MOVES, fail_fast=True)]
IncludedRounds = Annotated[
    list[ItemT] | None,
    Field(
        default=None,
        exclude_if=is_absent,
        description="Only in a session's history, with `include=rounds`: the first 1,000 rounds.",
    ),
]
Timestamp = Annotated[str, Field(json_schema_extra={"format": "date-time"})]
GameStatus = Literal["in_progress", "finished"]


def any_game(title: str, models: Iterable[type[Model]]) -> Any:
    """Return the union of these models, as a type that tells them apart by their `game`."""
    return Annotated[reduce(or_, models), Field(title=title, discriminator="game")]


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

    moves: Sequence[Any]
    stop_at_end: StrictBool = False
    """Ignore any moves after the game's end. The state's `version` says how many were made."""


class ReplayedState(Model):
    """The state that a replay ends in. It has no id or times, since nothing was stored."""

    game: str
    version: int
    """The number of moves made so far."""
    status: GameStatus
    message: str
    """What to show a player. The wording may change."""


class _Identified(Model):
    """A state's id. It has a base class of its own so that pydantic puts it first."""

    id: str
    """Whoever holds this may play the game."""


class State(ReplayedState, _Identified):
    """A stored game as it stands. `outcome` is null until the end, and `legal_moves` after it."""

    created_at: Timestamp
    updated_at: Timestamp
    rounds_cursor: str | None = Field(default=None, exclude_if=is_absent)
    """Only where `rounds` was cut short: the `cursor` at which the game's history goes on."""


class Replay(Model):
    """Where the moves led, and the rounds on the way."""

    state: ReplayedState
    history: Sequence[Model]


class Page(Model):
    """Part of a history."""

    items: Sequence[Model]
    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null on the last."""


class GameInfo(Model):
    """A game, with its default rules."""

    game: str
    title: str
    explanation: str
    rules: Input
    outcomes: Sequence[str]
    features: list[str]
    """What the game has beside play and replay, such as `rooms`, `odds`, `check` and `cases`."""


class GameTotals(Model):
    """How many games of one kind a session holds, and how they ended."""

    games: int = 0
    in_progress: int = 0


@dataclass(frozen=True)
class Views(Generic[SetupT, PositionT, MoveT, RoundT]):
    """A game with its public models. Each is made of a base above and a model of the rules."""

    game: Game[SetupT, PositionT, MoveT, RoundT]
    new_game: type[SetupT]
    new_move: type[MoveT]
    replay_request: type[SetupT]
    state: type[State]
    replayed_state: type[ReplayedState]
    replay: type[Replay]
    round_page: type[Page]
    info: type[GameInfo]
    totals: type[GameTotals]

    def state_of(
        self, progress: GameUnderWay[PositionT], id: str, created_at: str, updated_at: str
    ) -> State:
        """Return what a client sees of a stored game."""
        fields = self._state_fields(progress)
        fields.update(id=id, created_at=created_at, updated_at=updated_at)
        return self.state.model_validate(fields)

    def replay_of(self, end: GameUnderWay[PositionT], history: list[RoundT]) -> Replay:
        return self.replay(state=self.replayed_state(**self._state_fields(end)), history=history)

    def info_with(self, features: list[str]) -> GameInfo:
        """Return the game's entry in the catalogue."""
        return self.info(
            game=self.game.name,
            title=self.game.title,
            explanation=self.game.explanation,
            rules=self.game.rules(),
            outcomes=self.game.outcomes,
            features=features,
        )

    def _state_fields(self, progress: GameUnderWay[PositionT]) -> dict[str, Any]:
        """Return the fields that every state has. The models of some games ignore `chance`."""
        game, position = self.game, progress.position
        finished = position.outcome is not None
        return {
            **vars(position),
            "game": game.name,
            "version": progress.version,
            "status": "finished" if finished else "in_progress",
            "message": game.message(position),
            "legal_moves": None if finished else game.legal_moves(position),
            "chance": progress.secret.public_part(finished=finished),
        }
