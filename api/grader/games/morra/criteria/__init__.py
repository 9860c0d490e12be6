"""What a program for Morra is marked on."""

from api.grader.assignment import Criterion
from api.grader.games import shared
from api.grader.games.morra.criteria import (
    chance,
    conduct,
    ending,
    equal_fingers,
    history,
    scoring,
    tally,
)

CRITERIA = {
    "runs": shared.runs(10, conduct.runs),
    "range": Criterion(
        5,
        "The computer's fingers",
        "The computer's fingers are shown, take every value from 1 to 10, differ between runs, "
        "and do not follow the human's.",
        chance.judge,
    ),
    "scoring": Criterion(
        25,
        "Scoring",
        "Each round's winner and scores are shown and right.",
        scoring.judge,
        depends_on=("range",),
        starter_weight=20,
    ),
    "equal_fingers": Criterion(
        5,
        "Equal fingers",
        "Rounds with equal fingers keep to one fair reading of the bonus.",
        equal_fingers.judge,
    ),
    "game_end": shared.game_end(15, ending.game_end)._replace(starter_weight=10),
    "outcome": shared.outcome(10, "Each game's result is shown and right.", ending.outcome),
    "round_history": Criterion(
        10,
        "The history of a game",
        "Both players' fingers are listed at the end of a game.",
        history.judge,
        depends_on=("runs", "game_end"),
    ),
    "play_again": Criterion(
        5,
        "Playing again",
        "Another game is offered, both answers work, and ten can be played.",
        conduct.play_again,
        depends_on=("runs", "game_end"),
    ),
    "tally": Criterion(
        15,
        "The history of all games",
        "At the end, each game is listed with the human's rounds won and lost and extra points, "
        "and each player's evens and odds.",
        tally.judge,
        depends_on=("runs", "game_end", "play_again"),
        starter_weight=10,
    ),
    "bad_input": shared.bad_input(conduct.bad_input),
    "side": Criterion(
        0,
        "Choosing a side",
        "The side is asked for once, at the start of each game.",
        conduct.side,
        starter_weight=5,
    ),
}
