"""The services, and the life of the database under them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from typing import NamedTuple

from api.process.stopping import noticing_stop
from api.services.changes import WriteQueue
from api.services.games import GameService
from api.services.health import HealthService
from api.services.lobby import LobbyService, WrongCodes
from api.services.rooms import RoomService, WatchedRoomStore
from api.services.sessions import SessionService
from api.storage.cleanup import sweeping
from api.storage.store import Store
from domain.games import NAMES, names_with, seating, views


class Services:
    """Every service that needs the store. `games` and `rooms` are keyed by the game's name."""

    def __init__(self, store: Store, wrong_codes: WrongCodes) -> None:
        writes, room_store = WriteQueue(), WatchedRoomStore(store)
        self.games = {name: GameService(views(name), store, writes) for name in NAMES}
        self.sessions = SessionService(store, writes)
        self.lobby = LobbyService(room_store, writes, wrong_codes)
        self.rooms = {
            name: RoomService(seating(name), room_store, writes) for name in names_with("seats")
        }
        self.waiters = room_store.waiters
        self.health = HealthService(store)


class _Opening(NamedTuple):
    """One event loop's use of the database."""

    services: asyncio.Future[Services]
    keeper: asyncio.Task[None]
    """Holds the database open until it is cancelled, as it is when its event loop ends."""


class Backend:
    """Opens the database when it is first needed, once for each event loop.

    A mounted application gets no lifespan, and a `TestClient` may start a loop for each request.
    """

    def __init__(self, database_url: str) -> None:
        self._url, self._wrong_codes = database_url, WrongCodes()
        self._by_loop: dict[asyncio.AbstractEventLoop, _Opening] = {}

    async def services(self) -> Services:
        """Return the running loop's services, or raise `CannotOpen`."""
        return await asyncio.shield(self._opening().services)

    @asynccontextmanager
    async def lifespan(self, _app: object) -> AsyncIterator[None]:
        """Open the database now, answer waiters at a stop, and close it at the end."""
        keeper = self._opening().keeper
        try:
            with noticing_stop((await self.services()).waiters.stop):
                yield
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])

    def _opening(self) -> _Opening:
        loop = asyncio.get_running_loop()
        if loop not in self._by_loop:
            services = loop.create_future()
            # An empty context, since the task outlives the request that happens to start it.
            keeper = loop.create_task(self._keep_open(services), context=Context())
            keeper.add_done_callback(lambda _: self._by_loop.pop(loop))
            self._by_loop[loop] = _Opening(services, keeper)
        return self._by_loop[loop]

    async def _keep_open(self, services: asyncio.Future[Services]) -> None:
        try:
            store = Store(self._url)
            async with store.opened(), sweeping(store):
                services.set_result(Services(store, self._wrong_codes))
                # While it connects, psycopg may drop a cancellation. The task still counts that.
                if not self._opening().keeper.cancelling():
                    await asyncio.Event().wait()
        except Exception as error:
            if services.done():
                raise
            services.set_exception(error)
