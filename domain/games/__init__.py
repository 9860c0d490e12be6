"""The games. Each is a package with a `rules.py`, a `views.py`, and any parts that it opts into.

A part is loaded when it is first asked for, so that a command starts with only what it needs.
"""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from domain.check.cases import CaseFinder
    from domain.check.checker import Checker
    from domain.game import Game, Position, Setup
    from domain.odds import Solver
    from domain.rooms.models import RoomMove
    from domain.rooms.seating import Seating, Table
    from domain.validation.models import Input, Model
    from domain.views import Views

NAMES = ("morra", "dice-health", "target-sum")


def names_with(part: str) -> list[str]:
    """Return the games that have a module of this name, such as `checking`."""
    return [name for name in NAMES if find_spec(_module(name, part))]


def game(name: str) -> Game[Setup, Position, Input, Model]:
    found: Game[Setup, Position, Input, Model] = load(name, "rules").GAME
    return found


def views(name: str) -> Views[Setup, Position, Input, Model]:
    found: Views[Setup, Position, Input, Model] = load(name, "views").VIEWS
    return found


def checker(name: str) -> Checker[Setup, Position, Input, Model]:
    found: Checker[Setup, Position, Input, Model] = load(name, "checking").CHECKER
    return found


def case_finder(name: str) -> CaseFinder[Setup, Position, Input, Model]:
    found: CaseFinder[Setup, Position, Input, Model] = load(name, "cases").CASE_FINDER
    return found


def solver(name: str) -> Solver[Position, Input]:
    found: Solver[Position, Input] = load(name, "odds").SOLVER
    return found


def seating(name: str) -> Seating[Table, RoomMove]:
    found: Seating[Table, RoomMove] = load(name, "seats").SEATING
    return found


def load(name: str, part: str) -> Any:
    """Import and return one of a game's modules."""
    return import_module(_module(name, part))


def _module(name: str, part: str) -> str:
    return f"{__name__}.{name.replace('-', '_')}.{part}"
