"""Where a game's hidden values come from. Every draw is fixed before the first move."""

from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import AfterValidator, StringConstraints

from domain.errors import ScriptExhausted
from domain.validation.models import Model
from domain.validation.values import Integer, MustBe

Draw = Callable[[int], int]
"""A function that takes n, and returns the game's next hidden value, from 1 to n."""

ChanceSource = Literal["random", "seed", "script"]

Seed = Annotated[
    Integer
    | Annotated[
        str, StringConstraints(min_length=1, max_length=128, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")
    ],
    MustBe("an integer within ±(2^53 - 1), or 1 to 128 characters with no control character"),
    AfterValidator(str),
]


class Chance(Model):
    """What players may know of a game's draws."""

    source: ChanceSource
    seed: str | None
    """Null until the game ends, and always for a script."""
    commitment: str | None
    """For a random game, the SHA-256 of its seed in hex."""


class Secret(Model):
    """All of a game's draws: a seed to derive them from, or else a script of them."""

    source: ChanceSource
    seed: str | None = None
    script: tuple[int, ...] = ()

    def value(self, index: int, faces: int) -> int:
        """Return draw number `index`, counted from 0, as a value from 1 to `faces`."""
        if self.seed is not None:
            return 1 + int(_digest(f"{self.seed}:{index}"), 16) % faces
        if index >= len(self.script):
            raise ScriptExhausted
        return self.script[index]

    def public_part(self, *, finished: bool) -> Chance:
        """Return what players may know: a commitment to the seed, and the seed at the end."""
        return Chance(
            source=self.source,
            seed=self.seed if finished else None,
            commitment=_digest(self.seed) if self.seed and self.source == "random" else None,
        )


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
