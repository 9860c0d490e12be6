"""The registry. Routes, schemas, session totals and the grading commands all follow from it."""

from domain.game import AnyGame
from domain.games import dice_health, morra, target_sum

_REGISTERED: list[AnyGame] = [
    morra.Morra(),
    dice_health.DiceHealth(),
    target_sum.TargetSum(),
]

GAMES = {game.name: game for game in _REGISTERED}
