"""The route of a game's odds."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from api.http import replies
from api.http.operation import READ_PROBLEMS, Answer, Operation
from api.http.presence import unless_gone
from api.http.problems import Code
from api.http.requests import path_id
from api.services.odds import OddsService
from domain.game import MoveT, PositionT, RoundT, SetupT


async def get_odds(
    service: OddsService[SetupT, PositionT, MoveT, RoundT], request: Request
) -> Response:
    """Give the exact chance of each outcome for each legal move, with the best play afterwards.

    The draws are taken to be fair, so the answer tells nothing of a seed or a script.
    """
    return replies.json_text(await unless_gone(request, service.get(path_id(request))))


def operation(service: OddsService[SetupT, PositionT, MoveT, RoundT]) -> Operation:
    return Operation(
        f"get{service.game.prefix}Odds",
        "GET",
        f"/v1/{service.game.name}/games/{{id}}/odds",
        partial(get_odds, service),
        tag=service.game.name,
        answers={200: Answer("Every legal move with its chances.", service.solver.odds)},
        problems=[Code.GAME_FINISHED, *READ_PROBLEMS],
    )
