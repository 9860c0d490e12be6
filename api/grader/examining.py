"""Build, play and judge one submission."""

import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from api.grader import launch, limits
from api.grader.errors import Broken, Missing, Unplayable, Unsupported
from api.grader.games import assignment
from api.grader.intake.files import Allowance
from api.grader.intake.submission import Submission
from api.grader.judgement import Examination, Judgement, Line
from api.grader.languages.language import Candidate
from api.grader.results.record import Record, Task
from api.grader.running.workspace import Workspace
from api.grader.text import one_line, plain

_LINES_QUOTED, _LONGEST_LINE = 24, 300

_Records = dict[Path, Record]
"""The record of each program in a submission, by its main file."""


def examine_submission(
    submission: Submission,
    task: Task,
    keep_in: Path | None = None,
    allowance: Allowance | None = None,
) -> Record:
    """Build, play and judge a submission in a private copy, and return its record.

    Unless it passes, its files are left unpacked in `keep_in`. `allowance` takes the place of the
    usual limits on its files and zips.
    """
    try:
        with launch.private_copy(
            submission, sandbox=task.sandbox, allowance=allowance
        ) as workspace:
            try:
                record = (
                    _examine(workspace, None, task)
                    if task.command
                    else _examine_programs(workspace, task)
                )
            except Unplayable as error:
                record = unplayed(task, error)
            if not _all_pass(record):
                # A program may have caught the error of a full disk, and gone wrong in any way.
                if shutil.disk_usage(workspace.root).free < limits.FEWEST_FREE_BYTES:
                    raise Missing("This machine's temporary folder is full.")
                if keep_in:
                    shutil.copytree(workspace.source, keep_in, dirs_exist_ok=True)
            return record
    except Unplayable as error:
        return unplayed(task, error)
    except OSError as error:
        return unplayed(task, Missing(f"This machine had trouble grading it: {_cause(error)}."))


def unplayed(task: Task, error: Unplayable) -> Record:
    """Return the record of a submission that could not be played."""
    return Record(
        examination=_not_examined(task.game, error),
        patience=task.patience,
        is_provisional=isinstance(error, Missing),
    )


def _cause(error: OSError) -> str:
    """Return the system's words for an error, without any path of this machine."""
    # `shutil.copytree` has no `strerror`. It lists the errors that it met as text.
    listed = re.search(r"\[Errno (\d+)\]", str(error))
    return os.strerror(int(listed[1])) if listed else "its files could not be copied"


def _not_examined(game: str, error: Unplayable) -> Examination:
    """A broken program fails `runs` and skips the rest. Any other needs a look at everything."""
    lines = plain(error.output).strip("\n").splitlines()
    if len(lines) > _LINES_QUOTED:
        lines[_LINES_QUOTED // 2 : -_LINES_QUOTED // 2] = ["…"]
    dialogue = tuple(Line(text=one_line(line[:_LONGEST_LINE], keep_spaces=True)) for line in lines)
    reason = one_line(str(error))
    if isinstance(error, Broken):
        runs = Judgement(status="fail", reason=reason, dialogue=dialogue)
        others = Judgement(
            status="skipped",
            reason="It could not be examined, since nothing ran.",
            causes=("runs",),
        )
    else:
        runs = others = Judgement(status="needs_look", reason=reason, dialogue=dialogue)
    criteria = dict.fromkeys(assignment(game).criteria, others) | {"runs": runs}
    return Examination(criteria=criteria, games=0)


def _examine_programs(workspace: Workspace, task: Task) -> Record:
    """Play the programs that are likely to be the game, and the others only if none of those is."""
    likely, others = launch.find_programs(workspace, task.game)
    if len(likely) > limits.PROGRAMS:
        mains = "\n".join(str(candidate.main.path) for candidate in likely)
        raise Unsupported(f"It holds {len(likely)} programs that may be the game.", mains)
    records = {each.main.path: _examine(workspace, each, task) for each in likely}
    if not any(record.examination.games for record in records.values()):
        for each in others[: limits.PROGRAMS - len(likely)]:
            if (record := _examine(workspace, each, task)).examination.games:
                records[each.main.path] = record
    counting = _that_count(records, {each.main.path for each in likely}, task.game)
    record = _merged(counting)
    if (count := len(likely) + len(others)) == 1:
        return record
    note = f"It holds {count} programs. The marks are for {_names(counting)}."
    examination = record.examination.model_copy(update={"notes": (note, *record.examination.notes)})
    is_provisional = any(each.is_provisional for each in counting.values())
    return record.model_copy(update={"examination": examination, "is_provisional": is_provisional})


def _examine(workspace: Workspace, candidate: Candidate | None, task: Task) -> Record:
    """Build, play and judge one program. With no candidate, the task's command starts it."""
    manual_command = None
    try:
        if candidate:
            program = launch.build(workspace, candidate, task.patience, task.python)
        else:
            program = launch.from_command(workspace, task.command, task.patience, task.python)
        manual_command = one_line(program.how.manual_command, keep_spaces=True)
        examination = assignment(task.game).examine(task.rules, program)
        examination, is_provisional = _doubted(examination, program.doubt), program.lacked_something
    except Unplayable as error:
        examination, is_provisional = _not_examined(task.game, error), isinstance(error, Missing)
    wrapper = candidate.wrapper if candidate else None
    if wrapper and (wrapper.doubts_play or examination.criteria["runs"].status == "fail"):
        examination = _doubted(examination, wrapper.doubt)
    return Record(
        examination=examination,
        patience=task.patience,
        language=candidate.language.name if candidate else None,
        language_version=(workspace.runtimes[-1].version or None) if workspace.runtimes else None,
        python=task.python,
        manual_command=manual_command,
        is_provisional=is_provisional,
    )


def _doubted(examination: Examination, doubt: str) -> Examination:
    """If there is a doubt, turn each failure and skip into a look that states it."""
    looks = {
        name: Judgement(
            status="needs_look", reason=one_line(f"{each.reason} {doubt}"), dialogue=each.dialogue
        )
        for name, each in examination.criteria.items()
        if doubt and each.status in ("fail", "skipped")
    }
    return examination.model_copy(update={"criteria": examination.criteria | looks})


def _that_count(records: _Records, likely: set[Path], game: str) -> _Records:
    """Return the records that the marks come from: usually, of the programs that play the game.

    If one of those fails, it may be a draft or another exercise. Then the programs that could not
    be played count too, where the real one may be among them.
    """
    playing = {main: each for main, each in records.items() if each.examination.games}
    weighted = [name for name, criterion in assignment(game).criteria.items() if criterion.weight]
    statuses = {
        each.examination.criteria[name].status for each in playing.values() for name in weighted
    }
    if playing and "fail" not in statuses:
        return playing
    if likely.isdisjoint(playing):
        return records
    return playing | {main: each for main, each in records.items() if each.is_provisional}


def _merged(records: _Records) -> Record:
    """Merge several programs' records. A criterion on which they differ needs a look."""
    first = next(iter(records.values()))
    criteria = {}
    for name, judgement in first.examination.criteria.items():
        each = {main: record.examination.criteria[name] for main, record in records.items()}
        if all(other.status == judgement.status for other in each.values()):
            criteria[name] = judgement
            continue
        views = " ".join(f"{one_line(str(main))}: {other.reason}" for main, other in each.items())
        criteria[name] = Judgement(
            status="needs_look",
            reason=f"Its programs differ, so choose the one that counts. {views}",
            dialogue=next(other for other in each.values() if other.status != "pass").dialogue,
        )
    examination = first.examination.model_copy(update={"criteria": criteria})
    return first.model_copy(update={"examination": examination})


def _all_pass(record: Record) -> bool:
    return all(each.status == "pass" for each in record.examination.criteria.values())


def _names(mains: Iterable[Path]) -> str:
    return one_line(" and ".join(map(str, mains)))
