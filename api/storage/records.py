"""What the store takes and returns. States, secrets, rounds and replies are JSON text."""

from typing import Generic, NamedTuple, TypeVar

ItemT = TypeVar("ItemT")


class StoredGame(NamedTuple):
    id: str
    game: str
    version: int
    draws_made: int
    secret: str
    state: str
    """As a client last saw it, or in some rows of format 0002 only the position's fields."""
    created_at: str
    updated_at: str


class StoredMove(NamedTuple):
    """A move in the game with this `id`, and where it left the game."""

    id: str
    version: int
    draws_made: int
    outcome: str | None
    state: str
    round: str | None
    now: str


class StoredSession(NamedTuple):
    id: str
    games_added: int
    created_at: str


class Receipt(NamedTuple):
    """The first successful reply to an idempotency key."""

    digest: str
    """Of the key and its scope."""
    request: str
    """The digest of the request that came with the key."""
    id: str
    """Of what the request made or changed."""
    body: str


class Slice(NamedTuple, Generic[ItemT]):
    """Part of a history."""

    items: list[ItemT]
    next_cursor: str | None
