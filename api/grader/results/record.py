"""What playing a submission showed. It is kept, so that no mark moves by chance."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from api.grader.intake.submission import Submission
from api.grader.judgement import Examination
from domain.validation.models import Input, Model


@dataclass(frozen=True)
class Task:
    """The game and the rules that every submission is played at, and how it is run."""

    game: str
    rules: Input
    command: tuple[str, ...]
    """What starts the program, if the grader is not to find that out."""
    patience: float
    sandbox: bool
    python: Path | None = None
    """The interpreter for Python programs, if not Parlour's own."""

    @property
    def given_rules(self) -> dict[str, object]:
        """Only the rules that the marker set, as JSON values."""
        return self.rules.model_dump(mode="json", exclude_unset=True)

    def fingerprint(self, submission: Submission) -> str:
        return fingerprint(submission, self.game, self.given_rules, self.command)


def fingerprint(
    submission: Submission, game: str, rules: object, command: tuple[str, ...] = ()
) -> str:
    """Return the key of a submission's record: a hash of its files, the game and the rules."""
    # A command may name a program that is outside the submission.
    named = [Submission.at(Path(word)).digest for word in command if _is_file(word)]
    facts = [submission.id, submission.digest, game, rules, command, named]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:32]


class Record(Model):
    """The result of playing one submission, before any weights or overrides."""

    examination: Examination
    patience: float
    language: str | None = None
    language_version: str | None = None
    """What built or ran it, such as "Python 3.11.7"."""
    python: Path | None = None
    """The interpreter that the marker named, if any."""
    manual_command: str | None = None
    """The command that starts the program, in the folder of its files."""
    is_provisional: bool = False
    """Whether the machine or the grader was at fault, so that the next run should try again."""

    def still_serves(self, task: Task) -> bool:
        """Whether playing again would add nothing. Another Python, or more patience, might."""
        if self.language in ("python", None) and self.python != task.python:
            return False
        ran_well = self.examination.criteria["runs"].status == "pass"
        return not self.is_provisional and (ran_well or task.patience <= self.patience)


def _is_file(word: str) -> bool:
    try:
        return Path(word).is_file()
    except OSError:  # It is too long to be a name, as the code after `python -c` may be.
        return False
