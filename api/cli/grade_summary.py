"""What `parlour grade` shows in the terminal."""

import io
import json
import re
import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.text import Text

from api.grader.results.marked_class import STANDINGS, MarkedClass
from api.grader.results.marks import Scorecard, rounded
from api.grader.results.memory import Options
from api.grader.text import one_line
from domain.words import counted

# The class page has every warning in full.
_MOST_WARNINGS, _LONGEST_WARNING = 12, 400


def show_progress(counts: Iterator[int], total: int) -> None:
    """Read the counts to their end, and draw a bar if standard error is a terminal."""
    console = Console(stderr=True)
    # It is redrawn from here, since a process that forks must have no thread to do it.
    with Progress(
        *("Playing", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()),
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not (console.is_terminal and total),
    ) as progress:
        bar = progress.add_task("", total=total)
        for done in counts:
            progress.update(bar, completed=done, refresh=True)


def show_results(marked: MarkedClass) -> None:
    """Print a line for each submission, the totals, and what to do next."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    console = Console(soft_wrap=True, markup=False, highlight=False, emoji=False)
    if advice := marked.rules_advice:
        console.print(f"{advice}\n", style="bold")
    width = max(cell_len(student.label) for student in marked.students)
    for student in marked.students:
        grade, label = student.grade, set_cell_size(student.label, width)
        standing = Text(STANDINGS[student.standing], "green" if grade.is_final else "yellow")
        line = Text.assemble(f"{label} {grade.score:>6}  ", standing, _why(grade))
        for note in student.notes:
            line.append(f"  ({one_line(note).removesuffix('.')})", "dim")
        console.print(line)

    counts = {words: len(marked.whose_standing_is(each)) for each, words in STANDINGS.items()}
    totals = ", ".join(f"{count} {words}" for words, count in counts.items() if count)
    totals = re.sub(r"\b(?!1 )(\d+) needs", r"\1 need", totals)
    console.print(f"\n{counted(len(marked.students), 'submission')}: {totals}.")
    if len(scores := marked.final_scores) > 1:
        middle = rounded(median(scores))
        console.print(f"Final marks run from {scores[0]} to {scores[-1]}. The median is {middle}.")
    if marked.waiting:
        console.print(
            f"To finish, run `parlour mark {shlex.quote(str(marked.folder.path))}`, or fill in "
            f"{marked.folder.overrides} and run this again."
        )
    console.print(f"Report: {marked.folder.path / 'index.html'}")
    for file in marked.returns:
        console.print(f"To upload: {marked.folder.path / file.name}, with {file.holds}")


def show_remembered(options: Options) -> None:
    """Say which of the last run's options this one used."""
    words = [
        "its scheme" if name == "stored_scheme" else f"--{name.replace('_', '-')} {_typed(value)}"
        for name, value in options.given.items()
    ]
    if words:
        print(f"parlour: From the last run: {one_line(', '.join(words))}", file=sys.stderr)


def show_warnings(warnings: Sequence[str]) -> None:
    for warning in map(one_line, warnings[:_MOST_WARNINGS]):
        if len(warning) > _LONGEST_WARNING:
            warning = f"{warning[:_LONGEST_WARNING].rsplit('; ', 1)[0]}; and more, in the report."
        print(f"parlour: warning: {warning}", file=sys.stderr)
    if (more := len(warnings) - _MOST_WARNINGS) > 0:
        print(f"parlour: warning: The report has {more:,} more.", file=sys.stderr)


def scheme_changes(last: Mapping[str, object], now: Mapping[str, object]) -> Iterator[str]:
    """Yield a warning if two runs' `scheme_entries` differ."""

    def shown(entries: Mapping[str, object], key: str) -> str:
        value = entries.get(key, 0 if key.startswith("weights.") else None)
        if isinstance(value, int | float):
            return f"{value:.12g}"
        return "not set" if value is None else f'"{value}"'

    changes = [
        f"{key} was {shown(last, key)} and is now {shown(now, key)}"
        for key in {**last, **now}
        if shown(last, key) != shown(now, key)
    ]
    if last and changes:
        yield f"The scheme differs from the last run's: {'; '.join(changes)}."


def _typed(value: object) -> str:
    """Return an option's value as one would type it here."""
    if isinstance(value, Path) and value.is_relative_to(Path.cwd()):
        value = value.relative_to(Path.cwd())
    if isinstance(value, float):
        value = rounded(value)
    return shlex.quote(json.dumps(value) if isinstance(value, dict) else str(value))


def _why(grade: Scorecard) -> str:
    """Return the end of a submission's line: what is undecided, what failed, and any adjustment."""
    parts = []
    if grade.is_held:
        parts.append("keep or drop your earlier decisions")
    elif grade.waiting:
        names = ", ".join(mark.name for mark in grade.waiting)
        is_all = len(grade.waiting) == sum(mark.counts for mark in grade.marks)
        parts.append(f"{grade.undecided} undecided: {'every criterion' if is_all else names}")
    if grade.failed:
        parts.append(f"lost marks on {', '.join(mark.name for mark in grade.failed)}")
    if grade.adjustments:
        parts.append(f"adjusted by {rounded(sum(each.marks for each in grade.adjustments)):+}")
    return f"  {'; '.join(parts)}" if parts else ""
