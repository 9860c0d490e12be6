"""A student's program as the grader knows it: something that prints, waits and takes answers."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

Stop = Literal["waiting", "exited", "crashed", "hung", "over_limit", "idle"]
"""Why a program printed no more.

`waiting` means that it was seen reading, and `idle` that it went quiet without being seen to.
`hung` means that it was still busy when patience ran out.
"""


END_OF_INPUT = "\x04"
"""The answer that closes a program's input, as Ctrl-D does. No line end follows it."""


class OutOfTime(Exception):
    """Raised by `start` and `answer` once the job's time is up. What was seen so far stands."""


class Output(NamedTuple):
    """All that a program printed between one answer and its next stop."""

    text: str
    """Plain text with `\\n` line ends: no escape codes, and no echo of the answer."""
    stop: Stop
    choices: Sequence[str] = ()
    """When it waits in a dialog with buttons or a list, the only answers that it takes."""
    cause: str = ""
    """For a crash, a hang or a limit, one sentence that says what happened."""
    doubt: str = ""
    """For a crash that might not happen on the student's own machine, one sentence on why."""


class Run(Protocol):
    """One start of a program."""

    opening: Output

    def answer(self, line: str) -> Output:
        """Type a line, which may be empty, and wait for the program to stop again."""


class Program(Protocol):
    def start(self, seed: int) -> AbstractContextManager[Run]:
        """Start it afresh. Leaving the context ends the run, whatever it is doing.

        The seed holds its chance and its clock, so the same answers should get the same output.
        """
