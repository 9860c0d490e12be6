"""The criteria, observations and phrases that several games share."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from api.grader.assignment import Criterion
from api.grader.dialogue.exchanges import Exchange
from api.grader.dialogue.program import END_OF_INPUT
from api.grader.evidence import Breach, Fact, NothingShown, Observation, Question
from api.grader.extract.announcements import Announced

Judge = Callable[[Any], Iterable[Observation]]
NO_WHOLE_GAME = NothingShown("Your program never played a game to its end, so this was not seen.")
FOREIGN_LABELS = "But its labels are not in English, and may have been misread."
GUESSED = "The grader had to guess an answer that led here."
BE_PLAIN = "Plain questions, and a label on each number, would help the grader to follow it."

_ERROR = re.compile(r"\S*(Error|Exception)\b|terminate ")
_LONGEST_QUOTATION = 80


def runs(weight: float, judge: Judge) -> Criterion:
    rule = "It builds, takes every legal move, and never crashes, hangs or passes a limit."
    return Criterion(weight, "It runs", rule, judge)


def game_end(weight: float, judge: Judge) -> Criterion:
    rule = "A game ends neither early nor late."
    return Criterion(weight, "The end of a game", rule, judge, depends_on=("runs",))


def outcome(weight: float, rule: str, judge: Judge) -> Criterion:
    return Criterion(weight, "The result", rule, judge, depends_on=("runs", "game_end"))


def bad_input(judge: Judge) -> Criterion:
    rule = "A value just out of range is refused, and play goes on."
    return Criterion(0, "Bad input", rule, judge, depends_on=("runs",))


def breakdown(exchanges: Sequence[Exchange], when: str, *, guessed: bool = False) -> Breach:
    """Return the fault of a program whose last exchange is a crash, a hang or a passed limit."""
    last = exchanges[-1]
    if last.answer is not None and last.answer != END_OF_INPUT:
        when += f', after the answer "{last.answer}"' if last.answer else ", after Enter"
    repeated = (line for at, line in enumerate(last.lines) if line in last.lines[:at])
    errors = (line for line in reversed(last.report) if _ERROR.match(line))
    return Breach(
        f"{re.sub('^It ', 'Your program ', last.output.cause)} That was {when}.",
        None,
        exchanges,
        doubt=GUESSED if guessed else last.output.doubt,
        line=next(repeated if last.output.stop == "over_limit" else errors, None),
    )


def not_understood(statement: str, exchanges: Sequence[Exchange]) -> Question:
    return Question(statement, "Play it yourself, and mark it.", exchanges, BE_PLAIN)


class DueResult(NamedTuple):
    """What a program announced, beside what was due."""

    announced: Announced
    fair: Collection[str]
    situation: str
    """What had happened, as the start of a sentence."""
    should_say: str
    exchanges: Sequence[Exchange]
    rests_on: Sequence[Fact[Any]] = ()
    doubt: str = ""


def judge_results(
    results: Iterable[DueResult], phrases: Mapping[str, str]
) -> Iterator[Observation]:
    """Yield a fault for each wrong result, and one question if any were right only by company.

    `phrases` has a noun phrase for each result, such as "a draw".
    """
    unworded: dict[str, list[DueResult]] = defaultdict(list)
    for one in results:
        said = one.announced
        if len(said.results) != 1 or said.results[0] not in one.fair:
            facts = [Fact(said.results, said.line, said.doubt), *one.rests_on]
            statement = f"{one.situation}{_mistake(said, phrases)}"
            yield Breach(statement, one.should_say, one.exchanges, facts, one.doubt)
        elif not said.is_worded:
            unworded[said.results[0]].append(one)
    if unworded:
        uses = [
            f"{quoted(Counter(str(one.announced.line) for one in cases).most_common(1)[0][0])} "
            f"for {phrases[result]}"
            for result, cases in unworded.items()
        ]
        statement = f"Your program prints {joined(uses)}. The grader does not know those words."
        example = next(iter(unworded.values()))[0]
        yield Question(statement, "Do they say so?", example.exchanges)


def _mistake(said: Announced, phrases: Mapping[str, str]) -> str:
    if not said.results:
        unread = ". The grader did not find that in what your program printed."
        return unread if said.doubt else ", but your program did not say so."
    named = joined(phrases[one] for one in said.results)
    if said.is_worded:
        return f", but your program announced {named}."
    return (
        f", but your program printed {quoted(said.line or '')}, which elsewhere goes with {named}."
    )


def never_reached(unseen: Sequence[str]) -> Iterator[Question]:
    """Yield a question about the situations that the program could reach, and did not."""
    if unseen:
        situations = joined(f'"{one.rstrip(".")}"' for one in unseen)
        statement = f"No fault was seen in your program, but no game came to {situations}."
        yield Question(statement, "Does its source get that right?")


def misleading(offers: Iterable[tuple[str, Exchange]]) -> Iterator[Question]:
    return (Question(statement, "Accept it?", [example]) for statement, example in offers)


def quoted(line: str) -> str:
    text = " ".join(line.split())
    return f'"{text[:_LONGEST_QUOTATION]}{"…" if len(text) > _LONGEST_QUOTATION else ""}"'


def joined(phrases: Iterable[str]) -> str:
    """Return a list in words, as "a, b and c"."""
    *others, last = phrases
    return f"{', '.join(others)} and {last}" if others else last


def listed(numbers: Iterable[float]) -> str:
    return ", ".join(map(str, numbers))
