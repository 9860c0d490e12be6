"""The warnings and notes that tell a marker what has changed since the last run."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from api.grader.results.folder import OutputFolder
from api.grader.results.marked_class import rules_option
from api.grader.results.marks import Override, Scorecard
from api.grader.results.record import Record
from api.grader.results.scheme import Scheme


def scheme_entries(scheme: Scheme, rules: Mapping[str, object]) -> dict[str, object]:
    """Return each entry of a scheme by its name in the file, for the next run to compare with."""
    entries: dict[str, object] = {"max_score": scheme.max_score}
    entries |= {f"rules.{name}": value for name, value in rules.items()}
    for name, criterion in scheme.criteria.items():
        if name in scheme.by_hand:
            entries[f"by_hand.{name}.title"] = criterion.title
            entries[f"by_hand.{name}.weight"] = criterion.weight
        else:
            entries[f"weights.{name}"] = criterion.weight
    return entries


def by_hand_names(entries: Mapping[str, object]) -> set[str]:
    """Return the names of the criteria that are marked by hand, among `scheme_entries`."""
    return {key.split(".")[1] for key in entries if key.startswith("by_hand.")}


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


def outdated_override(override: Override) -> str:
    return (
        f"The override of {override.criterion or 'the feedback'} for {override.id} still applies, "
        "but the submission or the rules have changed since. Remove it, or edit its comment to "
        "confirm it."
    )


def unread_sheets(folder: OutputFolder) -> list[str]:
    """Return a warning for each copy of the overrides that was saved in a spreadsheet's format."""
    return [
        f"{file} is not read. Save it as {folder.overrides.name}."
        for file in folder.path.glob("overrides.*")
        if file.suffix in (".xlsx", ".xls", ".ods", ".numbers")
    ]


def files_in_the_way(folder: OutputFolder, draft: Path) -> list[str]:
    """Return a warning for each result whose place is taken by someone else's file."""
    return [
        f"{folder.path / file.name} is not as Parlour wrote it, so it is left alone and is not "
        "among these results. Move it, and run this again."
        for file in sorted(draft.iterdir())
        if file.is_file() and folder.is_foreign(file.name)
    ]


def other_rules(given: Mapping[str, object], other: Mapping[str, int]) -> str:
    return f"It keeps to other rules than those given: {rules_option(given, other)}."


def moved_marks(
    scheme: Scheme, earlier: Record, grade: Scorecard, overrides: Sequence[Override]
) -> Iterator[str]:
    """Yield a note if an earlier release's record of the same files gives other marks."""
    criteria = grade.record.examination.criteria | earlier.examination.criteria
    examination = earlier.examination.model_copy(update={"criteria": criteria})
    before = scheme.grade(earlier.model_copy(update={"examination": examination}), overrides)
    moved: dict[str, list[str]] = defaultdict(list)
    for old, new in zip(before.marks, grade.marks, strict=True):
        if (old.earned, old.waits) != (new.earned, new.waits):
            moved[f"from {old.status} to {new.status}"].append(new.name)
    if moved:
        changes = "; ".join(f"{', '.join(names)} went {move}" for move, names in moved.items())
        score = f"{before.score} to {before.highest}" if before.waiting else before.score
        yield f"This release played it again: {changes}. Its score would otherwise be {score}."
