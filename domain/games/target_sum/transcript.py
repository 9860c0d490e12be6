"""What a program may print about target sum: the request of a check."""

from typing import Literal

from pydantic import Field

from domain.check.transcript import Games, PrintedGame, PrintedRound, Required, Rounds, Transcript
from domain.games.target_sum.rules import Outcome, TargetSumRules
from domain.validation.models import example
from domain.validation.values import Integer

TargetSumClaim = Literal["round", "total", "outcome"]


class TargetSumPrintedRound(PrintedRound):
    round: Integer | None = None
    number: Integer
    total: Integer | None = None


class TargetSumPrintedGame(PrintedGame):
    rounds: Rounds[TargetSumPrintedRound] = Field(default=[])
    target: Integer
    outcome: Outcome | None = None


class TargetSumTranscript(Transcript):
    model_config = example(
        {"games": [{"target": 50, "rounds": [{"number": 10}] * 5, "outcome": "player_2_wins"}]}
    )

    rules: TargetSumRules = TargetSumRules()
    require: Required[TargetSumClaim] = Field(default=[])
    games: Games[TargetSumPrintedGame]
