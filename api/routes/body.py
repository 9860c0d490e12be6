"""How a route gets its JSON body."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from api import json_input


class JsonRoute(APIRoute):
    """Parses the body by Parlour's rules, and hands FastAPI the result."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def parse_and_handle(request: Request) -> Response:
            return await handle(_ParsedRequest(request, json_input.parse(await request.body())))

        return parse_and_handle if self.body_field else handle


class _ParsedRequest(Request):
    def __init__(self, request: Request, document: object) -> None:
        super().__init__(request.scope)
        self._document = document

    async def body(self) -> bytes:
        """Anything but empty, or FastAPI would not ask for `json`."""
        return b"parsed"

    async def json(self) -> object:
        return self._document


def validated_as(model: Any) -> GetPydanticSchema:
    """Give a body a game's own model, while the handler is typed for all games."""
    return GetPydanticSchema(lambda _, handler: handler(model))


def described_as(model: Any) -> GetPydanticSchema:
    """Describe a body by a model, but leave validating it to the handler."""
    return GetPydanticSchema(
        lambda _, handler: core_schema.no_info_wrap_validator_function(
            lambda document, _: document, handler(model)
        )
    )
