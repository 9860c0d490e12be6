"""Take a move straight to its operation.

Most requests are moves, and the framework's layers between here and a route would add a tenth to
each. A move in any other form, such as with a trailing slash, gets there by the ordinary way.
"""

from collections.abc import Iterable

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from api.http.operation import Operation

_AFTER_THE_KIND = "/{id}/moves"


class Shortcut:
    def __init__(self, app: ASGIApp, operations: Iterable[Operation]) -> None:
        self.app = app
        self.moves = {
            operation.path.removesuffix(_AFTER_THE_KIND): operation
            for operation in operations
            if operation.path.endswith(_AFTER_THE_KIND)
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST" and scope["path"].endswith("/moves"):
            path = scope["path"].removeprefix(scope.get("root_path", ""))
            kind, _, id = path.removesuffix("/moves").rpartition("/")
            if id and kind in self.moves:
                scope["path_params"] = {"id": id}
                reply = await self.moves[kind].answer(Request(scope, receive))
                return await reply(scope, receive, send)
        return await self.app(scope, receive, send)
