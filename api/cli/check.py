"""`parlour check`."""

import json
import sys
from pathlib import Path

from api import json_input
from api.cli import reports
from api.errors import CommandError, Refusal
from domain.game import AnyGame
from domain.games import GAMES
from domain.grading.check import check
from domain.grading.transcript import Transcript, transcript_model


def run(game: str, file: str, format: str, max_score: float) -> int:
    rules = GAMES[game]
    transcript = _read(rules, file)
    if format == "json":
        report = check(rules, transcript)
        print(report.model_dump_json(indent=2))
    else:
        # Every finding is kept, so that a rare bug is not crowded out by a common one.
        report = check(rules, transcript, max_findings=sys.maxsize)
        if format == "text":
            print(reports.text(report))
        else:
            print(json.dumps(reports.gradescope(rules, report, max_score), indent=2))
    return 0 if report.verdict == "pass" else 1


def _read(game: AnyGame, file: str) -> Transcript:
    name = "standard input" if file == "-" else file
    try:
        raw = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        if not raw.strip():
            raise CommandError(f"{name}: It is empty.")
        return json_input.validate(transcript_model(game), json_input.parse(raw))
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}.") from None
    except Refusal as error:
        raise CommandError(f"{name}: {error}") from None
