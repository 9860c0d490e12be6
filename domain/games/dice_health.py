"""Dice health."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from domain.chance import Draw
from domain.game import ChanceSetup, Game, Play, Position, Printed, Script
from domain.model import Input, Model
from domain.values import Between, MustBe, spelled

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

    action: Annotated[Action, spelled(y="roll", n="stop")]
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


def _score(rules: DiceHealthRules, first: int, second: int) -> tuple[Kind, int]:
    if first == second:
        return "doubles", rules.doubles_change
    if (first + second) % 2 == 0:
        return "even", rules.even_change
    return "odd", rules.odd_change


def _judge(rules: DiceHealthRules, health: int, turns: int) -> tuple[Outcome | None, bool]:
    """The outcome after a turn, and whether stopping there ties."""
    if health >= rules.winning_health:
        return "win", False
    if health <= rules.losing_health:
        return "loss", False
    return None, turns >= rules.tie_after_turns


_ENDINGS = {
    "win": "The game ends in a win.",
    "loss": "The game ends in a loss.",
    "tie": "You stopped. The game ends in a tie.",
    "quit": "You quit the game.",
}
_KINDS = {"doubles": "doubles", "even": "an even sum", "odd": "an odd sum"}
_LEGAL_MOVES = DiceHealthLegalMoves(action=["roll", "stop"])
_ROLL, _STOP = DiceHealthMove(action="roll"), DiceHealthMove(action="stop")
_PLAYS = [*(Play(_ROLL, dice) for dice in [(6, 6), (1, 1), (2, 4), (5, 2)]), Play(_STOP)]


class DiceHealth(Game[DiceHealthSetup, DiceHealthPosition, DiceHealthMove, DiceHealthRound]):
    name = "dice-health"
    title = "Dice Health"
    explanation = (
        "Your health starts at 0, and each turn you roll two dice. Doubles add 4, any other even "
        "sum adds 1, and an odd sum takes away 2. Reach 10 to win; fall to -10 and you lose. You "
        "may stop at any point: after 7 or more turns that is a tie, and before then you quit."
    )

    rules = DiceHealthRules
    setup = DiceHealthSetup
    position = DiceHealthPosition
    move = DiceHealthMove
    round = DiceHealthRound
    legal = DiceHealthLegalMoves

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
        kind, change = _score(rules, *dice)
        health, turns = position.health + change, position.turns + 1
        outcome, can_tie = _judge(rules, health, turns)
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
            report = f"{roll}: {_KINDS[last.kind]}, {last.change:+}. {report}"
        if position.outcome:
            return f"{report} {_ENDINGS[position.outcome]}"
        return f"{report} Stopping now would {'' if position.can_tie else 'not '}be a tie."

    facts: ClassVar[Mapping[str, Between]] = {"dice": DIE}
    drawn = "dice"

    def play_of(self, setup: DiceHealthSetup, printed: Printed) -> Play[DiceHealthMove]:
        return Play(_ROLL, printed["dice"])

    def resume(self, position: DiceHealthPosition, printed: Printed) -> DiceHealthPosition:
        health = printed.get("health", position.health)
        outcome, can_tie = _judge(position.rules, health, position.turns)
        return position.model_copy(
            update={"health": health, "outcome": outcome, "can_tie": can_tie}
        )

    def explain_round(self, position: DiceHealthPosition, played: DiceHealthRound) -> str:
        return (
            f"The dice were {played.dice[0]} and {played.dice[1]}: {_KINDS[played.kind]}, worth "
            f"{played.change:+}. That takes health from {played.health - played.change} to "
            f"{played.health}. {self.explain_standing(position)}"
        )

    def explain_standing(self, position: DiceHealthPosition) -> str:
        rules = position.rules
        if position.outcome == "win":
            return f"Health {position.health} is at or above {rules.winning_health}, which wins."
        if position.outcome == "loss":
            return f"Health {position.health} is at or below {rules.losing_health}, which loses."
        return (
            f"Health {position.health} is between {rules.losing_health} and "
            f"{rules.winning_health}. Stopping ties from turn {rules.tie_after_turns}, and this "
            f"was after turn {position.turns}."
        )

    def closing_move(self, outcome: str) -> DiceHealthMove | None:
        return _STOP if outcome in ("tie", "quit") else None

    situations: ClassVar[Mapping[str, str]] = {
        "doubles": "The dice are doubles.",
        "even": "The dice differ and their sum is even.",
        "odd": "The sum of the dice is odd.",
        "double_one": "The dice are 1 and 1.",
        "double_six": "The dice are 6 and 6.",
        "one_short_of_win": "Health is one below the winning health.",
        "win_exact": "Health reaches exactly the winning health.",
        "win_past": "Health passes the winning health.",
        "one_short_of_loss": "Health is one above the losing health.",
        "loss_exact": "Health falls to exactly the losing health.",
        "loss_past": "Health falls past the losing health.",
        "stop_one_turn_early": "The player stops one turn too early for a tie.",
        "stop_on_tie_turn": "The player stops on the first turn that ties.",
        "stop_after_tie_turn": "The player stops later than the first turn that ties.",
        "ends_on_tie_turn": "The game is won or lost on the first turn that would tie.",
    }

    def situations_at(self, position: DiceHealthPosition) -> Iterator[str]:
        rules, last, outcome = position.rules, position.last_round, position.outcome
        turns_over = position.turns - rules.tie_after_turns
        if outcome == "tie":
            yield "stop_after_tie_turn" if turns_over else "stop_on_tie_turn"
        elif outcome == "quit":
            if turns_over == -1:
                yield "stop_one_turn_early"
        elif last:
            yield last.kind
            if last.dice in ((1, 1), (6, 6)):
                yield "double_one" if last.dice == (1, 1) else "double_six"
            for ending, beyond in (
                ("win", position.health - rules.winning_health),
                ("loss", rules.losing_health - position.health),
            ):
                if outcome == ending:
                    yield f"{ending}_{'past' if beyond else 'exact'}"
                elif beyond == -1:
                    yield f"one_short_of_{ending}"
            if outcome and turns_over == 0:
                yield "ends_on_tie_turn"

    def openings(self) -> Iterable[Printed]:
        return [{}]

    def plays(
        self, setup: DiceHealthSetup, position: DiceHealthPosition
    ) -> Iterable[Play[DiceHealthMove]]:
        return _PLAYS

    def merge_key(self, position: DiceHealthPosition) -> Hashable:
        return position.health, min(position.turns, position.rules.tie_after_turns + 1)
