"""The rules of evidence: the one place where what was seen becomes a status, and words.

A reader returns facts, each with any doubt about it. A criterion's judge compares them with the
rules of the game, and reports what it observes. Only `decide` weighs those observations.

An observation has one statement, written to the student about "your program". The marker reads the
same statement about "the program", with any doubt or question after it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from api.grader.dialogue.exchanges import Exchange, quote
from api.grader.judgement import Judgement

ValueT_co = TypeVar("ValueT_co", covariant=True)

_FOR_REVIEW = "This needs review by your teacher"


class Fact(NamedTuple, Generic[ValueT_co]):
    value: ValueT_co
    line: str | None = None
    """The line that shows it."""
    doubt: str = ""
    """Why it may be untrue. Only a fact with no doubt convicts."""

    def doubted(self, doubt: str) -> "Fact[ValueT_co]":
        """Return the fact with this doubt, unless it has one already."""
        return self._replace(doubt=doubt) if doubt and not self.doubt else self


class Held(NamedTuple):
    """The criterion held wherever it could be seen. The statement says what was checked."""

    statement: str


class Breach(NamedTuple):
    """Something that breaks the criterion, unless it or a fact that it rests on is in doubt."""

    statement: str
    should_say: str | None
    exchanges: Sequence[Exchange]
    rests_on: Sequence[Fact[Any]] = ()
    doubt: str = ""
    line: str | None = None
    """The line to mark. By default that of the first fact, or else the last of the dialogue."""

    @property
    def weakness(self) -> str:
        return next((fact.doubt for fact in self.rests_on if fact.doubt), self.doubt)


class Question(NamedTuple):
    """A judgement call, or something that the program may do but the grader could not see."""

    statement: str
    ask: str
    """For the marker alone."""
    exchanges: Sequence[Exchange] = ()
    advice: str = ""
    """For the student alone."""


class NothingShown(NamedTuple):
    """The program never comes to the point at which the criterion applies."""

    statement: str
    not_due_to: str = ""
    """A criterion that it depends on, but whose failure cannot be why."""


Observation = Held | Breach | Question | NothingShown


def doubting(observations: Iterable[Observation], doubt: str) -> Iterator[Observation]:
    """Yield the observations, with this doubt on each breach that has none of its own."""
    for one in observations:
        yield one._replace(doubt=one.doubt or doubt) if isinstance(one, Breach) else one


class Ruling(NamedTuple):
    judgement: Judgement
    exchanges: Sequence[Exchange] = ()
    """All of the dialogue that it rests on, of which the judgement quotes a part."""


def for_marker(statement: str) -> str:
    """Return a statement to the student as the marker reads it."""
    return statement.replace("Your program", "The program").replace("your program", "the program")


def decide(
    observations: Iterable[Observation], causes: Sequence[str] = (), doubt: str = ""
) -> Ruling:
    """Return the status of one criterion, with its sentences and its evidence.

    `causes` are the criteria that it depends on and that have failed. `doubt` says why the whole
    dialogue may be the grader's doing, if it may.
    """
    undecided = decided = None
    for one in observations:
        match one:
            case Breach() if not (one.weakness or doubt):
                return _of_fault(one, "")
            case Breach():
                undecided = undecided or _of_fault(one, one.weakness or doubt)
            case Question():
                undecided = undecided or _of_question(one)
            case NothingShown(statement, not_due_to) if causes:
                reason, own = for_marker(statement), [one for one in causes if one != not_due_to]
                skip = Judgement(
                    status="skipped", reason=reason, feedback=statement, causes=tuple(own or causes)
                )
                decided = Ruling(skip)
            case NothingShown(statement):
                undecided = undecided or _of_question(Question(statement, ""))
            case Held(statement):
                held = Judgement(status="pass", reason=for_marker(statement), feedback=statement)
                decided = decided or Ruling(held)
    return (
        undecided or decided or _of_question(Question("Too little of your program was seen.", ""))
    )


def _of_fault(fault: Breach, doubt: str) -> Ruling:
    line = fault.line or (fault.rests_on[0].line if fault.rests_on else None)
    hedge = f"{_FOR_REVIEW}, since the grader may have misread it. As the grader read it:"
    judgement = Judgement(
        status="needs_look" if doubt else "fail",
        reason=f"{for_marker(fault.statement)} {doubt}".strip(),
        feedback=f"{hedge} {fault.statement}" if doubt else fault.statement,
        should_say=None if doubt else fault.should_say,
        dialogue=quote(fault.exchanges, line),
    )
    return Ruling(judgement, fault.exchanges)


def _of_question(question: Question) -> Ruling:
    judgement = Judgement(
        status="needs_look",
        reason=f"{for_marker(question.statement)} {question.ask}".strip(),
        feedback=f"{question.statement} {_FOR_REVIEW}. {question.advice}".strip(),
        dialogue=tuple(
            line.model_copy(update={"marked": False}) for line in quote(question.exchanges)
        ),
    )
    return Ruling(judgement, question.exchanges)
