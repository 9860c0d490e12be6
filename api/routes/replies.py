"""Replies made from stored JSON, which goes out as it was written, and their descriptions."""

import json
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response

from api import errors
from api.middleware.problems import MEDIA_TYPE
from api.service import Reply
from api.storage.store import Page

Responses = dict[int | str, dict[str, Any]]

BODY_ERRORS = (errors.MalformedJson, errors.InvalidRequest)
READ_ERRORS = (errors.NotFound, errors.StorageUnavailable)
WRITE_ERRORS = (*BODY_ERRORS, errors.IdempotencyKeyReused, errors.StorageUnavailable)

_ANY_REQUEST_ERRORS: list[type[errors.Refusal]] = [
    errors.BodyTooLarge,
    errors.RateLimited,
    errors.InternalError,
]
_HEADERS = {
    "ETag": "Send it back as `If-None-Match` to poll cheaply.",
    "Location": "The path of what was created.",
    "Idempotent-Replayed": "`true` when this is the first reply to this key, sent again.",
    "Retry-After": "How many seconds to wait.",
}


def json_reply(body: str, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(body, status, headers, "application/json")


def changed(reply: Reply, status: int = 200) -> Response:
    return json_reply(reply.body, status, {"Idempotent-Replayed": "true"} if reply.again else None)


def created(reply: Reply, request: Request) -> Response:
    response = changed(reply, 201)
    response.headers["Location"] = f"{quote(request.scope['path'])}/{reply.id}"
    return response


def paged(page: Page) -> Response:
    cursor = json.dumps(None if page.next_cursor is None else str(page.next_cursor))
    return json_reply(f'{{"items":[{",".join(page.items)}],"next_cursor":{cursor}}}')


def with_headers(description: str, *names: str) -> dict[str, Any]:
    headers = {
        name: {"description": _HEADERS[name], "schema": {"type": "string"}} for name in names
    }
    return {"description": description, "headers": headers}


def problems(*kinds: type[errors.Refusal]) -> Responses:
    """The OpenAPI entries for these errors, and for those that any request can meet."""
    every = {*kinds, *_ANY_REQUEST_ERRORS}
    responses: Responses = {}
    for status in sorted({kind.status for kind in every}):
        lines = sorted(f"`{kind.code}`: {kind.title}." for kind in every if kind.status == status)
        text = " ".join(lines)
        entry = with_headers(text, "Retry-After") if status in (429, 503) else {"description": text}
        content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
        responses[status] = {**entry, "content": content}
    return responses


def links(*operations: str) -> dict[str, Any]:
    """Point from a creation to the operations that take its id."""
    parameters = {"id": "$response.body#/id"}
    return {"links": {name: {"operationId": name, "parameters": parameters} for name in operations}}
