"""Judge a program's random numbers: the `range` criterion.

The seeds are constants, so one unlucky run would fail a right program for ever. A pattern is
therefore a fault only once fair draws would all but never make it, and further seeds show it again.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from math import exp, log
from typing import NamedTuple

from api.grader.dialogue.exchanges import Exchange
from api.grader.evidence import Breach, Fact, Held, Observation
from api.grader.extract.thresholds import AGAIN_BY_CHANCE, BY_CHANCE
from api.grader.games.shared import joined, listed
from domain.validation.values import Between

TOO_FEW = "That is too few to call it a fault."


class Drawn(NamedTuple):
    number: Fact[float]
    exchanges: Sequence[Exchange]


Hands = Mapping[str, Sequence[Sequence[Drawn]]]
"""For each die or hand, by name, its draws under each seed."""


class Frequency(NamedTuple):
    """How often something happened, beside how often fair draws would make it happen."""

    tries: int = 0
    expected: float = 0
    seen: int = 0

    @classmethod
    def of(cls, events: Iterable[tuple[float, bool]]) -> "Frequency":
        """Count events, each given as its chance and whether it happened."""
        return total(cls(1, chance, happened) for chance, happened in events)

    @property
    def chance(self) -> float:
        """Chernoff's bound on the chance that fair draws stray as far as this."""
        missed, due_to_miss = self.tries - self.seen, self.tries - self.expected
        if not self.expected or due_to_miss <= 0:
            return 1
        pairs = (self.seen, self.expected), (missed, due_to_miss)
        return exp(-sum(seen * log(seen / due) for seen, due in pairs if seen))


def total(frequencies: Iterable[Frequency]) -> Frequency:
    return Frequency(*map(sum, zip(*frequencies, strict=True)))


def is_proved(by_seed: Sequence[Frequency]) -> bool:
    """Say whether the first seeds rule out chance, and the others bear that out."""
    for used, first in enumerate(accumulate(by_seed, lambda *both: total(both)), 1):
        if first.chance < BY_CHANCE:
            return total(by_seed[used:]).chance < AGAIN_BY_CHANCE
    return False


def has_one_seed(runs: Sequence[Sequence[float]], faces: Between) -> bool:
    """Say whether every run drew the same numbers as the longest, whatever seed it was given."""
    longest, *others = sorted(map(list, runs), key=len, reverse=True) or [[]]
    same = all(run == longest[: len(run)] for run in others)
    return same and faces.max ** -sum(map(len, others)) < BY_CHANCE


def judge_draws(
    hands: Hands, runs: Sequence[Sequence[float]], faces: Between
) -> Iterator[Observation]:
    """Yield what the draws show. `runs` has all the values under each seed, in order."""
    values = range(faces.min, faces.max + 1)
    should_say = f"Any whole number from {faces.min} to {faces.max}, each as likely as another."
    for name, by_seed in hands.items():
        for number, exchanges in (one for draws in by_seed for one in draws):
            if number.value not in values:
                statement = (
                    f"In your program {name} showed {number.value}, which is not a whole number "
                    f"from {faces.min} to {faces.max}."
                )
                yield Breach(statement, should_say, exchanges, [number])
    if has_one_seed(runs, faces):
        number, exchanges = next(one for draws in next(iter(hands.values())) for one in draws)
        statement = (
            f"Your program drew the same numbers in all {len(runs):,} runs, starting "
            f"{listed(max(runs, key=len)[:6])}."
        )
        advice = "Other numbers in each run, which a generator with the same seed cannot give."
        yield Breach(statement, advice, exchanges, [number])
    for name, by_seed in hands.items():
        draws = [one for draws in by_seed for one in draws]
        if missing := sorted(set(values) - {one.number.value for one in draws}):
            never = [Frequency(len(one), len(one) / len(values)) for one in by_seed]
            statement = (
                f"In your program {name} never showed {joined(map(str, missing))}, in "
                f"{len(draws):,} draws."
            )
            number, exchanges = max(draws, key=lambda one: -abs(one.number.value - missing[0]))
            doubt = "" if is_proved(never) else TOO_FEW
            yield Breach(statement, should_say, exchanges, [number], doubt)
    count = sum(len(draws) for by_seed in hands.values() for draws in by_seed)
    yield Held(
        f"In {count:,} draws your program showed every number from {faces.min} to {faces.max} and "
        "no other, and its runs differed."
    )


def needs_more_draws(observations: Iterable[Observation]) -> bool:
    """Say whether `range` is undecided only for want of draws."""
    doubts = {one.weakness for one in observations if isinstance(one, Breach)}
    return TOO_FEW in doubts and "" not in doubts
