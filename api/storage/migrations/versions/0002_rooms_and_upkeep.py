"""Rooms, positions stored alone, sessions that wait to be cleared, and a count of checkpoints.

`games.state` may now hold a position alone. Format 0001 kept a whole reply there, of which the
position's fields are a part. Such rows are read as they are, so no game is rewritten.
"""

import secrets

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text, text

revision = "0002"
down_revision = "0001"

# Ids and timestamps compare byte by byte, whatever the database's locale.
Code = Text().with_variant(Text(collation="C"), "postgresql")


def upgrade() -> None:
    _add_rooms()
    _add_deleted_sessions()
    if op.get_bind().dialect.name == "sqlite":
        _add_wal_checkpoints()


def _add_rooms() -> None:
    """A school may already keep its own `rooms` beside Parlour's tables, so these have a prefix."""
    op.create_table(
        "parlour_rooms",
        Column("id", Code, primary_key=True),
        Column("game", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("code", Code),
        Column("creator_digest", Text, nullable=False),
        Column("joiner_digest", Text),
        Column("created_at", Code, nullable=False),
        Column("updated_at", Code, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "parlour_room_changes",
        Column(
            "room_id", Code, ForeignKey("parlour_rooms.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("game_number", Integer, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("round", Text),
        Column("finished_game", Text),
        sqlite_with_rowid=False,
    )
    # Both databases add such a column without touching a row. Alembic's own way to add a foreign
    # key on SQLite is to copy the table.
    collation = 'COLLATE "C"' if op.get_bind().dialect.name == "postgresql" else ""
    op.execute(
        f"ALTER TABLE receipts ADD COLUMN room_id TEXT {collation} "
        "REFERENCES parlour_rooms (id) ON DELETE CASCADE"
    )
    _index_where_set("code", "rooms_by_code", "parlour_rooms", ["code"], unique=True)
    _index_where_set(
        "finished_game", "room_games", "parlour_room_changes", ["room_id", "game_number"]
    )
    _index_where_set("room_id", "receipts_by_room", "receipts", ["room_id"])


def _index_where_set(
    column: str, name: str, table: str, columns: list[str], *, unique: bool = False
) -> None:
    is_set = text(f"{column} IS NOT NULL")
    op.create_index(
        name, table, columns, unique=unique, sqlite_where=is_set, postgresql_where=is_set
    )


def _add_deleted_sessions() -> None:
    """A session listed here is hidden, with its games, until its rows have been cleared."""
    op.create_table(
        "deleted_sessions",
        Column("session_id", Code, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    )


def _add_wal_checkpoints() -> None:
    """The counts show whether a file and its log belong together.

    `started` begins at a random number, so that no other database has the same count. `finished`
    is the number of the last checkpoint that is known to be complete, or 0 if there is none.
    """
    table = op.create_table(
        "wal_checkpoints",
        Column("started", BigInteger, nullable=False),
        Column("finished", BigInteger, nullable=False),
    )
    op.bulk_insert(table, [{"started": secrets.randbits(62), "finished": 0}])
