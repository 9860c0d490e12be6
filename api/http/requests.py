"""Read and validate a request's parameters and body."""

from functools import cache, partial
from typing import Any, TypeVar

from pydantic import ValidationError
from starlette.requests import ClientDisconnect, Request

from api.http.parameters import Parameters
from api.http.presence import unless_gone
from api.services.heavy import HeavyWork
from domain.validation import documents
from domain.validation.errors import Fault, InvalidValues
from domain.validation.models import Input

# Parsing this much takes a few milliseconds at worst. Parsing 1 MiB can take a fifth of a second.
MAX_BYTES_PARSED_ON_THE_LOOP = 8 * 1024

ParametersT = TypeVar("ParametersT", bound=Parameters)
BodyT = TypeVar("BodyT", bound=Input)


def path_id(request: Request) -> str:
    id: str = request.path_params["id"]
    return id


def bearer_token(request: Request) -> str | None:
    """Any other scheme, such as a proxy's Basic, is ignored."""
    for credentials in request.headers.getlist("Authorization"):
        scheme, _, token = credentials.strip().partition(" ")
        if scheme.lower() == "bearer":
            return token.strip()
    return None


def read_parameters(request: Request, model: type[ParametersT]) -> ParametersT:
    headers, query_names = _sources(model)
    given: dict[str, str] = {}
    for raw_name, value in request.scope["headers"]:
        if name := headers.get(raw_name):
            if name not in given:
                given[name] = value.decode("latin-1")
            elif name.startswith("If-"):  # Several lines of a condition make one list of tags.
                given[name] += f",{value.decode('latin-1')}"
    for name in query_names:
        if name in request.query_params:
            given[name] = request.query_params[name]
    try:
        return model.model_validate(given)
    except ValidationError as error:
        found = [(str(one["loc"][0]), one["msg"]) for one in error.errors()]
        faults = (Fault(parameter=name, detail=f"{name} {message}.") for name, message in found)
        raise InvalidValues(*faults) from None


def refuse_body_fields_in_query(request: Request, body: type[Input]) -> None:
    """Ignoring one would start a random game for a caller who asked for `?seed=7`."""
    faults = [
        Fault(parameter=name, detail=f"{name} belongs in the JSON body, not in the query.")
        for name in body.model_fields
        if name in request.query_params
    ]
    if faults:
        raise InvalidValues(*faults)


async def read(
    request: Request, parameters: type[ParametersT], body: type[BodyT]
) -> tuple[ParametersT, BodyT]:
    """The body is JSON whatever its `Content-Type`. One error lists the faults of both parts."""
    document = await _parse(request)
    faults: tuple[Fault, ...] = ()
    try:
        given = read_parameters(request, parameters)
    except InvalidValues as error:
        faults += error.faults
    try:
        sent = documents.validate(body, document)
    except InvalidValues as error:
        faults += error.faults
    if faults:
        raise InvalidValues(*faults)
    return given, sent


async def raw_body(request: Request) -> bytes:
    """As `request.body()`, without the asynchronous generator that it sets up for each request."""
    chunks: list[bytes] = []
    while (message := await request.receive())["type"] == "http.request":
        chunks.append(message.get("body", b""))
        if not message.get("more_body"):
            return b"".join(chunks)
    raise ClientDisconnect


@cache
def _sources(model: type[Parameters]) -> tuple[dict[bytes, str], list[str]]:
    """Its headers, by the names that the server gives them, and its query parameters."""
    fields = model.model_fields
    headers = {
        field.alias.lower().encode(): field.alias for field in fields.values() if field.alias
    }
    return headers, [name for name, field in fields.items() if field.alias is None]


async def _parse(request: Request) -> Any:
    raw = await raw_body(request)
    if len(raw) <= MAX_BYTES_PARSED_ON_THE_LOOP:
        return documents.parse(raw)
    heavy: HeavyWork = request.app.state.heavy
    return await unless_gone(request, heavy.call(partial(documents.parse, raw), len(raw)))
