"""What a program for dice health is marked on."""

from api.grader.assignment import Criterion
from api.grader.games import shared
from api.grader.games.dice_health.criteria import conduct, ending, scoring

CRITERIA = {
    "runs": shared.runs(10, conduct.runs),
    "range": Criterion(
        10,
        "The dice",
        "Each die takes every value from 1 to 6 and no other, and runs differ.",
        scoring.draws,
        starter_weight=5,
    ),
    "scoring": Criterion(
        35,
        "Scoring",
        "Each turn's health, count and offer of a tie are shown and right.",
        scoring.judge,
        starter_weight=25,
    ),
    "game_end": shared.game_end(25, ending.game_end)._replace(starter_weight=20),
    "outcome": shared.outcome(20, "Each game's result is shown and right.", ending.outcome),
    "opening": Criterion(
        0,
        "The explanation",
        "It explains itself before the first roll.",
        conduct.opening,
        starter_weight=5,
    ),
    "wording": Criterion(
        0,
        "The answers",
        '"y" goes on, and "n" stops.',
        conduct.wording,
        depends_on=("runs", "game_end"),
        starter_weight=5,
    ),
}
