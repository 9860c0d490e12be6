"""A teacher at the command line, records made without playing, and four systems' exports."""

import io
import json
import os
import sys
import zipfile
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from subprocess import CompletedProcess
from unittest.mock import patch

from api.cli import arguments, grade
from api.grader.examining import examine_submission
from api.grader.games import assignment
from api.grader.intake.submission import Origin
from api.grader.judgement import Examination, Judgement, Line
from api.grader.results.memory import Entry
from api.grader.results.record import Record
from api.process.errors import CommandError
from tests.support.grader import rows, write, zipped

HEADER = "id,criterion,status,comment\n"
MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Ann O'Neil",a@example.edu,"Submitted for grading",,20.00,Yes,\
"Friday, 2 October 2026, 9:00 AM",-,"Kept, ""as is""
on two lines"
"Participant 12","Zoë Müller",z@example.edu,"Submitted for grading",3.00,20.00,Yes,-,-,
"Participant 13","Cy Absent",c@example.edu,"No submission",,20.00,Yes,-,-,
"""
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Target sum (123),Final Score (2026)
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,20.00,(read only)
"O'Neil, Ann",11,A1,ann,CS1,4.00,,80.00
"Müller, Zoë",12,A2,zoe,CS1,5.00,3.00,100.00
"Absent, Cy",13,A3,cy,CS1,,,
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 25 Score] |1"\t\
"Target sum [Total Pts: 20 Score] |664617"
"O'Neil"\t"Ann"\t"ann"\t""\t"Needs Grading"
"Müller"\t"Zoë"\t"zoe"\t"3.00"\t"3.00"
"Absent"\t"Cy"\t"cy"\t""\t""
"""
BRIGHTSPACE = """\
OrgDefinedId,Last Name,First Name,Target sum Points Grade <Numeric MaxPoints:20 Weight:5>,\
End-of-Line Indicator
#901,O'Neil,Ann,,#
#902,Müller,Zoë,3,#
#903,Absent,Cy,,#
"""


_RECORDS = {}


class Teacher:
    """Runs `parlour grade` in this process. Each program is really played, once in a session."""

    def __init__(self, folder):
        self.folder, self.grades = folder, folder / "grades"
        self.played = []
        """The ids of the submissions that the last run played."""
        self.meanwhile = lambda: None
        """Called as each is played."""

    def run(self, *options, game="target-sum", path="class.zip"):
        self.played = []
        parsed = arguments.parse(["grade", game, path, *options])
        del parsed["command"]
        with (
            chdir(self.folder),
            redirect_stdout(io.StringIO()) as printed,
            redirect_stderr(io.StringIO()) as complaints,
            self.playing(),
        ):
            try:
                status = grade.run(**parsed)
            except CommandError as error:
                status = 2
                print(f"parlour: {error}", file=sys.stderr)
        return CompletedProcess(options, status, printed.getvalue(), complaints.getvalue())

    @contextmanager
    def playing(self):
        with (
            patch("api.grader.grading.examine_all", self._examine_all),
            patch("api.grader.grading.require_sandbox"),
            patch("api.cli.grade.exit_when_terminated"),
            patch.object(os, "fsync"),
        ):
            yield

    def grade(self, *options, **where):
        """Each submission in `grades.json`, by its id."""
        result = self.run("--format=json", *options, **where)
        assert result.returncode == 0, result.stderr
        return {each["id"]: each for each in json.loads(result.stdout)["submissions"]}

    def scores(self, *options, **where):
        """Each final mark, or else None, by id."""
        graded = self.grade(*options, **where).items()
        return {id: None if each["undecided"] else each["score"] for id, each in graded}

    def refusal(self, *options, **where):
        result = self.run(*options, **where)
        assert (result.returncode, result.stdout) == (2, "")
        return result.stderr

    def write(self, files):
        write(self.folder, files)

    def download(self, files):
        zipped(self.folder / "class.zip", files)

    def decide(self, *typed):
        """Add rows to the sheet."""
        file = self.grades / "overrides.csv"
        before = file.read_text("utf-8-sig").rstrip("\n") + "\n" if file.exists() else HEADER
        self.write({"grades/overrides.csv": (before + "\n".join(typed) + "\n").encode()})

    def rows(self, name="overrides.csv"):
        return rows(self.grades / name)[1:]

    def returned(self):
        with zipfile.ZipFile(self.grades / "feedback.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def decided(self):
        """The id, criterion, status and comment of each row that says something."""
        return [row[:4] for row in self.rows() if any(row[2:4])]

    def files(self):
        return {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}

    def _examine_all(self, submissions, task, folder, _jobs):
        for done, (fingerprint, submission) in enumerate(submissions.items(), 1):
            files = frozenset(file.read_bytes() for _, file in submission.files())
            key = files, task.game, task.rules.model_dump_json(), task.python
            if key not in _RECORDS:
                _RECORDS[key] = examine_submission(submission, replace(task, sandbox=False))
            self.meanwhile()
            folder.keep(fingerprint, _RECORDS[key])
            self.played.append(submission.id)
            yield done


def entry(id, name=None, system=None, key=None, **fields):
    origin = system and Origin(system, key)
    return Entry(id=id, name=name or id, name_in_download=name or id, origin=origin, **fields)


def judged(status, *causes):
    dialogue = () if status in ("pass", "skipped") else (Line(text=f"It printed {status}."),)
    words = {"reason": f"Seen: {status}.", "feedback": f"Told: {status}."}
    return Judgement(status=status, dialogue=dialogue, causes=causes, **words)


def record(game="target-sum", **judgements):
    """Every criterion passes but those named, each with a judgement or just a status."""
    given = dict.fromkeys(assignment(game).criteria, "pass") | judgements
    criteria = {name: judged(one) if isinstance(one, str) else one for name, one in given.items()}
    return Record(examination=Examination(criteria=criteria, games=1), patience=10)
