from fractions import Fraction
from itertools import product

import pytest

from domain.games.dice_health.rules import DiceHealth, DiceHealthMove, DiceHealthSetup
from domain.play import Play
from tests.support.exact import outcome_chances
from tests.support.games import replay

ALL_ROLLS = list(product(range(1, 7), repeat=2))
DOUBLES, EVEN, ODD = [3, 3], [1, 3], [1, 2]


def dice(rolls, *then, **rules):
    return replay("dice-health", ["roll"] * len(rolls) + list(then), script=rolls, rules=rules)


def test_every_roll_is_scored_as_the_assignment_says():
    evens = {(1, 3), (1, 5), (3, 5), (2, 4), (2, 6), (4, 6)}
    for roll in ALL_ROLLS:
        kind, change = ("even", 1) if tuple(sorted(roll)) in evens else ("odd", -2)
        kind, change = ("doubles", 4) if len(set(roll)) == 1 else (kind, change)
        expected = {"round": 1, "dice": list(roll), "kind": kind, "change": change}
        assert dice([roll])[1] == [{**expected, "health": change, "can_tie": False}]


@pytest.mark.parametrize(
    ("rolls", "health", "outcome"),
    [
        ([DOUBLES, DOUBLES, EVEN], 9, None),
        ([DOUBLES, DOUBLES, EVEN, EVEN], 10, "win"),
        ([DOUBLES] * 3, 12, "win"),
        ([EVEN, *[ODD] * 5], -9, None),
        ([ODD] * 5, -10, "loss"),
        ([EVEN, *[ODD] * 6], -11, "loss"),
    ],
)
def test_health_wins_and_loses_at_its_limits(rolls, health, outcome):
    state, _ = dice(rolls)
    assert (state["health"], state["outcome"], state["can_tie"]) == (health, outcome, False)


@pytest.mark.parametrize(("turns", "outcome"), [(0, "quit"), (6, "quit"), (7, "tie"), (9, "tie")])
def test_a_stop_is_a_move_but_not_a_turn(turns, outcome):
    before, rounds = dice([EVEN] * turns)
    after, rounds_after = dice([EVEN] * turns, "stop")
    assert before["can_tie"] == (outcome == "tie")
    assert (after["outcome"], after["can_tie"]) == (outcome, False)
    assert (after["turns"], after["version"]) == (turns, turns + 1)
    assert (after["last_round"], rounds_after) == (before["last_round"], rounds)


def test_every_rule_can_be_varied():
    rules = {"doubles_change": 7, "even_change": 0, "odd_change": -3, "tie_after_turns": 2}
    _, rounds = dice([ODD, EVEN, DOUBLES], winning_health=4, **rules)
    assert [(r["health"], r["can_tie"]) for r in rounds] == [(-3, False), (-3, True), (4, False)]
    assert dice([ODD], losing_health=-2)[0]["outcome"] == "loss"


def test_exact_chances_of_rolling_seven_turns_and_stopping():
    rolls = [Play(DiceHealthMove(action="roll"), roll) for roll in ALL_ROLLS]
    stop = [Play(DiceHealthMove(action="stop"))]
    chances = outcome_chances(
        DiceHealth(), DiceHealthSetup(), lambda position: rolls if position.turns < 7 else stop
    )
    wins, losses = Fraction(6661, 69984), Fraction(11, 192)
    assert chances == {"win": wins, "loss": losses, "tie": 1 - wins - losses}
