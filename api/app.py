"""Assemble the application."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.middleware import Middleware

from api.http.description.document import describe
from api.http.middleware.access_log import AccessLog
from api.http.middleware.cors import Cors
from api.http.middleware.limits import Limits
from api.http.middleware.normalise import Normalise
from api.http.middleware.problems import FRAMEWORK_HANDLERS, Problems
from api.http.middleware.shortcut import Shortcut
from api.http.operation import Operation
from api.http.routes import games, lobby, odds, page, rooms, sessions, site, stateless
from api.process.stopping import noticing_stop
from api.services.games import GameService
from api.services.health import HealthService
from api.services.heavy import HeavyWork
from api.services.odds import OddsService
from api.services.rooms.ledger import Ledger
from api.services.rooms.lobby import LobbyService
from api.services.rooms.seats import RoomService
from api.services.sessions import SessionService
from api.services.stateless import StatelessService
from api.services.turns import Turns
from api.settings import Settings
from api.storage.cleanup import sweeping
from api.storage.rooms import RoomStore
from api.storage.store import Store
from domain.games import NAMES, names_with, seating, solver, views


def create_app(settings: Settings) -> FastAPI:
    store = Store(settings.database_url)
    ledger, heavy = Ledger(RoomStore(store)), HeavyWork()
    operations = list(_operations(store, ledger, heavy))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with store.opened(), sweeping(store):
            with noticing_stop(ledger.waiters.stop):
                yield

    app = FastAPIOffline(
        title="Parlour",
        routes=[*(operation.route() for operation in operations), *page.routes()],
        lifespan=lifespan,
        redoc_url=None,
        redirect_slashes=False,
        # FastAPI would look for a collector at each request, and send it paths, which hold ids.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        exception_handlers=FRAMEWORK_HANDLERS,
        middleware=[
            Middleware(AccessLog),
            Middleware(Cors, settings.cors_origins),
            Middleware(Problems),
            Middleware(Limits, settings.rate_limit),
            Middleware(Shortcut, operations),
            Middleware(Normalise),
        ],
    )
    app.state.heavy = heavy
    app.openapi = cache(partial(describe, operations))  # type: ignore[method-assign]
    return app


def _operations(store: Store, ledger: Ledger, heavy: HeavyWork) -> Iterator[Operation]:
    turns = Turns()
    for name in NAMES:
        stored_games = GameService(views(name), store, turns)
        yield from games.operations(stored_games)
        if name in names_with("odds"):
            yield odds.operation(OddsService(stored_games, solver(name), heavy))
        yield from stateless.operations(StatelessService(heavy), name)
    yield from sessions.operations(SessionService(store, turns))
    yield from lobby.operations(LobbyService(ledger, turns))
    for name in names_with("seats"):
        yield from rooms.operations(RoomService(seating(name), ledger, turns))
    yield from site.operations(HealthService(store))
