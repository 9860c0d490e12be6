"""What a program may print about Morra: the request of a check."""

from typing import Literal

from pydantic import Field

from domain.check.transcript import Games, PrintedGame, PrintedRound, Required, Rounds, Transcript
from domain.games.morra.rules import (
    BonusTo,
    EqualFingersBonus,
    JointFinish,
    MorraRules,
    Outcome,
    Player,
    TypedSide,
)
from domain.validation.models import Input, example
from domain.validation.values import Integer

MorraClaim = Literal[
    "round",
    "sum",
    "winner",
    "bonus_to",
    "human_points",
    "computer_points",
    "human_score",
    "computer_score",
    "outcome",
    "human.score",
    "human.rounds_won",
    "human.rounds_lost",
    "human.even_numbers",
    "human.odd_numbers",
    "human.extra_points",
    "computer.score",
    "computer.rounds_won",
    "computer.rounds_lost",
    "computer.even_numbers",
    "computer.odd_numbers",
    "computer.extra_points",
]

_OPEN = "Null leaves it open: any value passes that the program keeps to in all its games."


class MorraCheckRules(MorraRules):
    # A check may leave open what play cannot, so these two widen the types that they inherit.
    equal_fingers_bonus: EqualFingersBonus | None = Field(default=None, description=_OPEN)  # type: ignore[assignment]
    joint_finish: JointFinish | None = Field(default=None, description=_OPEN)  # type: ignore[assignment]


class MorraPrintedRound(PrintedRound):
    round: Integer | None = None
    human_fingers: Integer
    computer_fingers: Integer
    sum: Integer | None = None
    winner: Player | None = None
    bonus_to: BonusTo | None = None
    human_points: Integer | None = None
    computer_points: Integer | None = None
    human_score: Integer | None = None
    computer_score: Integer | None = None


class MorraPrintedTally(Input):
    """One player's figures for a game, as a program printed them."""

    score: Integer | None = None
    rounds_won: Integer | None = None
    rounds_lost: Integer | None = None
    even_numbers: Integer | None = None
    odd_numbers: Integer | None = None
    extra_points: Integer | None = None


class MorraPrintedGame(PrintedGame):
    rounds: Rounds[MorraPrintedRound] = Field(default=[])
    side: TypedSide
    outcome: Outcome | None = None
    human: MorraPrintedTally | None = None
    computer: MorraPrintedTally | None = None


class MorraTranscript(Transcript):
    model_config = example(
        {
            "games": [
                {
                    "side": "odds",
                    "rounds": [
                        {
                            "human_fingers": 3,
                            "computer_fingers": 2,
                            "winner": "human",
                            "human_score": 3,
                        }
                    ],
                }
            ]
        }
    )

    rules: MorraCheckRules = MorraCheckRules()
    require: Required[MorraClaim] = Field(default=[])
    games: Games[MorraPrintedGame]
