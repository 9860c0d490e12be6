"""Advance a game by one move, or replay many."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from domain.chance import Secret
from domain.errors import GameFinished, IllegalMove
from domain.game import Game, MoveT, PositionT, RoundT, SetupT


class GameUnderWay(NamedTuple, Generic[PositionT]):
    """A game under way: its position, its secret, and how many moves and draws were made."""

    position: PositionT
    secret: Secret
    version: int = 0
    draws_made: int = 0


class Play(NamedTuple, Generic[MoveT]):
    """A move, and what chance gives if the move draws."""

    move: MoveT
    draws: Sequence[int] = ()


def begin(
    game: Game[SetupT, PositionT, MoveT, RoundT], setup: SetupT, random_seed: str
) -> GameUnderWay[PositionT]:
    """Start a game. `random_seed` is used only if the setup has no seed or script of its own."""
    return GameUnderWay(game.start(setup), setup.secret(random_seed))


def advance(
    game: Game[SetupT, PositionT, MoveT, RoundT], progress: GameUnderWay[PositionT], move: MoveT
) -> tuple[GameUnderWay[PositionT], RoundT | None]:
    """Make one move, drawing from the game's secret. Return the progress, and any round played."""
    position, secret, version, draws_made = progress
    if position.outcome is not None:
        raise GameFinished

    def draw(faces: int) -> int:
        nonlocal draws_made
        draws_made += 1
        return secret.value(draws_made - 1, faces)

    position, played = game.step(position, move, draw)
    return GameUnderWay(position, secret, version + 1, draws_made), played


def check_abandonable(progress: GameUnderWay[PositionT]) -> None:
    """Refuse to abandon a finished game, or a player could rid a session of its losses."""
    if progress.position.outcome is not None:
        raise GameFinished(consequence="its result is kept")


def replay(
    game: Game[SetupT, PositionT, MoveT, RoundT],
    progress: GameUnderWay[PositionT],
    moves: Iterable[MoveT],
    *,
    stop_at_end: bool = False,
) -> tuple[GameUnderWay[PositionT], list[RoundT]]:
    """Make the moves in turn. Return where they lead, and the rounds on the way."""
    history = []
    for index, move in enumerate(moves):
        if stop_at_end and progress.position.outcome is not None:
            break
        try:
            progress, played = advance(game, progress, move)
        except IllegalMove as error:
            error.move_index = index
            raise
        if played is not None:
            history.append(played)
    return progress, history


def apply_play(
    game: Game[SetupT, PositionT, MoveT, RoundT], position: PositionT, play: Play[MoveT]
) -> tuple[PositionT, RoundT | None]:
    """Make one move whose draws are already known."""
    draws = iter(play.draws)
    return game.step(position, play.move, lambda _: next(draws))
