"""The grading folder: the marker's own files, and behind them what the next run needs to know."""

import fcntl
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from pydantic import ValidationError

from api.grader.intake.files import STATE_FOLDER, is_clutter, is_left_out
from api.grader.intake.submission import Submission
from api.grader.results.memory import Memory, StudentIndex
from api.grader.results.record import Record
from api.grader.results.source import Listing
from api.grader.text import one_line
from api.process.errors import CommandError
from domain.validation.models import Model

ModelT = TypeVar("ModelT", bound=Model)


class StoredRecord(Record):
    grader_version: str | None = None
    """The release that played it. Release 1.1.0 did not say."""


class SavedMeanwhile(Exception):
    """Someone else saved a file between its being read and its being written."""


@cache
def grader_version() -> str:
    return version("parlour")


class GradingFolder:
    """The folder that `--output` names: the one record of one assignment.

    Its state folder holds `memory.json`, `journal.json`, and these, by a submission's fingerprint:

        records/    what playing it showed
        earlier/    another release's record of it
        sources/    its highlighted source
        programs/   its files, unpacked
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.overrides = path / "overrides.csv"
        self.corrected = path / "corrected"
        self.scheme = path / "scheme.toml"
        """Where the desk saves its form."""
        self.edited = path / "edited"
        """Takes a file of Parlour's that someone has changed, before it is written anew."""
        self.state = path / STATE_FOLDER
        self.memory = self.state / "memory.json"
        self.journal = self.state / "journal.json"

    def holds_other_work(self) -> bool:
        """Whether no run has written here, and it has more in it than the marker's decisions."""
        return not self.state.exists() and any(
            entry not in (self.overrides, self.corrected) and not is_left_out(entry)
            for entry in self.path.glob("*")
        )

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Make the folder if need be, and lock it against other processes."""
        made = [folder for folder in (self.state, *self.state.parents) if not folder.exists()]
        self.state.mkdir(parents=True, exist_ok=True)
        with (self.state / "lock").open("w") as lock:
            try:
                fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise CommandError(f"Another run is writing to {self.path}.") from None
            for left_by_a_killed_run in self.state.glob("tmp*"):
                shutil.rmtree(left_by_a_killed_run, ignore_errors=True)
            try:
                yield
            finally:
                # A first run that was refused leaves nothing.
                if made and not self.memory.exists():
                    with suppress(OSError):
                        (self.state / "lock").unlink()
                        for folder in made:
                            folder.rmdir()

    def recall(self) -> Memory | None:
        """Return what the last run stored with `remember`."""
        try:
            memory = Memory.model_validate(json.loads(self.memory.read_bytes()))
        except FileNotFoundError:
            return None
        except ValueError:
            raise CommandError(
                f"{self.memory} is damaged. Restore it, or delete it and give your options again. "
                "Every decision then counts for the work that is there now."
            ) from None
        here = self.path.resolve()
        return _with_paths(memory, lambda path: Path(os.path.normpath(here / path)))

    def remember(self, memory: Memory) -> None:
        """Store it with paths that still hold when a course's whole folder is moved."""
        here = self.path.resolve()
        moved = _with_paths(memory, lambda path: Path(os.path.relpath(path, here)))
        # Only `json` can write a path that is not Unicode.
        text = json.dumps(moved.model_dump(), default=_as_json)
        save(self.memory, text.encode())

    def check_decisions_are_there(self) -> None:
        """Refuse what a failed save or an absent drive leaves, which would read as no decisions."""
        for path in (self.overrides, self.corrected):
            if path.is_symlink() and not path.exists():
                raise CommandError(f"{path} is a link to {path.readlink()}, which is not there.")
        if self.memory.exists() and self.overrides.exists() and not self.overrides.stat().st_size:
            raise CommandError(f"{self.overrides} is empty. Save it again, or delete it.")

    def copies(self, students: StudentIndex) -> dict[str, Path]:
        """Return each corrected copy by its student's id. An empty folder is none."""
        copies: dict[str, Path] = {}
        for path in sorted(self.corrected.glob("*")):
            copy = Submission.at(path)
            if is_clutter(path.name) or not any(copy.files()):
                continue
            if not (student := students.find(path.name) or students.find(copy.id)):
                raise CommandError(
                    f"{one_line(str(path))} is not named by an id. Rename or move it."
                )
            if student.id in copies:
                raise CommandError(f"{self.corrected} holds two copies for {student.id}. Keep one.")
            copies[student.id] = path
        return copies

    def warnings(self) -> Iterator[str]:
        files = sorted(file for file in self.edited.rglob("*") if file.is_file())
        if names := "; ".join(str(file.relative_to(self.edited)) for file in files):
            yield (
                f"Files that you had changed were moved to {self.edited}, and are not among the "
                f"results: {names}."
            )

    def drop(self, copy: Path) -> None:
        """Move a corrected copy to where it is kept, and no longer played."""
        shutil.move(copy, free_place(self.path / "dropped" / copy.name))

    def record(self, fingerprint: str) -> StoredRecord | None:
        return _stored(StoredRecord, self._file("records", fingerprint))

    def keep(self, fingerprint: str, record: Record) -> None:
        stored = StoredRecord(**dict(record), grader_version=grader_version())
        self._store("records", fingerprint, stored)

    def earlier_record(self, fingerprint: str) -> StoredRecord | None:
        """Return another release's record of the same files."""
        return _stored(StoredRecord, self._file("earlier", fingerprint))

    def keep_earlier(self, fingerprint: str, record: StoredRecord) -> None:
        self._store("earlier", fingerprint, record)

    def listing(self, fingerprint: str) -> Listing | None:
        return _stored(Listing, self._file("sources", fingerprint))

    def keep_listing(self, fingerprint: str, listing: Listing) -> None:
        self._store("sources", fingerprint, listing)

    def program(self, fingerprint: str) -> Path:
        """Return the folder in which a submission is left unpacked, to try or to correct."""
        return self.state / "programs" / fingerprint

    def forget(self, fingerprint: str) -> None:
        """Remove what this release would store of a submission."""
        for kind in ("records", "sources"):
            self._file(kind, fingerprint).unlink(missing_ok=True)
        shutil.rmtree(self.program(fingerprint), ignore_errors=True)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """Give an empty folder, and remove it afterwards. The grading folder must be claimed."""
        with TemporaryDirectory(dir=self.state) as folder:
            yield Path(folder)

    def _store(self, kind: str, fingerprint: str, model: Model) -> None:
        file = self._file(kind, fingerprint)
        file.parent.mkdir(exist_ok=True)
        draft = file.with_suffix(".draft")
        draft.write_text(model.model_dump_json(), "utf-8")
        draft.replace(file)

    def _file(self, kind: str, fingerprint: str) -> Path:
        return self.state / kind / f"{fingerprint}.json"


def contents(file: Path) -> bytes:
    """Return a file's bytes, or none if it is not there."""
    return file.read_bytes() if file.exists() else b""


def save(file: Path, new: bytes, was: bytes | None = None) -> None:
    """Put a file on disk in one step. A link stays a link, and permissions stay.

    If it no longer holds what it `was`, this raises `SavedMeanwhile` and changes nothing.
    """
    target = file.resolve()
    draft = target.with_name(f".{target.name}.draft")
    try:
        with draft.open("wb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
                with suppress(PermissionError):
                    os.chown(draft, -1, target.stat().st_gid)
            stream.write(new)
            stream.flush()
            os.fsync(stream.fileno())
        if was is not None and contents(target) != was:
            raise SavedMeanwhile
        if target.exists() and target.stat().st_nlink > 1:
            target.write_bytes(new)  # Replacing it would part it from its other names.
        else:
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(target.parent, os.O_RDONLY)
    with suppress(OSError):  # Some shared folders cannot do it.
        os.fsync(folder)
    os.close(folder)


def free_place(wanted: Path) -> Path:
    """Return this path with its folder made, or if it is taken, one with a number in its name."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    numbered = (wanted.with_stem(f"{wanted.stem} ({number})") for number in count(2))
    return next(each for each in numbered if not each.exists()) if wanted.exists() else wanted


def _with_paths(memory: Memory, moved: Callable[[Path], Path]) -> Memory:
    options = memory.options
    files = {"scheme": options.scheme, "gradebook": options.gradebook}
    options = options.model_copy(update={name: moved(at) for name, at in files.items() if at})
    download = memory.download and moved(memory.download)
    return memory.model_copy(update={"options": options, "download": download})


def _as_json(value: object) -> object:
    return sorted(value) if isinstance(value, frozenset) else str(value)


def _stored(model: type[ModelT], file: Path) -> ModelT | None:
    try:
        return model.model_validate_json(file.read_bytes())
    except (FileNotFoundError, ValidationError):  # A damaged file is as good as none.
        return None
