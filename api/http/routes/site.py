"""The routes about the service itself: its games and its health."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from api.http import replies
from api.http.operation import Answer, Operation
from api.http.problems import Code
from api.services.health import HEALTHY, Health, HealthService
from domain.catalogue import CATALOGUE, Catalogue


async def list_games(request: Request) -> Response:
    """List the games, each with an explanation for players and its default rules."""
    return replies.shown(CATALOGUE)


async def get_health(service: HealthService, request: Request) -> Response:
    """Say whether moves can be stored."""
    return replies.shown(await service.check())


async def get_liveness(request: Request) -> Response:
    """Say that the process answers, whatever the state of the database."""
    return replies.shown(HEALTHY)


def operations(service: HealthService) -> list[Operation]:
    return [
        Operation(
            "listGames",
            "GET",
            "/v1",
            partial(list_games),
            tag="service",
            answers={200: Answer("The games.", Catalogue)},
        ),
        Operation(
            "getHealth",
            "GET",
            "/health",
            partial(get_health, service),
            tag="service",
            answers={200: Answer("The database takes writes.", Health)},
            problems=[Code.STORAGE_UNAVAILABLE],
        ),
        Operation(
            "getLiveness",
            "GET",
            "/health/live",
            partial(get_liveness),
            tag="service",
            answers={200: Answer("The process is running.", Health)},
        ),
    ]
