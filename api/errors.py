"""Every way in which a request is refused. Each error knows its status and its stable code."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar
from urllib.parse import quote

from domain import errors as rules


class Refusal(Exception):
    status: ClassVar[int]
    code: ClassVar[str]
    title: ClassVar[str]

    def __init__(
        self, detail: str, *, headers: Mapping[str, str] | None = None, **members: Any
    ) -> None:
        super().__init__(detail)
        self.headers = headers
        self.members = members


class MalformedJson(Refusal):
    status, code, title = 400, "malformed_json", "The body is not JSON"


class NotFound(Refusal):
    status, code, title = 404, "not_found", "No such route, game or session"


class MethodNotAllowed(Refusal):
    status, code, title = 405, "method_not_allowed", "The route does not take this method"


class StaleVersion(Refusal):
    status, code, title = 409, "stale_version", "The game is at another version"


class GameFinished(Refusal):
    status, code, title = 409, "game_finished", "The game is over"


class ScriptExhausted(Refusal):
    status, code, title = 409, "script_exhausted", "The script has run out"


class BodyTooLarge(Refusal):
    status, code, title = 413, "body_too_large", "The body is too large"


class InvalidRequest(Refusal):
    status, code, title = 422, "invalid_request", "A value is not allowed"


class IdempotencyKeyReused(Refusal):
    status, code, title = 422, "idempotency_key_reused", "The key belongs to another request"


class RateLimited(Refusal):
    status, code, title = 429, "rate_limited", "Too many requests"


class InternalError(Refusal):
    status, code, title = 500, "internal_error", "Parlour has a bug"


class StorageUnavailable(Refusal):
    status, code, title = 503, "storage_unavailable", "The database is unavailable"

    def __init__(self, cause: object) -> None:
        super().__init__("The database is down, locked or full.", headers={"Retry-After": "1"})
        self.cause = str(cause) or type(cause).__name__
        """For the operator, never the client."""


class CommandError(Exception):
    """Something that whoever ran Parlour must put right. The message is one line."""


def refusal_for(error: rules.IllegalMove) -> Refusal:
    kind = GameFinished if isinstance(error, rules.GameFinished) else ScriptExhausted
    return kind(str(error), move_index=error.move_index)


def invalid_request(errors: Iterable[Mapping[str, Any]], *within: str) -> InvalidRequest:
    """From pydantic's errors. Their input is never echoed: it may be huge, or not encodable."""
    faults = [_fault((*within, *error["loc"]), error["msg"]) for error in errors]
    return InvalidRequest(" ".join(fault["detail"] for fault in faults), errors=faults)


def _fault(location: tuple[str | int, ...], message: str) -> dict[str, str]:
    source, *path = location
    if source != "body":
        return {"parameter": str(path[0]), "detail": f"{path[0]} {message}."}
    name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)
    tokens = (str(part).replace("~", "~0").replace("/", "~1") for part in path)
    return {
        "pointer": "#" + "".join(f"/{quote(token)}" for token in tokens),
        "detail": f"{name.removeprefix('.') if path else 'The body'} {message}.",
    }
