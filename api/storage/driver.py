"""What the store needs from a database. Parameters are written `$name`."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

FORMAT = "0002"
"""The newest revision in `migrations/versions`."""
READ_FORMAT = "SELECT version_num FROM alembic_version, probe WHERE probe.filler IS NOT NULL"
"""Other applications use Alembic too. The `probe` table shows that the revision is Parlour's."""

SECONDS_TO_WAIT_AT_START = 10
SECONDS_TO_WAIT_FOR_A_LOCK = 2

Row = Sequence[Any]
Values = Mapping[str, object]

Change = tuple[str, ...]
"""Statements that apply together or not at all.

None may rely on seeing another's effect: PostgreSQL runs them as one statement, on one snapshot.
"""


class Driver(Protocol):
    """Each method raises `Unavailable` when the database is down, locked or full."""

    def opened(self) -> AbstractAsyncContextManager[None]:
        """Connect and migrate, or raise `CannotOpen`."""

    async def row(self, sql: str, values: Values) -> Row | None:
        """Look up one row by its key."""

    async def rows(self, sql: str, values: Values) -> Sequence[Row]:
        """Run a query that may take a while."""

    async def commit(self, change: Change, batch: Sequence[Values]) -> None:
        """Apply the change once for each set of values, durably, in one transaction."""

    async def delete(self, sql: str, values: Values) -> int:
        """Run a delete that may take a while, and count its rows."""
