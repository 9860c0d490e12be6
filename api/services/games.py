"""Create, play, read and delete stored games."""

from typing import Generic

from api.process.clock import timestamp
from api.services.changes import IdempotencyKey, JsonReply, WriteQueue, key_for, random_token
from api.services.errors import NotFound, StaleVersion
from api.services.etags import Tags, is_known, require_match
from api.services.heavy import HEAVY_WORK
from api.services.positions import progress_of, state_of
from api.services.sessions import find_session
from api.storage.records import Receipt, StoredGame, StoredMove
from api.storage.store import Store
from domain import play
from domain.game import MoveT, PositionT, RoundT, SetupT
from domain.odds import Solver
from domain.views import NewGame, NewMove, Page, Views


class GameService(Generic[SetupT, PositionT, MoveT, RoundT]):
    """The games of one kind."""

    def __init__(
        self, views: Views[SetupT, PositionT, MoveT, RoundT], store: Store, writes: WriteQueue
    ) -> None:
        self.views, self.game = views, views.game
        self._store, self._writes = store, writes

    async def create(self, setup: SetupT, key_text: str | None) -> JsonReply:
        id, key = random_token(), key_for(key_text, scope="", route=self.game.name, request=setup)
        session_id = setup.session_id if isinstance(setup, NewGame) else None
        start = play.begin(self.game, setup, random_seed=random_token())

        async def attempt() -> JsonReply:
            session = None if session_id is None else await find_session(self._store, session_id)
            if key and (receipt := await self._store.receipt(key.digest)):
                return key.repeat(receipt)
            now = timestamp()
            reply = JsonReply(id, self.views.state_of(start, id, now, now).model_dump_json())
            stored = StoredGame(
                id=id,
                game=self.game.name,
                version=start.version,
                draws_made=start.draws_made,
                secret=start.secret.model_dump_json(exclude_defaults=True),
                state=reply.body,
                created_at=now,
                updated_at=now,
            )
            await self._store.add_game(stored, session, key.receipt_for(reply) if key else None)
            return reply

        return await self._writes.run(session_id or id, attempt)

    async def move(
        self, id: str, move: MoveT, key_text: str | None, if_match: Tags = ()
    ) -> JsonReply:
        key = key_for(key_text, scope=id, route="moves", request=move)
        version = move.version if isinstance(move, NewMove) else None

        async def attempt() -> JsonReply:
            stored, receipt = await self._find(id, key)
            if key and receipt:
                return key.repeat(receipt)
            require_match(if_match, stored.version)
            if version is not None and version != stored.version:
                raise StaleVersion(version, stored.version)
            after, played = play.advance(self.game, progress_of(self.game, stored), move)
            now = timestamp()
            state = self.views.state_of(after, id, stored.created_at, now)
            reply = JsonReply(id, state.model_dump_json())
            made = StoredMove(
                id=id,
                version=after.version,
                draws_made=after.draws_made,
                outcome=after.position.outcome,
                state=reply.body,
                round=played.model_dump_json() if played else None,
                now=now,
            )
            await self._store.add_move(made, key.receipt_for(reply) if key else None)
            return reply

        return await self._writes.run(id, attempt)

    async def delete(self, id: str, if_match: Tags) -> None:
        async def attempt() -> None:
            stored, _ = await self._find(id)
            require_match(if_match, stored.version)
            play.check_abandonable(progress_of(self.game, stored))
            await self._store.delete_game(stored, timestamp())

        await self._writes.run(id, attempt)

    async def get(self, id: str, unless_known: Tags) -> tuple[int, str | None]:
        """Return a game's version, and its state as JSON unless the caller has that version."""
        stored, _ = await self._find(id)
        if is_known(unless_known, stored.version):
            return stored.version, None
        return stored.version, state_of(stored)

    async def odds(self, id: str, solver: Solver[PositionT, MoveT]) -> str:
        """Return the odds of each legal move, as JSON."""
        stored, _ = await self._find(id)
        position = progress_of(self.game, stored).position
        return await HEAVY_WORK.call_for_json(lambda: solver.odds_at(position, stored.version))

    async def history(self, id: str, limit: int, cursor: str | None) -> Page:
        await self._find(id)
        rounds, next_cursor = await self._store.rounds(id, limit, cursor)
        items = [self.game.round.model_validate_json(played) for played in rounds]
        return self.views.round_page(items=items, next_cursor=next_cursor)

    async def _find(
        self, id: str, key: IdempotencyKey | None = None
    ) -> tuple[StoredGame, Receipt | None]:
        found = await self._store.game(self.game.name, id, key.digest if key else "")
        if found is None:
            raise NotFound(f"No {self.game.name} game has this id.")
        return found
