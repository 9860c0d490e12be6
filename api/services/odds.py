"""The odds of a stored game."""

from typing import Generic

from api.services.games import GameService
from api.services.heavy import HeavyWork
from domain.game import MoveT, PositionT, RoundT, SetupT
from domain.odds import Solver


class OddsService(Generic[SetupT, PositionT, MoveT, RoundT]):
    def __init__(
        self,
        games: GameService[SetupT, PositionT, MoveT, RoundT],
        solver: Solver[PositionT, MoveT],
        heavy: HeavyWork,
    ) -> None:
        self.game, self.solver = games.game, solver
        self._games, self._heavy = games, heavy

    async def get(self, id: str) -> str:
        progress = await self._games.progress(id)
        return await self._heavy.run(
            lambda: self.solver.odds_at(progress.position, progress.version)
        )
