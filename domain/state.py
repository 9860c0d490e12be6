"""A game as its players see it."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field

from domain.chance import Chance
from domain.game import AnyGame
from domain.model import Model, derive, one_of
from domain.play import Progress

Timestamp = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class ReplayedState(Model):
    """The state that a replay ends in. It has no id or times, since nothing was stored."""

    game: str
    version: int
    """The number of moves made so far."""
    status: Literal["in_progress", "finished"]
    message: str
    """What to show a player. The wording may change."""


class _Identified(Model):
    id: str
    """Whoever holds this may play the game."""


class State(ReplayedState, _Identified):
    """A stored game as it stands. `outcome` is null until the end, and `legal_moves` after it."""

    created_at: Timestamp
    updated_at: Timestamp


@cache
def state_model(game: AnyGame, base: type[ReplayedState]) -> type[ReplayedState]:
    fields: dict[str, Any] = {"game": one_of(game.name), "legal_moves": game.legal | None}
    if game.drawn:
        fields["chance"] = Chance
    return derive(game.prefix + base.__name__, base, game.position, **fields)


def view(game: AnyGame, progress: Progress, **stored: str) -> ReplayedState:
    """The public state. A stored game passes its `id`, `created_at` and `updated_at`."""
    position = progress.position
    finished = position.outcome is not None
    return state_model(game, State if stored else ReplayedState).model_validate(
        {
            **vars(position),
            **stored,
            "game": game.name,
            "version": progress.version,
            "status": "finished" if finished else "in_progress",
            "message": game.message(position),
            "legal_moves": None if finished else game.legal_moves(position),
            "chance": progress.secret.shown(finished=finished),
        }
    )
