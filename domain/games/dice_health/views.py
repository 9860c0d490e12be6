"""The public models of dice health."""

from typing import Literal

from domain import views
from domain.chance import Chance
from domain.games.dice_health.rules import (
    GAME,
    DiceHealthLegalMoves,
    DiceHealthMove,
    DiceHealthPosition,
    DiceHealthRound,
    DiceHealthRules,
    DiceHealthSetup,
    Outcome,
)
from domain.validation.models import example


class DiceHealthNewGame(DiceHealthSetup, views.NewGame):
    model_config = example({"seed": 7})


class DiceHealthNewMove(DiceHealthMove, views.NewMove):
    model_config = example({"action": "roll"})


class DiceHealthReplayRequest(DiceHealthSetup, views.ReplayRequest):
    model_config = example({"script": [[3, 3]], "moves": [{"action": "roll"}, {"action": "stop"}]})

    moves: views.Moves[DiceHealthMove]


class DiceHealthState(DiceHealthPosition, views.State):
    game: Literal["dice-health"]
    legal_moves: DiceHealthLegalMoves | None
    chance: Chance
    rounds: views.IncludedRounds[DiceHealthRound]


class DiceHealthReplayedState(DiceHealthPosition, views.ReplayedState):
    game: Literal["dice-health"]
    legal_moves: DiceHealthLegalMoves | None
    chance: Chance


class DiceHealthReplay(views.Replay):
    state: DiceHealthReplayedState
    history: list[DiceHealthRound]


class DiceHealthRoundPage(views.Page):
    items: list[DiceHealthRound]


class DiceHealthInfo(views.GameInfo):
    game: Literal["dice-health"]
    rules: DiceHealthRules
    outcomes: list[Outcome]


class DiceHealthTotals(views.GameTotals):
    win: int = 0
    loss: int = 0
    tie: int = 0
    quit: int = 0


VIEWS = views.Views(
    GAME,
    new_game=DiceHealthNewGame,
    new_move=DiceHealthNewMove,
    replay_request=DiceHealthReplayRequest,
    state=DiceHealthState,
    replayed_state=DiceHealthReplayedState,
    replay=DiceHealthReplay,
    round_page=DiceHealthRoundPage,
    info=DiceHealthInfo,
    totals=DiceHealthTotals,
)
