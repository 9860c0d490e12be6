"""Entries for a route's `responses`."""

from functools import cache
from typing import Any

from api.http.problems import MEDIA_TYPE, Code, Problem, Refusal, problem_for

Json = dict[str, Any]
Responses = dict[int | str, Json]

WITH_A_BODY = (Code.MALFORMED_JSON, Code.INVALID_REQUEST, Code.REQUEST_TIMEOUT)
READING = (Code.NOT_FOUND, Code.STORAGE_UNAVAILABLE)
WRITING = (*WITH_A_BODY, Code.IDEMPOTENCY_KEY_REUSED, Code.STORAGE_UNAVAILABLE)
_OF_ANY_REQUEST = (
    Code.BODY_TOO_LARGE,
    Code.RATE_LIMITED,
    Code.INTERNAL_ERROR,
    Code.OVERLOADED,
    Code.SHUTTING_DOWN,
)

_PROBLEM = {"$ref": "#/components/schemas/Problem"}
_HEADERS = {
    "ETag": "Send it back as `If-None-Match` to poll cheaply, or as `If-Match`.",
    "Location": "The path of what was created.",
    "Idempotent-Replayed": "`true` when this is the first reply to this key, sent again.",
    "Retry-After": "How many seconds to wait.",
    "WWW-Authenticate": "Names the scheme: `Bearer` for a seat, or `APIKey` for the grading key.",
}
_PROBLEM_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}


def reply(description: str, *header_names: str) -> Json:
    """Describe a reply and its headers."""
    headers = {
        name: {"description": _HEADERS[name], "schema": {"type": "string"}} for name in header_names
    }
    return {"description": description, **({"headers": headers} if headers else {})}


def links(*operation_ids: str, id_at: str = "/id") -> Json:
    """Name the operations that take the `id` which a reply has at this JSON pointer."""
    parameters = {"id": f"$response.body#{id_at}"}
    return {"links": {id: {"operationId": id, "parameters": parameters} for id in operation_ids}}


def problems(*own: Code) -> Responses:
    """Describe these problems, and those that any request can meet, by their status."""
    kinds = [kind for kind in Code if kind in own or kind in _OF_ANY_REQUEST]
    responses: Responses = {}
    for status in sorted({kind.status for kind in kinds}):
        alike = [kind for kind in kinds if kind.status == status]
        text = " ".join(f"`{kind.code}`: {kind.title}." for kind in alike)
        content = {MEDIA_TYPE: {"schema": _PROBLEM, "example": _example_of(alike[0])}}
        responses[status] = reply(text, *_PROBLEM_HEADERS.get(status, [])) | {"content": content}
    # This makes FastAPI define the schema. On every status it would slow the start.
    responses[500]["model"] = Problem
    return responses


@cache
def _example_of(kind: Code) -> Json:
    """Return a problem of this kind. `/docs` would make up one with the first code of all."""
    return problem_for(Refusal(kind, f"{kind.title}.")).problem
