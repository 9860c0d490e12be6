"""The routes of a stored game, the same for every game."""

from functools import partial

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from api.http import replies
from api.http.operation import READ_PROBLEMS, WRITE_PROBLEMS, Answer, Operation
from api.http.parameters import CreationHeaders, IfMatch, MoveHeaders, Paging, Parameters
from api.http.problems import Code
from api.http.requests import path_id, read, read_parameters
from api.services.etags import etag, is_known
from api.services.games import GameService
from domain.game import MoveT, PositionT, RoundT, SetupT


class Unchanged(Parameters):
    known: str = Field(default="", alias="If-None-Match")
    """The `ETag` that you last saw."""


class DeleteHeaders(Parameters):
    if_match: IfMatch = None


async def create_game(
    service: GameService[SetupT, PositionT, MoveT, RoundT], request: Request
) -> Response:
    """Start a game. To play again, create another with the same `session_id`."""
    headers, setup = await read(request, CreationHeaders, service.views.new_game)
    return replies.created(await service.create(setup, headers.key), request)


async def get_game(
    service: GameService[SetupT, PositionT, MoveT, RoundT], request: Request
) -> Response:
    """Read a game's state."""
    known = read_parameters(request, Unchanged).known
    state = await service.get(path_id(request))
    headers = {"ETag": etag(state.version), "Cache-Control": "private, no-cache"}
    if is_known(known, state.version):
        return Response(status_code=304, headers=headers)
    return replies.shown(state, headers)


async def make_move(
    service: GameService[SetupT, PositionT, MoveT, RoundT], request: Request
) -> Response:
    """Make one move. It is on disk before the reply is sent."""
    headers, move = await read(request, MoveHeaders, service.views.new_move)
    return replies.changed(
        await service.move(path_id(request), move, headers.key, headers.if_match)
    )


async def delete_game(
    service: GameService[SetupT, PositionT, MoveT, RoundT], request: Request
) -> Response:
    """Abandon an unfinished game. It leaves its session's history and totals too."""
    await service.delete(path_id(request), read_parameters(request, DeleteHeaders).if_match)
    return Response(status_code=204)


async def get_history(
    service: GameService[SetupT, PositionT, MoveT, RoundT], request: Request
) -> Response:
    """List a game's rounds, oldest first."""
    paging = read_parameters(request, Paging)
    return replies.shown(await service.history(path_id(request), paging.limit, paging.cursor))


def operations(service: GameService[SetupT, PositionT, MoveT, RoundT]) -> list[Operation]:
    views, name, prefix = service.views, service.game.name, service.game.prefix
    path = f"/v1/{name}/games"
    next_steps = [
        f"get{prefix}Game",
        f"make{prefix}Move",
        f"get{prefix}History",
        f"delete{prefix}Game",
    ]
    return [
        Operation(
            f"create{prefix}Game",
            "POST",
            path,
            partial(create_game, service),
            tag=name,
            parameters=CreationHeaders,
            body=views.new_game,
            answers={
                201: Answer(
                    "The new game.", views.state, ["Location", "Idempotent-Replayed"], next_steps
                )
            },
            problems=[Code.NOT_FOUND, *WRITE_PROBLEMS],
        ),
        Operation(
            f"get{prefix}Game",
            "GET",
            path + "/{id}",
            partial(get_game, service),
            tag=name,
            parameters=Unchanged,
            answers={
                200: Answer("The game.", views.state, ["ETag"]),
                304: Answer("No move has been made since.", headers=["ETag"]),
            },
            problems=READ_PROBLEMS,
        ),
        Operation(
            f"delete{prefix}Game",
            "DELETE",
            path + "/{id}",
            partial(delete_game, service),
            tag=name,
            parameters=DeleteHeaders,
            answers={204: Answer("The game is gone.")},
            problems=[Code.PRECONDITION_FAILED, Code.GAME_FINISHED, *READ_PROBLEMS],
        ),
        Operation(
            f"make{prefix}Move",
            "POST",
            path + "/{id}/moves",
            partial(make_move, service),
            tag=name,
            parameters=MoveHeaders,
            body=views.new_move,
            answers={200: Answer("The game after the move.", views.state, ["Idempotent-Replayed"])},
            problems=[
                Code.NOT_FOUND,
                Code.PRECONDITION_FAILED,
                Code.STALE_VERSION,
                Code.GAME_FINISHED,
                Code.SCRIPT_EXHAUSTED,
                *WRITE_PROBLEMS,
            ],
        ),
        Operation(
            f"get{prefix}History",
            "GET",
            path + "/{id}/history",
            partial(get_history, service),
            tag=name,
            parameters=Paging,
            answers={200: Answer("A page of rounds.", views.round_page)},
            problems=[Code.INVALID_REQUEST, *READ_PROBLEMS],
        ),
    ]
