"""Small helpers for text meant for people."""

from collections.abc import Iterable, Sequence


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The first column is set to the left and the rest to the right."""
    lines = [heading, *([str(cell) for cell in row] for row in rows)]
    first, *rest = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, rest)]) for label, *cells in lines
    )
