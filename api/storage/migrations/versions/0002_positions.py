"""`games.state` may hold a position alone.

Format 0001 kept a whole reply there, of which the position's fields are a part. Such rows are read
as they are, so no game is rewritten.
"""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
