"""The output folder: the results, and behind them what the next run needs to know."""

import fcntl
import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from api.grader.intake.files import GRADERS_OWN, is_left_out
from api.grader.results.overrides import Override
from api.grader.results.record import Record
from api.process.errors import CommandError

# They are published in this order and withdrawn in the opposite one, so where the class page is,
# all the rest is too.
_RESULTS = ("feedback", "grades.csv", "grades.json", "index.html")


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.overrides = path / "overrides.csv"
        self._own = path / GRADERS_OWN

    def holds_other_work(self) -> bool:
        """Whether no run has written here, and it has more in it than overrides and results."""
        return not self._own.exists() and any(
            entry != self.overrides and not is_left_out(entry) for entry in self.path.glob("*")
        )

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Make it if need be, and keep other runs out of it."""
        in_the_way = [name for name in _RESULTS if (self.path / name).exists()]
        if in_the_way and not self._own.exists():
            raise CommandError(
                f"{self.path / in_the_way[0]} would be replaced, and no earlier run is known to "
                "have written it. Move it, or choose another --output."
            )
        for folder in ("records", "programs"):
            (self._own / folder).mkdir(parents=True, exist_ok=True)
        with (self._own / "lock").open("w") as lock:
            try:
                fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise CommandError(f"Another run is writing to {self.path}.") from None
            yield

    def record(self, fingerprint: str) -> Record | None:
        try:
            return Record.model_validate_json(self._record_file(fingerprint).read_bytes())
        except (FileNotFoundError, ValidationError):  # A damaged record is as good as none.
            return None

    def keep(self, fingerprint: str, record: Record) -> None:
        self.replace(self._record_file(fingerprint), record.model_dump_json().encode())

    def forget(self, fingerprint: str) -> None:
        self._record_file(fingerprint).unlink(missing_ok=True)
        shutil.rmtree(self.program(fingerprint), ignore_errors=True)

    def program(self, fingerprint: str) -> Path:
        """Where a submission that needs a look is left unpacked, for the marker to try."""
        return self._own / "programs" / fingerprint

    def outdated(
        self, overrides: Iterable[Override], fingerprints: Mapping[str, str]
    ) -> list[Override]:
        """Those that were decided on other files or rules. Editing a row renews it.

        A new row is about the submission as the last results showed it.
        """
        file = self._own / "decisions.json"
        known = json.loads(file.read_bytes()) if file.exists() else {"shown": {}, "decided": {}}
        outdated = []
        for override in overrides:
            shown = known["shown"].get(override.id, fingerprints[override.id])
            if (
                known["decided"].setdefault(json.dumps(override), shown)
                != fingerprints[override.id]
            ):
                outdated.append(override)
        known["shown"].update(fingerprints)
        self.replace(file, json.dumps(known).encode())
        return outdated

    def withdraw(self) -> None:
        """Take the last results away, so that they cannot pass for those of a run that fails."""
        for name in reversed(_RESULTS[1:]):
            (self.path / name).unlink(missing_ok=True)
        for page in self.path.glob("feedback/*.html"):
            page.unlink()

    @contextmanager
    def publishing(self) -> Iterator[Path]:
        """Give a folder to write the results in, and move them into place once all are whole."""
        draft = self._own / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        (draft / "feedback").mkdir(parents=True)
        yield draft
        (self.path / "feedback").mkdir(exist_ok=True)
        for file in (*draft.glob("feedback/*"), *(draft / name for name in _RESULTS[1:])):
            file.replace(self.path / file.relative_to(draft))

    def replace(self, file: Path, contents: bytes) -> None:
        draft = self._own / f"{file.name}.draft"
        draft.write_bytes(contents)
        draft.replace(file)

    def _record_file(self, fingerprint: str) -> Path:
        return self._own / "records" / f"{fingerprint}.json"
