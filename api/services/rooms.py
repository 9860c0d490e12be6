"""Watch a room, and act in it from a seat. Only a digest of each seat's token is stored."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Generic, NamedTuple

from api.process.clock import seconds_since, timestamp
from api.services.changes import JsonReply, WriteQueue, key_for
from api.services.errors import NotFound, SeatRequired
from api.services.waiting import Waiters
from api.storage.records import Receipt
from api.storage.rooms import RoomStore, StoredChange, StoredRoom
from api.storage.store import Store
from domain.rooms import room as rooms
from domain.rooms.models import Departure, RoomRequest, RoomView
from domain.rooms.room import CREATOR, JOINER, Change, Room, room_type
from domain.rooms.seating import RoomMoveT, Seating, TableT
from domain.rooms.view import Metadata, view
from domain.session import Order
from domain.validation.models import Input, Model
from domain.views import Page


def room_of(seating: Seating[TableT, RoomMoveT], stored: StoredRoom) -> Room[TableT]:
    return room_type(seating).model_validate_json(stored.state)


def view_of(
    seating: Seating[TableT, RoomMoveT], stored: StoredRoom, room: Room[TableT], reader: int | None
) -> RoomView:
    """Return the room as the seat `reader` sees it, or as a spectator does if that is None."""
    age = seconds_since(stored.created_at)
    metadata = Metadata(
        stored.id, stored.version, stored.code, stored.created_at, stored.updated_at, age
    )
    return view(seating, room, metadata, reader)


def next_version(stored: StoredRoom, room: Room[TableT]) -> StoredRoom:
    return stored._replace(
        version=stored.version + 1,
        code=stored.code if room.status == "waiting" else None,  # Frees it for another room.
        state=room.model_dump_json(),
        updated_at=timestamp(),
    )


class WatchedRoomStore(RoomStore):
    """A store of rooms that tells their `waiters` of each change, once it is on disk."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.waiters = Waiters(self)

    async def commit(
        self, after: StoredRoom, game_number: int, change: Change[TableT], receipt: Receipt | None
    ) -> None:
        added = StoredChange(game_number, _text(change.round), _text(change.finished_game))
        await self.add_change(after, added, receipt)
        self.waiters.announce(after.id, after.version)


def _text(model: Model | None) -> str | None:
    return None if model is None else model.model_dump_json()


class Visitor(NamedTuple):
    """Someone at the room with this `id`. Without a token, a spectator."""

    id: str
    token: str | None


class RoomService(Generic[TableT, RoomMoveT]):
    """The rooms of one game."""

    def __init__(
        self, seating: Seating[TableT, RoomMoveT], store: WatchedRoomStore, writes: WriteQueue
    ) -> None:
        self.seating = seating
        self._store, self._writes = store, writes

    async def get(self, visitor: Visitor) -> RoomView:
        stored, _ = await self._find(visitor.id)
        return self._shown(stored, _checked_seat(stored, visitor))

    async def wait(self, visitor: Visitor, after: int, seconds: float) -> RoomView:
        """Return the room once its version is above `after`, or as it is when the time is up."""
        waiters, now = self._store.waiters, asyncio.get_running_loop().time
        deadline = now() + seconds
        # Listening starts before the first read, so no change can slip in between.
        with waiters.listening(visitor.id, after) as news:
            while True:
                news.clear()
                stored, _ = await self._find(visitor.id)
                reader = _checked_seat(stored, visitor)
                if stored.version > after or waiters.stopped or now() >= deadline:
                    return self._shown(stored, reader)
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(deadline):
                        await news.wait()

    async def move(self, visitor: Visitor, move: RoomMoveT, key_text: str | None) -> JsonReply:
        def action(room: Room[TableT], seat: int) -> Change[TableT]:
            return rooms.move(self.seating, room, seat, move)

        return await self._act(visitor, action, "moves", move, key_text)

    async def resign(
        self, visitor: Visitor, request: RoomRequest, key_text: str | None
    ) -> JsonReply:
        def action(room: Room[TableT], seat: int) -> Change[TableT]:
            return rooms.resign(self.seating, room, seat, request.game_number)

        return await self._act(visitor, action, "resign", request, key_text)

    async def rematch(
        self, visitor: Visitor, request: RoomRequest, key_text: str | None
    ) -> JsonReply:
        def action(room: Room[TableT], seat: int) -> Change[TableT]:
            return rooms.rematch(self.seating, room, seat, request.game_number)

        return await self._act(visitor, action, "rematch", request, key_text)

    async def leave(self, visitor: Visitor, request: Departure, key_text: str | None) -> JsonReply:
        def action(room: Room[TableT], seat: int) -> Change[TableT]:
            return rooms.leave(self.seating, room, seat)

        return await self._act(visitor, action, "leave", request, key_text)

    async def history(self, visitor: Visitor, order: Order, limit: int, cursor: str | None) -> Page:
        stored, _ = await self._find(visitor.id)
        _checked_seat(stored, visitor)
        found, next_cursor = await self._store.finished_games(stored.id, order, limit, cursor)
        items = [self.seating.finished_game.model_validate_json(game) for game in found]
        return self.seating.game_page(items=items, next_cursor=next_cursor)

    async def rounds(
        self, visitor: Visitor, game_number: int | None, limit: int, cursor: str | None
    ) -> Page:
        stored, _ = await self._find(visitor.id)
        current = room_of(self.seating, stored).game_number
        if game_number is None or not 1 <= game_number <= current:
            raise NotFound(f"The room has no game with this number. It is at game {current}.")
        _checked_seat(stored, visitor)
        found, next_cursor = await self._store.rounds(stored.id, game_number, limit, cursor)
        items = [self.seating.round.model_validate_json(played) for played in found]
        return self.seating.round_page(items=items, next_cursor=next_cursor)

    async def _act(
        self,
        visitor: Visitor,
        action: Callable[[Room[TableT], int], Change[TableT]],
        route: str,
        request: Input,
        key_text: str | None,
    ) -> JsonReply:
        """Apply an action from the visitor's seat, store any change, and return the room."""
        # A token belongs to one seat of one room, so it scopes the key before the room is read.
        key = key_for(key_text, scope=digest_of(visitor.token or ""), route=route, request=request)

        async def attempt() -> JsonReply:
            stored, receipt = await self._find(visitor.id, key.digest if key else "")
            seat = seat_of(stored, visitor.token)
            if key and receipt:
                return key.repeat(receipt)
            before = room_of(self.seating, stored)
            change = action(before, seat)
            after = stored if change.room == before else next_version(stored, change.room)
            shown = view_of(self.seating, after, change.room, seat)
            reply = JsonReply(stored.id, shown.model_dump_json())
            receipt = key.receipt_for(reply) if key else None
            if after is not stored:
                await self._store.commit(after, before.game_number, change, receipt)
            elif receipt:
                await self._store.add_receipt(receipt, timestamp())
            return reply

        return await self._writes.run(visitor.id, attempt)

    async def _find(self, id: str, key_digest: str = "") -> tuple[StoredRoom, Receipt | None]:
        game = self.seating.game.name
        found = await self._store.room(game, id, key_digest)
        if found is None:
            raise NotFound(f"No {game} room has this id.")
        return found

    def _shown(self, stored: StoredRoom, reader: int | None) -> RoomView:
        return view_of(self.seating, stored, room_of(self.seating, stored), reader)


def _checked_seat(stored: StoredRoom, visitor: Visitor) -> int | None:
    """Return the visitor's seat, or None for a spectator. A wrong token raises `SeatRequired`."""
    return None if visitor.token is None else seat_of(stored, visitor.token)


def digest_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def seat_of(stored: StoredRoom, token: str | None) -> int:
    """Return the seat that has this token. Comparing digests keeps the timing from telling it."""
    if token is None:
        raise SeatRequired("Send your seat's token as Authorization: Bearer TOKEN.")
    seats = {stored.creator_digest: CREATOR, stored.joiner_digest: JOINER}
    seat = seats.get(digest_of(token))
    if seat is None:
        raise SeatRequired("The token is not that of a seat in this room.")
    return seat
