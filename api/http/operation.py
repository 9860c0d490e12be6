"""An operation: a route, and what the description says of it."""

from collections.abc import Coroutine, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from api.http.parameters import Parameters
from api.http.problems import Code
from api.http.requests import refuse_body_fields_in_query
from domain.validation.models import Input, Model

Handler = partial[Coroutine[Any, Any, Response]]
"""A plain function, given all its arguments but the request. Its docstring is published."""

BODY_PROBLEMS = (Code.MALFORMED_JSON, Code.INVALID_REQUEST, Code.REQUEST_TIMEOUT)
READ_PROBLEMS = (Code.NOT_FOUND, Code.STORAGE_UNAVAILABLE)
WRITE_PROBLEMS = (*BODY_PROBLEMS, Code.IDEMPOTENCY_KEY_REUSED, Code.STORAGE_UNAVAILABLE)


class Answer(NamedTuple):
    """A reply that is not a problem."""

    description: str
    model: type[Model] | None = None
    headers: Sequence[str] = ()
    links: Sequence[str] = ()
    """The operations that take the `id` in this reply."""
    id_at: str = "/id"
    """Where that `id` is, as a JSON pointer."""


@dataclass(frozen=True)
class Operation:
    id: str
    method: Literal["GET", "POST", "DELETE"]
    path: str
    handler: Handler
    tag: str
    answers: Mapping[int, Answer]
    parameters: type[Parameters] = Parameters
    body: type[Input] | None = None
    problems: Sequence[Code] = ()
    """Beside those that any request can meet."""
    token: Literal["optional", "required"] | None = None
    """Whether it takes a seat's token."""

    def route(self) -> Route:
        """Starlette's own kind. Solving FastAPI's dependencies would cost a quarter of a move."""
        return Route(self.path, self.answer, methods=[self.method], name=self.id)

    async def answer(self, request: Request) -> Response:
        if request.scope["query_string"] and self.body:
            refuse_body_fields_in_query(request, self.body)
        return await self.handler(request)
