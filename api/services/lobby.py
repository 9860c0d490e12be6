"""The two ways to get a seat: create a room, or join one by its code, which is hard to guess."""

import hmac
import json
import secrets
from collections import OrderedDict
from hashlib import sha256
from math import ceil
from time import monotonic

from api.process.clock import seconds_since, timestamp
from api.services.changes import IdempotencyKey, JsonReply, WriteQueue, key_for, random_token
from api.services.errors import TooManyWrongCodes
from api.services.rooms import WatchedRoomStore, digest_of, next_version, room_of, view_of
from api.storage.records import Receipt
from api.storage.rooms import StoredRoom
from domain import games
from domain.errors import CodeDoesNotWork
from domain.rooms import codes
from domain.rooms import room as rooms
from domain.rooms.codes import could_be_a_code
from domain.rooms.models import JoinRequest, NewRoom, RoomView
from domain.rooms.seating import RoomMoveT, Seating, TableT

WRONG_CODES_A_MINUTE = 60
MAX_ADDRESSES_TRACKED = 10_000


class WrongCodes:
    """Each address's guesses in the last 60 seconds. A bucket that refills would allow double."""

    def __init__(self) -> None:
        self._by_address = OrderedDict[str, dict[str, float]]()

    def check(self, address: str) -> None:
        """Raise `TooManyWrongCodes` if the address has used up its guesses."""
        counted = self._counted(address)
        if len(counted) >= WRONG_CODES_A_MINUTE:
            seconds_left = min(counted.values()) - monotonic()
            raise TooManyWrongCodes(WRONG_CODES_A_MINUTE, retry_after=max(1, ceil(seconds_left)))

    def add(self, address: str, code: str) -> None:
        """Count a guess. A class shares one address, so a repeat or a non-code is not one."""
        if not could_be_a_code(code):
            return
        self._by_address[address] = {code: monotonic() + 60} | self._counted(address)
        self._by_address.move_to_end(address)
        if len(self._by_address) > MAX_ADDRESSES_TRACKED:
            self._by_address.popitem(last=False)

    def _counted(self, address: str) -> dict[str, float]:
        """Return each wrong code that still counts, with the time when it will stop."""
        tried, now = self._by_address.get(address, {}), monotonic()
        return {code: end for code, end in tried.items() if end > now}


class LobbyService:
    def __init__(
        self, store: WatchedRoomStore, writes: WriteQueue, wrong_codes: WrongCodes
    ) -> None:
        self._store, self._writes = store, writes
        self._wrong_codes = wrong_codes

    async def create(
        self, seating: Seating[TableT, RoomMoveT], request: NewRoom, key_text: str | None
    ) -> JsonReply:
        id, token, game = random_token(), random_token(), seating.game.name
        key = key_for(key_text, scope="", route=f"{game}/rooms", request=request)
        room = rooms.create(seating, request)

        async def attempt() -> JsonReply:
            if repeated := await self._repeat(key, key_text):
                return repeated
            now = timestamp()
            stored = StoredRoom(
                id=id,
                game=game,
                version=0,
                code=_random_code(),  # If another room has it, the next attempt draws again.
                creator_digest=digest_of(token),
                joiner_digest=None,
                state=room.model_dump_json(),
                created_at=now,
                updated_at=now,
            )
            reply = _admission(token, view_of(seating, stored, room, rooms.CREATOR))
            await self._store.add_room(stored, _receipt_for(reply, key, key_text))
            return reply

        return await self._writes.run(id, attempt)

    async def join(self, request: JoinRequest, key_text: str | None, address: str) -> JsonReply:
        token, key = random_token(), key_for(key_text, scope="", route="join", request=request)

        async def attempt() -> JsonReply:
            # The code is read before the key. If a twin of this request uses the code up in
            # between, its receipt is then sure to be found.
            stored = await self._room_with_code(request.code)
            if repeated := await self._repeat(key, key_text):
                return repeated
            # Nothing is awaited between checking and counting, so guesses sent at once all count.
            self._wrong_codes.check(address)
            try:
                if stored is None:
                    raise CodeDoesNotWork
                seating, age = games.seating(stored.game), seconds_since(stored.created_at)
                change = rooms.join(room_of(seating, stored), request.name, age)
            except CodeDoesNotWork:
                self._wrong_codes.add(address, request.code)
                raise
            after = next_version(stored, change.room)._replace(joiner_digest=digest_of(token))
            reply = _admission(token, view_of(seating, after, change.room, rooms.JOINER))
            receipt = _receipt_for(reply, key, key_text)
            await self._store.commit(after, change.room.game_number, change, receipt)
            return reply

        # The prefix keeps a sender's text from naming the queue of a game or a room.
        return await self._writes.run(f"code {request.code}", attempt)

    async def _room_with_code(self, code: str) -> StoredRoom | None:
        return await self._store.room_with_code(code) if could_be_a_code(code) else None

    async def _repeat(self, key: IdempotencyKey | None, key_text: str | None) -> JsonReply | None:
        """Return the first reply to this key, if there was one."""
        if key and key_text and (receipt := await self._store.receipt(key.digest)):
            return _with_token_masked(key.repeat(receipt), key_text)
        return None


def _admission(token: str, room: RoomView) -> JsonReply:
    """Return the reply that gives someone a seat."""
    return JsonReply(
        room.id, games.seating(room.game).admission(token=token, room=room).model_dump_json()
    )


def _receipt_for(
    reply: JsonReply, key: IdempotencyKey | None, key_text: str | None
) -> Receipt | None:
    return key.receipt_for(_with_token_masked(reply, key_text)) if key and key_text else None


def _with_token_masked(reply: JsonReply, key_text: str) -> JsonReply:
    """Return the reply with its token masked for a receipt, or unmasked if it came from one."""
    token = json.loads(reply.body)["token"]
    return reply._replace(body=reply.body.replace(token, _masked(token, key_text, reply.id), 1))


def _random_code() -> str:
    return "".join(secrets.choice(codes.ALPHABET) for _ in range(codes.LENGTH))


def _masked(token: str, key_text: str, room_id: str) -> str:
    """Hide a token under an idempotency key. Masking the result again gives the token back.

    A receipt must be able to repeat the token, and the key is a secret that is never stored.
    """
    mask = hmac.new(key_text.encode(), room_id.encode(), sha256).hexdigest()[: len(token)]
    return f"{int(token, 16) ^ int(mask, 16):0{len(token)}x}"
