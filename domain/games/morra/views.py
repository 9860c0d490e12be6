"""The public models of Morra."""

from typing import Literal

from domain import views
from domain.chance import Chance
from domain.games.morra.rules import (
    GAME,
    MorraLegalMoves,
    MorraMove,
    MorraPosition,
    MorraRound,
    MorraRules,
    MorraSetup,
    Outcome,
)
from domain.validation.models import example


class MorraNewGame(MorraSetup, views.NewGame):
    model_config = example({"side": "odds"})


class MorraNewMove(MorraMove, views.NewMove):
    model_config = example({"fingers": 3})


class MorraReplayRequest(MorraSetup, views.ReplayRequest):
    model_config = example(
        {"side": "odds", "script": [2, 4], "moves": [{"fingers": 3}, {"fingers": 7}]}
    )

    moves: views.Moves[MorraMove]


class MorraState(MorraPosition, views.State):
    game: Literal["morra"]
    legal_moves: MorraLegalMoves | None
    chance: Chance
    rounds: views.IncludedRounds[MorraRound]


class MorraReplayedState(MorraPosition, views.ReplayedState):
    game: Literal["morra"]
    legal_moves: MorraLegalMoves | None
    chance: Chance


class MorraReplay(views.Replay):
    state: MorraReplayedState
    history: list[MorraRound]


class MorraRoundPage(views.Page):
    items: list[MorraRound]


class MorraInfo(views.GameInfo):
    game: Literal["morra"]
    rules: MorraRules
    outcomes: list[Outcome]


class MorraTotals(views.GameTotals):
    human_wins: int = 0
    computer_wins: int = 0
    draw: int = 0


VIEWS = views.Views(
    GAME,
    new_game=MorraNewGame,
    new_move=MorraNewMove,
    replay_request=MorraReplayRequest,
    state=MorraState,
    replayed_state=MorraReplayedState,
    replay=MorraReplay,
    round_page=MorraRoundPage,
    info=MorraInfo,
    totals=MorraTotals,
)
