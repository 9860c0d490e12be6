"""The OpenAPI description: FastAPI's own, with plainer names and examples from real play."""

import json
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from api.examples import examples
from api.middleware.problems import Problem
from domain.games import GAMES

_DESCRIPTION = """\
Play three classroom games, and check other programs' play against the same rules.

- Ids are the credentials: there is no login.
- A body is JSON whatever its `Content-Type`, and no body means `{}`. Null means omitted.
- A 2xx reply means that the change is on disk. Send an `Idempotency-Key` to retry safely.
- Every error is `application/problem+json` with a stable `code`.
"""

Json = dict[str, Any]


def describe(app: FastAPI) -> Json:
    generated = get_openapi(
        title=app.title,
        version=version("parlour"),
        description=_DESCRIPTION,
        routes=app.routes,
        tags=[
            *({"name": name, "description": game.explanation} for name, game in GAMES.items()),
            {"name": "sessions", "description": "A session is a run of games, of any kinds."},
            {"name": "service", "description": "What the service offers, and whether it is up."},
        ],
    )
    # FastAPI names the two views of one model X-Input and X-Output, and writes limits as floats.
    text = json.dumps(generated).replace('-Input"', 'Input"').replace('-Output"', '"')
    document: Json = json.loads(
        text, parse_float=lambda limit: int(float(limit)), object_hook=_tuple_as_array
    )
    schemas = document["components"]["schemas"] = _tidy_schemas(document["components"]["schemas"])
    known = examples()
    for operations in document["paths"].values():
        for operation in operations.values():
            _tidy_operation(operation, schemas)
            for content in _contents(operation):
                content["example"] = known[_schema_name(content)]
    return document


def _tuple_as_array(schema: Json) -> Json:
    """Client generators disagree about `prefixItems`, and two dice need only a length."""
    items = schema.get("prefixItems")
    if items and all(item == items[0] for item in items):
        schema["items"] = schema.pop("prefixItems")[0]
    return schema


def _tidy_schemas(schemas: Json) -> Json:
    problem = Problem.model_json_schema(
        mode="serialization", ref_template="#/components/schemas/{model}"
    )
    schemas |= {**problem.pop("$defs"), "Problem": problem}
    for unused in ("HTTPValidationError", "ValidationError", "Input"):
        del schemas[unused]
    for name, schema in schemas.items():
        schema["title"] = name
        for field in schema["properties"].values():
            field.pop("title", None)
            if field.get("default", ...) is None:
                del field["default"]
    return dict(sorted(schemas.items()))


def _tidy_operation(operation: Json, schemas: Json) -> None:
    operation["summary"] = operation["summary"].capitalize()
    responses = operation["responses"]
    if "application/json" in responses.get("422", {}).get("content", {}):
        del responses["422"]  # FastAPI's stock entry, on a route that never sends one.
    for parameter in operation.get("parameters", ()):
        schema = parameter["schema"]
        parameter["schema"] = schema["anyOf"][0] if "anyOf" in schema else schema
        for noise in ("title", "description"):
            parameter["schema"].pop(noise, None)
    if body := operation.get("requestBody"):
        body["required"] = "required" in schemas[_schema_name(body["content"]["application/json"])]


def _contents(operation: Json) -> Iterator[Json]:
    for part in (operation.get("requestBody", {}), *operation["responses"].values()):
        if content := part.get("content", {}).get("application/json"):
            yield content


def _schema_name(content: Json) -> str:
    return str(content["schema"]["$ref"]).removeprefix("#/components/schemas/")
