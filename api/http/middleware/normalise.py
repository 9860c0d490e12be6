"""Bring the harmless variations of a request to one form."""

from starlette.types import ASGIApp, Receive, Scope, Send


class Normalise:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            # A copy: the server must still see HEAD in its own scope, to leave out the body.
            scope = {
                **scope,
                "method": "GET" if scope["method"] == "HEAD" else scope["method"],
                "path": _without_trailing_slash(scope["path"], scope.get("root_path", "")),
                # No file is large enough to be worth serving in parts.
                "headers": [pair for pair in scope["headers"] if pair[0] != b"range"],
            }
        await self.app(scope, receive, send)


def _without_trailing_slash(path: str, root: str) -> str:
    path = path.rstrip("/")
    return f"{root}/" if path in ("", root) else path
