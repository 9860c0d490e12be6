"""A session: a run of games, of any kinds, with a count of how they ended."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import WithJsonSchema, create_model

from domain import games
from domain.validation.models import Input, Model, example
from domain.views import Page, State, Timestamp, any_game

Order = Literal["oldest", "newest"]
# Described as an enum and not as a constant, so that a later release can add to it.
Inclusion = Annotated[Literal["rounds"], WithJsonSchema({"type": "string", "enum": ["rounds"]})]

if TYPE_CHECKING:
    Totals = Model
    States = list[State]
else:  # These two follow from the list of games.
    Totals = create_model(
        "Totals", __base__=Model, **{name: games.views(name).totals for name in games.NAMES}
    )
    States = list[any_game("AnyState", (games.views(name).state for name in games.NAMES))]


class NewSession(Input):
    """A session takes no settings."""

    model_config = example({})


class Session(Model):
    """A run of games."""

    id: str
    """Whoever holds this may add, list and delete the session's games."""
    created_at: Timestamp
    totals: Totals


class StatePage(Page):
    items: States


def summarise(id: str, created_at: str, counts: Iterable[tuple[str, str | None, int]]) -> Session:
    """Return a session with its totals, given the number of its games of each kind and outcome."""
    totals: dict[str, Any] = {name: {"games": 0} for name in games.NAMES}
    for name, outcome, count in counts:
        totals[name]["games"] += count
        totals[name][outcome or "in_progress"] = count
    return Session.model_validate({"id": id, "created_at": created_at, "totals": totals})
