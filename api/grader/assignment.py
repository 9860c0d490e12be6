"""What a game is marked on, and the examination of one program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from api.grader.dialogue.exchanges import Exchange, transcript
from api.grader.dialogue.guide import Guide
from api.grader.dialogue.program import OutOfTime, Program
from api.grader.dialogue.replays import choices_that_matter, repeats_itself
from api.grader.evidence import Breach, NothingShown, Observation, Question, Ruling, decide
from api.grader.judgement import Examination
from domain.validation.models import Input

_NEVER_PLAYED = NothingShown("Your program broke down too early for this to be judged.")
_NOT_TRIED = "Time ran out before its questions could be answered the other way."
_OUT_OF_TIME = "Time ran out, so its marks rest on the games that were played by then."
_UNREPEATABLE = (
    "It prints something else when a run is played again, so the grader does not hold all of its "
    "chance. Another grading may see other games."
)


class Criterion(NamedTuple):
    """One thing that playing a program can show to hold or to break."""

    weight: float
    """By default. A game's weights add up to 100."""
    title: str
    rule: str
    """When it holds, in words for a student."""
    judge: Callable[[Any], Iterable[Observation]]
    """Compares a game's facts with the rules."""
    depends_on: tuple[str, ...] = ()
    """The criteria whose failure can leave nothing to show for this one. They come before it."""
    starter_weight: float | None = None
    """Its weight in the scheme that `parlour scheme` prints, where that is not the default."""


class ByHand(NamedTuple):
    """Something that an assignment asks for, and that only a person can mark."""

    name: str
    title: str
    weight: float


class Played(NamedTuple):
    """What came of playing a program."""

    facts: Any
    """As the game's judges take them, or an observation if no round was understood."""
    games: int = 0
    example: Sequence[Exchange] = ()
    """One whole game."""
    other_rules: dict[str, int] | None = None


class _Attempt(NamedTuple):
    """One examination, under one set of answers to the program's questions."""

    guide: Guide
    played: Played
    findings: dict[str, Ruling]

    @property
    def passed(self) -> set[str]:
        return {name for name, one in self.findings.items() if one.judgement.status == "pass"}

    @property
    def evidence(self) -> list[Sequence[Exchange]]:
        """The dialogue behind each criterion that failed or was left in doubt."""
        return [one.exchanges for one in self.findings.values() if one.exchanges]


@dataclass(frozen=True)
class Assignment:
    """All that the grader knows of one game."""

    title: str
    criteria: Mapping[str, Criterion]
    play: Callable[[Mapping[str, Any], Program, Guide], Played]
    source_words: tuple[str, ...]
    """Patterns for the words that its source is likely to hold, to find it among other programs."""
    by_hand: tuple[ByHand, ...] = ()
    """For the scheme that `parlour scheme` prints."""

    def examine(self, rules: Input | Mapping[str, Any], program: Program) -> Examination:
        """Play a program and judge it. As in a check, an open rule that is not set stays open."""
        if isinstance(rules, Input):
            rules = rules.model_dump(exclude_unset=True)
        given = {name: value for name, value in rules.items() if value is not None}
        best = first = self._attempt(given, program, Guide())
        notes = [_OUT_OF_TIME] if first.guide.is_out_of_time else []
        try:
            for choices in choices_that_matter(program, first.guide, first.evidence):
                other = self._attempt(given, program, Guide(choices))
                if other.guide.is_out_of_time:
                    raise OutOfTime
                # The fault was the grader's only if the criterion is now seen to hold.
                best = other if self._clears(other, best) else best
                if not best.evidence:
                    break
        except OutOfTime:
            findings = self._judged(best.played, best.guide, _NOT_TRIED)
            best, notes = best._replace(findings=findings), [_OUT_OF_TIME]
        with suppress(OutOfTime):
            if best.played.games and not notes and not repeats_itself(program, best.guide):
                notes.append(_UNREPEATABLE)
        return Examination(
            criteria={name: finding.judgement for name, finding in best.findings.items()},
            games=best.played.games,
            sample=transcript(best.played.example),
            notes=tuple(notes),
            other_rules=best.played.other_rules,
        )

    def _clears(self, other: _Attempt, best: _Attempt) -> bool:
        """Say whether other answers show more to hold, and lose nothing that carries marks."""
        weighted = {name for name, criterion in self.criteria.items() if criterion.weight}
        return other.passed > best.passed or other.passed & weighted > best.passed & weighted

    def _attempt(self, given: Mapping[str, Any], program: Program, guide: Guide) -> _Attempt:
        try:
            played = self.play(given, program, guide)
        except OutOfTime:
            played = Played(Question("Time ran out before your program was understood.", ""))
        return _Attempt(guide, played, self._judged(played, guide, guide.doubt))

    def _judged(self, played: Played, guide: Guide, doubt: str) -> dict[str, Ruling]:
        """Judge each criterion in order. If no round was understood, `runs` decides them all."""
        facts, judged = played.facts, dict[str, Ruling]()
        for name, criterion in self.criteria.items():
            failed = [one for one in judged if judged[one].judgement.status == "fail"]
            if not isinstance(facts, Breach | Question):
                causes = [one for one in criterion.depends_on if one in failed]
                judged[name] = decide(criterion.judge(facts), causes, doubt)
            elif name == "runs":
                judged[name] = decide([facts], doubt=doubt)
            elif "runs" in failed:
                judged[name] = decide([_NEVER_PLAYED], ["runs"])
            else:
                judged[name] = judged["runs"]
        if guide.fell_idle:
            statement = "Your program went quiet and took no more answers."
            ask = "It was not seen reading. Is it stuck?"
            judged["runs"] = decide([Question(statement, ask, guide.fell_idle)])
        return judged
