"""A dialogue of dice health, cut at each question about going on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from api.grader.dialogue.exchanges import Exchange, lines_of
from api.grader.extract.text import numbers_in


@dataclass
class DiceGame:
    """One run of the program."""

    seed: int = 0
    parts: list[list[Exchange]] = field(default_factory=list)
    """What it printed between questions. Most parts are one turn."""
    questions: list[str] = field(default_factory=list)
    """The signature of the question that followed each part."""
    closing: list[Exchange] = field(default_factory=list)
    """What followed the grader's choice to stop, if it made one."""
    finished: bool = False
    """Whether the program ended it, rather than a crash or the grader's patience."""
    ended_at: str | None = None
    """The signature of the prompt that was taken for its end."""
    guessed: bool = False
    """Whether it ended on an answer that the program had not offered."""

    @property
    def exchanges(self) -> list[Exchange]:
        return [one for part in (*self.parts, self.closing) for one in part]


def looks_like_a_turn(part: Sequence[Exchange], before: Sequence[Exchange]) -> bool:
    """Say whether it has fresh numbers, as a refusal or a second question does not."""
    old = lines_of(before)
    return len(numbers_in(line for line in lines_of(part) if line not in old)) >= 2
