"""Why a request of `parlour play` did not succeed."""

from typing import Any


class Unreachable(Exception):
    """No usable reply came."""


class Refused(Exception):
    """The service said no, and why."""


class BadValue(Refused):
    """The service refused one field. The message says what the field must be."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.field = problem["errors"][0].get("pointer", "").removeprefix("#/")
