"""The play page: its files, and what it needs to know of the rules. None of this is in the API."""

import json
from dataclasses import dataclass
from functools import cache, cached_property, partial
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from domain import games
from domain.game import COMPUTER
from domain.validation import documents

_WEB = Path(__file__).parents[2] / "web"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_MISSING = Template((_WEB / "missing.html").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class File:
    content: bytes
    media_type: str

    @cached_property
    def etag(self) -> str:
        """It is weak, because it stands for the compressed form too."""
        return f'W/"{sha256(self.content).hexdigest()[:16]}"'


async def get_file(file: File, request: Request) -> Response:
    headers = {**_PAGE_HEADERS, "ETag": file.etag}
    if file.etag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return Response(file.content, headers=headers, media_type=file.media_type)


async def get_asset(assets: dict[str, File], request: Request) -> Response:
    if request.path_params["name"] not in assets:
        raise HTTPException(404)
    return await get_file(assets[request.path_params["name"]], request)


async def get_fields(request: Request) -> Response:
    return await get_file(_fields(), request)


async def get_explanation(request: Request) -> Response:
    """Say how to play under the `rules` in the query, which are JSON."""
    if request.path_params["game"] not in games.NAMES:
        raise HTTPException(404)
    game, query = games.game(request.path_params["game"]), request.query_params
    rules = documents.read(game.rules, query.get("rules", "").encode())
    opponent = "your friend" if query.get("against") == "friend" else COMPUTER
    return JSONResponse(game.explain(rules, opponent), headers=_PAGE_HEADERS)


def is_from_a_browser(request: Request) -> bool:
    """Browsers ask for XHTML when they open a link. `text/html` proves nothing: Java sends it."""
    return request.method == "GET" and "application/xhtml+xml" in request.headers.get("Accept", "")


def missing_page(request: Request) -> Response:
    """Its links are relative, like the page's own, so that they work under a proxy's prefix."""
    depth = request.scope["raw_path"].count(b"/") - request.scope["root_path"].count("/") - 1
    page = _MISSING.substitute(root="../" * depth or "./")
    return HTMLResponse(page, 404, {**_PAGE_HEADERS, "Vary": "Accept"})


def routes() -> list[Route]:
    index = File((_WEB / "index.html").read_bytes(), "text/html")
    assets = {
        path.relative_to(_WEB).as_posix(): File(path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in _WEB.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }
    route = partial(Route, middleware=[Middleware(GZipMiddleware)])
    return [
        route("/", partial(get_file, index)),
        route("/web/fields.json", get_fields),
        route("/web/explanations/{game}", get_explanation),
        route("/web/{name:path}", partial(get_asset, assets)),
    ]


@cache
def _fields() -> File:
    """The limits and choices of each game's inputs.

    The OpenAPI document has the same schemas, but is too large to fetch over a poor connection.
    """
    fields = {
        game.name: _limits(game.rules) | _limits(game.setup) | _limits(game.move)
        for game in map(games.game, games.NAMES)
    }
    return File(json.dumps(fields).encode(), "application/json")


def _limits(model: type[BaseModel]) -> dict[str, dict[str, Any]]:
    fields = {}
    for name, schema in model.model_json_schema(mode="serialization")["properties"].items():
        about = {"description": schema.get("description")}
        if "enum" in schema:
            fields[name] = {**about, "choices": schema["enum"]}
        elif "minimum" in schema:
            fields[name] = {**about, "min": schema["minimum"], "max": schema["maximum"]}
    return fields
