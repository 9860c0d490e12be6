"""Where one program prints each thing, and which points it gives."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, get_args

from api.grader.evidence import Fact
from api.grader.extract.columns import Figure
from api.grader.extract.parties import Parties
from api.grader.extract.text import REMEMBERED_LINES
from domain.games.morra.rules import (
    GAME,
    MorraMove,
    MorraRound,
    MorraRules,
    MorraSetup,
    Player,
    Side,
)
from domain.play import Play, apply_play

Pair = tuple[float, float]
"""The human's figure, then the computer's."""

SIDES: tuple[Side, ...] = get_args(Side)
PLAYERS: tuple[Player, Player] = ("human", "computer")
EDITIONS = [MorraRules(), MorraRules(round_points=3, bonus_points=2, winning_score=12)]
"""The assignment has been set with each of these."""
_SIDE = re.compile(r"\b(odd|even)s?\b(?:['\u2019]s)?(?: player\b)?", re.IGNORECASE)
_HUMAN, _COMPUTER = "Human", "Opponent"
_LEGEND = re.compile(rf"({_HUMAN}|{_COMPUTER})(\W+(?:vs?\W+)?)(?!\1)(?:{_HUMAN}|{_COMPUTER})")
_LAST_TWO_NUMBERS = re.compile(r"\b(\d+)(\W+)(\d+)(\W*)$")


class RoundKind(NamedTuple):
    """All that the points of a round should depend on."""

    side: Side
    winner: Player
    closer: str
    """`human`, `computer`, or `nobody` for equal fingers."""


Habits = Mapping[RoundKind, Pair]
"""The points that a program gives in each kind of round, rightly or not."""


@lru_cache(5_000)
def ruling(rules: MorraRules, side: Side, human: int, computer: float) -> MorraRound:
    """Return what the rules make of a first round with these fingers."""
    start = GAME.start(MorraSetup(rules=rules, side=side))
    _, played = apply_play(GAME, start, Play(MorraMove(fingers=human), (int(computer),)))
    assert played is not None
    return played


def points_due(rules: MorraRules, side: Side, human: int, computer: float) -> Pair:
    ruled = ruling(rules, side, human, computer)
    return ruled.human_points, ruled.computer_points


@lru_cache(1_000)
def kind_of(side: Side, human: int, computer: float) -> RoundKind:
    ruled = ruling(MorraRules(equal_fingers_bonus="nobody"), side, human, computer)
    return RoundKind(side, ruled.winner, ruled.bonus_to)


def readings(rules: MorraRules, open_rule: str) -> list[MorraRules]:
    """Return the rules under each reading that they leave to the student."""
    if open_rule in rules.model_fields_set:
        return [rules]
    values = get_args(MorraRules.model_fields[open_rule].annotation)
    return [rules.model_copy(update={open_rule: value}) for value in values]


def by_player(lines: Sequence[str], side: Side) -> list[str]:
    """Return the lines with each side called by the player who has it.

    Where a legend names both sides, the human and the human's numbers are put first.
    """
    renamed, is_reversed = [], False
    for line in lines:
        text = _with_players(line, side)
        if legend := _LEGEND.search(text):
            is_reversed = legend[1] == _COMPUTER
            text = f"{text[: legend.start()]}{_HUMAN}{legend[2]}{_COMPUTER}{text[legend.end() :]}"
        elif text != line:
            is_reversed = False
        renamed.append(_LAST_TWO_NUMBERS.sub(r"\3\2\1\4", text) if is_reversed else text)
    return renamed


@lru_cache(REMEMBERED_LINES)
def _with_players(line: str, side: Side) -> str:
    return _SIDE.sub(lambda name: _HUMAN if name[1].lower() == side[:-1] else _COMPUTER, line)


def plus(one: Pair, other: Pair) -> Pair:
    return one[0] + other[0], one[1] + other[1]


def minus(one: Pair, other: Pair) -> Pair:
    return one[0] - other[0], one[1] - other[1]


@dataclass(frozen=True)
class Layout:
    rules: MorraRules
    goal: int
    """The score at which it ends a game, which may not be that of the rules."""
    usual: frozenset[str]
    """The templates of the lines that an ordinary round prints."""
    parties: Parties
    is_english: bool
    computer: Figure
    shows_only_the_sum: bool
    """Whether that figure is the sum, since the computer's fingers were found nowhere."""
    is_by_side: bool
    """Whether it labels its numbers as the sides', rather than the players'."""
    scores: tuple[Figure, Figure] | None = None
    running: bool = False
    """Whether the scores are running totals, rather than the points of each round."""
    doubt: str = ""
    """Why the scores, or their absence, are not certain enough to take a mark away."""
    habits: Habits = field(default_factory=dict)
    is_steady: bool = False
    """Whether it keeps to those habits."""
    carries_over: bool = False
    """Whether a later game starts from the scores of the one before."""
    replays_equal: bool = False
    """Whether it answers equal fingers only by asking again."""

    def find(self, figure: Figure, lines: Sequence[str], side: Side) -> Fact[float] | None:
        """Return one of its figures, from the lines of a round in which the human had this side."""
        spot = figure.find(by_player(lines, side) if self.is_by_side else lines)
        return spot and Fact(spot.value, lines[spot.row])

    def points(self, side: Side, human: int, computer: float) -> Pair:
        """Return the points that it would give for these fingers: by habit, or by the rules."""
        habit = self.habits.get(kind_of(side, human, computer))
        return habit or points_due(self.rules, side, human, computer)

    @cached_property
    def mistaken_sides(self) -> set[Side]:
        """A human who chooses one of these is scored as the other."""
        gains = dict.fromkeys(SIDES, 0.0)
        for kind, (human, computer) in self.habits.items():
            if kind.closer != "nobody":
                gains[kind.side] += human - computer if kind.winner == "human" else computer - human
        return {side for side in SIDES if gains[side] < 0}
