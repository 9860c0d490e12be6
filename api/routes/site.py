"""The routes about the service itself: its games, its health and its play page."""

from pathlib import Path

from fastapi import APIRouter, Response

from api import errors
from api.routes.replies import problems
from api.schemas import CATALOGUE, Catalogue, Health
from api.storage.store import Store
from domain.model import Model

_WEB = Path(__file__).parent.parent / "web"
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def add_routes(router: APIRouter, store: Store) -> None:
    files = {
        file.relative_to(_WEB).as_posix(): (file.read_bytes(), _MEDIA_TYPES[file.suffix])
        for file in _WEB.rglob("*")
        if file.suffix in _MEDIA_TYPES
    }

    @router.get(
        "/v1",
        operation_id="listGames",
        tags=["service"],
        response_model=Catalogue,
        response_description="The games.",
        responses=problems(),
    )
    async def list_games() -> Model:
        """List the games, each with an explanation for players and its default rules."""
        return CATALOGUE

    @router.get(
        "/health",
        operation_id="getHealth",
        tags=["service"],
        response_description="The database takes writes.",
        responses=problems(errors.StorageUnavailable),
    )
    async def get_health() -> Health:
        """Say whether moves can be stored."""
        await store.probe()
        return Health()

    @router.get("/", include_in_schema=False)
    async def get_page() -> Response:
        return await get_file("index.html")

    @router.get("/web/{name:path}", include_in_schema=False)
    async def get_file(name: str) -> Response:
        if name not in files:
            raise errors.NotFound("The play page has no such file.")
        content, media_type = files[name]
        return Response(content, headers=_PAGE_HEADERS, media_type=media_type)
