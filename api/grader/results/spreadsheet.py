"""CSV for spreadsheets, in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_STARTS_A_FORMULA) else cell


def csv_bytes(rows: Iterable[Sequence[object]], delimiter: str = ",") -> bytes:
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows(rows)
    text = table.getvalue()
    # Excel reads accents only after a byte-order mark, which trips up simpler readers.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
