"""The head of the description, and a last pass over what FastAPI generates."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from pydantic import ValidationError

from api.http.description.responses import Json, problems
from api.http.description.schemas import tidy_schemas
from api.http.problems import Code
from api.http.routing import Route
from domain import games
from domain.validation.models import Input

_DESCRIPTION = """\
Play three classroom games, and check other programs' play against the same rules.

- Ids are the credentials, and in a room each seat has a token. There is no login.
- A body is JSON whatever its `Content-Type`, and no body or `null` means `{}`. Only a program
  that is sent to be graded is `multipart/form-data`.
- Null in an optional field means omitted.
- A 2xx reply means that the change is on disk. Send an `Idempotency-Key` to retry safely.
- Every error is `application/problem+json` with a stable `code`.
- Every reply has an `X-Request-ID`, which finds its line in the server's log.
"""

ABOUT: Json = {
    "title": "Parlour",
    "description": _DESCRIPTION,
    "version": version("parlour"),
    # A relative URL starts from where the document was fetched, so it holds behind any prefix.
    "servers": [{"url": ".", "description": "The service that serves this description."}],
    "openapi_tags": [
        *({"name": name, "description": games.game(name).explanation} for name in games.NAMES),
        {"name": "sessions", "description": "A session is a run of games, of any kinds."},
        {"name": "rooms", "description": "Two people play each other, and others may watch."},
        {"name": "service", "description": "What the service offers, and whether it is up."},
    ],
}
"""The arguments to `FastAPI` that head the description."""


def extend_description(app: FastAPI) -> None:
    """Make `app.openapi` finish each document that FastAPI generates, before its first use."""
    generate = app.openapi

    def openapi() -> Json:
        cached, document = app.openapi_schema, generate()
        if document is not cached:
            _finish(document, app)
        return document

    app.openapi = openapi  # type: ignore[method-assign]


def _finish(document: Json, app: FastAPI) -> None:
    tidy_schemas(document)
    document["paths"] = _with_moves_in_place(document["paths"])
    routes = (context.original_route for context in iter_route_contexts(app.routes))
    ours = {route.unique_id: route for route in routes if isinstance(route, Route)}
    for operations in document["paths"].values():
        for operation in operations.values():
            route, responses = ours.get(operation["operationId"]), operation["responses"]
            # FastAPI supposes that any route with a parameter may send its own kind of 422.
            if responses.get("422", {}).get("description") == "Validation Error":
                del responses["422"]
                if route is None:
                    responses["422"] = problems(Code.INVALID_REQUEST)[422]
            if route and route.body_model and "requestBody" in operation:
                operation["requestBody"]["required"] = not _may_be_empty(route.body_model)
            if route:  # The `model` that defines `Problem` has also listed it as plain JSON.
                del responses["500"]["content"]["application/json"]
    document["security"] = []
    for unused in ("Departure", "HTTPValidationError", "ValidationError"):
        if f"#/components/schemas/{unused}'" not in str(document):
            document["components"]["schemas"].pop(unused, None)


def _with_moves_in_place(paths: Json) -> Json:
    """Return the paths with each move after its game, and not first as its router is."""
    places = {path: place for place, path in enumerate(paths)}

    def place_of(path: str) -> tuple[int, str]:
        return places.get(path.removesuffix("/moves"), places[path]), path

    return {path: paths[path] for path in sorted(paths, key=place_of)}


def _may_be_empty(body: type[Input]) -> bool:
    """Whether `{}` is valid. A model whose fields are each optional may still need one of them."""
    try:
        body()
    except ValidationError:
        return False
    return True
