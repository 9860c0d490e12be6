"""What was typed and printed, and short quotations of it."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from api.grader.dialogue.program import END_OF_INPUT, Output
from api.grader.judgement import Line

QUOTED_BEFORE = 14
QUOTED_AFTER = 3
MOST_LINES = 2_000
"""Of one output. More come only from a program that is stuck in a loop."""
MOST_LINES_OF_A_FLOOD = 100
MOST_LINES_OF_A_GAME = 200

# Reading costs the square of a line's length, so one of over 1,000 characters is read in pieces.
_PIECE = re.compile(r".{1,1000}$|.{1,999}[,;|]|.{1,999} |.{1,1000}", re.MULTILINE)
# Where Python, Java, C++ and Node begin their report of a crash.
_REPORT = re.compile(
    r"Traceback \(most recent call|Exception in thread \"|terminate called |"
    r"^(?:\S{1,300}\.[cm]?js|node:\S{1,100}):\d+$",
    re.MULTILINE,
)


class PrintedLine(str):
    """Each is an object of its own, so that a quotation can mark one of several that read alike."""

    __slots__ = ()


class Exchange(NamedTuple):
    """One answer and all that the program printed in reply."""

    asked: str
    """The last line printed before the answer."""
    answer: str | None
    """None for the opening, which answers nothing."""
    lines: tuple[str, ...]
    """The program's own, without the blank ones."""
    report: tuple[str, ...]
    """That of a crash. It is quoted, but never read: its words and numbers are not the game's."""
    output: Output


def exchange(asked: str, answer: str | None, output: Output) -> Exchange:
    text, report = output.text, ""
    if output.stop == "crashed" and (found := _REPORT.search(text)):
        text, report = text[: found.start()], text[found.start() :]
    most = MOST_LINES_OF_A_FLOOD if output.stop == "over_limit" else MOST_LINES
    return Exchange(asked, answer, _lines(text, most), _lines(report, most), output)


def _lines(text: str, most: int) -> tuple[str, ...]:
    lines = (piece[0].rstrip() for piece in islice(_PIECE.finditer(text), most))
    return tuple(PrintedLine(line) for line in lines if line)


def lines_of(exchanges: Iterable[Exchange]) -> list[str]:
    return [line for one in exchanges for line in one.lines]


def broke_down(exchanges: Sequence[Exchange]) -> bool:
    """Say whether they end in a crash, a hang or a passed limit."""
    return bool(exchanges) and exchanges[-1].output.stop in ("crashed", "hung", "over_limit")


def quote(exchanges: Sequence[Exchange], marked: str | None = None) -> tuple[Line, ...]:
    """Return the dialogue around a line, which is marked. By default that is the last."""
    said = [(one.asked, False) for one in exchanges[:1] if one.asked] + _said(exchanges)
    focus = next((place for place, (text, _) in enumerate(said) if text is marked), len(said) - 1)
    start = max(0, focus - QUOTED_BEFORE)
    lines = [
        Line(text=text, typed=typed, marked=place == focus)
        for place, (text, typed) in enumerate(said[start : focus + QUOTED_AFTER + 1], start)
    ]
    return (*_heading_cut_off(said[:focus], start), *lines)


def transcript(exchanges: Sequence[Exchange]) -> tuple[Line, ...]:
    """Return a dialogue from its start, for a person to read."""
    said = _said(exchanges)[:MOST_LINES_OF_A_GAME]
    return tuple(Line(text=text, typed=typed) for text, typed in said)


def _said(exchanges: Sequence[Exchange]) -> list[tuple[str, bool]]:
    """Return each line, and whether the grader typed it."""
    said = []
    for one in exchanges:
        if one.answer is not None:
            said.append(("(end of input)" if one.answer == END_OF_INPUT else one.answer, True))
        said += [(line, False) for line in (*one.lines, *one.report)]
    return said


def _heading_cut_off(said: Sequence[tuple[str, bool]], start: int) -> list[Line]:
    """Return the heading of the rows that `said` ends with, if it comes before `start`."""
    for place, (text, typed) in reversed(list(enumerate(said))):
        if typed or (any(map(str.isalpha, text)) and not any(map(str.isdigit, text))):
            return [] if typed or place >= start else [Line(text=text), Line(text="…")]
    return []
