"""The public models of a Morra room."""

from typing import Literal

from domain.games.morra.rules import (
    MorraLegalMoves,
    MorraMove,
    MorraRules,
    MorraTally,
    Side,
    TypedSide,
)
from domain.rooms import models
from domain.validation.models import Model, example
from domain.views import Page

RoomBonusTo = Literal["odds", "evens", "both", "nobody"]
RoomOutcome = Literal["odds_wins", "evens_wins", "draw"]


class MorraNewRoom(models.NewRoom):
    model_config = example({"name": "Host", "role": "odds"})

    rules: MorraRules = MorraRules()
    role: TypedSide = "odds"
    """The creator's side in the first game."""


class MorraRoomMove(MorraMove, models.RoomMove):
    model_config = example({"fingers": 3})


class MorraHiddenMove(Model):
    """This seat's fingers, until the round is played."""

    fingers: int


class MorraRoomRound(Model):
    """One round. Points are for this round; scores are the totals after it."""

    round: int
    odds_fingers: int
    evens_fingers: int
    sum: int
    winner: Side
    bonus_to: RoomBonusTo
    odds_points: int
    evens_points: int
    odds_score: int
    evens_score: int


class MorraRoomState(Model):
    """Where a game stands. `outcome` is what the rules decided: null after a resignation."""

    outcome: RoomOutcome | None
    rounds_played: int
    odds: MorraTally
    evens: MorraTally
    last_round: MorraRoomRound | None


class MorraSeat(models.SeatView):
    role: Side


class MorraOwnSeat(models.OwnView):
    legal_moves: MorraLegalMoves | None
    hidden_move: MorraHiddenMove | None


class MorraRoom(models.RoomView):
    game: Literal["morra"]
    rules: MorraRules
    seats: list[MorraSeat]
    you: MorraOwnSeat | None
    state: MorraRoomState


class MorraCreatedRoom(models.Admission):
    room: MorraRoom


class MorraRoomGame(models.FinishedGame):
    roles: list[Side]
    """In seat order."""
    state: MorraRoomState


class MorraRoomGamePage(Page):
    items: list[MorraRoomGame]


class MorraRoomRoundPage(Page):
    items: list[MorraRoomRound]
