from fractions import Fraction
from itertools import product

import pytest

from domain.games.morra.rules import Morra, MorraMove, MorraSetup
from domain.play import Play
from tests.support.exact import outcome_chances
from tests.support.games import replay

ALL_FINGERS = list(product(range(1, 11), repeat=2))


def morra(rounds, side="odds", **rules):
    human, computer = zip(*rounds, strict=True)
    return replay("morra", human, side=side, script=list(computer), rules=rules)[0]


@pytest.mark.parametrize("side", ["odds", "evens"])
def test_every_round_is_scored_as_the_assignment_says(side):
    for human, computer in ALL_FINGERS:
        total = human + computer
        won = (total in range(1, 21, 2)) == (side == "odds")
        closer = {-1: "human", 0: "nobody", 1: "computer"}[
            (total - human > total - computer) - (total - human < total - computer)
        ]
        points = 2 * won + (closer == "human"), 2 * (not won) + (closer == "computer")
        assert morra([(human, computer)], side)["last_round"] == {
            "round": 1,
            "human_fingers": human,
            "computer_fingers": computer,
            "sum": total,
            "winner": "human" if won else "computer",
            "bonus_to": closer,
            "human_points": points[0],
            "computer_points": points[1],
            "human_score": points[0],
            "computer_score": points[1],
        }


def test_tallies_count_rounds_parities_and_extra_points():
    state = morra(
        [(3, 4), (9, 2), (6, 6), (8, 2)], round_points=3, bonus_points=2, winning_score=12
    )
    assert list(state["human"].items()) == [
        ("score", 10), ("rounds_won", 2), ("rounds_lost", 2),
        ("even_numbers", 2), ("odd_numbers", 2), ("extra_points", 4),
    ]  # fmt: skip
    assert list(state["computer"].values()) == [8, 2, 2, 4, 0, 2]
    assert (state["rounds_played"], state["status"]) == (4, "in_progress")


def test_equal_fingers_may_give_both_the_bonus():
    played = morra([(5, 5)], equal_fingers_bonus="both")["last_round"]
    assert (played["bonus_to"], played["human_points"], played["computer_points"]) == ("both", 1, 3)


@pytest.mark.parametrize(
    ("rounds", "outcome"),
    [
        ([(2, 1), (1, 2)], None),
        ([(2, 1), (2, 1)], "human_wins"),
        ([(2, 1), (1, 2), (2, 1)], "human_wins"),
        ([(2, 1), (1, 2), (3, 1)], "human_wins"),
        ([(1, 3), (1, 3)], "computer_wins"),
    ],
    ids=["one short", "exactly", "past", "on a bonus", "computer"],
)
def test_the_game_ends_when_a_score_reaches_six(rounds, outcome):
    assert morra(rounds)["outcome"] == outcome


LEVEL = [(1, 2), (1, 2), (3, 1), (3, 1)]  # 6-6, and the computer wins the last round.


@pytest.mark.parametrize(
    ("joint_finish", "level", "human_higher", "higher_but_lost_the_round"),
    [
        ("higher_or_draw", "draw", "human_wins", "computer_wins"),
        ("higher_or_play_on", None, "human_wins", "computer_wins"),
        ("draw", "draw", "draw", "draw"),
        ("round_winner", "computer_wins", "human_wins", "human_wins"),
    ],
)
def test_joint_finish(joint_finish, level, human_higher, higher_but_lost_the_round):
    def outcome(rounds, **rules):
        return morra(rounds, joint_finish=joint_finish, **rules)["outcome"]

    assert outcome(LEVEL) == level
    assert outcome([(1, 2)], winning_score=1) == human_higher
    assert outcome([(1, 2)], winning_score=1, bonus_points=3) == higher_but_lost_the_round


def test_playing_on_ends_once_the_scores_differ():
    state = morra([*LEVEL, (1, 2)], joint_finish="higher_or_play_on")
    assert (state["human"]["score"], state["computer"]["score"]) == (8, 7)
    assert state["outcome"] == "human_wins"


@pytest.mark.parametrize(
    ("side", "wins", "loses"),
    [
        ("odds", Fraction(749, 1600), Fraction(943, 2000)),
        ("evens", Fraction(943, 2000), Fraction(749, 1600)),
    ],
)
def test_exact_chances_between_uniform_players(side, wins, loses):
    plays = [Play(MorraMove(fingers=human), [computer]) for human, computer in ALL_FINGERS]
    chances = outcome_chances(Morra(), MorraSetup(side=side), lambda _: plays)
    assert chances == {"human_wins": wins, "computer_wins": loses, "draw": 1 - wins - loses}


@pytest.mark.parametrize(
    ("rules", "fingers", "said"),
    [
        ({}, 6, "The bonus goes to you. "),
        ({}, 4, "The bonus goes to the computer. "),
        ({}, 5, "The bonus goes to nobody. "),
        ({"equal_fingers_bonus": "both"}, 5, "The bonus goes to you both. "),
        ({"bonus_points": 0}, 6, ""),
    ],
)
def test_the_message_says_who_got_the_bonus(rules, fingers, said):
    assert f" the round. {said}Score: " in morra([(fingers, 5)], **rules)["message"]
