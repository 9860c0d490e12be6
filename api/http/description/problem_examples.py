"""An example of each problem, made by the code that answers a real error."""

import json
from collections.abc import Iterator
from typing import Any

from api.http import errors as http
from api.http.middleware.limits import MAX_BODY_BYTES
from api.http.operation import Operation
from api.http.problems import reply_to
from api.services import errors as services
from api.services.heavy import MAX_WAITING
from api.storage.errors import Unavailable
from domain import errors as rules
from domain.validation import documents
from domain.validation.errors import BadInput, Fault, InvalidValues
from domain.validation.models import Input


def common_problems() -> dict[str, Any]:
    """By code, the problems that read the same in every operation."""
    return _by_code(
        _refusal(Input, b"{side: odds}"),
        services.SeatRequired("Send your seat's token as Authorization: Bearer TOKEN."),
        services.StaleVersion(wanted=0, current=1),
        services.PreconditionFailed(current=1),
        services.KeyReused(),
        services.Overloaded(f"{MAX_WAITING} checks and other long jobs are waiting already."),
        rules.GameFinished(),
        rules.ScriptExhausted(),
        rules.RoomClosed(),
        rules.StaleTurn(current_turn=1, game_number=2),
        rules.GameInProgress(),
        rules.NotYourTurn("This seat has to wait for the other player's move."),
        http.BodyTooLarge(f"The body must be at most {MAX_BODY_BYTES:,} bytes (1 MiB)."),
        http.RateLimited("An address may make 60,000 requests a minute.", retry_after=1),
        http.RequestTimeout("A request must arrive whole within 120 seconds."),
        http.ShuttingDown(),
        Unavailable("down"),
        RuntimeError("a bug"),
    )


def own_problems(operation: Operation, request: dict[str, Any]) -> dict[str, Any]:
    """By code, the problems as this operation words them. `request` is an example of its body."""
    errors = [_not_found(operation.path), _bad_value(operation, request)]
    return _by_code(*errors, *_refused_moves(operation))


def _not_found(path: str) -> Exception:
    match path.split("/")[2:]:
        case ["join"]:
            detail = "No room is waiting with this code. It may be used up or expired."
        case [game, "games" | "rooms" as things, "{id}", *_]:
            detail = f"No {game} {things.removesuffix('s')} has this id."
        case _:
            detail = "No session has this id."
    return services.NotFound(detail)


def _bad_value(operation: Operation, request: dict[str, Any]) -> Exception:
    if operation.body:
        field = next(iter(request), "colour")
        return _refusal(operation.body, json.dumps({**request, field: True}).encode())
    if operation.method == "POST":
        name, allowed = "Idempotency-Key", "1 to 255 ASCII characters"
    elif "wait" in operation.parameters.model_fields:
        name, allowed = "wait", "a whole number from 0 to 60"
    else:
        name, allowed = "limit", "a whole number from 1 to 1,000"
    return InvalidValues(Fault(parameter=name, detail=f"{name} must be {allowed}."))


def _refused_moves(operation: Operation) -> Iterator[Exception]:
    if operation.method == "DELETE":
        yield rules.GameFinished(so="its result is kept")
    if operation.path.endswith("/replay"):
        for error in (rules.GameFinished(), rules.ScriptExhausted()):
            error.move_index = 5
            yield error


def _refusal(model: type[Input], raw: bytes) -> BadInput:
    try:
        documents.read(model, raw)
    except BadInput as error:
        return error
    raise AssertionError(f"{model.__name__} should have refused {raw!r}")


def _by_code(*errors: Exception) -> dict[str, Any]:
    return {reply.code: json.loads(bytes(reply.body)) for reply in map(reply_to, errors)}
