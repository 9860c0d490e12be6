"""The rules of Morra Odds and Evens."""

from typing import Annotated, Literal, get_args

from domain.chance import Draw
from domain.game import ChanceSetup, Game, Position, Script
from domain.validation.models import Input, Model
from domain.validation.values import Between, Range, any_case
from domain.words import counted

FINGERS = Between(1, 10)

Fingers = Annotated[int, FINGERS]
Side = Literal["odds", "evens"]
TypedSide = Annotated[Side, any_case(odd="odds", even="evens")]
Player = Literal["human", "computer"]
BonusTo = Literal["human", "computer", "both", "nobody"]
Outcome = Literal["human_wins", "computer_wins", "draw"]
EqualFingersBonus = Literal["nobody", "both"]
JointFinish = Literal["higher_or_draw", "higher_or_play_on", "draw", "round_winner"]


class MorraRules(Input):
    """The rules of one game of Morra."""

    round_points: Annotated[int, Between(1, 10)] = 2
    """For winning a round."""
    bonus_points: Annotated[int, Between(0, 10)] = 1
    """For being closer to the sum, even in a round lost."""
    winning_score: Annotated[int, Between(1, 100)] = 6
    """The game ends after the round in which a score reaches or passes this."""
    equal_fingers_bonus: EqualFingersBonus = "nobody"
    """Who gets the bonus when both show the same number."""
    joint_finish: JointFinish = "higher_or_draw"
    """What happens when both scores are at or past the winning score."""


class MorraSetup(ChanceSetup):
    """How a game of Morra starts."""

    rules: MorraRules = MorraRules()
    script: Script[Fingers] | None = None
    """The computer's fingers, round by round."""
    side: TypedSide
    """The human's side. Case and outer spaces are ignored; `odd` and `even` work too."""


class MorraMove(Input):
    """The human's show of fingers."""

    fingers: Fingers


class MorraLegalMoves(Model):
    fingers: Range


class MorraRound(Model):
    """One round. Points are for this round; scores are the totals after it."""

    round: int
    human_fingers: int
    computer_fingers: int
    sum: int
    winner: Player
    bonus_to: BonusTo
    human_points: int
    computer_points: int
    human_score: int
    computer_score: int


class MorraTally(Model):
    """One player's figures for the game so far."""

    score: int = 0
    rounds_won: int = 0
    rounds_lost: int = 0
    even_numbers: int = 0
    odd_numbers: int = 0
    extra_points: int = 0

    def after(self, rules: MorraRules, fingers: int, *, won: bool, closer: bool) -> "MorraTally":
        """Return the figures after one more round, in which this player showed `fingers`."""
        extra = rules.bonus_points * closer
        return MorraTally(
            score=self.score + rules.round_points * won + extra,
            rounds_won=self.rounds_won + won,
            rounds_lost=self.rounds_lost + (not won),
            even_numbers=self.even_numbers + (fingers % 2 == 0),
            odd_numbers=self.odd_numbers + (fingers % 2 == 1),
            extra_points=self.extra_points + extra,
        )


class MorraPosition(Position):
    outcome: Outcome | None = None
    rules: MorraRules
    last_round: MorraRound | None = None
    side: Side
    rounds_played: int = 0
    human: MorraTally = MorraTally()
    computer: MorraTally = MorraTally()


def closer_to_the_sum(rules: MorraRules, human_fingers: int, computer_fingers: int) -> BonusTo:
    """Return who gets the bonus. Whoever shows more is closer to the sum."""
    if human_fingers == computer_fingers:
        return rules.equal_fingers_bonus
    return "human" if human_fingers > computer_fingers else "computer"


def outcome_at(
    rules: MorraRules, human: int, computer: int, round_winner: Player
) -> Outcome | None:
    """Return the outcome at these scores, or None if the game goes on."""
    if max(human, computer) < rules.winning_score:
        return None
    if min(human, computer) >= rules.winning_score:
        if rules.joint_finish == "draw":
            return "draw"
        if rules.joint_finish == "round_winner":
            return "human_wins" if round_winner == "human" else "computer_wins"
        if human == computer:
            return "draw" if rules.joint_finish == "higher_or_draw" else None
    return "human_wins" if human > computer else "computer_wins"


def bonus_sentence(rules: MorraRules, winner: str) -> str:
    """Return the sentence that says who got the bonus, and a space, or nothing if there is none."""
    return f"The bonus goes to {winner}. " if rules.bonus_points else ""


_ENDINGS = {
    "human_wins": "You win the game.",
    "computer_wins": "The computer wins the game.",
    "draw": "The game is a draw.",
}
_BONUS_WINNERS = {
    "human": "you",
    "computer": "the computer",
    "both": "you both",
    "nobody": "nobody",
}
_JOINT_FINISHES = {
    "higher_or_draw": "",
    "higher_or_play_on": " If both get there and the scores are level, play goes on.",
    "draw": " If both get there in the same round, it is a draw.",
    "round_winner": " If both get there in the same round, that round's winner wins.",
}
_LEGAL_MOVES = MorraLegalMoves(fingers=FINGERS.range)


class Morra(Game[MorraSetup, MorraPosition, MorraMove, MorraRound]):
    name = "morra"
    title = "Morra Odds and Evens"
    outcomes = get_args(Outcome)

    rules = MorraRules
    setup = MorraSetup
    position = MorraPosition
    move = MorraMove
    round = MorraRound

    def start(self, setup: MorraSetup) -> MorraPosition:
        return MorraPosition(rules=setup.rules, side=setup.side)

    def step(
        self, position: MorraPosition, move: MorraMove, draw: Draw
    ) -> tuple[MorraPosition, MorraRound]:
        rules = position.rules
        human_fingers, computer_fingers = move.fingers, draw(FINGERS.max)
        total = human_fingers + computer_fingers
        won = position.side == ("odds" if total % 2 else "evens")
        bonus_to = closer_to_the_sum(rules, human_fingers, computer_fingers)
        human = position.human.after(
            rules, human_fingers, won=won, closer=bonus_to in ("human", "both")
        )
        computer = position.computer.after(
            rules, computer_fingers, won=not won, closer=bonus_to in ("computer", "both")
        )
        played = MorraRound(
            round=position.rounds_played + 1,
            human_fingers=human_fingers,
            computer_fingers=computer_fingers,
            sum=total,
            winner="human" if won else "computer",
            bonus_to=bonus_to,
            human_points=human.score - position.human.score,
            computer_points=computer.score - position.computer.score,
            human_score=human.score,
            computer_score=computer.score,
        )
        after = MorraPosition(
            outcome=outcome_at(rules, human.score, computer.score, played.winner),
            rules=rules,
            last_round=played,
            side=position.side,
            rounds_played=played.round,
            human=human,
            computer=computer,
        )
        return after, played

    def legal_moves(self, position: MorraPosition) -> MorraLegalMoves:
        return _LEGAL_MOVES

    def message(self, position: MorraPosition) -> str:
        last = position.last_round
        if last is None:
            return f"You are {position.side}. Show {FINGERS.min} to {FINGERS.max} fingers."
        verdict = "You win" if last.winner == "human" else "The computer wins"
        bonus = bonus_sentence(position.rules, _BONUS_WINNERS[last.bonus_to])
        report = (
            f"The computer shows {last.computer_fingers}, so the sum is {last.sum}. {verdict} the "
            f"round. {bonus}Score: you {last.human_score}, computer {last.computer_score}."
        )
        return f"{report} {_ENDINGS[position.outcome]}" if position.outcome else report

    def explain(self, rules: MorraRules, opponent: str) -> str:
        bonus = ""
        if rules.bonus_points:
            extra = counted(rules.bonus_points, "extra point")
            bonus = f", and whoever is closer to the sum gets {extra}"
            if rules.equal_fingers_bonus == "both":
                bonus += " (both do, if you show the same)"
        return (
            f"Take odds or evens; {opponent} takes the other. Each round you both show "
            f"{FINGERS.min} to {FINGERS.max} fingers. The side that matches the sum wins the round "
            f"and {counted(rules.round_points, 'point')}{bonus}. The first to "
            f"{counted(rules.winning_score, 'point')} wins.{_JOINT_FINISHES[rules.joint_finish]}"
        )


GAME = Morra()
