"""What one student handed in."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from api.grader.intake import files
from api.grader.intake.files import Allowance


@dataclass(frozen=True)
class Origin:
    """How a course system knows a submission."""

    system: Literal["canvas", "moodle", "blackboard", "brightspace", "gradescope"]
    key: str | None
    """What its gradebook knows the student by. None for a group, or where no key is given."""
    is_late: bool = False
    handed_in_at: str | None = None
    """The date and time, as the download writes them."""
    return_as: str | None = None
    """The name of its file in a zip of feedback for Moodle or Canvas, if that can take one."""


@dataclass(frozen=True)
class Submission:
    """One student's files, or one group's, and what the download says of them."""

    id: str
    name: str
    parts: Mapping[Path, Path]
    """Each file or folder on disk, by its place within the submission."""
    notes: tuple[str, ...] = ()
    """What the course system's download says of it, such as that it was late."""
    origin: Origin | None = None
    former_ids: tuple[str, ...] = ()
    """The ids that an older release may have given it, under which overrides may stand."""
    former_places: Mapping[Path, Path] = field(default_factory=dict)
    """Where release 1.1.0 placed each file. The digest uses these, so that it does not change."""
    as_before: "Submission | None" = None
    """The same files, under the names that a release before 1.3.0 gave them, if those differ."""
    receipts: tuple[Path, ...] = ()
    """The entries in which the course system describes it."""
    superseded: tuple[Path, ...] = ()
    """The entries of its earlier attempts."""

    @classmethod
    def at(cls, path: Path) -> "Submission":
        """Return the submission that a folder, a zip or a source file is, named after it."""
        name = Path(os.path.abspath(path)).name  # noqa: PTH100
        if path.is_dir():
            return cls(name, name, {Path(): path})
        stem = path.stem.removesuffix(".tar")
        return cls(stem, stem, {Path(name): path})

    @property
    def entries(self) -> tuple[Path, ...]:
        """All that belongs to it in the class's folder."""
        return (*self.parts.values(), *self.receipts, *self.superseded)

    def files(self) -> Iterator[tuple[Path, Path]]:
        """Yield each file's place within the submission, and its path on disk."""
        for place, part in self.parts.items():
            for file in files.files_in(part):
                yield place / file.relative_to(part), file

    @cached_property
    def digest(self) -> str:
        """A hash of its files, which is the same when they are moved or downloaded again."""
        return self._hash(lambda place, file: os.fsencode(self.former_places.get(file, place)))

    @cached_property
    def work(self) -> str:
        """A hash that tells new work from old, however names that are not ASCII are decoded."""
        return self._hash(
            lambda place, _: os.fsencode(place) if str(place).isascii() else b"", in_any_order=True
        )

    @cached_property
    def _contents(self) -> list[tuple[Path, Path, bytes]] | None:
        try:
            return [(place, file, _sha256(file)) for place, file in self.files()]
        except OSError:
            return None  # Playing it will meet the same error, and report it.

    def _hash(self, name: Callable[[Path, Path], bytes], in_any_order: bool = False) -> str:
        if self._contents is None:
            return "unreadable"
        parts = [name(place, file) + b"\0" + contents for place, file, contents in self._contents]
        return hashlib.sha256(b"".join(sorted(parts) if in_any_order else parts)).hexdigest()

    def copy_to(self, folder: Path, allowance: Allowance | None = None) -> None:
        """Copy its files into `folder` and unpack its zips, within `allowance` if one is given."""
        allowance = replace(allowance) if allowance else Allowance()
        for place, file in self.files():
            files.copy_in(file, folder / place, allowance)
        # A lone zip is the submission itself, rather than a folder within it.
        match list(folder.iterdir()):
            case [only] if only.name.endswith(files.UNZIPPED) and only.is_dir():
                only.rename(aside := folder.with_name("unzipped"))
                aside.replace(folder)
            case [only] if only.suffix.lower() == ".jar":  # BlueJ exports a project's source so.
                files.unzip(only, folder / only.stem, allowance)


def _sha256(file: Path) -> bytes:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()
