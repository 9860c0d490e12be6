"""Hold a run's chance: the seed of its generators, its clock, and its addresses in memory.

A program keeps its own generator and its own calls. The stand-ins of each language only answer
where it would ask the system for noise or for the time.
"""

import ctypes
import os
import random
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_SECOND = 10**9
_YEAR_2024, _YEAR = 1_704_067_200 * _SECOND, 365 * 86_400 * _SECOND
_ASK, _ADDR_NO_RANDOMIZE = 0xFFFFFFFF, 0x0040000  # See personality(2).
# How Python and Java print an object that has no text of its own.
_PYTHONS_OBJECT = re.compile(r"(?<= at 0x)[0-9a-f]{6,16}(?=[>,;])")
_JAVAS_OBJECT = re.compile(r"(?<=[\w;]@)[0-9a-f]{5,8}\b(?![.@-]\w)")


class HeldChance:
    """All that one seed decides. The time is kept in `clock_file`, where the stand-ins read it."""

    def __init__(self, seed: int, clock_file: int) -> None:
        # Python's own seeding mixes well, so seeds that are near give unrelated values.
        self._stream = random.Random(seed)
        self._clock_file = clock_file
        # The padding moves the stack, since some programs take an address for their seed.
        padding = "-" * 16 * (seed * 37 % 59)
        self.for_host = f"{self._stream.getrandbits(63):019} {padding}"
        self._nanoseconds = _YEAR_2024 + self._stream.randrange(_YEAR)
        self.advance()

    def advance(self) -> None:
        """Let the time of one answer pass.

        It is over a second, for programs that seed with the second before every draw, and under
        two, for those that allow only a few seconds for an answer.
        """
        self._nanoseconds += self._stream.randrange(_SECOND, 2 * _SECOND)
        os.pwrite(self._clock_file, b"%019d" % self._nanoseconds, 0)


def with_steady_identities(text: str) -> str:
    """Give every object that was printed bare one number. Its own depends on the runs before."""
    text = _PYTHONS_OBJECT.sub("7f3c5e8ad1b0", text) if " at 0x" in text else text
    return _JAVAS_OBJECT.sub("7ad041f3", text) if "@" in text else text


@contextmanager
def fixed_addresses() -> Iterator[None]:
    """Have what this thread starts meanwhile laid out alike in memory each time, if Linux lets."""
    if sys.platform != "linux":
        yield
        return
    personality = ctypes.CDLL(None).personality
    usual = personality(_ASK)
    personality(usual | _ADDR_NO_RANDOMIZE)
    try:
        yield
    finally:
        personality(usual)
