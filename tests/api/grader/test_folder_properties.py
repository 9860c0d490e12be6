"""Any sequence of a teacher's acts, against a model that is too simple to be wrong.

After every run, even a refused or interrupted one, each file to upload agrees with the decisions on
disk or is absent, no decision is lost, and no private text is on a student's page.
"""

import random
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from unittest.mock import patch

import pytest

from api.grader.report import pages
from api.grader.results.published import Published
from tests.support.grader import BROKEN, RIGHT, WINDOWED, WRONG
from tests.support.marking import CANVAS, Teacher

IDS = ("11", "12", "13")
WORTH = {"runs": 4, "game_end": 4, "outcome": 12}
PLAYS = {
    RIGHT: WORTH,
    WRONG: WORTH | {"outcome": 0},
    BROKEN: dict.fromkeys(WORTH, 0),
    WINDOWED: dict.fromkeys(WORTH),
}
OPTIONS = (["--scheme=scheme.toml"], ["--gradebook=export.csv", "--column=target"])


@dataclass
class Said:
    """What the teacher has decided about one piece of work."""

    outcome: int | None = None
    penalty: int = 0
    copy: str | None = None


@dataclass
class Student:
    handed_in: str
    shown: str
    counting: Said = field(default_factory=Said)
    held: Said | None = None
    hand_ins: int = 0

    @property
    def mark(self):
        marks = dict(PLAYS[self.counting.copy or self.shown])
        if self.counting.outcome is not None:
            marks["outcome"] = self.counting.outcome
        if self.held or None in marks.values():
            return None
        return max(sum(marks.values()) - self.counting.penalty, 0)


class Term:
    def __init__(self, folder, seed):
        self.chance, self.teacher, self.numbers = random.Random(seed), Teacher(folder), count()
        programs = self.chance.choices(list(PLAYS), k=len(IDS))
        self.students = {id: Student(each, each) for id, each in zip(IDS, programs, strict=True)}
        self.typed, self.copies = [], []
        self.teacher.write({"scheme.toml": "max_score = 20", "export.csv": CANVAS})
        self.download()
        assert self.teacher.run(*OPTIONS[0], *OPTIONS[1]).returncode == 0

    def download(self):
        self.teacher.download(
            {f"s_{id}_9{id}_a.py": s.handed_in for id, s in self.students.items()}
        )

    def anyone(self, fits=lambda student: True):
        fitting = [each for each in self.students.items() if fits(each[1])]
        return self.chance.choice(fitting) if fitting else (None, None)

    def type(self, id, criterion, status, kind="public"):
        self.typed.append(comment := f"{kind} {next(self.numbers)}.")
        self.teacher.decide(f"{id},{criterion},{status},{comment}")

    def decide(self):
        id, student = self.anyone(lambda each: not each.held)
        if student and student.counting.outcome is None and self.chance.random() < 0.5:
            student.counting.outcome = self.chance.choice([0, 5, 12])
            self.type(id, "outcome", student.counting.outcome)
        elif student:
            student.counting.penalty += 1
            self.type(id, "adjust", -1)

    def remark(self):
        self.type(self.anyone()[0], self.chance.choice(["", "outcome", "rest"]), "", "private")

    def correct(self):
        id, student = self.anyone(lambda each: not each.held and not each.counting.copy)
        if student:
            student.counting.copy = self.chance.choice([RIGHT, WRONG])
            self.copies.append(student.counting.copy)
            self.teacher.write({f"grades/corrected/{id}/a.py": student.counting.copy})

    def hand_in(self):
        _, student = self.anyone(lambda each: not each.held)
        if student:
            student.handed_in = self.chance.choice(list(PLAYS))
            self.download()

    def answer(self):
        id, student = self.anyone(lambda each: each.held)
        if student:
            student.hand_ins += 1
            question = "new_work" if student.hand_ins == 1 else f"new_work_{student.hand_ins}"
            self.teacher.decide(
                f"{id},{question},{(word := self.chance.choice(['keep', 'drop']))},"
            )
            student.counting, student.held = student.held if word == "keep" else Said(), None
            self.grade()

    def grade(self):
        options = [word for each in OPTIONS if self.chance.random() < 0.3 for word in each]
        result = self.teacher.run(*options)
        assert result.returncode == 0, result.stderr
        self.take_in()
        assert (self.teacher.grades / "gradebook.csv").exists()
        self.check()

    def take_in(self):
        for student in self.students.values():
            if student.handed_in != student.shown and student.counting != Said():
                student.held, student.counting = student.counting, Said()
            student.shown = student.handed_in

    def save_in_mid_run(self):
        with self.once(pages, "write_overview", self.chance.choice([self.decide, self.correct])):
            self.grade()

    def interrupt(self):
        def stop():
            self.decide()
            raise KeyboardInterrupt

        if self.chance.random() < 0.5:
            with self.once(self.teacher, "meanwhile", stop), suppress(KeyboardInterrupt):
                self.teacher.run("--again")
        else:
            self.grade()
            with self.once(Published, "publish", stop), suppress(KeyboardInterrupt):
                self.teacher.run()
        self.check()

    def slip(self):
        self.teacher.decide(
            row := self.chance.choice(["11;runs;fail;", "99,runs,fail,", "11,runs,x,"])
        )
        self.teacher.refusal()
        assert not (self.teacher.grades / "gradebook.csv").exists()
        file = self.teacher.grades / "overrides.csv"
        file.write_text(file.read_text().replace(f"{row}\n", ""))

    def wrong_option(self):
        self.teacher.refusal("--max-score=3")
        self.check()

    def once(self, owner, name, act):
        acts, original = [act], getattr(owner, name)

        def and_then_act(*arguments):
            original(*arguments)
            while acts:
                acts.pop()()

        return patch.object(owner, name, and_then_act)

    def check(self):
        teacher, grades = self.teacher, self.teacher.grades
        marks = {id: each.mark for id, each in self.students.items() if each.mark is not None}
        if (grades / "gradebook.csv").exists():
            assert {row[1]: float(row[-1]) for row in teacher.rows("gradebook.csv")} == marks
        seen = [file.read_text() for file in grades.glob("feedback/*")]
        if (grades / "feedback.zip").exists():
            texts = {name.split("_")[1]: text.decode() for name, text in teacher.returned().items()}
            assert texts.keys() == marks.keys()
            assert all(f"Your mark: {marks[id]} of 20" in text for id, text in texts.items())
            seen += texts.values()
        assert not any("private" in page for page in seen)
        assert set(self.typed) <= {row[3] for row in teacher.rows()}
        copies = [*grades.glob("corrected/*/a.py"), *grades.glob("dropped/*/a.py")]
        assert sorted(file.read_text() for file in copies) == sorted(self.copies)


ACTS = [Term.decide, Term.hand_in, Term.answer] * 2 + [Term.remark, Term.correct, Term.grade]
ACTS += [Term.save_in_mid_run, Term.interrupt, Term.slip, Term.wrong_option]
MANY = pytest.mark.slow(reason="tries many more sequences")


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(n, marks=MANY) for n in range(4, 30))])
def test_no_sequence_of_acts_publishes_a_wrong_mark_or_loses_a_decision(tmp_path, seed):
    term = Term(tmp_path, seed)
    for _ in range(30):
        term.chance.choice(ACTS)(term)
    term.grade()
