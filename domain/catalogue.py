"""What is said of all the games together."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from types import GenericAlias
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from domain.games import NAMES, views
from domain.validation.models import Model
from domain.views import GameInfo


def list_of_any_game(title: str, models: Iterable[type[Model]]) -> GenericAlias:
    """The type of a list whose items are any of these models, told apart by their `game`."""
    return GenericAlias(
        list, Annotated[reduce(or_, models), Field(title=title, discriminator="game")]
    )


if TYPE_CHECKING:
    Infos = list[GameInfo]
else:
    Infos = list_of_any_game("AnyInfo", (views(name).info for name in NAMES))


class Catalogue(Model):
    games: Infos


CATALOGUE = Catalogue(games=[views(name).introduction() for name in NAMES])
