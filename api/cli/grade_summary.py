"""What `parlour grade` shows in the terminal."""

import io
import sys
from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.text import Text

from api.grader.results.marked_class import MarkedClass
from api.grader.results.marks import Scorecard, rounded
from api.grader.text import one_line
from domain.words import counted

_VERDICTS = {
    "pass": Text("pass", "green"),
    "fail": Text("fail", "red"),
    "needs_look": Text("look", "yellow"),
}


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
        line = Text.assemble(f"{label} {grade.score:>6}  ", _VERDICTS[grade.verdict], _why(grade))
        for note in student.notes:
            line.append(f"  ({one_line(note).removesuffix('.')})", "dim")
        console.print(line)

    verdicts, waiting = marked.verdicts, len(marked.waiting)
    also_failed = waiting - verdicts["needs_look"]
    console.print(
        f"\n{counted(len(marked.students), 'submission')}: {verdicts['pass']} passed, "
        f"{verdicts['fail']} failed, {waiting} to look at"
        + (f", of which {also_failed} also failed." if also_failed else ".")
    )
    if waiting:
        console.print(
            f"Marks are undecided in {counted(waiting, 'submission')}. "
            f"Fill in {marked.folder.overrides}, and run this again."
        )
    console.print(f"Report: {marked.folder.path / 'index.html'}")
    for file in marked.returns:
        console.print(f"To upload: {file.path}, with {file.holds}")


def _why(grade: Scorecard) -> str:
    """Return the end of a submission's line: what failed, what is undecided, and any adjustment."""
    parts = [", ".join(mark.name for mark in grade.failed)] if grade.failed else []
    if grade.waiting:
        names = ", ".join(mark.name for mark in grade.waiting)
        is_all = len(grade.waiting) == sum(mark.counts for mark in grade.marks)
        parts.append(f"{grade.undecided} undecided: {'every criterion' if is_all else names}")
    if grade.adjustments:
        parts.append(f"adjusted by {rounded(sum(each.marks for each in grade.adjustments)):+}")
    return f"  {'; '.join(parts)}" if parts else ""
