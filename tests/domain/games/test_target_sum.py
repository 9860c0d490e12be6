import pytest

from tests.support.games import replay


@pytest.mark.parametrize(("last", "message"), [(7, "Player 2 wins"), (1, "Player 1 wins")])
def test_the_examples_of_the_assignment(last, message):
    assert replay("target-sum", [10, 10, 20, 5, last], target=50)[0]["message"] == message


@pytest.mark.parametrize(("difference", "winner"), [(-4, 1), (-3, 2), (0, 2), (3, 2), (4, 1)])
def test_the_tolerance_includes_its_ends(difference, winner):
    state, _ = replay("target-sum", [1_000_000, -1_000_000, 0, 50, difference], target=50)
    assert (state["target"], state["difference"]) == (50, difference)
    assert state["outcome"] == f"player_{winner}_wins"


def test_nothing_depends_on_the_target_before_the_last_number():
    for count in range(5):
        numbers = [50, 0, 0, 0][:count]
        assert replay("target-sum", numbers, target=50) == replay("target-sum", numbers, target=1)


def test_both_rules_can_be_varied():
    rules = {"number_count": 1, "tolerance": 0}
    assert replay("target-sum", [9], target=9, rules=rules)[0]["outcome"] == "player_2_wins"
    assert replay("target-sum", [8], target=9, rules=rules)[0]["outcome"] == "player_1_wins"
