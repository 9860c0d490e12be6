"""The public models of target sum."""

from typing import Literal

from domain import views
from domain.games.target_sum.rules import (
    GAME,
    Outcome,
    TargetSumLegalMoves,
    TargetSumMove,
    TargetSumPosition,
    TargetSumRound,
    TargetSumRules,
    TargetSumSetup,
)
from domain.validation.models import example


class TargetSumNewGame(TargetSumSetup, views.NewGame):
    model_config = example({"target": 50})


class TargetSumNewMove(TargetSumMove, views.NewMove):
    model_config = example({"number": 10})


class TargetSumReplayRequest(TargetSumSetup, views.ReplayRequest):
    model_config = example({"target": 50, "moves": [{"number": 10}] * 5})

    moves: views.Moves[TargetSumMove]


class TargetSumState(TargetSumPosition, views.State):
    game: Literal["target-sum"]
    legal_moves: TargetSumLegalMoves | None
    rounds: views.IncludedRounds[TargetSumRound]


class TargetSumReplayedState(TargetSumPosition, views.ReplayedState):
    game: Literal["target-sum"]
    legal_moves: TargetSumLegalMoves | None


class TargetSumReplay(views.Replay):
    state: TargetSumReplayedState
    history: list[TargetSumRound]


class TargetSumRoundPage(views.Page):
    items: list[TargetSumRound]


class TargetSumInfo(views.GameInfo):
    game: Literal["target-sum"]
    rules: TargetSumRules
    outcomes: list[Outcome]


class TargetSumTotals(views.GameTotals):
    player_1_wins: int = 0
    player_2_wins: int = 0


VIEWS = views.Views(
    GAME,
    new_game=TargetSumNewGame,
    new_move=TargetSumNewMove,
    replay_request=TargetSumReplayRequest,
    state=TargetSumState,
    replayed_state=TargetSumReplayedState,
    replay=TargetSumReplay,
    round_page=TargetSumRoundPage,
    info=TargetSumInfo,
    totals=TargetSumTotals,
)
