"""Join codes, which one person reads out or writes on a board and another types."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from domain.validation.values import MustBe

ALPHABET = "ACFHKMQRWXY234679"
"""At most one of each group that looks alike (O Q 0, Z 2, G 6) or sounds alike (B C D P, M N)."""
LENGTH = 6
SECONDS_TO_LIVE = 24 * 60 * 60

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
# Phones and word processors turn a hyphen into one of Unicode's dashes.
_SPACES_AND_HYPHENS = re.compile(r"[\s\-\u2010-\u2015\u2212]")


def could_be_a_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def _tidied(typed: object) -> object:
    """Return a typed code in capitals, without spaces or hyphens."""
    if not isinstance(typed, str):
        return typed
    return _SPACES_AND_HYPHENS.sub("", typed).upper()


TypedCode = Annotated[str, MustBe("a room's code, as text"), BeforeValidator(_tidied)]
