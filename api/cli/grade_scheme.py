"""The rules and the scheme of `parlour grade`, from `--scheme` and the options that amend it."""

import os
from pathlib import Path
from typing import Any

from api.grader.results.scheme import Scheme
from api.grader.results.scheme_file import SchemeFile, amended
from api.process.errors import CommandError
from domain.validation import documents
from domain.validation.errors import BadInput
from domain.validation.models import Input


def read_scheme(
    game: str, path: Path | None, rules: str, weights: str, max_score: float | None
) -> tuple[Input, Scheme]:
    try:
        given: dict[str, Any] = {
            "rules": documents.parse(os.fsencode(rules)),
            "weights": documents.parse(os.fsencode(weights)),
        }
        if max_score is not None:
            given["max_score"] = max_score
        scheme = amended(game, SchemeFile.read(path) if path else None, given)
    except BadInput as error:
        raise CommandError(f"--{error}") from None
    return scheme.rules, scheme
