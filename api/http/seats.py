"""Who is asking at a room, and how a reply that is meant for them alone is kept out of caches."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import APIKeyHeader, HTTPBearer

from api.http.parameters import Id
from api.services.rooms import Visitor

SEAT_TOKEN = "Seat-Token"

# These two put the schemes in the description. Their own results will not do: they read only a
# header's first line, and take an empty header for none.
_AS_BEARER = HTTPBearer(
    scheme_name="seatToken",
    description="The `token` that creating or joining a room returned.",
    auto_error=False,
)
_AS_HEADER = APIKeyHeader(
    name=SEAT_TOKEN,
    scheme_name="seatTokenHeader",
    description="The same token, where a login needs `Authorization`. A spectator's is empty.",
    auto_error=False,
)


async def _visitor(
    id: Id,
    request: Request,
    _bearer: Annotated[object, Depends(_AS_BEARER)],
    _header: Annotated[object, Depends(_AS_HEADER)],
) -> Visitor:
    if SEAT_TOKEN in request.headers:
        return Visitor(id, request.headers[SEAT_TOKEN] or None)
    for credentials in request.headers.getlist("Authorization"):
        scheme, _, token = credentials.strip().partition(" ")
        if scheme.lower() == "bearer":  # Any other scheme, such as a proxy's Basic, is ignored.
            return Visitor(id, token.strip())
    return Visitor(id, None)


async def _keep_private(response: Response) -> None:
    response.headers["Cache-Control"] = "private, no-store"
    response.headers.add_vary_header(f"Authorization, {SEAT_TOKEN}")


RoomVisitor = Annotated[Visitor, Depends(_visitor)]
PRIVATE = Depends(_keep_private)
