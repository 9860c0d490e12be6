"""Advance a game by one move, or replay many."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from domain.chance import Secret
from domain.errors import GameFinished, IllegalMove
from domain.game import AnyGame, Play, Position, Setup
from domain.model import Input, Model


class Progress(NamedTuple):
    """Everything that a game needs in order to go on."""

    position: Position
    secret: Secret
    version: int = 0
    draws_made: int = 0


def begin(game: AnyGame, setup: Setup, random_seed: str) -> Progress:
    return Progress(game.start(setup), setup.secret(random_seed))


def advance(game: AnyGame, progress: Progress, move: Input) -> tuple[Progress, Model | None]:
    position, secret, version, draws_made = progress
    if position.outcome is not None:
        raise GameFinished

    def draw(faces: int) -> int:
        nonlocal draws_made
        draws_made += 1
        return secret.value(draws_made - 1, faces)

    position, played = game.step(position, move, draw)
    return Progress(position, secret, version + 1, draws_made), played


def replay(
    game: AnyGame, progress: Progress, moves: Iterable[Input]
) -> tuple[Progress, list[Model]]:
    history = []
    for index, move in enumerate(moves):
        try:
            progress, played = advance(game, progress, move)
        except IllegalMove as error:
            error.move_index = index
            raise
        if played is not None:
            history.append(played)
    return progress, history


def enact(game: AnyGame, position: Position, play: Play[Any]) -> tuple[Position, Model | None]:
    """Make one move whose draws are already known."""
    draws = iter(play.draws)
    return game.step(position, play.move, lambda _: next(draws))
