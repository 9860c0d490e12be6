"""From a stored game to its position, and to the view of it."""

from api.storage.records import StoredGame
from domain.chance import Secret
from domain.game import Game, MoveT, PositionT, RoundT, SetupT
from domain.play import Progress
from domain.views import State, Views


def progress_of(
    game: Game[SetupT, PositionT, MoveT, RoundT], stored: StoredGame
) -> Progress[PositionT]:
    return Progress(
        game.position.model_validate_json(stored.position),
        Secret.model_validate_json(stored.secret),
        stored.version,
        stored.draws_made,
    )


def state_of(views: Views[SetupT, PositionT, MoveT, RoundT], stored: StoredGame) -> State:
    progress = progress_of(views.game, stored)
    return views.state_of(progress, stored.id, stored.created_at, stored.updated_at)
