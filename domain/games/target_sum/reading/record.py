"""A dialogue of target sum, cut at each number typed."""

from dataclasses import dataclass, field

from domain.grading.reading.dialogue import Exchange, lines_of
from domain.grading.reading.prompts import complains


@dataclass
class Game:
    """One run of the program."""

    opening: list[Exchange]
    typed: list[int] = field(default_factory=list)
    """The target, and then as many of player 2's numbers as it took."""
    replies: list[list[Exchange]] = field(default_factory=list)
    """What followed each of them."""
    finished: bool = False

    @property
    def target(self) -> int:
        return self.typed[0]

    @property
    def numbers(self) -> list[int]:
        return self.typed[1:]

    @property
    def exchanges(self) -> list[Exchange]:
        return [one for part in (self.opening, *self.replies) for one in part]

    def refused_target(self, usual: "Game") -> bool:
        """Whether the target was met with a complaint or the same question, unlike a usual one."""
        return bool(self.replies) and self._balks() and not usual._balks()

    def _balks(self) -> bool:
        asked, reply = lines_of(self.opening), lines_of(self.replies[0])
        return complains(reply) or reply[-1:] == asked[-1:] or not reply or not self.numbers
