"""Morra Odds and Evens."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from typing import Annotated, ClassVar, Literal

from domain.chance import Draw
from domain.game import ChanceSetup, Game, Play, Position, Printed, Script
from domain.model import Input, Model
from domain.values import Between, Range, spelled

FINGERS = Between(1, 10)

Fingers = Annotated[int, FINGERS]
Side = Literal["odds", "evens"]
Player = Literal["human", "computer"]
BonusTo = Literal["human", "computer", "both", "nobody"]
Outcome = Literal["human_wins", "computer_wins", "draw"]
JointFinish = Literal["higher_or_draw", "higher_or_play_on", "draw", "round_winner"]


class MorraRules(Input):
    """The rules of one game of Morra."""

    round_points: Annotated[int, Between(1, 10)] = 2
    """For winning a round."""
    bonus_points: Annotated[int, Between(0, 10)] = 1
    """For being closer to the sum, even in a round lost."""
    winning_score: Annotated[int, Between(1, 100)] = 6
    """The game ends after the round in which a score reaches or passes this."""
    equal_fingers_bonus: Literal["nobody", "both"] = "nobody"
    """Who gets the bonus when both show the same number."""
    joint_finish: JointFinish = "higher_or_draw"
    """What happens when both scores are at or past the winning score."""


class MorraSetup(ChanceSetup):
    """How a game of Morra starts."""

    rules: MorraRules = MorraRules()
    script: Script[Fingers] | None = None
    """The computer's fingers, round by round."""
    side: Annotated[Side, spelled(odd="odds", even="evens")]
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


def _bonus_to(rules: MorraRules, human_fingers: int, computer_fingers: int) -> BonusTo:
    """Whoever shows more is closer to the sum."""
    if human_fingers == computer_fingers:
        return rules.equal_fingers_bonus
    return "human" if human_fingers > computer_fingers else "computer"


def _outcome(rules: MorraRules, human: int, computer: int, round_winner: Player) -> Outcome | None:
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


_ENDINGS = {
    "human_wins": "You win the game.",
    "computer_wins": "The computer wins the game.",
    "draw": "The game is a draw.",
}
_JOINT_FINISHES = {
    "higher_or_draw": "the higher score wins and level scores draw",
    "higher_or_play_on": "the higher score wins and level scores play on",
    "draw": "that is a draw",
    "round_winner": "the winner of that round wins",
}
_PLAYERS = ("human", "computer")
_LEGAL_MOVES = MorraLegalMoves(fingers=FINGERS.range)
_KINDS_OF_ROUND = [(10, 1), (1, 10), (7, 3), (2, 8), (5, 5)]
_PLAYS = [Play(MorraMove(fingers=human), (computer,)) for human, computer in _KINDS_OF_ROUND]


class Morra(Game[MorraSetup, MorraPosition, MorraMove, MorraRound]):
    name = "morra"
    title = "Morra Odds and Evens"
    explanation = (
        "Take odds or evens; the computer takes the other. Each round you both show 1 to 10 "
        "fingers. The side that matches the sum wins the round and 2 points, and whoever is "
        "closer to the sum gets 1 extra point. The first to 6 points wins."
    )

    rules = MorraRules
    setup = MorraSetup
    position = MorraPosition
    move = MorraMove
    round = MorraRound
    legal = MorraLegalMoves

    def start(self, setup: MorraSetup) -> MorraPosition:
        return MorraPosition(rules=setup.rules, side=setup.side)

    def step(
        self, position: MorraPosition, move: MorraMove, draw: Draw
    ) -> tuple[MorraPosition, MorraRound]:
        rules = position.rules
        human_fingers, computer_fingers = move.fingers, draw(FINGERS.max)
        total = human_fingers + computer_fingers
        won = position.side == ("odds" if total % 2 else "evens")
        bonus_to = _bonus_to(rules, human_fingers, computer_fingers)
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
            outcome=_outcome(rules, human.score, computer.score, played.winner),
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
        report = (
            f"The computer shows {last.computer_fingers}, so the sum is {last.sum}. {verdict} the "
            f"round. Score: you {last.human_score}, computer {last.computer_score}."
        )
        return f"{report} {_ENDINGS[position.outcome]}" if position.outcome else report

    facts: ClassVar[Mapping[str, Between]] = {"human_fingers": FINGERS, "computer_fingers": FINGERS}
    drawn = "computer_fingers"
    tallies = _PLAYERS
    open_rules: ClassVar[Mapping[str, Set[str]]] = {
        "equal_fingers_bonus": {"equal_fingers"},
        "joint_finish": {"joint_level", "joint_human_higher", "joint_computer_higher"},
    }
    waivable_rules = ("equal_fingers",)

    def play_of(self, setup: MorraSetup, printed: Printed) -> Play[MorraMove]:
        return Play(MorraMove(fingers=printed["human_fingers"]), (printed["computer_fingers"],))

    def resume(self, position: MorraPosition, printed: Printed) -> MorraPosition:
        assert position.last_round is not None
        human = printed.get("human_score", position.human.score)
        computer = printed.get("computer_score", position.computer.score)
        return position.model_copy(
            update={
                "human": position.human.model_copy(update={"score": human}),
                "computer": position.computer.model_copy(update={"score": computer}),
                "outcome": _outcome(position.rules, human, computer, position.last_round.winner),
            }
        )

    def explain_round(self, position: MorraPosition, played: MorraRound) -> str:
        rules = position.rules
        bonus = {
            "nobody": "Neither is closer to the sum, so nobody gets",
            "both": "They are equally close to the sum, so both get",
        }.get(played.bonus_to, f"The {played.bonus_to} is closer to the sum and gets")
        return (
            f"The human ({position.side}) showed {played.human_fingers} and the computer "
            f"{played.computer_fingers}. The sum {played.sum} is "
            f"{'odd' if played.sum % 2 else 'even'}, so the {played.winner} wins the round "
            f"(+{rules.round_points}). {bonus} the bonus (+{rules.bonus_points}). That takes the "
            f"score from {played.human_score - played.human_points}-"
            f"{played.computer_score - played.computer_points} to "
            f"{played.human_score}-{played.computer_score}."
        )

    def explain_standing(self, position: MorraPosition) -> str:
        human, computer, rules = position.human.score, position.computer.score, position.rules
        if min(human, computer) >= rules.winning_score:
            reading = f"{_JOINT_FINISHES[rules.joint_finish]} ({rules.joint_finish})"
            return f"At {human}-{computer} both had reached {rules.winning_score}: {reading}."
        leader = "the human" if human > computer else "the computer"
        who = leader if position.outcome else "nobody"
        return f"At {human}-{computer} {who} had reached {rules.winning_score}."

    def rule_broken(self, played: MorraRound, field: str) -> str:
        equal = played.human_fingers == played.computer_fingers
        return "equal_fingers" if equal and field not in ("round", "sum", "winner") else "scoring"

    situations: ClassVar[Mapping[str, str]] = {
        **{
            f"{side}_{result}_round": f"The human, playing {side}, {result} a round."
            for result in ("wins", "loses")
            for side in ("odds", "evens")
        },
        "equal_fingers": "Both players show the same number.",
        **{
            f"{player}_{name}": f"The {player} {text}."
            for name, text in {
                "shows_1": "shows 1",
                "shows_10": "shows 10",
                "bonus_with_round": "is closer to the sum in a round won",
                "bonus_without_round": "is closer to the sum in a round lost",
                "one_short": "is one below the winning score, and the game goes on",
                "ends_exact": "alone reaches exactly the winning score",
                "ends_past": "alone passes the winning score",
                "ends_on_bonus": "alone reaches the winning score, in a round lost",
            }.items()
            for player in _PLAYERS
        },
        "joint_level": "Both reach the winning score, and are level.",
        "joint_human_higher": "Both reach the winning score, the human with more.",
        "joint_computer_higher": "Both reach the winning score, the computer with more.",
    }

    def situations_at(self, position: MorraPosition) -> Iterator[str]:
        last, goal = position.last_round, position.rules.winning_score
        assert last is not None
        human, computer = position.human.score, position.computer.score
        yield f"{position.side}_{'wins' if last.winner == 'human' else 'loses'}_round"
        if last.human_fingers == last.computer_fingers:
            yield "equal_fingers"
        else:
            yield f"{last.bonus_to}_bonus_with{'' if last.bonus_to == last.winner else 'out'}_round"
        for player, fingers, score, other in (
            ("human", last.human_fingers, human, computer),
            ("computer", last.computer_fingers, computer, human),
        ):
            if fingers in (FINGERS.min, FINGERS.max):
                yield f"{player}_shows_{fingers}"
            if score == goal - 1 and position.outcome is None:
                yield f"{player}_one_short"
            if score >= goal > other:
                yield f"{player}_ends_{'exact' if score == goal else 'past'}"
                if player != last.winner:
                    yield f"{player}_ends_on_bonus"
            if score > other >= goal:
                yield f"joint_{player}_higher"
        if human == computer >= goal:
            yield "joint_level"

    def openings(self) -> Iterable[Printed]:
        return [{"side": "odds"}, {"side": "evens"}]

    def plays(self, setup: MorraSetup, position: MorraPosition) -> Iterable[Play[MorraMove]]:
        """Far from the end the order of rounds does not matter, so only one order is tried."""
        last, rules = position.last_round, position.rules
        near_end = rules.winning_score - 1 - rules.round_points - rules.bonus_points
        if last is None or max(last.human_score, last.computer_score) >= near_end:
            return _PLAYS
        return _PLAYS[_KINDS_OF_ROUND.index((last.human_fingers, last.computer_fingers)) :]

    def merge_key(self, position: MorraPosition) -> Hashable:
        goal = position.rules.winning_score
        return min(position.human.score, goal), min(position.computer.score, goal)

    def variant(self, position: MorraPosition) -> Hashable:
        """The round's winner, or "level goes to the human" could pass as `round_winner`."""
        return position.last_round and position.last_round.winner
