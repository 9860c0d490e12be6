"""What a program may print about dice health: the request of a check."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from domain.check.transcript import Games, PrintedGame, PrintedRound, Required, Rounds, Transcript
from domain.games.dice_health.rules import DiceHealthRules, Kind, Outcome
from domain.validation.models import example
from domain.validation.values import Integer, MustBe

DiceHealthClaim = Literal["round", "kind", "change", "health", "can_tie", "outcome"]


class DiceHealthPrintedRound(PrintedRound):
    round: Integer | None = None
    dice: Annotated[tuple[Integer, Integer], MustBe("2 whole numbers")]
    kind: Kind | None = None
    change: Integer | None = None
    health: Integer | None = None
    can_tie: StrictBool | None = None


class DiceHealthPrintedGame(PrintedGame):
    rounds: Rounds[DiceHealthPrintedRound] = Field(default=[])
    outcome: Outcome | None = None


class DiceHealthTranscript(Transcript):
    model_config = example(
        {"games": [{"rounds": [{"dice": [3, 3], "health": 4}], "outcome": "quit"}]}
    )

    rules: DiceHealthRules = DiceHealthRules()
    require: Required[DiceHealthClaim] = Field(default=[])
    games: Games[DiceHealthPrintedGame]
