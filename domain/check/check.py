"""Check what a program printed against the rules, without controlling its random numbers."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Generic, get_args

from domain.check.checker import Checker, Printed
from domain.check.findings import explain
from domain.check.report import NeverDrawn, Report
from domain.check.review import Review, RuleBreach
from domain.check.stepper import Stepper
from domain.check.transcript import Transcript
from domain.game import MoveT, PositionT, RoundT, SetupT, as_sequence

MAX_FINDINGS = 200
SUSPICIOUS_PROBABILITY = 0.01


class _RuleReading(Generic[SetupT, PositionT, MoveT, RoundT]):
    """One value for each open rule, with the results of the games reviewed under those values."""

    def __init__(
        self,
        choices: dict[str, str],
        stepper: Stepper[SetupT, PositionT, MoveT, RoundT],
        require: set[str],
    ) -> None:
        self.choices, self.stepper = choices, stepper
        self.first_breaches: list[RuleBreach[PositionT, RoundT]] = []
        self.broken: list[str] = []
        self.checked: list[str] = []
        self.never_reached = require
        self.situations: set[str] = set()

    def add(self, review: Review[SetupT, PositionT, MoveT, RoundT], max_findings: int) -> None:
        self.first_breaches += review.breaches[: max_findings - len(self.first_breaches)]
        self.broken += review.broken
        self.checked += review.checked
        self.never_reached = self.never_reached & review.not_reached
        self.situations |= review.situations


def check(
    checker: Checker[SetupT, PositionT, MoveT, RoundT],
    transcript: Transcript,
    max_findings: int = MAX_FINDINGS,
) -> Report:
    """Review the games under each reading of the open rules, and report the one that fits best."""
    given = transcript.model_dump(exclude_none=True)
    require = set(transcript.require)
    readings = [
        _RuleReading(
            choices, Stepper(checker, checker.game.rules(**given["rules"] | choices)), require
        )
        for choices in _choices(checker, given["rules"])
    ]
    for number, printed in enumerate(given["games"], 1):
        wanted = max_findings - min(len(reading.first_breaches) for reading in readings)
        # One review serves every reading that shares the choices which decided it.
        reviews: dict[frozenset[tuple[str, str]], Review[SetupT, PositionT, MoveT, RoundT]] = {}
        for reading in readings:
            choices = reading.choices.items()
            review = next((reviews[deciding] for deciding in reviews if deciding <= choices), None)
            if review is None:
                review = Review(reading.stepper, require, number, printed, wanted)
                deciding = frozenset((rule, reading.choices[rule]) for rule in review.decided_by)
                reviews[deciding] = review
            reading.add(review, max_findings)

    best = min(readings, key=lambda reading: len(reading.broken))
    fitting = [reading for reading in readings if not reading.broken] or [best]
    is_conclusive = best.checked and not best.never_reached
    return Report(
        verdict="fail" if best.broken else "pass" if is_conclusive else "inconclusive",
        summary=Counter(best.broken),
        findings=[explain(checker, breach) for breach in best.first_breaches],
        checked=Counter(best.checked),
        not_checked=sorted(best.never_reached),
        readings=[reading.choices for reading in fitting if reading.choices],
        exercised=[name for name in checker.situations if name in best.situations],
        not_exercised=[name for name in checker.situations if name not in best.situations],
        warnings=list(_never_drawn(checker, given["games"])),
    )


def _choices(
    checker: Checker[SetupT, PositionT, MoveT, RoundT], rules: Printed
) -> list[dict[str, str]]:
    """Return each combination of values for the open rules. One set in `rules` keeps its value."""
    fields = checker.game.rules.model_fields
    choices = [
        [rules[name]] if name in rules else get_args(fields[name].annotation)
        for name in checker.open_rules
    ]
    return [dict(zip(checker.open_rules, values, strict=True)) for values in product(*choices)]


def _never_drawn(
    checker: Checker[SetupT, PositionT, MoveT, RoundT], games: list[Printed]
) -> Iterator[NeverDrawn]:
    """Warn of a lowest or highest value that never came up, if fair draws would seldom do that."""
    if checker.drawn is None:
        return
    rounds = (printed for one in games for printed in one["rounds"])
    draws = [value for printed in rounds for value in as_sequence(printed[checker.drawn])]
    faces = checker.facts[checker.drawn]
    probability = (1 - 1 / faces.max) ** len(draws)
    for value in (faces.min, faces.max):
        if probability < SUSPICIOUS_PROBABILITY and value not in draws:
            yield NeverDrawn(value=value, draws=len(draws), probability=probability)
