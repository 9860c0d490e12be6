"""Sessions, games, their moves, and the receipts of idempotency keys."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text, UniqueConstraint, text

revision = "0001"
down_revision = None

# Ids and timestamps compare byte by byte, whatever the database's locale.
Code = Text().with_variant(Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "sessions",
        Column("id", Code, primary_key=True),
        Column("games_added", Integer, nullable=False),
        Column("created_at", Code, nullable=False),
        Column("updated_at", Code, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", Code, primary_key=True),
        Column("game", Text, nullable=False),
        Column("session_id", Code, ForeignKey("sessions.id", ondelete="CASCADE")),
        Column("number", Integer),
        Column("version", Integer, nullable=False),
        Column("draws_made", Integer, nullable=False),
        Column("outcome", Text),
        Column("created_at", Code, nullable=False),
        Column("updated_at", Code, nullable=False),
        Column("state", Text, nullable=False),
        Column("secret", Text, nullable=False),
        UniqueConstraint("session_id", "number", name="games_in_session"),
    )
    op.create_table(
        "moves",
        Column("game_id", Code, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("round", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "receipts",
        Column("digest", Code, primary_key=True),
        Column("request", Text, nullable=False),
        Column("game_id", Code, ForeignKey("games.id", ondelete="CASCADE")),
        Column("session_id", Code, ForeignKey("sessions.id", ondelete="CASCADE")),
        Column("created_at", Code, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_index("receipts_by_age", "receipts", ["created_at"])
    op.create_index("receipts_by_game", "receipts", ["game_id"])
    of_a_session = text("session_id IS NOT NULL")
    op.create_index(
        "receipts_by_session",
        "receipts",
        ["session_id"],
        sqlite_where=of_a_session,
        postgresql_where=of_a_session,
    )
    probe = op.create_table(
        "probe",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("filler", Text, nullable=False),
    )
    op.bulk_insert(probe, [{"id": 1, "filler": ""}])
