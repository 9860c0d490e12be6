"""The class page, the scheme, and a page for each student. Each is one file, and needs no other."""

import base64
import hashlib
import shlex
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from api.grader.games import assignment
from api.grader.languages import LANGUAGES
from api.grader.results import source
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import REST, Mark, Scorecard, rounded
from domain import games

_LANGUAGES = {language.name: language.title for language in LANGUAGES}
_STATUSES = {
    "pass": "Pass",
    "partial": "Part marks",
    "fail": "Fail",
    "needs_look": "Needs a look",
    "skipped": "Skipped",
}


class CriterionLoss(NamedTuple):
    """What one criterion cost the whole class."""

    lost: float
    undecided: float
    name: str
    statuses: Counter[str]


class LookCommands(NamedTuple):
    """Where a submission's files are, and what a marker can type to try or to correct them."""

    files: Path | None
    play: str | None
    correct: str


def write_feedback(marked: MarkedClass, folder: Path) -> None:
    for student in marked.students:
        page = folder / "feedback" / f"{student.id}.html"
        page.write_bytes(_render("student.html", marked, **_feedback(marked, student)))


def as_plain_text(marked: MarkedClass, student: Student) -> bytes:
    return _render("student.txt", marked, **_feedback(marked, student))


def write_scheme(marked: MarkedClass, folder: Path) -> None:
    rules = games.game(marked.scheme.game).rules.model_fields
    (folder / "scheme.html").write_bytes(_render("scheme.html", marked, rules=rules))


def write_class(marked: MarkedClass, folder: Path) -> None:
    final_scores = [each.grade.score for each in marked.students if not each.grade.waiting]
    script = _templates().get_template("class.js").render()
    page = _render(
        "class.html",
        marked,
        median=median(final_scores) if final_scores else None,
        losses=_losses(marked),
        commands=lambda student: _commands(marked, student),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    (folder / "index.html").write_bytes(page)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(
        rounded=rounded,
        signed=_signed,
        by_judgement=lambda marks: _grouped(marks, lambda mark: mark.judgement),
    )
    templates.globals.update(languages=_LANGUAGES, statuses=_STATUSES)
    return templates


def _render(template: str, marked: MarkedClass, **values: Any) -> bytes:
    values |= {"marked": marked, "scheme": marked.scheme}
    page = _templates().get_template(template).render(values, game=assignment(marked.scheme.game))
    return page.encode(errors="replace")  # A path may hold bytes that are not text.


def _feedback(marked: MarkedClass, student: Student) -> dict[str, Any]:
    """Return the values for a student's page. Each card on it shows one cause of lost marks."""
    handed_in = marked.folder.listing(student.fingerprint) or source.Listing()
    corrected = marked.folder.listing(student.played_fingerprint) if student.is_corrected else None
    faults = list(filter(_has_a_card, student.grade.marks))
    faults.sort(key=lambda mark: (not mark.counts, mark.status == "skipped"))
    cards = _grouped(faults, _cause)
    return {
        "cards": cards,
        "rounding": _rounding(student.grade, cards),
        "student": student,
        "grade": student.grade,
        "faults": faults,
        "listing": handed_in,
        "changes": list(source.changes(handed_in, corrected)) if corrected else [],
    }


def _has_a_card(mark: Mark) -> bool:
    """Whether a criterion cost marks, or does not count but has a fault of its own."""
    if mark.counts:
        return mark.status in ("fail", "partial", "skipped")
    is_among_the_rest = mark.override and mark.override.criterion == REST
    return mark.status in ("fail", "partial") and not is_among_the_rest


def _rounding(grade: Scorecard, cards: Iterable[Iterable[Mark]]) -> float:
    """Return what the cards lack, once each is rounded, to add up to the marks lost."""
    lost = sum(rounded(sum(mark.lost for mark in card)) for card in cards)
    added = sum(rounded(each.marks) for each in grade.adjustments) + grade.clamped_by
    return 0 if grade.waiting else rounded(grade.score - (rounded(grade.max_score) - lost + added))


def _losses(marked: MarkedClass) -> list[CriterionLoss]:
    """Return the loss on each criterion that counts, the costliest first."""
    losses = [
        CriterionLoss(
            lost=sum(mark.lost for mark in marks),
            undecided=sum(mark.worth for mark in marks if mark.waits),
            name=marks[0].name,
            statuses=Counter(mark.status for mark in marks),
        )
        for marks in zip(*(student.grade.marks for student in marked.students), strict=True)
        if marks[0].counts
    ]
    return sorted(losses, key=lambda loss: (-loss.lost, -loss.undecided))


def _commands(marked: MarkedClass, student: Student) -> LookCommands:
    """Return the commands that the class page offers for one submission."""
    files = marked.folder.program(student.played_fingerprint).absolute()
    copy = shlex.quote(str((marked.folder.corrected / student.id).absolute()))
    if not any(files.glob("*")):
        return LookCommands(None, None, f"mkdir -p {copy}")
    place, start = shlex.quote(str(files)), student.grade.record.manual_command
    play = start and f"cd {place} && {start}"
    return LookCommands(files, play, f"mkdir -p {copy} && cp -Rn {place}/. {copy}")


def _signed(marks: float) -> str:
    return f"{rounded(marks):+}".replace("-", "\N{MINUS SIGN}")


def _cause(mark: Mark) -> object:
    """Return a key that is equal for the marks that can share one card."""
    return mark.evidence or mark.name, mark.remarks, mark.status, mark.counts


def _grouped(marks: Iterable[Mark], key: Callable[[Mark], object]) -> list[list[Mark]]:
    """Group marks by a key, in order, so that a cause that they share is shown once."""
    groups: dict[object, list[Mark]] = {}
    for mark in marks:
        groups.setdefault(key(mark), []).append(mark)
    return list(groups.values())
