"""A dialogue of Morra cut into sittings, games and rounds, before any of it is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from api.grader.dialogue.exchanges import Exchange, broke_down, lines_of
from api.grader.dialogue.prompts import complains
from api.grader.extract.announcements import speaks_of_winning
from api.grader.extract.text import numbers_in, parse
from domain.games.morra.rules import FINGERS, Side

GAMES_IN_A_SITTING = 10
"""How many games a program must last. It may keep its history in an array of this size."""

_NUMBERS_OF_A_COMPLAINT = {FINGERS.min - 1, FINGERS.min, FINGERS.max, FINGERS.max + 1}


@dataclass
class PlayedRound:
    """Everything from typing the fingers until they are next asked for, or the game is over."""

    prompt: str
    """The signature of the prompt that was answered."""
    fingers: int
    exchanges: list[Exchange]

    @cached_property
    def lines(self) -> list[str]:
        return lines_of(self.exchanges)


@dataclass
class PlayedGame:
    number: int
    """Within its sitting, counted from 1."""
    side: Side = "odds"
    opening: list[Exchange] = field(default_factory=list)
    rounds: list[PlayedRound] = field(default_factory=list)
    """Fingers that were refused are among them."""
    side_asked_after: set[int] = field(default_factory=set)
    """How many times fingers had been typed, each time that it asked for the side."""
    times_asked: int = 0
    """For the side."""
    finished: bool = False
    """Whether the program ended it, rather than a crash or the grader's patience."""
    ended_at: str | None = None
    """The signature of the prompt that was taken for its end."""
    guessed: bool = False
    """Whether it ended on an answer that the program had not offered."""

    @property
    def crashed(self) -> bool:
        return broke_down(self.rounds[-1].exchanges)

    def has_fresh_numbers(self, position: int) -> bool:
        """Say whether the reply to these fingers has a number that a complaint would not."""
        played = self.rounds[position]
        before = self.rounds[position - 1].lines if position else lines_of(self.opening)
        numbers = set(numbers_in(line for line in played.lines if line not in before))
        return bool(numbers - _NUMBERS_OF_A_COMPLAINT - {played.fingers})

    def looks_refused(self, position: int) -> bool:
        """Say whether the reply told nothing new: no fresh number, and a complaint or no winner."""
        if self.has_fresh_numbers(position):
            return False
        opening = lines_of(self.opening)
        said = [line for line in self.rounds[position].lines if line not in opening]
        return complains(said) or not any(speaks_of_winning(parse(one).template) for one in said)


@dataclass
class Sitting:
    """One run of the program."""

    seed: int
    is_blind: bool
    """Whether its fingers were chosen with no thought of the draws or the scores."""
    games: list[PlayedGame] = field(default_factory=list)
    wish: Literal["go", "stop"] | None = None
    """What the grader asked for after the last game, if the program let it."""
    obeyed: bool = False
    guessed: bool = False
    """Whether the grader asked for it with an answer that the program had not offered."""
    closing: list[Exchange] = field(default_factory=list)
    """What followed the last game."""


@dataclass
class Recording:
    sittings: list[Sitting] = field(default_factory=list)
    bad_inputs: list[PlayedGame] = field(default_factory=list)
    """Games that each start with fingers just out of range."""
    side_is_asked: bool = False
    has_unexplained_question: bool = False
    """Whether anything that was asked before the first round could have been for the side."""
    guessed_sides: frozenset[str] = frozenset()
    """Those that were chosen with an answer that the program had not offered."""
    history_is_on_request: bool = False
    has_unexplored_menu: bool = False
    misleading_offers: Sequence[tuple[str, Exchange]] = ()
    """A statement and an example for each answer that does not do what it is offered for."""

    @property
    def games(self) -> list[PlayedGame]:
        return [game for sitting in self.sittings for game in sitting.games]
