"""Replies whose JSON is text already: it was stored as that, or made off the event loop.

Each takes the `response` that FastAPI gave the endpoint. FastAPI drops the headers that were set on
that one, by a login for example, when an endpoint returns another.
"""

from urllib.parse import quote

from fastapi import Request, Response

from api.services.changes import JsonReply


def json_text(body: str, response: Response, status: int = 200) -> Response:
    reply = Response(body, status, media_type="application/json")
    reply.raw_headers += response.raw_headers
    return reply


def changed(reply: JsonReply, response: Response, status: int = 200) -> Response:
    """Return the reply to a change, marked if it is a repeat that an idempotency key found."""
    if reply.is_repeat:
        response.headers["Idempotent-Replayed"] = "true"
    return json_text(reply.body, response, status)


def created(reply: JsonReply, request: Request, response: Response) -> Response:
    response.headers["Location"] = f"{quote(request.scope['path'])}/{reply.id}"
    return changed(reply, response, 201)
