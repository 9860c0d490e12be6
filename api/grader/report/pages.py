"""The class page, the scheme, and a page for each student. Each is one file, and needs no other."""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import quote

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, select_autoescape

from api.grader.games import assignment
from api.grader.languages import LANGUAGES
from api.grader.results import source
from api.grader.results.marked_class import STANDINGS, MarkedClass, Student
from api.grader.results.marks import Mark, Scorecard, rounded
from api.grader.results.memory import Entry
from api.grader.results.published import CLASS_PAGE
from domain import games
from domain.words import counted

_LANGUAGES = {language.name: language.title for language in LANGUAGES}
_STATUSES = {
    "pass": "Pass",
    "partial": "Part marks",
    "fail": "Fail",
    "needs_look": "Needs review",
    "skipped": "Skipped",
}
_BANDS = 10


class CriterionLoss(NamedTuple):
    """What one criterion cost the whole class."""

    lost: float
    undecided: float
    name: str
    statuses: Counter[str]


class Card(NamedTuple):
    """One cause of lost marks, on a student's page."""

    marks: list[Mark]
    hidden: list[Mark]
    """The criteria that it left nothing to examine of."""

    @property
    def lost(self) -> float:
        return rounded(sum(mark.lost for mark in (*self.marks, *self.hidden)))


def page_of(entry: Entry) -> str:
    """Return the path of a student's page among the results."""
    return f"feedback/{entry.id}.html"


def write_feedback(marked: MarkedClass, folder: Path) -> None:
    (folder / "feedback").mkdir()
    for student in marked.students:
        (folder / page_of(student.entry)).write_bytes(_encoded(as_page(marked, student)))


def as_page(marked: MarkedClass, student: Student) -> str:
    return _render("student.html", marked, **_feedback(marked, student))


def as_plain_text(marked: MarkedClass, student: Student) -> str:
    return _render("student.txt", marked, **_feedback(marked, student))


def write_overview(marked: MarkedClass, folder: Path) -> None:
    """Write the class page and the scheme."""

    def link(student: Student, mark: Mark | None = None) -> str:
        page = quote(page_of(student.entry))
        if mark and mark.waits and not student.grade.is_held:
            return f"{page}#source" if mark.is_by_hand else f"#review-{quote(student.id)}"
        return f"{page}#mark-{mark.name}" if mark else page

    rules = games.game(marked.scheme.game).rules.model_fields
    (folder / "scheme.html").write_bytes(_encoded(_render("scheme.html", marked, rules=rules)))
    page = _render("class.html", marked, link=link, **overview(marked))
    (folder / CLASS_PAGE).write_bytes(_encoded(page))


def overview(marked: MarkedClass) -> dict[str, Any]:
    """Return the figures that `class.html` shows."""
    scores, most = marked.final_scores, marked.scheme.max_score or 1
    bands = Counter(min(int(_BANDS * score / most), _BANDS - 1) for score in scores)
    return {
        "scores": scores,
        "median": median(scores) if scores else None,
        "bands": [bands[band] for band in range(_BANDS)],
        "losses": _losses(marked),
    }


@cache
def templates(*other_packages: str) -> Environment:
    """Return the report's templates, with those of any packages that build on them."""
    found = Environment(
        loader=ChoiceLoader([PackageLoader(each) for each in (*other_packages, __package__)]),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    found.filters.update(
        rounded=rounded,
        signed=_signed,
        by_judgement=lambda marks: _grouped(marks, lambda mark: mark.judgement),
        rounding=_rounding,
        sha256=lambda text: base64.b64encode(hashlib.sha256(text.encode()).digest()).decode(),
    )
    found.globals.update(
        languages=_LANGUAGES,
        statuses=_STATUSES,
        standings=STANDINGS,
        assignment=assignment,
        counted=counted,
    )
    return found


def _render(template: str, marked: MarkedClass, **values: Any) -> str:
    scheme = marked.scheme
    page = templates().get_template(template)
    return page.render(values, marked=marked, scheme=scheme, game=assignment(scheme.game))


def _encoded(page: str) -> bytes:
    return page.encode(errors="replace")  # A path may hold bytes that are not text.


def _feedback(marked: MarkedClass, student: Student) -> dict[str, Any]:
    """Return the values for a student's page."""
    grade, entry = student.grade, student.entry
    handed_in = marked.folder.listing(entry.fingerprint) or source.Listing()
    corrected = marked.folder.listing(entry.played_fingerprint) if student.is_corrected else None
    cards = _cards(grade)
    extras = [
        mark
        for mark in grade.marks
        if not mark.counts and mark.status in ("fail", "partial")
        if not mark.is_among_the_rest
    ]
    # What the marker said of the rest is said once: on their card, or else at the top.
    on_no_card = (
        mark.override and mark.override.comment
        for mark in grade.marks
        if mark.is_among_the_rest and mark.counts and mark.status == "pass"
    )
    adjustments = [*(each.marks for each in grade.adjustments), grade.clamped_by]
    changes = [*(-card.lost for card in cards), *adjustments]
    earned = [*(mark.earned for mark in grade.marks), *adjustments]
    return {
        "student": student,
        "grade": grade,
        "comments": [*grade.comments, *dict.fromkeys(filter(None, on_no_card))],
        "cards": cards,
        "extras": extras,
        "explained": [*extras, *(mark for card in cards for mark in card.marks)],
        "cards_rounding": _rounding([grade.max_score, *changes], grade.score),
        "rows_rounding": _rounding(earned, grade.score),
        "listing": handed_in,
        "changes": list(source.changes(handed_in, corrected)) if corrected else [],
    }


def _cards(grade: Scorecard) -> list[Card]:
    """Return a card for each cause of lost marks. What a failure hid is on that failure's card."""
    groups = _grouped(grade.failed, lambda mark: (mark.evidence, mark.remarks, mark.status))
    cards = [Card(marks, []) for marks in groups]
    for mark in grade.marks:
        if mark.counts and mark.status == "skipped":
            causes = mark.judgement.causes
            hiding = [card for card in cards if any(each.name in causes for each in card.marks)]
            (hiding or cards)[0].hidden.append(mark)
    return cards


def _rounding(figures: Iterable[float], total: float) -> float:
    """Return what the figures lack, once each is rounded, to add up to their total."""
    return rounded(rounded(total) - sum(map(rounded, figures)))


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


def _signed(marks: float) -> str:
    return f"{rounded(marks):+}".replace("-", "\N{MINUS SIGN}")


def _grouped(marks: Sequence[Mark], key: Callable[[Mark], object]) -> list[list[Mark]]:
    """Group marks by a key, in order, so that a cause that they share is shown once."""
    groups: dict[object, list[Mark]] = {}
    for mark in marks:
        groups.setdefault(key(mark), []).append(mark)
    return list(groups.values())
