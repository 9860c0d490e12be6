"""Positions stored alone, sessions that wait to be cleared, and a count of checkpoints.

`games.state` may now hold a position alone. Format 0001 kept a whole reply there, of which the
position's fields are a part. Such rows are read as they are, so no game is rewritten.
"""

import secrets

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Text

revision = "0002"
down_revision = "0001"

# Ids and timestamps compare byte by byte, whatever the database's locale.
Code = Text().with_variant(Text(collation="C"), "postgresql")


def upgrade() -> None:
    _add_deleted_sessions()
    if op.get_bind().dialect.name == "sqlite":
        _add_wal_checkpoints()


def _add_deleted_sessions() -> None:
    """A session listed here is hidden, with its games, until its rows have been cleared."""
    op.create_table(
        "deleted_sessions",
        Column("session_id", Code, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    )


def _add_wal_checkpoints() -> None:
    """The counts show whether a file and its log belong together.

    They start from a random number, so that no other database has the same ones.
    """
    table = op.create_table(
        "wal_checkpoints",
        Column("started", BigInteger, nullable=False),
        Column("finished", BigInteger, nullable=False),
    )
    start = secrets.randbits(62)
    op.bulk_insert(table, [{"started": start, "finished": start}])
