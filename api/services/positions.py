"""From a stored game to its position, and to the state that a client sees."""

from api.storage.records import StoredGame
from domain import games
from domain.chance import Secret
from domain.game import Game, MoveT, PositionT, RoundT, SetupT
from domain.play import GameUnderWay


def progress_of(
    game: Game[SetupT, PositionT, MoveT, RoundT], stored: StoredGame
) -> GameUnderWay[PositionT]:
    """Read the position from the stored state, which has all its fields."""
    return GameUnderWay(
        game.position.model_validate_json(stored.state),
        Secret.model_validate_json(stored.secret),
        stored.version,
        stored.draws_made,
    )


def state_of(stored: StoredGame) -> str:
    """Return the game's state as JSON. It is built only if the row holds a bare position."""
    if stored.state.startswith(f'{{"id":"{stored.id}"'):
        return stored.state
    views = games.views(stored.game)
    progress = progress_of(views.game, stored)
    state = views.state_of(progress, stored.id, stored.created_at, stored.updated_at)
    return state.model_dump_json()
