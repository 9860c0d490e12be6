"""Why a submission could not be played, in words for the marker and for the student."""

import re

WHAT_TO_SEND = "Send your source files, such as .java, .py, .c, .cpp or .js, or a zip of them."


class Unplayable(Exception):
    """A submission cannot be played. `output` is what its compiler or the program said.

    A reason that starts with "It" or "Its" is about the program, and serves the student too unless
    `feedback` is given. Any other is about this machine, and is kept from them.
    """

    def __init__(self, reason: str, output: str = "", *, feedback: str = "") -> None:
        super().__init__(reason)
        self.output = output
        self.feedback = feedback or _for_student(reason)


class Broken(Unplayable):
    """The submission is at fault, as with a compile error. It fails `runs`."""


class Unsupported(Unplayable):
    """The grader cannot tell whose fault it is, as with a program's windows. It needs review."""


class Missing(Unsupported):
    """This machine lacks something, such as a compiler, so the next run tries again."""


class DiskFull(Missing):
    """There was no room to unpack a zip."""


def _for_student(reason: str) -> str:
    if about := re.fullmatch(r"It(s?) (.*)", reason, re.DOTALL):
        owner = "Your program's" if about[1] else "Your program"
        return f"{owner} {about[2]}"
    return "Your program could not be checked, because of trouble on the grader's side."
