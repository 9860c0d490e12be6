from hashlib import sha256

import pytest

from domain.errors import ScriptExhausted
from tests.support.games import RANDOM_SEED, replay


def draws(seed, faces, count):
    return [1 + int(sha256(f"{seed}:{k}".encode()).hexdigest(), 16) % faces for k in range(count)]


@pytest.mark.parametrize("seed", [0, 42, "42", -(2**53 - 1), "week-3", "é🎲"])
def test_a_seed_draws_by_the_published_formula(seed):
    _, rounds = replay("morra", [1] * 9, side="odds", seed=seed, rules={"winning_score": 99})
    assert [r["computer_fingers"] for r in rounds] == draws(seed, 10, 9)
    state, rounds = replay("dice-health", ["roll", "roll", "stop"], seed=seed)
    assert [die for r in rounds for die in r["dice"]] == draws(seed, 6, 4)
    assert state["chance"] == {"source": "seed", "seed": str(seed), "commitment": None}


def test_a_random_game_commits_to_its_seed_and_reveals_it_at_the_end():
    sealed = {"source": "random", "commitment": sha256(RANDOM_SEED.encode()).hexdigest()}
    assert replay("dice-health", [])[0]["chance"] == {**sealed, "seed": None}
    state, [played] = replay("dice-health", ["roll", "stop"])
    assert state["chance"] == {**sealed, "seed": RANDOM_SEED}
    assert played["dice"] == draws(RANDOM_SEED, 6, 2)


def test_a_script_is_never_shown_and_can_run_out():
    state, _ = replay("dice-health", ["roll", "stop"], script=[[1, 2]])
    assert state["chance"] == {"source": "script", "seed": None, "commitment": None}
    with pytest.raises(ScriptExhausted) as raised:
        replay("dice-health", ["roll", "roll"], script=[[1, 2]])
    assert raised.value.move_index == 1
