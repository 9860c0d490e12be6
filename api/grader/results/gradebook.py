"""The whole class's grades."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from api.grader.intake.submission import Submission
from api.grader.results.folder import OutputFolder
from api.grader.results.marks import Grade, Scheme
from api.grader.results.overrides import Override
from api.process.errors import CommandError


@dataclass(frozen=True)
class Gradebook:
    """Each pass over it reads the records afresh, so a large class takes no more memory."""

    scheme: Scheme
    rules: Mapping[str, object]
    """Those that the marker gave."""
    submissions: Sequence[Submission]
    fingerprints: Mapping[str, str]
    overrides: Sequence[Override]
    warnings: Sequence[str]
    folder: OutputFolder

    def __iter__(self) -> Iterator[Grade]:
        for submission in self.submissions:
            fingerprint = self.fingerprints[submission.id]
            if not (record := self.folder.record(fingerprint)):
                raise CommandError(f"{self.folder.path} was changed during the run. Grade again.")
            own = {each.criterion: each for each in self.overrides if each.id == submission.id}
            program = self.folder.program(fingerprint).absolute()
            can_start = record.by_hand and program.exists()
            yield Grade(
                id=submission.id,
                name=submission.name,
                language=record.language,
                games=record.examination.games,
                marks=self.scheme.marks(record.examination, own),
                notes=(*submission.notes, *record.examination.notes),
                by_hand=f"cd {shlex.quote(str(program))} && {record.by_hand}"
                if can_start
                else None,
            )
