"""The OpenAPI document."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from inspect import getdoc

from pydantic import ValidationError

from api.http.description.examples import Examples
from api.http.description.problem_examples import common_problems, own_problems
from api.http.description.schemas import Json, Schemas
from api.http.operation import Answer, Operation
from api.http.problems import MEDIA_TYPE, Code, Problem
from domain import games
from domain.validation.models import Input

_DESCRIPTION = """\
Play three classroom games, and check other programs' play against the same rules.

- Ids are the credentials, and in a room each seat has a token. There is no login.
- A body is JSON whatever its `Content-Type`, and no body or `null` means `{}`.
- Null in an optional field means omitted.
- A 2xx reply means that the change is on disk. Send an `Idempotency-Key` to retry safely.
- Every error is `application/problem+json` with a stable `code`.
- Every reply has an `X-Request-ID`, which finds its line in the server's log.
"""

# A relative URL starts from where this document was fetched, so it holds behind any path prefix.
_SERVER = {"url": ".", "description": "The service that serves this description."}
_PROBLEMS_OF_ANY_REQUEST = (
    Code.BODY_TOO_LARGE,
    Code.RATE_LIMITED,
    Code.INTERNAL_ERROR,
    Code.OVERLOADED,
    Code.SHUTTING_DOWN,
)
_PATH_PARAMETERS = {
    "id": {"schema": {"type": "string"}, "description": "The `id` that its creation returned."},
    "game_number": {
        "schema": {"type": "integer", "minimum": 1},
        "description": "One of the room's games, up to its current `game_number`.",
    },
}
_HEADERS = {
    "ETag": "Send it back as `If-None-Match` to poll cheaply, or as `If-Match`.",
    "Location": "The path of what was created.",
    "Idempotent-Replayed": "`true` when this is the first reply to this key, sent again.",
    "Retry-After": "How many seconds to wait.",
    "WWW-Authenticate": "Names the scheme, `Bearer`.",
}
_PROBLEM_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}
_SEAT_TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "The `token` that creating or joining a room returned.",
}
_SECURITY: Json = {"optional": [{}, {"seatToken": []}], "required": [{"seatToken": []}]}


def describe(operations: Sequence[Operation]) -> Json:
    answers = [answer for operation in operations for answer in operation.answers.values()]
    schemas = Schemas(
        requests=[operation.body for operation in operations if operation.body],
        replies=[Problem, *(answer.model for answer in answers if answer.model)],
    )
    shown = Examples()
    paths: Json = {}
    for operation in operations:
        described = _operation(operation, schemas, shown)
        paths.setdefault(operation.path, {})[operation.method.lower()] = described
    return {
        "openapi": "3.1.0",
        "info": {"title": "Parlour", "description": _DESCRIPTION, "version": version("parlour")},
        "servers": [_SERVER],
        "security": [],
        "paths": paths,
        "components": {
            "schemas": schemas.by_name(),
            "examples": {code: {"value": value} for code, value in common_problems().items()},
            "securitySchemes": {"seatToken": _SEAT_TOKEN},
        },
        "tags": [
            *({"name": name, "description": games.game(name).explanation} for name in games.NAMES),
            {"name": "sessions", "description": "A session is a run of games, of any kinds."},
            {"name": "rooms", "description": "Two people play each other, and others may watch."},
            {"name": "service", "description": "What the service offers, and whether it is up."},
        ],
    }


def _operation(operation: Operation, schemas: Schemas, shown: Examples) -> Json:
    handler = operation.handler.func
    described: Json = {
        "tags": [operation.tag],
        "summary": handler.__name__.replace("_", " ").capitalize(),
        "description": getdoc(handler),
        "operationId": operation.id,
    }
    if operation.token:
        described["security"] = _SECURITY[operation.token]
    if parameters := list(_parameters(operation, schemas)):
        described["parameters"] = parameters
    if body := operation.body:
        described["requestBody"] = {
            "required": not _may_be_empty(body),
            "content": _content(schemas.of_request(body), shown.choice_of(operation, body)),
        }
    described["responses"] = {
        str(status): _answer(operation, answer, schemas, shown)
        for status, answer in operation.answers.items()
    } | _problems(operation, schemas, shown)
    return described


def _may_be_empty(body: type[Input]) -> bool:
    """Asked of the model, since one whose fields are each optional may still need one of them."""
    try:
        body()
    except ValidationError:
        return False
    return True


def _parameters(operation: Operation, schemas: Schemas) -> Iterator[Json]:
    for name in operation.route().param_convertors:
        yield {"name": name, "in": "path", "required": True, **_PATH_PARAMETERS[name]}
    for name, schema in schemas.of_parameters(operation.parameters).items():
        yield {
            "name": name,
            "in": "query" if name in operation.parameters.model_fields else "header",
            "required": False,
            "description": schema.pop("description"),
            "schema": schema,
        }


def _answer(operation: Operation, answer: Answer, schemas: Schemas, shown: Examples) -> Json:
    described: Json = {"description": answer.description, **_headers(answer.headers)}
    if model := answer.model:
        described["content"] = _content(schemas.of_reply(model), shown.choice_of(operation, model))
    if answer.links:
        described["links"] = {
            name: {"operationId": name, "parameters": {"id": f"$response.body#{answer.id_at}"}}
            for name in answer.links
        }
    return described


def _problems(operation: Operation, schemas: Schemas, shown: Examples) -> Json:
    kinds = [kind for kind in Code if kind in (*operation.problems, *_PROBLEMS_OF_ANY_REQUEST)]
    request = shown.of(operation, operation.body) if operation.body else None
    own = own_problems(operation, request or {})
    responses: Json = {}
    for status in sorted({kind.status for kind in kinds}):
        titles = {kind.code: kind.title for kind in kinds if kind.status == status}
        examples = {
            code: {"value": own[code]} if code in own else {"$ref": f"#/components/examples/{code}"}
            for code in titles
        }
        responses[str(status)] = {
            "description": " ".join(f"`{code}`: {title}." for code, title in titles.items()),
            **_headers(_PROBLEM_HEADERS.get(status, [])),
            "content": {MEDIA_TYPE: {"schema": schemas.of_reply(Problem), "examples": examples}},
        }
    return responses


def _content(schema: Json, examples: Json) -> Json:
    return {"application/json": {"schema": schema, **examples}}


def _headers(names: Sequence[str]) -> Json:
    headers = {
        name: {"description": _HEADERS[name], "schema": {"type": "string"}} for name in names
    }
    return {"headers": headers} if headers else {}
