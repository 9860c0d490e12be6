"""The yardstick: Parlour's own routes, models and rules, with no storage and no middleware."""

from fastapi import FastAPI

from api.clock import timestamp
from api.routes import games
from api.routes.body import JsonRoute
from api.runtime import tune_interpreter
from api.schemas import NewMove
from api.service import Reply, Service
from api.storage.store import Store
from benchmarks.stock import new_game
from domain import play
from domain.game import AnyGame
from domain.games import GAMES
from domain.state import view

_START = new_game()


class Forgetful(Service):
    async def move(self, game: AnyGame, id: str, move: NewMove, key_text: str | None) -> Reply:
        after, _ = play.advance(game, _START, move)
        now = timestamp()
        return Reply(id, view(game, after, id=id, created_at=now, updated_at=now).model_dump_json())


app = FastAPI()
app.router.route_class = JsonRoute
for game in GAMES.values():
    games.add_routes(app.router, game, Forgetful(Store("sqlite:///never-opened")))
tune_interpreter()
