"""What the words around a number say that it is, or whose.

Labels leak in from neighbouring text, so they break ties and never convict alone.
"""

import re
from collections.abc import Callable, Sequence

from api.grader.extract.columns import Passage, Spot
from api.grader.extract.text import BREAK, NUMBER, parse
from api.grader.extract.thresholds import FARTHEST_HEADING

Marker = Callable[[Sequence[str]], list[str]]
"""Keeps the numbers and breaks among some tokens, and turns the words that it knows into labels."""

_CELL_EDGES = [re.compile(edge) for edge in (r"[|│║┃\t]", r"[|│║┃\t]|\s\s+", r",", r"\s+")]
_COUNTER = re.compile(r"^\D*\b(?:game|round|match) ?#?\d+(?= )", re.IGNORECASE)


def label_of(passage: Passage, spot: Spot, marker: Marker) -> str | None:
    """Return a number's label, from its own line or the nearest above that has no numbers."""
    line = passage[spot.row]
    # In "Game 1 you won 3", the first number heads the line and takes no label from the rest.
    own = _labels_in_line(marker(parse(_COUNTER.sub(r"\g<0>, ", line)).english))[spot.place]
    if own is not None:
        return own
    above = reversed(passage[max(0, spot.row - FARTHEST_HEADING) : spot.row])
    heading = next((text for text in above if parse(text).tokens and not parse(text).numbers), "")
    return _label_under(heading, line, spot.place, marker)


def words_beside(passage: Passage, spot: Spot) -> set[str]:
    """Return the words that lead up to a number in its clause, or else those that follow it."""
    tokens = parse(passage[spot.row]).english
    position = [index for index, token in enumerate(tokens) if token == NUMBER][spot.place]
    before = re.split(f"[{NUMBER}{BREAK}]", " ".join(tokens[:position]).rstrip(BREAK + " "))[-1]
    after = re.split(f"[{NUMBER}{BREAK}]", " ".join(tokens[position + 1 :]))[0]
    return set(before.split() or after.split())


def _labels_in_line(marks: list[str]) -> list[str | None]:
    if legend := _legend(marks):
        return legend
    labels: list[str | None] = []
    inherited = None
    for clause in (part.split() for part in " ".join(marks).split(BREAK)):
        named = [mark for mark in clause if mark != NUMBER]
        labels += _labels_in_clause(clause) if named else [inherited] * len(clause)
        inherited = named[-1] if named else inherited
    return labels


def _legend(marks: list[str]) -> list[str | None] | None:
    """Return labels that come first and take turns, as in "won/lost: 2/1"."""
    items = [mark for mark in marks if mark != BREAK]
    count = items.count(NUMBER)
    names = items[: len(items) - count]
    if len(names) != 2 or NUMBER in names or names[0] == names[1] or count % 2:
        return None
    return [names[place % 2] for place in range(count)]


def _labels_in_clause(clause: list[str]) -> list[str | None]:
    """Return the labels that lead their numbers ("won 2"), or follow them ("2 won")."""
    if clause[0] == NUMBER and clause[-1] != NUMBER:
        return _led_by(clause[::-1])[::-1]
    labels = _led_by(clause)
    if len(labels) > 1 and labels[-1] == labels[-2] and clause[-1] != NUMBER:
        labels[-1] = clause[-1]  # As in "You 3 x 2 Computer".
    return labels


def _led_by(clause: list[str]) -> list[str | None]:
    labels: list[str | None] = []
    latest = None
    for mark in clause:
        if mark == NUMBER:
            labels.append(latest)
        else:
            latest = mark
    return labels


def _label_under(heading: str, line: str, place: int, marker: Marker) -> str | None:
    def names_in(text: str) -> list[str]:
        return [mark for mark in marker(parse(text).english) if mark not in (NUMBER, BREAK)]

    for edge in _CELL_EDGES:
        titles, cells = (
            [cell for cell in edge.split(text) if parse(cell).tokens] for text in (heading, line)
        )
        # The column that names the rows often has no title.
        is_named = len(cells) == len(titles) + 1 and parse(cells[0]).template != NUMBER
        if len(titles) > 1 and (len(cells) == len(titles) or is_named):
            titles = [""] * (len(cells) - len(titles)) + titles
            over = [
                title
                for title, cell in zip(titles, cells, strict=True)
                for _ in parse(cell).numbers
            ]
            if len(over) == len(parse(line).numbers):
                names = set(names_in(over[place]))
                return names.pop() if len(names) == 1 else None
    legend = list(dict.fromkeys(names_in(heading)))
    count = len(parse(line).numbers)
    if len(legend) == 2 and count > 1:
        # An odd number out at the start of a row counts the rounds.
        return legend[(place - count) % 2]
    return legend[0] if len(legend) == 1 else None
