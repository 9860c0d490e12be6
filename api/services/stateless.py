"""Replays, checks and case searches, which store nothing.

Each takes its request as raw JSON and returns JSON text, because reading a large request and
writing a large reply are much of the work, and belong off the event loop with the rest.
"""

from api.services.changes import random_token
from api.services.heavy import HEAVY_WORK
from domain import play
from domain.check.cases import CaseFinder, find_cases
from domain.check.check import check
from domain.check.checker import Checker
from domain.game import MoveT, PositionT, RoundT, SetupT
from domain.validation.documents import read
from domain.views import Replay, ReplayRequest, Views


async def replay_game(views: Views[SetupT, PositionT, MoveT, RoundT], raw: bytes) -> str:
    return await HEAVY_WORK.call_for_json(
        lambda: _replay(views, read(views.replay_request, raw)), len(raw)
    )


async def check_program(checker: Checker[SetupT, PositionT, MoveT, RoundT], raw: bytes) -> str:
    return await HEAVY_WORK.call_for_json(
        lambda: check(checker, read(checker.transcript, raw)), len(raw)
    )


async def find_test_cases(finder: CaseFinder[SetupT, PositionT, MoveT, RoundT], raw: bytes) -> str:
    return await HEAVY_WORK.call_for_json(
        lambda: find_cases(finder, read(finder.request, raw).rules), len(raw)
    )


def _replay(views: Views[SetupT, PositionT, MoveT, RoundT], request: SetupT) -> Replay:
    start = play.begin(views.game, request, random_token())
    assert isinstance(request, ReplayRequest)
    end, history = play.replay(views.game, start, request.moves, stop_at_end=request.stop_at_end)
    return views.replay_of(end, history)
