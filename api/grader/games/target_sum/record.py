"""A dialogue of target sum, cut at each number typed."""

from dataclasses import dataclass, field

from api.grader.dialogue.exchanges import Exchange, lines_of
from api.grader.dialogue.prompts import Prompt, complains
from api.grader.extract.text import parse
from domain.games.target_sum.rules import TargetSumRules


@dataclass
class SumGame:
    """One run of the program."""

    opening: list[Exchange]
    typed: list[int] = field(default_factory=list)
    """The target, and then as many of player 2's numbers as it took."""
    replies: list[list[Exchange]] = field(default_factory=list)
    """What followed each of them."""
    prompts: list[Prompt] = field(default_factory=list)
    """Those at which numbers were typed."""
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

    def refused_target(self, usual: "SumGame") -> bool:
        """Say whether the target was met otherwise than a usual one, and to no good."""
        if not self.replies:
            return False
        took_more = len(self.typed) > len(usual.typed)
        is_odd = not read_alike(self.replies[0], usual.replies[0])
        return (took_more and is_odd) or (self._balks() and not usual._balks())

    def _balks(self) -> bool:
        asked, reply = lines_of(self.opening), lines_of(self.replies[0])
        return complains(reply) or reply[-1:] == asked[-1:] or not reply or not self.numbers


@dataclass
class SumFacts:
    rules: TargetSumRules
    games: list[SumGame]
    bad_inputs: list[SumGame] = field(default_factory=list)
    """Games that each start with a target just out of range."""
    is_cut_short: bool = False
    """Whether hangs, or the end of the job's time, kept some corners from being played."""

    @property
    def usual(self) -> SumGame:
        """A plain game, which shows how the program usually behaves."""
        return self.games[0]


def read_alike(one: list[Exchange], other: list[Exchange]) -> bool:
    first, second = ([parse(line).template for line in lines_of(part)] for part in (one, other))
    return first == second
