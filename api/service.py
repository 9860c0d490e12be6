"""Every change to a game or session: load, apply, commit, and only then reply."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from time import monotonic
from typing import NamedTuple
from weakref import WeakValueDictionary

from api import errors
from api.clock import timestamp
from api.schemas import NewGame, NewMove, NewSession
from api.storage.driver import Conflict
from api.storage.store import Key, Receipt, Store
from domain import play
from domain.chance import Secret
from domain.game import AnyGame
from domain.model import Input
from domain.session import summarise
from domain.state import view

SECONDS_TO_GET_A_TURN = 3


class Reply(NamedTuple):
    id: str
    body: str
    again: bool = False
    """Whether this is an earlier reply, found by its idempotency key."""


class Service:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def create_session(self, request: NewSession, key_text: str | None) -> Reply:
        id, key = random_token(), _key(key_text, scope="", route="sessions", request=request)

        async def attempt() -> Reply:
            if key and (receipt := await self.store.receipt(key)):
                return _again(receipt, key)
            now = timestamp()
            body = summarise(id, now, []).model_dump_json()
            await self.store.add_session(id, body, now, key)
            return Reply(id, body)

        return await self._in_turn(id, attempt)

    async def create_game(self, game: AnyGame, setup: NewGame, key_text: str | None) -> Reply:
        id, key = random_token(), _key(key_text, scope="", route=game.name, request=setup)
        progress = play.begin(game, setup, random_seed=random_token())

        async def attempt() -> Reply:
            session = (
                None if setup.session_id is None else await self.store.session(setup.session_id)
            )
            if key and (receipt := await self.store.receipt(key)):
                return _again(receipt, key)
            now = timestamp()
            state = view(game, progress, id=id, created_at=now, updated_at=now).model_dump_json()
            await self.store.add_game(game.name, id, session, progress.secret, state, now, key)
            return Reply(id, state)

        return await self._in_turn(setup.session_id or id, attempt)

    async def move(self, game: AnyGame, id: str, move: NewMove, key_text: str | None) -> Reply:
        key = _key(key_text, scope=id, route="moves", request=move)

        async def attempt() -> Reply:
            stored = await self.store.game(game.name, id, key)
            if key and stored.receipt:
                return _again(stored.receipt, key)
            if move.version not in (None, stored.version):
                raise errors.StaleVersion(
                    f"The move is for version {move.version}, but the game is at {stored.version}.",
                    current_version=stored.version,
                )
            before = play.Progress(
                game.position.model_validate_json(stored.state),
                Secret.model_validate_json(stored.secret),
                stored.version,
                stored.draws_made,
            )
            after, played = play.advance(game, before, move)
            now = timestamp()
            state = view(game, after, id=id, created_at=stored.created_at, updated_at=now)
            body = state.model_dump_json()
            await self.store.add_move(id, after, played, body, now, key)
            return Reply(id, body)

        return await self._in_turn(id, attempt)

    async def _in_turn(self, subject: str, attempt: Callable[[], Awaitable[Reply]]) -> Reply:
        """Run an attempt, and run it again whenever another writer got there first.

        The database decides every race. The lock only spares this worker from racing itself.
        """
        deadline = monotonic() + SECONDS_TO_GET_A_TURN
        async with self._turns.setdefault(subject, asyncio.Lock()):
            while monotonic() < deadline:
                with suppress(Conflict):
                    return await attempt()
        raise errors.StorageUnavailable("too many changes are waiting on one game or session")


def random_token() -> str:
    """128 random bits as 32 hex digits."""
    return secrets.token_hex(16)


def _key(text: str | None, *, scope: str, route: str, request: Input) -> Key | None:
    """Defaults are left out of the request, so that a release may add a field mid-retry."""
    if text is None:
        return None
    parsed = request.model_dump_json(exclude_defaults=True)
    return Key(digest=_digest(f"{scope} {text}"), request=_digest(f"{route} {parsed}"))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def _again(receipt: Receipt, key: Key) -> Reply:
    if receipt.request != key.request:
        raise errors.IdempotencyKeyReused(
            "This Idempotency-Key was used for a different request. Use a new key for each one."
        )
    return Reply(receipt.id, receipt.body, again=True)
