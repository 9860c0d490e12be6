"""What each criterion is worth, and how a record and the marker's decisions become marks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from api.grader.games import assignment
from api.grader.judgement import Examination, Judgement
from api.grader.results.marks import (
    ADJUST,
    NEW_WORK,
    NOTE,
    REST,
    Adjustment,
    Mark,
    Override,
    SchemeCriterion,
    Scorecard,
)
from api.grader.results.record import Record
from api.grader.text import one_line
from domain import games
from domain.validation.errors import InvalidValues, fault_at
from domain.validation.models import MAX_NAME_SHOWN, Input
from domain.validation.values import MustBe

DEFAULT_MAX_SCORE = 100

# These mean something else in overrides.csv or grades.csv.
RESERVED = {REST, ADJUST, NEW_WORK, "id", "name", "score", "verdict", "late", "notes"}
_BY_HAND = Judgement(
    status="needs_look", reason="A person marks this.", feedback="A person marks this."
)


def _game_of(info: ValidationInfo) -> str:
    return str(info.context)


def _rules(entries: object, info: ValidationInfo) -> Input:
    return games.game(_game_of(info)).rules.model_validate(entries)


def _unused(name: str, info: ValidationInfo) -> str:
    if name in RESERVED or name in assignment(_game_of(info)).criteria:
        raise ValueError("is a name that is in use already")
    return name


def _known(name: str, info: ValidationInfo) -> str:
    known = [*assignment(_game_of(info)).criteria, *info.data.get("by_hand", ())]
    if name == "max_score":
        raise ValueError("goes at the top, above every [table]")
    if name not in known:
        raise ValueError(f"is not a criterion (known: {', '.join(known)})")
    return name


Marks = Annotated[
    float, Field(strict=True, ge=0, le=1_000_000), MustBe("a number from 0 to 1,000,000")
]
_NewName = Annotated[
    str,
    StringConstraints(pattern=r"^\w{1,60}$"),
    MustBe("a name of up to 60 letters, digits and underscores"),
    AfterValidator(_unused),
]
_Title = Annotated[str, StringConstraints(pattern=r"\S"), MustBe("some words in quotation marks")]
_TABLE = "must be a JSON object or a TOML table"


class HandCriterion(Input):
    """A criterion that a person marks."""

    title: _Title | None = None
    weight: Marks


class Scheme(Input):
    """How an assignment is marked: the entries of a scheme's file. Make one with `of`."""

    max_score: Marks = DEFAULT_MAX_SCORE
    rules: Annotated[Input, PlainValidator(_rules)] = Field({}, validate_default=True)
    by_hand: dict[_NewName, HandCriterion] = Field(default_factory=dict)
    weights: dict[Annotated[str, AfterValidator(_known)], Marks] = Field(default_factory=dict)
    _game: str

    @classmethod
    def of(cls, game: str, /, **entries: object) -> Self:
        """Return the scheme with these entries, as JSON or TOML gives them.

        This raises `InvalidValues`, with a pointer such as `#/weights/tally`.
        """
        try:
            return cls.model_validate(entries, context=game)
        except ValidationError as error:
            first = error.errors()[0]
            keys = (one_line(str(key))[:MAX_NAME_SHOWN] for key in first["loc"] if key != "[key]")
            message = _TABLE if first["msg"].endswith("valid dictionary") else first["msg"]
            raise InvalidValues(fault_at(tuple(keys), message)) from None

    @field_validator("weights")
    @classmethod
    def _some_criterion_counts(cls, weights: dict[str, float], info: ValidationInfo) -> object:
        criteria = {**assignment(_game_of(info)).criteria, **info.data.get("by_hand", {})}
        if not any(weights.get(name, each.weight) for name, each in criteria.items()):
            raise ValueError("must let at least one criterion count")
        return weights

    def model_post_init(self, game: Any) -> None:
        self._game = game

    @property
    def game(self) -> str:
        return self._game

    @cached_property
    def given_rules(self) -> dict[str, Any]:
        """Only the rules that the marker set, as JSON values."""
        return self.rules.model_dump(mode="json", exclude_unset=True)

    @cached_property
    def criteria(self) -> dict[str, SchemeCriterion]:
        """Those that are played and then those that are marked by hand, with their weights."""
        criteria = {
            name: SchemeCriterion(each.weight, each.title, each.rule)
            for name, each in assignment(self.game).criteria.items()
        }
        for name, added in self.by_hand.items():
            title = one_line(added.title or name.replace("_", " ").capitalize())
            criteria[name] = SchemeCriterion(added.weight, title)
        return {
            name: each._replace(weight=self.weights.get(name, each.weight))
            for name, each in criteria.items()
        }

    @cached_property
    def worth(self) -> dict[str, float]:
        """Each criterion's share of `max_score`."""
        total = sum(criterion.weight for criterion in self.criteria.values())
        return {name: self.max_score * each.weight / total for name, each in self.criteria.items()}

    def grade(
        self,
        record: Record,
        overrides: Sequence[Override] = (),
        settled: Collection[str] | None = None,
    ) -> Scorecard:
        """Mark one record, with that submission's own overrides.

        A `rest` row applies to the criteria in `settled`, or else to those that are open.
        """
        adjustments = [
            Adjustment(each.amount(self.max_score), each.comment)
            for each in overrides
            if each.criterion == ADJUST and each.status != NOTE
        ]
        comments = [
            each.comment
            for each in overrides
            if each.status == NOTE and each.criterion not in self.criteria
        ]
        decided = {each.criterion: each for each in overrides if each.status != NOTE}
        if (rest := decided.get(REST)) and settled is not None:
            decided, rest = dict.fromkeys(settled, rest) | decided, None
        marks = [
            replace(mark, override=rest) if rest and mark.is_open else mark
            for mark in self._marks(record.examination, decided, overrides)
        ]
        return Scorecard(record, self.max_score, marks, adjustments, comments)

    def _marks(
        self,
        examination: Examination,
        decided: Mapping[str, Override],
        overrides: Sequence[Override],
    ) -> list[Mark]:
        """Return a mark for each criterion, with the marker's decision and notes on it."""
        notes = [each for each in overrides if each.status == NOTE]
        marks = {
            name: Mark(
                name,
                criterion,
                self.worth[name],
                _BY_HAND if name in self.by_hand else examination.criteria[name],
                is_by_hand=name in self.by_hand,
                override=decided.get(name),
                comments=tuple(note.comment for note in notes if note.criterion == name),
            )
            for name, criterion in self.criteria.items()
            if name in self.by_hand or name in examination.criteria  # An older record has fewer.
        }
        return [_skip_checked(mark, marks) for mark in marks.values()]


def _skip_checked(mark: Mark, marks: Mapping[str, Mark]) -> Mark:
    """Return a skip as it is while one of its causes fails and counts, and else for review."""
    if mark.judgement.status != "skipped":
        return mark
    # A skip that names no cause, as release 1.1.0 stored them, may be owed to any failure.
    names = mark.judgement.causes or [
        name for name, other in marks.items() if other.judgement.status == "fail"
    ]
    causes = [marks[name] for name in names]
    if any(cause.status == "fail" and cause.counts for cause in causes):
        return mark
    reasons = [
        f"It was not examined, because of a failure of {cause.name} that "
        f"{'the marker has overridden' if cause.counts else 'does not count'}: "
        f"{cause.judgement.reason}"
        for cause in causes
    ]
    unseen = Judgement(
        status="needs_look",
        reason=" ".join(reasons) or mark.judgement.reason,
        feedback="Another fault hid this, so a person will decide it.",
        dialogue=causes[0].judgement.dialogue if causes else (),
    )
    return replace(mark, judgement=unseen)
