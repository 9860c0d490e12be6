"""The results in a grading folder. They are put in place together, and taken away together."""

import hashlib
import shutil
import stat
from collections.abc import Callable, Iterable
from pathlib import Path

from pydantic import Field, ValidationError

from api.grader.results import older_folders
from api.grader.results.folder import GradingFolder, free_place, save
from api.process.errors import CommandError
from domain.validation.models import Model

CLASS_PAGE = "index.html"
"""It is published last and withdrawn first, so whenever it is there, all the results are."""
FEEDBACK_ZIP = "feedback.zip"


class _Written(Model):
    decisions: str = ""
    """The stamp of the decisions that the files were made from."""
    digests: dict[str, str] = Field(default_factory=dict)
    """By each file's path in the folder."""
    modes: dict[str, int] = Field(default_factory=dict)
    """The permissions that each file had when it was last withdrawn."""


class Published:
    """The files that Parlour has written for the marker. The folder must be claimed."""

    def __init__(self, folder: GradingFolder) -> None:
        self._folder = folder
        self._file = folder.state / "published.json"
        try:
            self._written = _Written.model_validate_json(self._file.read_bytes())
        except (FileNotFoundError, ValidationError):
            self._written = _Written(digests=older_folders.results(folder, digest))

    def follow_from(self, decisions: str) -> bool:
        """Whether the results are in place, and were made from the decisions with this stamp."""
        path, written = self._folder.path, self._written
        return written.decisions == decisions and all(
            (path / name).is_file() and digest(path / name) == written.digests[name]
            for name in written.digests
        )

    def has(self, file: Path) -> bool:
        """Whether a file is one of the results."""
        results = ((self._folder.path / name).resolve() for name in self._written.digests)
        return file.resolve() in results

    def check_room(self, names: Iterable[str]) -> None:
        """Raise `CommandError` if someone else's file has one of these names."""
        for name in names:
            if name not in self._written.digests and (self._folder.path / name).exists():
                raise CommandError(
                    f"{self._folder.path / name} would be replaced, and Parlour did not write it. "
                    "Move it, or choose another --output."
                )

    def withdraw(self) -> None:
        """Take the results away, so that they cannot pass for later ones."""
        self._withdraw(sorted(self._written.digests, key=lambda name: name != CLASS_PAGE))

    def withdraw_uploads(self, unless_from: Callable[[], str]) -> None:
        """Take away the files to upload, unless they follow from the decisions with this stamp."""
        uploads = [name for name in self._written.digests if _is_upload(name)]
        if uploads and self._written.decisions != unless_from():
            self._withdraw(uploads)

    def publish(self, draft: Path, decisions: str) -> None:
        """Move the files of `draft` into place."""
        files = {str(file.relative_to(draft)): file for file in draft.rglob("*") if file.is_file()}
        self.withdraw()
        self.check_room(files)
        digests = {name: digest(file) for name, file in files.items()}
        self._store(decisions=decisions, digests=digests)
        for name in sorted(files, key=lambda name: name == CLASS_PAGE):
            target = self._target(name)
            target.parent.mkdir(exist_ok=True)
            if name in self._written.modes:
                files[name].chmod(self._written.modes[name])
            shutil.move(files[name], target)

    def _withdraw(self, names: list[str]) -> None:
        """Remove what is as Parlour wrote it, and move aside what is not. A link stays."""
        files = {name: self._target(name) for name in names}
        files = {name: file for name, file in files.items() if file.is_file()}
        modes = {name: stat.S_IMODE(file.stat().st_mode) for name, file in files.items()}
        if files:
            self._store(decisions="", modes=self._written.modes | modes)
        for name, file in files.items():
            if digest(file) == self._written.digests[name]:
                file.unlink()
            else:
                shutil.move(file, free_place(self._folder.edited / name))
        if gone := set(names):
            self._store(digests={n: d for n, d in self._written.digests.items() if n not in gone})

    def _target(self, name: str) -> Path:
        """Return where a result really is. Few are links, and resolving a whole class is slow."""
        file = self._folder.path / name
        return file.resolve() if file.is_symlink() else file

    def _store(self, **fields: object) -> None:
        self._written = self._written.model_copy(update=fields)
        save(self._file, self._written.model_dump_json().encode())


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _is_upload(name: str) -> bool:
    return name == FEEDBACK_ZIP or name.startswith("gradebook")
