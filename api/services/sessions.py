"""Create, read and delete sessions."""

import json
from itertools import accumulate

from api.process.clock import timestamp
from api.services.changes import JsonReply, WriteQueue, key_for, random_token
from api.services.errors import NotFound
from api.services.positions import state_of
from api.storage.records import StoredGame, StoredSession
from api.storage.store import Store
from domain.session import NewSession, Order, Session, summarise
from domain.views import GameStatus

# The bounds on `include=rounds`. They count moves, of which each makes one round at most.
MAX_ROUNDS_OF_A_GAME = 1000
MAX_ROUNDS_IN_A_PAGE = 10_000


class SessionService:
    def __init__(self, store: Store, writes: WriteQueue) -> None:
        self._store, self._writes = store, writes

    async def create(self, request: NewSession, key_text: str | None) -> JsonReply:
        id, key = random_token(), key_for(key_text, scope="", route="sessions", request=request)

        async def attempt() -> JsonReply:
            if key and (receipt := await self._store.receipt(key.digest)):
                return key.repeat(receipt)
            now = timestamp()
            reply = JsonReply(id, summarise(id, now, []).model_dump_json())
            await self._store.add_session(id, now, key.receipt_for(reply) if key else None)
            return reply

        return await self._writes.run(id, attempt)

    async def get(self, id: str) -> Session:
        session = await find_session(self._store, id)
        return summarise(id, session.created_at, await self._store.outcome_counts(id))

    async def history(
        self,
        id: str,
        game: str | None,
        status: GameStatus | None,
        order: Order,
        limit: int,
        cursor: str | None,
        *,
        with_rounds: bool,
    ) -> str:
        """Return a `StatePage` as JSON. It is joined from stored text, with no parsing."""
        session = await find_session(self._store, id)
        found, next_cursor = await self._store.session_games(
            session, game, status, order, limit, cursor, _how_many_fit if with_rounds else len
        )
        if with_rounds:
            rounds = await self._store.rounds_up_to({each.id: _moves_shown(each) for each in found})
            states = [_with_rounds(stored, rounds[stored.id]) for stored in found]
        else:
            states = [state_of(stored) for stored in found]
        return f'{{"items":[{",".join(states)}],"next_cursor":{json.dumps(next_cursor)}}}'

    async def delete(self, id: str) -> None:
        await find_session(self._store, id)
        await self._store.delete_session(id)


async def find_session(store: Store, id: str) -> StoredSession:
    session = await store.session(id)
    if session is None:
        raise NotFound("No session has this id.")
    return session


def _moves_shown(stored: StoredGame) -> int:
    return min(stored.version, MAX_ROUNDS_OF_A_GAME)


def _how_many_fit(found: list[StoredGame]) -> int:
    """Return how many of these games one page can hold with their rounds."""
    return sum(total <= MAX_ROUNDS_IN_A_PAGE for total in accumulate(map(_moves_shown, found)))


def _with_rounds(stored: StoredGame, rounds: list[str]) -> str:
    """Return a game's state as JSON, with `rounds`, and `rounds_cursor` if it has more."""
    members = [state_of(stored).removesuffix("}"), f'"rounds":[{",".join(rounds)}]']
    if stored.version > MAX_ROUNDS_OF_A_GAME:
        members.append(f'"rounds_cursor":"{MAX_ROUNDS_OF_A_GAME}"')
    return ",".join(members) + "}"
