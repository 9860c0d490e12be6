"""`parlour check`."""

import json
import sys

from api import json_input
from api.cli import reports
from api.errors import CommandError, Refusal
from domain.game import AnyGame
from domain.games import GAMES
from domain.grading.check import MAX_FINDINGS, check
from domain.grading.transcript import Transcript, transcript_model


def run(game: str, file: str, format: str, max_score: float) -> int:
    transcript = _read(GAMES[game], file)
    # The grouped reports see every finding, so that a common bug cannot crowd out a rare one.
    report = check(GAMES[game], transcript, MAX_FINDINGS if format == "json" else sys.maxsize)
    if format == "json":
        print(report.model_dump_json(indent=2))
    elif format == "gradescope":
        print(json.dumps(reports.gradescope(GAMES[game], report, max_score), indent=2))
    else:
        print(reports.text(report))
    return 0 if report.verdict == "pass" else 1


def _read(game: AnyGame, file: str) -> Transcript:
    name = "standard input" if file == "-" else file
    try:
        with open(0 if file == "-" else file, "rb") as stream:  # noqa: PTH123
            raw = stream.read()
        if not raw.strip():
            raise CommandError(f"{name}: It is empty.")
        return json_input.validate(transcript_model(game), json_input.parse(raw))
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}.") from None
    except Refusal as error:
        raise CommandError(f"{name}: {error}") from None
