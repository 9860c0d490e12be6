"""`parlour cases`."""

import os

from api.process.errors import CommandError
from domain import games
from domain.grading.cases import find_cases
from domain.validation.documents import read
from domain.validation.errors import BadInput


def run(game: str, rules: str) -> int:
    try:
        chosen = read(games.game(game).rules, os.fsencode(rules))
    except BadInput as error:
        raise CommandError(f"--rules: {error}") from None
    print(find_cases(games.case_finder(game), chosen).model_dump_json(indent=2))
    return 0
