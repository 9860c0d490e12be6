"""Build, play and judge one submission."""

import math
import os
import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from api.grader import launch, limits
from api.grader.dialogue.program import OutOfTime
from api.grader.errors import Broken, Missing, Unplayable, Unsupported
from api.grader.games import assignment
from api.grader.intake.files import Allowance
from api.grader.intake.submission import Submission
from api.grader.judgement import Examination, Judgement, Line
from api.grader.languages.choosing import is_version_of
from api.grader.languages.language import Candidate
from api.grader.results.record import Record, Task
from api.grader.running.workspace import Workspace
from api.grader.text import one_line, plain

_LINES_QUOTED, _LONGEST_LINE = 24, 300
_ERROR = re.compile(r"\berror: |^\w*Error\b|undefined reference|^Exception in")

_Records = dict[Path, Record]
"""The record of each program in a submission, by its main file."""


def examine_submission(
    submission: Submission,
    task: Task,
    *,
    allowance: Allowance | None = None,
    seconds: float = math.inf,
) -> Record:
    """Build, play and judge a submission in a private copy, and return its record.

    `allowance` takes the place of the usual limits on its files and zips. After `seconds`, it is
    judged on what has been seen.
    """
    try:
        with launch.private_copy(
            submission, sandbox=task.sandbox, allowance=allowance, seconds=seconds
        ) as workspace:
            try:
                record = (
                    _examine(workspace, None, task)
                    if task.command
                    else _examine_programs(workspace, task)
                )
            except Unplayable as error:
                record = unplayed(task, error)
            # A program may have caught the error of a full disk, and gone wrong in any way.
            is_full = shutil.disk_usage(workspace.root).free < limits.FEWEST_FREE_BYTES
            if is_full and not _all_pass(record):
                raise Missing("This machine's temporary folder is full.")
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
    """A broken program fails `runs` and skips the rest. Any other needs review of everything."""
    runs = others = Judgement(
        status="fail" if isinstance(error, Broken) else "needs_look",
        reason=one_line(str(error)),
        feedback=one_line(error.feedback),
        dialogue=_quoted(error),
    )
    if isinstance(error, Broken):
        others = Judgement(
            status="skipped",
            reason="It could not be examined, since nothing ran.",
            feedback="This could not be checked, since your program did not run.",
            causes=("runs",),
        )
    criteria = dict.fromkeys(assignment(game).criteria, others) | {"runs": runs}
    return Examination(criteria=criteria, games=0)


def _quoted(error: Unplayable) -> tuple[Line, ...]:
    """Return the start and the end of what was printed, with the first error in it marked."""
    lines = plain(error.output).strip("\n").splitlines()
    if len(lines) > _LINES_QUOTED:
        lines[_LINES_QUOTED // 2 : -_LINES_QUOTED // 2] = ["…"]
    lines = [one_line(line[:_LONGEST_LINE], keep_spaces=True) for line in lines]
    errors = (number for number, line in enumerate(lines) if _ERROR.search(line))
    marked = next(errors, 0 if isinstance(error, Broken) else None)
    return tuple(Line(text=line, marked=number == marked) for number, line in enumerate(lines))


def _examine_programs(workspace: Workspace, task: Task) -> Record:
    """Play the programs that are likely to be the game, and the others only if none of those is."""
    likely, others = launch.find_programs(workspace, task.game)
    if len(likely) > limits.PROGRAMS:
        raise Unsupported(
            f"It holds {len(likely)} programs that may be the game.",
            "\n".join(str(candidate.main.path) for candidate in likely),
            feedback=f"You handed in {len(likely)} programs. Send only the one that is the game.",
        )
    records = {each.main.path: _examine(workspace, each, task) for each in likely}
    if not any(record.examination.games for record in records.values()):
        for each in others[: limits.PROGRAMS - len(likely)]:
            if (record := _examine(workspace, each, task)).examination.games:
                records[each.main.path] = record
    counting = _that_count(records, likely, task.game)
    record = _merged(counting)
    if (count := len(likely) + len(others)) == 1:
        return record
    names, runs = _names(counting), record.examination.criteria["runs"]
    if len(counting) < count:
        told = f"{runs.feedback} Of the {count} programs that you handed in, this is about {names}."
        runs = runs.model_copy(update={"feedback": told.strip()})
    update = {
        "criteria": record.examination.criteria | {"runs": runs},
        "notes": (
            f"It holds {count} programs. The marks are for {names}.",
            *record.examination.notes,
        ),
    }
    examination = record.examination.model_copy(update=update)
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
    except OutOfTime:
        late = Unsupported("It used up the time for grading before anything could be judged.")
        examination, is_provisional = _not_examined(task.game, late), False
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
    """If there is a doubt, send each failure and skip for review, and state the doubt to both."""
    reviews = {
        name: Judgement(
            status="needs_look",
            reason=one_line(f"{each.reason} {doubt}"),
            feedback=one_line(f"{each.feedback} {doubt}"),
            dialogue=each.dialogue,
        )
        for name, each in examination.criteria.items()
        if doubt and each.status in ("fail", "skipped")
    }
    return examination.model_copy(update={"criteria": examination.criteria | reviews})


def _that_count(records: _Records, likely: Sequence[Candidate], game: str) -> _Records:
    """Return the records that the marks come from: those of the programs that play the game.

    Another version of one of them counts too if it is broken, as it may be the one that was meant.
    If one of them fails, it may be a draft or another exercise. Then the programs that could not
    be played count too, where the real one may be among them.
    """
    playing = {main: each for main, each in records.items() if each.examination.games}
    played = [each for each in likely if each.main.path in playing]
    weighted = [name for name, criterion in assignment(game).criteria.items() if criterion.weight]
    has_failure = any(
        each.examination.criteria[name].status == "fail"
        for each in playing.values()
        for name in weighted
    )
    if not played and (has_failure or not playing):
        return records

    def may_be_meant(program: Candidate) -> bool:
        record, words = records[program.main.path], assignment(game).source_words
        is_broken = record.is_provisional or record.examination.criteria["runs"].status == "fail"
        is_version = is_broken and any(is_version_of(program, each, words) for each in played)
        return is_version or (has_failure and record.is_provisional)

    meant = [each.main.path for each in likely if may_be_meant(each)]
    return playing | {main: records[main] for main in meant}


def _merged(records: _Records) -> Record:
    """Return the first of several programs' records, with each criterion judged on them all."""
    first = next(iter(records.values()))
    criteria = {
        name: _of_all({main: each.examination.criteria[name] for main, each in records.items()})
        for name in first.examination.criteria
    }
    examination = first.examination.model_copy(update={"criteria": criteria})
    return first.model_copy(update={"examination": examination})


def _of_all(judgements: Mapping[Path, Judgement]) -> Judgement:
    """Return one judgement for several programs. If only some pass, the marker must choose."""
    by_status = {each.status: each for each in reversed(list(judgements.values()))}
    if "pass" not in by_status or len(by_status) == 1:
        # A mark is lost only if every version loses it.
        return by_status[min(by_status, key=("pass", "needs_look", "fail", "skipped").index)]
    named = [(one_line(str(main)), each) for main, each in judgements.items()]
    reasons = " ".join(f"{main}: {each.reason}" for main, each in named)
    feedback = " ".join(f"{main}: {each.feedback}" for main, each in named)
    return Judgement(
        status="needs_look",
        reason=f"Its programs differ, so choose the one that counts. {reasons}",
        feedback=f"Your programs differ here, so your teacher chooses which counts. {feedback}",
        dialogue=next(each for each in judgements.values() if each.status != "pass").dialogue,
    )


def _all_pass(record: Record) -> bool:
    return all(each.status == "pass" for each in record.examination.criteria.values())


def _names(mains: Iterable[Path]) -> str:
    return one_line(" and ".join(map(str, mains)))
