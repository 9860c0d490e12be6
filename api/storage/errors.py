"""What can go wrong in a database that is not a bug. A driver lets every other error pass."""


class Conflict(Exception):
    """Another writer got there first, and nothing was written. Read again and retry."""


class Unavailable(Exception):
    """The database is down, locked or full. The message is for the operator, never the client."""

    def __init__(self, cause: object) -> None:
        super().__init__(str(cause) or type(cause).__name__)


class UnstorableText(Exception):
    """The database's encoding lacks a character that a user sent, and nothing was written."""


class CannotOpen(Exception):
    """The database cannot be used as it is set up. The message is one line."""
