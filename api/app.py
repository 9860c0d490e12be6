"""Assemble the application. `create_app` is public: see docs/embedding.md."""

from collections.abc import Sequence

from fastapi import APIRouter, FastAPI, params
from fastapi.middleware import Middleware
from fastapi.telemetry import TelemetryConfig
from fastapi_offline import FastAPIOffline

from api.grader import games as graded_games
from api.http.description.document import ABOUT, extend_description
from api.http.middleware.access_log import AccessLog
from api.http.middleware.cors import Cors
from api.http.middleware.normalise import Normalise
from api.http.middleware.problems import EXCEPTION_HANDLERS, Problems
from api.http.middleware.rate_limit import RateLimit
from api.http.routes import games, grade, page, rooms, service, sessions, stateless
from api.services.backend import Backend
from api.services.grading import GradingService
from api.settings import Settings
from api.storage.sqlite import files_of
from domain.games import NAMES, names_with

# FastAPI would look for a collector at each request, and send it paths, which hold ids.
_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False}


def create_app(
    settings: Settings | None = None,
    *,
    dependencies: Sequence[params.Depends] = (),
    telemetry: TelemetryConfig | None = None,
) -> FastAPI:
    """Return a new Parlour, having changed nothing in the process and opened no database.

    Without `settings`, they are read from the environment. The `dependencies`, such as a login,
    run for every route under `/v1`. `telemetry` is FastAPI's own option, and is off without one.
    """
    settings = settings or Settings.from_environment()
    backend = Backend(settings.database_url)
    grading = GradingService(settings.grading_key, private=files_of(settings.database_url))
    app = FastAPIOffline(
        **ABOUT,
        redoc_url=None,
        telemetry=_NO_TELEMETRY if telemetry is None else telemetry,
        exception_handlers=EXCEPTION_HANDLERS,
        middleware=[
            Middleware(AccessLog),
            Middleware(Cors, settings.cors_origins),
            Middleware(Problems),
            Middleware(RateLimit, settings.rate_limit),
            Middleware(Normalise),
        ],
    )
    v1_routers = [
        *(
            games.moves_router(backend, name) for name in NAMES
        ),  # First, as most requests are moves.
        *(games.router(backend, name) for name in NAMES),
        *(rooms.router(backend, name) for name in names_with("seats")),
        rooms.join_router(backend),
        sessions.router(backend),
        *(stateless.router(name) for name in NAMES),
        *(grade.router(grading, name) for name in graded_games.NAMES),
        service.catalogue_router(grading=grading.is_on),
    ]
    for router in v1_routers:
        app.include_router(router, dependencies=dependencies)
    # On the application itself, a lifespan would silence any `on_event` handler that is added.
    app.include_router(APIRouter(lifespan=backend.lifespan))
    app.include_router(APIRouter(lifespan=grading.lifespan))
    app.include_router(service.health_router(backend))
    app.include_router(page.router)
    extend_description(app)
    return app
