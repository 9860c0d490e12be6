"""Why a submission could not be played, in words for the marker and for the student."""

import re

WHAT_TO_SEND = "Send your source files, such as .java, .py, .c, .cpp or .js, or a zip of them."
MACHINE_TROUBLE = "Your program could not be checked, because of trouble on the grader's side."
_LAST_WORDS = 300


class Unplayable(Exception):
    """A submission cannot be played. `output` is what its compiler or the program said.

    A reason that starts with "It" or "Its" is about the program, and serves the student too unless
    `feedback` is given. Any other is about this machine. Without `feedback` they are told only
    that, and the end of the output goes to the marker alone, in the reason.
    """

    def __init__(self, reason: str, output: str = "", *, feedback: str = "") -> None:
        if not feedback and (about := re.fullmatch(r"It(s?) (.*)", reason, re.DOTALL)):
            feedback = ("Your program's " if about[1] else "Your program ") + about[2]
        if not feedback and output.strip():
            reason, output = f"{reason} The last words were: {output.strip()[-_LAST_WORDS:]}", ""
        super().__init__(reason)
        self.output = output
        self.feedback = feedback or MACHINE_TROUBLE


class Broken(Unplayable):
    """The submission is at fault, as with a compile error. It fails `runs`."""


class Unsupported(Unplayable):
    """The grader cannot tell whose fault it is, as with a program's windows. It needs review."""


class Missing(Unsupported):
    """This machine lacks something, such as a compiler, so the next run tries again."""


class DiskFull(Missing):
    """There was no room to unpack a zip."""
