"""A session: a run of games, of any kinds, with a count of how they ended."""

from collections.abc import Iterable
from typing import Any, get_args

from domain.games import GAMES
from domain.model import Model, derive
from domain.state import Timestamp


class GameTotals(Model):
    """How many games of one kind a session holds, and how they ended."""

    games: int = 0
    in_progress: int = 0


_TOTALS = {
    name: derive(
        f"{game.prefix}Totals", GameTotals, **dict.fromkeys(get_args(game.outcome), (int, 0))
    )
    for name, game in GAMES.items()
}


class _Session(Model):
    """A run of games."""

    id: str
    """Whoever holds this may add, list and delete the session's games."""
    created_at: Timestamp


Session = derive("Session", _Session, totals=derive("Totals", Model, **_TOTALS))


def summarise(id: str, created_at: str, counts: Iterable[tuple[str, str | None, int]]) -> Model:
    """A session, from the number of its games of each kind and outcome."""
    totals: dict[str, Any] = {name: {"games": 0} for name in GAMES}
    for name, outcome, count in counts:
        totals[name]["games"] += count
        totals[name][outcome or "in_progress"] = count
    return Session.model_validate({"id": id, "created_at": created_at, "totals": totals})
