"""Assemble the application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.middleware import Middleware

from api import openapi
from api.middleware.access_log import AccessLog
from api.middleware.cors import Cors
from api.middleware.limits import Limits
from api.middleware.normalise import Normalise
from api.middleware.problems import FRAMEWORK_HANDLERS, Problems
from api.routes import games, sessions, site, stateless
from api.routes.body import JsonRoute
from api.service import Service
from api.settings import Settings
from api.storage.cleanup import clearing_expired_keys
from api.storage.store import Store
from domain.games import GAMES


def create_app(settings: Settings) -> FastAPI:
    store = Store(settings.database_url)
    service = Service(store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with store.opened(), clearing_expired_keys(store.driver):
            yield

    app = FastAPIOffline(
        title="Parlour",
        lifespan=lifespan,
        redoc_url=None,
        redirect_slashes=False,
        strict_content_type=False,
        exception_handlers=FRAMEWORK_HANDLERS,
        middleware=[
            Middleware(AccessLog),
            Middleware(Cors, settings.cors_origins),
            Middleware(Problems),
            Middleware(Limits, settings.rate_limit),
            Middleware(Normalise),
        ],
    )
    app.router.route_class = JsonRoute
    for game in GAMES.values():
        games.add_routes(app.router, game, service)
    sessions.add_routes(app.router, service)
    stateless.add_routes(app.router)
    site.add_routes(app.router, store)
    app.openapi = cache(partial(openapi.describe, app))  # type: ignore[method-assign]
    return app
