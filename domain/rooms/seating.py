"""What a game must supply to be played by two."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from domain.game import Game, Position
from domain.rooms.models import Admission, FinishedGame, NewRoom, RoomMove, RoomView
from domain.validation.models import Model
from domain.views import Page


class Table(Model):
    """One game in a room: its public position, to which each game adds the hidden moves."""

    position: Position


TableT = TypeVar("TableT", bound=Table)
RoomMoveT = TypeVar("RoomMoveT", bound=RoomMove)


class Seating(ABC, Generic[TableT, RoomMoveT]):
    """How two roles feed a game's `step`. It states no rule, and knows nothing of seats."""

    game: ClassVar[Game[Any, Any, Any, Any]]
    roles: ClassVar[tuple[str, str]]

    table: type[TableT]
    move: type[RoomMoveT]
    new_room: type[NewRoom]
    room: type[RoomView]
    admission: type[Admission]
    finished_game: type[FinishedGame]
    game_page: type[Page]
    round: type[Model]
    round_page: type[Page]

    @abstractmethod
    def start(self, rules: Any) -> TableT: ...

    @abstractmethod
    def legal_moves(self, table: TableT, role: str) -> Model | None:
        """In an unfinished game. None while this role has to wait for the other."""

    @abstractmethod
    def play(self, table: TableT, role: str, move: RoomMoveT) -> tuple[TableT, Model | None]:
        """Move for a role that has legal moves. A move need not make a round."""

    @abstractmethod
    def abandoned(self, table: TableT) -> TableT:
        """The table after a resignation, with each hidden move either revealed or dropped."""

    @abstractmethod
    def winner(self, table: TableT) -> str | None:
        """The role that has won by the rules, if one has."""

    @abstractmethod
    def hidden_move(self, table: TableT, role: str) -> Model | None:
        """This role's move that the other cannot see yet."""

    @abstractmethod
    def state(self, position: Any) -> Model:
        """What everyone sees. It is given the position alone, so it cannot leak a hidden move."""

    @abstractmethod
    def report(self, position: Any) -> str:
        """What has happened so far, in sentences for any reader. Empty if nothing has."""

    @abstractmethod
    def prompt(self, role: str) -> str:
        """What to ask of a role whose move it is."""
