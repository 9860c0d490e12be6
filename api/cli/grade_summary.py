"""What `parlour grade` shows in the terminal."""

import io
import sys
from collections import Counter
from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.text import Text

from api.cli.words import count
from api.grader.results.gradebook import Gradebook
from api.grader.results.marks import Grade
from api.grader.text import one_line

_VERDICTS = {
    "pass": Text("pass", "green"),
    "fail": Text("fail", "red"),
    "needs_look": Text("look", "yellow"),
}


def show_progress(counts: Iterator[int], total: int) -> None:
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


def show_results(book: Gradebook) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    console = Console(soft_wrap=True, markup=False, highlight=False, emoji=False)
    width = max(cell_len(_label(each.id, each.name)) for each in book.submissions)
    verdicts: Counter[str] = Counter()
    waiting = 0
    for grade in book:
        verdicts[grade.verdict] += 1
        waiting += bool(grade.waiting)
        label = set_cell_size(_label(grade.id, grade.name), width)
        line = Text.assemble(f"{label} {grade.score:>6}  ", _VERDICTS[grade.verdict], _why(grade))
        for note in grade.notes:
            line.append(f"  ({one_line(note).removesuffix('.')})", "dim")
        console.print(line)
    console.print(
        f"\n{count(len(book.submissions), 'submission')}: {verdicts['pass']} passed, "
        f"{verdicts['fail']} failed, {verdicts['needs_look']} to look at."
    )
    if waiting:
        console.print(
            f"Marks are undecided in {count(waiting, 'submission')}. "
            f"Fill in {book.folder.overrides}, and run this again."
        )
    console.print(f"Report: {book.folder.path / 'index.html'}")


def _label(student: str, name: str) -> str:
    return name if student == name else f"{name} ({student})"


def _why(grade: Grade) -> str:
    parts = [", ".join(mark.name for mark in grade.failed)] if grade.failed else []
    if grade.waiting:
        names = ", ".join(mark.name for mark in grade.waiting)
        is_all = len(grade.waiting) == sum(mark.counts for mark in grade.marks)
        parts.append(f"{grade.undecided} undecided: {'every criterion' if is_all else names}")
    return f"  {'; '.join(parts)}" if parts else ""
