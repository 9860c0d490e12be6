"""`parlour cases`."""

import os

from api import json_input
from api.errors import CommandError, Refusal
from domain.games import GAMES
from domain.grading.cases import find_cases


def run(game: str, rules: str) -> int:
    try:
        chosen = json_input.validate(GAMES[game].rules, json_input.parse(os.fsencode(rules)))
    except Refusal as error:
        raise CommandError(f"--rules: {error}") from None
    print(find_cases(GAMES[game], chosen).model_dump_json(indent=2))
    return 0
