"""The replies that are not problems."""

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from api.services.keys import Reply
from domain.validation.models import Model


def json_text(body: str, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(body, status, headers, "application/json")


def shown(model: Model, headers: dict[str, str] | None = None) -> Response:
    return json_text(model.model_dump_json(), headers=headers)


def changed(reply: Reply, status: int = 200) -> Response:
    return json_text(reply.body, status, {"Idempotent-Replayed": "true"} if reply.again else None)


def created(reply: Reply, request: Request) -> Response:
    response = changed(reply, 201)
    response.headers["Location"] = f"{quote(request.scope['path'])}/{reply.id}"
    return response


def personal(response: Response) -> Response:
    """Keep every cache from storing a reply that holds a seat's token, or depends on one."""
    response.headers["Cache-Control"] = "private, no-store"
    response.headers["Vary"] = "Authorization"
    return response
