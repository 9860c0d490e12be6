"""The rules of dice health."""

from typing import Annotated, Literal, get_args

from domain.chance import Draw
from domain.game import ChanceSetup, Game, Position, Script
from domain.validation.models import Input, Model
from domain.validation.values import Between, MustBe, any_case

DIE = Between(1, 6)

Die = Annotated[int, DIE]
Roll = Annotated[tuple[Die, Die], MustBe(f"a pair of dice, each {DIE}")]
Action = Literal["roll", "stop"]
Kind = Literal["doubles", "even", "odd"]
Outcome = Literal["win", "loss", "tie", "quit"]


class DiceHealthRules(Input):
    """The rules of one game of dice health."""

    doubles_change: Annotated[int, Between(1, 10)] = 4
    """Added to health for doubles."""
    even_change: Annotated[int, Between(0, 10)] = 1
    """Added for any other even sum."""
    odd_change: Annotated[int, Between(-10, -1)] = -2
    """Added for an odd sum."""
    winning_health: Annotated[int, Between(1, 100)] = 10
    """Health at or above this wins."""
    losing_health: Annotated[int, Between(-100, -1)] = -10
    """Health at or below this loses."""
    tie_after_turns: Annotated[int, Between(1, 100)] = 7
    """Stopping after this many turns or more is a tie. Stopping sooner is a quit."""


class DiceHealthSetup(ChanceSetup):
    """How a game of dice health starts."""

    rules: DiceHealthRules = DiceHealthRules()
    script: Script[Roll] | None = None
    """The rolls, turn by turn."""


class DiceHealthMove(Input):
    """The player's choice to go on or stop."""

    action: Annotated[Action, any_case(y="roll", n="stop")]
    """Case and outer spaces are ignored; `y` and `n` work too."""


class DiceHealthLegalMoves(Model):
    action: list[Action]


class DiceHealthRound(Model):
    """One turn, with the health after it and whether stopping there would tie."""

    round: int
    dice: tuple[int, int]
    kind: Kind
    change: int
    health: int
    can_tie: bool


class DiceHealthPosition(Position):
    outcome: Outcome | None = None
    rules: DiceHealthRules
    last_round: DiceHealthRound | None = None
    health: int = 0
    turns: int = 0
    can_tie: bool = False
    """Whether stopping now ties. False once the game is over."""


def score_roll(rules: DiceHealthRules, first: int, second: int) -> tuple[Kind, int]:
    """Return the kind of roll, and what it adds to health."""
    if first == second:
        return "doubles", rules.doubles_change
    if (first + second) % 2 == 0:
        return "even", rules.even_change
    return "odd", rules.odd_change


def outcome_at(rules: DiceHealthRules, health: int) -> Outcome | None:
    """Return the outcome at this health, or None if the game goes on."""
    if health >= rules.winning_health:
        return "win"
    if health <= rules.losing_health:
        return "loss"
    return None


def stopping_ties(rules: DiceHealthRules, turns: int, outcome: Outcome | None = None) -> bool:
    """Say whether stopping after this many turns is a tie. It never is once there is an outcome."""
    return outcome is None and turns >= rules.tie_after_turns


_ENDINGS = {
    "win": "The game ends in a win.",
    "loss": "The game ends in a loss.",
    "tie": "You stopped. The game ends in a tie.",
    "quit": "You quit the game.",
}
KIND_NAMES = {"doubles": "doubles", "even": "an even sum", "odd": "an odd sum"}
_LEGAL_MOVES = DiceHealthLegalMoves(action=["roll", "stop"])
ROLL, STOP = DiceHealthMove(action="roll"), DiceHealthMove(action="stop")


class DiceHealth(Game[DiceHealthSetup, DiceHealthPosition, DiceHealthMove, DiceHealthRound]):
    name = "dice-health"
    title = "Dice Health"
    outcomes = get_args(Outcome)

    rules = DiceHealthRules
    setup = DiceHealthSetup
    position = DiceHealthPosition
    move = DiceHealthMove
    round = DiceHealthRound

    def start(self, setup: DiceHealthSetup) -> DiceHealthPosition:
        return DiceHealthPosition(rules=setup.rules)

    def step(
        self, position: DiceHealthPosition, move: DiceHealthMove, draw: Draw
    ) -> tuple[DiceHealthPosition, DiceHealthRound | None]:
        if move.action == "stop":
            ending = "tie" if position.can_tie else "quit"
            return position.model_copy(update={"outcome": ending, "can_tie": False}), None
        rules = position.rules
        dice = draw(DIE.max), draw(DIE.max)
        kind, change = score_roll(rules, *dice)
        health, turns = position.health + change, position.turns + 1
        outcome = outcome_at(rules, health)
        can_tie = stopping_ties(rules, turns, outcome)
        played = DiceHealthRound(
            round=turns, dice=dice, kind=kind, change=change, health=health, can_tie=can_tie
        )
        after = DiceHealthPosition(
            outcome=outcome,
            rules=rules,
            last_round=played,
            health=health,
            turns=turns,
            can_tie=can_tie,
        )
        return after, played

    def legal_moves(self, position: DiceHealthPosition) -> DiceHealthLegalMoves:
        return _LEGAL_MOVES

    def message(self, position: DiceHealthPosition) -> str:
        last = position.last_round
        report = f"Health: {position.health}. Turns completed: {position.turns}."
        if last and position.outcome not in ("tie", "quit"):
            roll = f"You rolled {last.dice[0]} and {last.dice[1]}"
            report = f"{roll}: {KIND_NAMES[last.kind]}, {last.change:+}. {report}"
        if position.outcome:
            return f"{report} {_ENDINGS[position.outcome]}"
        return f"{report} Stopping now would {'' if position.can_tie else 'not '}be a tie."

    def explain(self, rules: DiceHealthRules, opponent: str) -> str:
        return (
            "Your health starts at 0, and each turn you roll two dice. Doubles add "
            f"{rules.doubles_change}, any other even sum adds {rules.even_change}, and an odd sum "
            f"takes away {-rules.odd_change}. Reach {rules.winning_health} to win; fall to "
            f"{rules.losing_health} and you lose. You may stop at any point: after "
            f"{rules.tie_after_turns} or more turns that is a tie, and before then you quit."
        )


GAME = DiceHealth()
