"""The play page and its files."""

from functools import partial
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from api.http.errors import NoSuchPath

_WEB = Path(__file__).parents[2] / "web"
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


async def get_file(files: dict[str, tuple[bytes, str]], request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name not in files:
        raise NoSuchPath("The play page has no such file.")
    content, media_type = files[name]
    return Response(content, headers=_PAGE_HEADERS, media_type=media_type)


def routes() -> list[Route]:
    files = {
        file.relative_to(_WEB).as_posix(): (file.read_bytes(), _MEDIA_TYPES[file.suffix])
        for file in _WEB.rglob("*")
        if file.suffix in _MEDIA_TYPES
    }
    return [Route(path, partial(get_file, files)) for path in ("/", "/web/{name:path}")]
