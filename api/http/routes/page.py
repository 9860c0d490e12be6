"""The play page: its files, what it needs of the rules, and QR codes. None is in the API."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from api.http.routing import Route
from domain import games
from domain.game import COMPUTER
from domain.validation import documents
from domain.validation.models import Input
from domain.validation.values import MustBe

MAX_LINK_LENGTH = 500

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
_KEEP_FOR_GOOD = {**_PAGE_HEADERS, "Cache-Control": "max-age=31536000, immutable"}

_FILES = {
    path.relative_to(_WEB).as_posix(): (path.read_bytes(), _MEDIA_TYPES[path.suffix])
    for path in sorted(_WEB.rglob("*"))
    if path.suffix in _MEDIA_TYPES
}
# The files are served from a folder that is named for their content, so a browser may keep them
# for good. On a poor connection, asking whether each has changed would take seconds.
_FOLDER = f"web/{sha256(repr(_FILES).encode()).hexdigest()[:12]}"
_INDEX, _MISSING = (
    Template((_WEB / name).read_text(encoding="utf-8")) for name in ("index.html", "missing.html")
)


class QrRequest(Input):
    link: Annotated[
        str,
        Field(max_length=MAX_LINK_LENGTH, pattern="^[!-~]+$"),
        MustBe(f"a link of at most {MAX_LINK_LENGTH} ASCII characters"),
    ]


class _Compressed(Route):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await GZipMiddleware(super().handle)(scope, receive, send)


router = APIRouter(route_class=_Compressed, strict_content_type=False, include_in_schema=False)


@router.get("/")
async def get_page() -> Response:
    return HTMLResponse(_INDEX.substitute(files=_FOLDER), headers=_PAGE_HEADERS)


@router.get("/web/fields.json")
async def get_fields() -> Response:
    return JSONResponse(_fields(), headers=_PAGE_HEADERS)


@router.get("/web/explanations/{name}")
async def get_explanation(name: str, rules: str = "", against: str = "") -> Response:
    """Say how to play a game under `rules`, which are JSON."""
    if name not in games.NAMES:
        raise HTTPException(404)
    game, opponent = games.game(name), "your friend" if against == "friend" else COMPUTER
    explanation = game.explain(documents.read(game.rules, rules.encode()), opponent)
    return JSONResponse(explanation, headers=_PAGE_HEADERS)


# A link may hold a room's code, so it comes in a body: a query would reach a proxy's log.
@router.post("/web/qr")
def make_qr_code(body: QrRequest) -> list[str]:
    """Return the code's rows, with their blank margin. A 1 is a dark square."""
    code = segno.make_qr(body.link)
    return ["".join(map(str, row)) for row in code.matrix_iter()]


@router.get(f"/{_FOLDER}/{{name:path}}")
async def get_file(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    content, media_type = _FILES[name]
    return Response(content, headers=_KEEP_FOR_GOOD, media_type=media_type)


def is_from_a_browser(request: Request) -> bool:
    """Whether it asks for XHTML, as a browser opening a link does. Java too sends `text/html`."""
    accepted = request.headers.get("Accept", "")
    return request.method in ("GET", "HEAD") and "application/xhtml+xml" in accepted


def missing_page(request: Request) -> Response:
    """Return the 404 page. Its links are relative, so that they work under a proxy's prefix."""
    depth = (
        request.scope["raw_path"].count(b"/") - request.scope.get("root_path", "").count("/") - 1
    )
    root = "../" * depth or "./"
    page = _MISSING.substitute(root=root, files=root + _FOLDER)
    return HTMLResponse(page, 404, {**_PAGE_HEADERS, "Vary": "Accept"})


@cache
def _fields() -> dict[str, Any]:
    """Return the limits and choices of each game's inputs.

    The OpenAPI document has the same schemas, but is too large to fetch over a poor connection.
    """
    return {
        game.name: _limits(game.rules) | _limits(game.setup) | _limits(game.move)
        for game in map(games.game, games.NAMES)
    }


def _limits(model: type[BaseModel]) -> dict[str, dict[str, Any]]:
    fields = {}
    for name, schema in model.model_json_schema(mode="serialization")["properties"].items():
        about = {"description": schema.get("description")}
        if "enum" in schema:
            fields[name] = {**about, "choices": schema["enum"]}
        elif "minimum" in schema:
            fields[name] = {**about, "min": schema["minimum"], "max": schema["maximum"]}
    return fields
