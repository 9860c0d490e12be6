"""The limits on a body, and the reading of a JSON body whatever its `Content-Type` says."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, ClassVar, Self

from fastapi import Request
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema
from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope

from api.http import notes
from api.http.presence import unless_gone
from api.http.problems import Code, Refusal
from api.services.errors import Overloaded
from api.services.heavy import HEAVY_WORK
from domain.validation import documents
from domain.validation.errors import Fault, InvalidValues
from domain.validation.models import Input

KIB, MIB = 1024, 1024 * 1024

MAX_BODY_BYTES = MIB
# Parsing this much takes a few milliseconds at worst. Parsing 1 MiB can take a fifth of a second.
MAX_BYTES_PARSED_ON_THE_LOOP = 8 * KIB

# For bodies up to each size: how many bytes a worker's bodies may come to with one of them added.
# So large bodies leave room for ordinary checks, and both leave room for moves.
_SHARES = ((4 * KIB, 48 * MIB), (256 * KIB, 32 * MIB), (MAX_BODY_BYTES, 16 * MIB))

_LOST_BODY = (
    "The body was sent, but did not reach Parlour. uvicorn drops that of a request with an Upgrade "
    "header, such as Java's offer of HTTP/2. Set the client to HTTP/1.1, or start uvicorn with "
    "--http api.http.connections:Connection."
)


@dataclass(frozen=True)
class Unvalidated:
    """Marks a `bytes` body that is described as `model`, and left for a service to validate.

    FastAPI validates on the event loop, where a large check would hold up every player.
    """

    model: type[Input]

    def __get_pydantic_core_schema__(self, _: Any, build: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            bytes, json_schema_input_schema=build.generate_schema(self.model)
        )


class JsonRequest(Request):
    """A request whose body is read before FastAPI asks. Within `with`, its bytes count as held."""

    _bytes_held_by_all: ClassVar[int] = 0
    _bytes_held = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        JsonRequest._bytes_held_by_all -= self._bytes_held

    async def read(self, declared_size: int, *, parse: bool) -> None:
        """Receive the body. `json` then returns it parsed, or else its bytes as they came."""
        raw = await self._receive_all(declared_size)
        self._body = raw or b"{}"  # Where `body` and `stream` look first.
        if not parse:
            self._document = raw
        elif len(raw) <= MAX_BYTES_PARSED_ON_THE_LOOP:
            self._document = documents.parse(raw)
        else:
            parsing = HEAVY_WORK.call(partial(documents.parse, raw), len(raw))
            self._document = await unless_gone(self, parsing)

    async def json(self) -> Any:
        return self._document

    @cached_property
    def headers(self) -> Headers:
        """The headers without `Content-Type`, so that FastAPI takes any body for JSON."""
        return Headers(raw=[pair for pair in self.scope["headers"] if pair[0] != b"content-type"])

    async def _receive_all(self, declared_size: int) -> bytes:
        self._check_room(declared_size, to_come=declared_size)
        chunks: list[bytes] = []
        async for chunk in self.stream():
            # Bytes count once they have come, so that merely declaring them takes no room.
            self._check_room(max(declared_size, self._bytes_held + len(chunk)), to_come=len(chunk))
            self._bytes_held += len(chunk)
            JsonRequest._bytes_held_by_all += len(chunk)
            chunks.append(chunk)
        return b"".join(chunks)

    def _check_room(self, size: int, to_come: int) -> None:
        """Raise `Overloaded` unless a body of this `size` may add `to_come` bytes to those held."""
        share = next(share for largest, share in _SHARES if size <= largest)
        if to_come and JsonRequest._bytes_held_by_all + to_come > share:
            raise Overloaded("The server holds as many bodies of this size as it has room for.")


def limited(request: Request) -> Receive:
    """Return a `receive` that raises if the body grows too large, or will never come whole."""
    size = 0

    async def receive() -> Message:
        nonlocal size
        message = await request.receive()
        if message["type"] == "http.request":
            if error := notes.of(request.scope).get(notes.BROKEN_BODY):
                raise error
            size += len(message.get("body", b""))
            if size > MAX_BODY_BYTES:
                raise too_large()
            if not size and not message.get("more_body") and _has_lost_its_body(request.scope):
                raise Refusal(Code.MALFORMED_REQUEST, _LOST_BODY, {"Connection": "close"})
        return message

    return receive


def _has_lost_its_body(scope: Scope) -> bool:
    """Whether a request whose body arrived empty had one, which would then be read as `{}`."""
    names = {name for name, _ in scope["headers"]}
    return declared_size(scope) > 0 or names >= {b"upgrade", b"transfer-encoding"}


def too_large() -> Refusal:
    detail = f"The body must be at most {MAX_BODY_BYTES:,} bytes ({MAX_BODY_BYTES // MIB} MiB)."
    return Refusal(Code.BODY_TOO_LARGE, detail)


def declared_size(scope: Scope) -> int:
    """Return the request's `Content-Length`, or 0 if it has none. Refuse one over the limit."""
    for name, value in scope["headers"]:
        if name == b"content-length":
            # Through `float`, since `int` raises on thousands of digits.
            if (size := float(value)) > MAX_BODY_BYTES:
                raise too_large()
            return int(size)
    return 0


def refuse_fields_in_query(request: Request, model: type[Input], kind: str = "JSON") -> None:
    """Refuse a field of the body in the query. Ignoring `?seed=7` would start a random game."""
    if not request.scope["query_string"]:
        return
    faults = [
        Fault(parameter=name, detail=f"{name} belongs in the {kind} body, not in the query.")
        for name in model.model_fields
        if name in request.query_params
    ]
    if faults:
        raise InvalidValues(*faults)
