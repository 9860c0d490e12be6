"""The error of a command or a setting."""


class CommandError(Exception):
    """Something that whoever ran Parlour must put right. The message is one line."""
