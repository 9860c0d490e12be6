"""The routes that compute and store nothing: replay, check and cases."""

from collections.abc import Callable
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Body, Response

from api import errors
from api.json_input import validate
from api.routes.body import described_as
from api.routes.replies import BODY_ERRORS, json_reply, problems
from api.schemas import SCHEMAS
from api.service import random_token
from domain import play
from domain.game import AnyGame
from domain.games import GAMES
from domain.grading.cases import cases_model, find_cases
from domain.grading.check import check
from domain.grading.report import Report
from domain.grading.transcript import transcript_model
from domain.model import Model
from domain.state import view


def add_routes(router: APIRouter) -> None:
    # More threads would finish no sooner, and would each take a turn ahead of players' moves.
    one_at_a_time = CapacityLimiter(1)
    for game in GAMES.values():
        _add_routes(router, game, one_at_a_time)


def _add_routes(router: APIRouter, game: AnyGame, limiter: CapacityLimiter) -> None:
    schemas, transcript = SCHEMAS[game], transcript_model(game)

    async def off_the_loop(work: Callable[[], Model]) -> Response:
        body = await to_thread.run_sync(lambda: work().model_dump_json(), limiter=limiter)
        return json_reply(body)

    @router.post(
        f"/v1/{game.name}/replay",
        operation_id=f"replay{game.prefix}",
        tags=[game.name],
        response_model=schemas.replay,
        response_description="The final state and every round.",
        responses=problems(errors.GameFinished, errors.ScriptExhausted, *BODY_ERRORS),
    )
    async def replay_game(
        body: Annotated[object, Body(), described_as(schemas.replay_request)],
    ) -> Response:
        """Play a whole game in one call. Nothing is stored."""

        def work() -> Model:
            request = validate(schemas.replay_request, body)
            end, history = play.replay(
                game, play.begin(game, request, random_token()), request.moves
            )
            return schemas.replay(state=view(game, end), history=history)

        return await off_the_loop(work)

    @router.post(
        f"/v1/{game.name}/check",
        operation_id=f"check{game.prefix}",
        tags=[game.name],
        response_model=Report,
        response_description="The verdict and the findings.",
        responses=problems(*BODY_ERRORS),
    )
    async def check_program(body: Annotated[object, Body(), described_as(transcript)]) -> Response:
        """Say whether what a program printed follows the rules, and where it does not."""
        return await off_the_loop(lambda: check(game, validate(transcript, body)))

    @router.post(
        f"/v1/{game.name}/cases",
        operation_id=f"find{game.prefix}Cases",
        tags=[game.name],
        response_model=cases_model(game),
        response_description="The cases.",
        responses=problems(*BODY_ERRORS),
    )
    async def find_test_cases(
        body: Annotated[object, Body(), described_as(schemas.cases_request)],
    ) -> Response:
        """Find a small, deterministic set of scripted games that reaches every situation."""
        return await off_the_loop(
            lambda: find_cases(game, validate(schemas.cases_request, body).rules)
        )
