"""What the store needs from a database. Parameters are written `$name`."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from api.storage.errors import CannotOpen

FORMAT = "0002"
"""The newest revision in `migrations/versions`."""
READ_FORMAT = "SELECT version_num FROM alembic_version, probe WHERE probe.filler IS NOT NULL"
"""Other applications use Alembic too. The `probe` table shows that the revision is Parlour's."""

SECONDS_TO_WAIT_AT_START = 10
SECONDS_TO_WAIT_FOR_A_LOCK = 2

Row = Sequence[Any]
Values = Mapping[str, object]
Query = Callable[[str, Values], Awaitable[Sequence[Row]]]

Statements = tuple[str, ...]
"""Statements that apply together or not at all.

None may rely on seeing another's effect: PostgreSQL runs them as one statement, on one snapshot.
"""


class Driver(Protocol):
    """Each method raises `Unavailable` when the database is down, locked or full."""

    def opened(self) -> AbstractAsyncContextManager[None]:
        """Connect and migrate, or raise `CannotOpen`."""

    def opened_to_read(self) -> AbstractAsyncContextManager[tuple[str | None, Query]]:
        """Connect and change nothing. Give the format, if it is Parlour's, and a way to query."""

    async def row(self, sql: str, values: Values) -> Row | None:
        """Look up one row by its key. Each value is text or None."""

    async def rows(self, sql: str, values: Values) -> Sequence[Row]:
        """Run a query that may take a while."""

    async def commit(self, statements: Statements, batch: Sequence[Values]) -> None:
        """Apply the statements once for each set of values, durably, in one transaction."""

    async def delete(self, sql: str, values: Values) -> int:
        """Run a delete that may take a while, and count its rows."""


def from_a_newer_release(found: str) -> CannotOpen:
    return CannotOpen(
        f"The database has format {found!r}, from a newer release than this one, which "
        f"reads up to {FORMAT!r}. Upgrade Parlour. The database was left untouched."
    )
