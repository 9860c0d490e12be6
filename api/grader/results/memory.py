"""What a grading folder remembers: its game, the last run's options, and whose work it has seen."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self
from unicodedata import normalize

from pydantic import Field

from api.grader.intake.submission import Origin
from api.grader.results.marks import NEW_WORK, Override
from api.grader.results.scheme import Scheme
from api.grader.results.scheme_file import SchemeFile, amended
from api.grader.text import labelled
from api.process.errors import CommandError
from domain.validation.errors import InvalidValues
from domain.validation.models import Model

_AMENDMENTS = ("rules", "weights", "max_score")


class Options(Model):
    """The options of `parlour grade` that say how an assignment is marked. None is not given."""

    scheme: Path | None = None
    rules: dict[str, Any] | None = None
    weights: dict[str, Any] | None = None
    max_score: float | None = None
    gradebook: Path | None = None
    column: str | None = None
    python: Path | None = None
    stored_scheme: dict[str, Any] | None = None
    """The entries of a scheme whose file is not known, as in a folder of release 1.2.0."""

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self if value is not None}

    @property
    def amendments(self) -> dict[str, Any]:
        """Those that replace entries of the scheme."""
        return {name: value for name, value in self.given.items() if name in _AMENDMENTS}

    def left_by(self, new: Self) -> Self:
        """Return those of these options that a run with the `new` ones goes on using."""
        forgotten = set(new.given)
        if new.scheme:
            forgotten |= {*_AMENDMENTS, "stored_scheme"}
        if new.gradebook and new.gradebook != self.gradebook:
            forgotten.add("column")
        return self.model_copy(update=dict.fromkeys(forgotten))

    def read_scheme(self, game: str, file: SchemeFile | None = None) -> Scheme:
        """Return the scheme that these come to, or raise `CommandError`.

        `file` takes the place of the one that they name.
        """
        if self.scheme:
            file = file or SchemeFile.read(self.scheme)
        elif self.stored_scheme:
            file = SchemeFile("The last run's scheme", (), self.stored_scheme)
        try:
            return amended(game, file, self.amendments)
        except InvalidValues as error:
            option = (error.faults[0].pointer or "").split("/")[1].replace("_", "-")
            raise CommandError(f"--{option}: {error}") from None


class EarlierWork(Model):
    """What the marker had decided about a student's work by the time that new work came."""

    number: int = 1
    """It rises with each hand-in, so that an old answer does not pass for a new one."""
    work: str = ""
    """The digest of the files that the decisions are about, if they are all about the same."""
    decisions: tuple[Override, ...] = ()
    has_copy: bool = False

    @property
    def question(self) -> str:
        """The `criterion` of the row in which the marker keeps or drops them."""
        return NEW_WORK if self.number == 1 else f"{NEW_WORK}_{self.number}"


class Entry(Model):
    """One student or group, and their work as the marker was last shown it."""

    id: str
    name: str
    """The gradebook's, or else the download's."""
    name_in_download: str = ""
    former_names: frozenset[str] = frozenset()
    former_ids: frozenset[str] = frozenset()
    """Rows and corrected copies may stand under these."""
    origin: Origin | None = None
    notes: tuple[str, ...] = ()
    has_left: bool = False
    """Whether the last download lacked them."""

    work: str = ""
    """The digest of the files handed in. Empty until an older folder's have been recognised."""
    fingerprint: str = ""
    """Of those files under the rules. Their record and source are stored under it."""
    copy_work: str | None = None
    """The digest of the corrected copy, if one was played."""
    played_fingerprint: str = ""
    code_digest: str | None = None
    """As in `Listing`."""
    earlier: EarlierWork | None = None
    settled: tuple[str, ...] | None = None
    """The criteria that their `rest` row had settled when the same files were played again."""

    @property
    def label(self) -> str:
        return labelled(self.name, self.id)

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


class Memory(Model):
    """All that a grading folder knows, beside the marker's own files and the stored records."""

    game: str
    is_class: bool = True
    """False after `--one`."""
    download: Path | None = None
    options: Options = Options()
    needs_options: bool = False
    """Whether it was graded with options that it does not know, as by release 1.1.0."""
    scheme: dict[str, Any] = Field(default_factory=dict)
    """The last run's, as `scheme_entries` gives it."""
    entries: tuple[Entry, ...] = ()
    warnings: tuple[str, ...] = ()
    """About the download."""
    played_at: float | None = None
    """When the last run had played everyone. None if it was stopped, or was another release's."""
    grader_version: str | None = None

    @property
    def last_scheme(self) -> dict[str, Any]:
        """The last run's scheme, with the tables that its file would have."""
        nested: dict[str, Any] = {"rules": {}, "by_hand": {}}
        for key, value in self.scheme.items():
            *tables, name = key.split(".")
            table = nested
            for each in tables:
                table = table.setdefault(each, {})
            table[name] = value
        return nested

    @property
    def rules(self) -> dict[str, Any]:
        """The rules that the marker set for the last run."""
        return dict(self.last_scheme["rules"])


def scheme_entries(scheme: Scheme) -> dict[str, Any]:
    """Return each entry of a scheme by its dotted name, for the next run to compare with."""
    entries: dict[str, Any] = {"max_score": scheme.max_score}
    entries |= {f"rules.{name}": value for name, value in scheme.given_rules.items()}
    for name, criterion in scheme.criteria.items():
        if name in scheme.by_hand:
            entries[f"by_hand.{name}.title"] = criterion.title
            entries[f"by_hand.{name}.weight"] = criterion.weight
        else:
            entries[f"weights.{name}"] = criterion.weight
    return entries


class StudentIndex:
    """Finds an entry by an id that a person typed, which may be a former one."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = {each.id: each for each in entries}
        self._loose: dict[str, list[Entry]] = defaultdict(list)
        self._former: dict[str, list[Entry]] = defaultdict(list)
        for each in self.entries.values():
            self._loose[_normalised(each.id)].append(each)
            for former in set(map(_normalised, each.former_ids)):
                self._former[former].append(each)

    def matching(self, typed: str) -> list[Entry]:
        """Return each entry that the id may mean. A present id wins over a former one."""
        if typed in self.entries:
            return [self.entries[typed]]
        key = _normalised(typed)
        return (self._loose.get(key) or self._former.get(key, [])) if typed else []

    def find(self, typed: str) -> Entry | None:
        """Return the entry that the id means, or None if that is none or several."""
        found = self.matching(typed)
        return found[0] if len(found) == 1 else None


def _normalised(student: str) -> str:
    """Undo what a spreadsheet does to an id: it drops leading zeros, and may add .0 or a quote."""
    return normalize("NFKC", student).casefold().removesuffix(".0").lstrip("'0")
