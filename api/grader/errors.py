"""Why a submission could not be played."""


class Unplayable(Exception):
    """The message is a sentence. `output` is what the compiler or the program said."""

    def __init__(self, reason: str, output: str = "") -> None:
        super().__init__(reason)
        self.output = output


class Broken(Unplayable):
    """The submission is at fault, as with a compile error. It fails `runs`."""


class Unsupported(Unplayable):
    """The grader or this machine may be at fault, as with a missing compiler. It needs a look."""
