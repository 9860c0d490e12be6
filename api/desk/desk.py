"""What the desk does to its folder. It keeps nothing of its own that a restart would lose."""

import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from api.desk.playing import Playing
from api.grader.grading import Grading, cores, withdraw_stale_uploads
from api.grader.marking import Marking, NotPlayed, Reading
from api.grader.results.decisions import Decisions
from api.grader.results.folder import GradingFolder, SavedMeanwhile
from api.grader.results.marked_class import MarkedClass, Student
from api.grader.results.marks import Override
from api.grader.results.memory import Memory
from api.grader.results.published import Published
from api.grader.results.scheme import Scheme
from api.process.errors import CommandError
from domain.validation.models import Model


class Busy(Exception):
    """The class is being played, or the teacher has not been told why it could not be."""


class Edit(NamedTuple):
    """One row put in the place of another, for the files that a student had then."""

    id: str
    work: str
    before: Override | None
    after: Override | None

    @classmethod
    def of(cls, student: Student, before: Override | None, after: Override | None) -> "Edit":
        return cls(student.id, student.entry.work, before, after)


class Undoable(Model):
    """What one step at the desk did, so that it can be undone."""

    name: str
    words: str
    edits: tuple[Edit, ...]


class Desk:
    """One grading folder, which the command and a spreadsheet may be writing to as well."""

    def __init__(self, path: Path, *, sandbox: bool = True) -> None:
        self.folder = GradingFolder(path)
        self.marking = Marking(self.folder)
        self.uploads = path.resolve() / self.folder.state.name / "uploads"
        """Holds a folder for each time that files were dropped in."""
        self.playing: Playing | None = None
        """The last run that the desk started."""
        self._sandbox = sandbox
        self._changes = self.folder.state / "changes"
        self._published: MarkedClass | None = None
        self._lock = RLock()  # The folder's own lock does not part the threads of one process.

    def memory(self) -> Memory | None:
        """Return what the folder remembers, if it is a class's."""
        with self._lock:
            if self.playing and (not self.playing.is_over or self.playing.problem):
                raise Busy
            memory = self.marking.memory()
        return memory if memory and (memory.is_class or not memory.grader_version) else None

    def read(self) -> Reading:
        with self._lock:
            if not self.memory():
                raise NotPlayed("No class has been graded here yet.")
            return self.marking.read()

    @contextmanager
    def changing(self) -> Iterator[Reading]:
        """Give the class as it is now, and save whatever is changed in its sheet."""
        with self._claimed():
            reading = self.read()
            with self._saving(reading.decisions):
                yield reading

    def keep_shares(self, last: Memory, before: Scheme, after: Scheme) -> None:
        """Make the marks that were given by one scheme keep their meaning in another."""
        with self._claimed():
            decisions = Decisions(self.folder, last.entries, before)
            with self._saving(decisions):
                decisions.keep_shares(after)

    def apply(self, reading: Reading, words: str, edits: Sequence[Edit]) -> str:
        """Make these edits within `changing`. Return the name by which to show or undo them."""
        for id, _, before, after in edits:
            reading.decisions.change(id, before, after)
        is_for_many = len({edit.id for edit in edits}) > 1
        name = f"{'all' if is_for_many else 'one'}-{secrets.token_hex(6)}"
        self._changes.mkdir(exist_ok=True)
        change = Undoable(name=name, words=words, edits=tuple(edits))
        (self._changes / name).write_text(change.model_dump_json(), "utf-8")
        return name

    def change(self, name: str) -> Undoable | None:
        """Return the change of this name, unless it has been undone."""
        with suppress(OSError, ValueError):
            return Undoable.model_validate_json((self._changes / Path(name).name).read_bytes())
        return None

    def last_change_for_many(self) -> Undoable | None:
        files = sorted(self._changes.glob("all-*"), key=lambda file: file.stat().st_mtime_ns)
        return self.change(files[-1].name) if files else None

    def undo(self, name: str) -> list[Edit]:
        """Take a change back wherever it still stands, and return those of its edits."""
        with self.changing() as reading:
            change = self.change(name)
            undone = [edit for edit in change.edits if _stands(edit, reading)] if change else []
            if not undone:
                raise CommandError("That has been undone or changed since. Nothing was done.")
            for id, _, before, after in undone:
                reading.decisions.change(id, after, before)
        (self._changes / Path(name).name).unlink(missing_ok=True)
        return undone

    def play(self, then: str, grading: Grading | None = None) -> None:
        """Start a run, by default as the last one was. `then` is the page to show after it."""
        with self._lock:
            memory = self.memory()
            if not grading:
                if not memory or not memory.download:
                    raise CommandError("The desk needs the download. Choose it under Start.")
                grading = Grading(game=memory.game, path=memory.download, output=self.folder.path)
            ours = {"sandbox": self._sandbox, "jobs": cores()}
            self.playing = Playing(grading.model_copy(update=ours), then)

    def drop_unused_uploads(self) -> None:
        memory = self.memory()
        used = [memory.download, memory.options.gradebook] if memory else []
        for upload in self.uploads.glob("*"):
            if not any(file and file.is_relative_to(upload) for file in used):
                shutil.rmtree(upload, ignore_errors=True)

    def publish(self) -> MarkedClass:
        """Bring the results up to date with the decisions on disk, and return them."""
        with self._claimed():
            stamp, last = self.read().marked.stamp, self._published
            if not last or last.stamp != stamp or not Published(self.folder).follow_from(stamp):
                while not (last := self.marking.publish()):
                    pass
            self._published = last
            return last

    def close(self) -> None:
        """Stop any run, and leave the results in the folder for use without the desk."""
        if self.playing:
            self.playing.stop()
            self.playing = None
        withdraw_stale_uploads(self.folder.path)
        with suppress(NotPlayed, CommandError, OSError):
            if not Published(self.folder).follow_from(self.marking.stamp()):
                self.publish()

    @contextmanager
    def _claimed(self) -> Iterator[None]:
        with self._lock:
            self.memory()  # A run of our own raises `Busy` here, before the folder refuses us.
            with self.folder.claimed():
                yield

    @contextmanager
    def _saving(self, decisions: Decisions) -> Iterator[None]:
        try:
            yield
            Published(self.folder).withdraw()
            decisions.save()
        except SavedMeanwhile:
            raise CommandError("The sheet was saved just now. Try again.") from None
        except OSError as error:
            raise CommandError(
                f"Nothing was saved: {error.strerror}. If a spreadsheet has "
                f"{self.folder.overrides.name} open, close it and try again."
            ) from None


def _stands(edit: Edit, reading: Reading) -> bool:
    """Whether the sheet still says what an edit made it say, of the same files."""
    entry, decided = reading.decisions.students.entries.get(edit.id), reading.decisions.of
    if not entry or entry.work != edit.work:
        return False
    rows = (*decided[edit.id].counting, *decided[edit.id].remarks)
    if edit.after:
        return edit.after in rows
    assert edit.before
    criterion = edit.before.criterion
    return edit.before.may_repeat or all(r.may_repeat or r.criterion != criterion for r in rows)
