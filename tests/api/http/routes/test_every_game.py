"""Properties that hold for every registered game, under any rules, on a real server."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.games import NAMES, checker, game, names_with
from tests.support.api import create, problem
from tests.support.games import played_games

STORED_ONLY = ("id", "created_at", "updated_at")

pytestmark = pytest.mark.parametrize("name", NAMES)


def play(http, name, setup, moves):
    path = create(http, name, **setup)
    states = [http.get(path).json()]
    return path, states + [http.post(f"{path}/moves", json=move).json() for move in moves]


def public(state):
    return {field: value for field, value in state.items() if field not in STORED_ONLY}


@settings(max_examples=15)
@given(data=st.data())
def test_any_game(http, name, data):
    """Playing is the dear part, so one game serves all three properties."""
    setup, moves = data.draw(played_games(name))
    played = name, setup, moves, *play(http, name, setup, moves)
    assert_play_equals_replay(http, *played)
    assert_a_finished_game_takes_no_move(http, *played)
    assert_no_secret_shows_before_the_end(http, *played)


def assert_play_equals_replay(http, name, setup, moves, path, states):
    assert [state["version"] for state in states] == list(range(len(moves) + 1))
    assert http.get(path).json() == states[-1]
    assert http.post(f"/v1/{name}/replay", json={**setup, "moves": moves}).json() == {
        "state": public(states[-1]),
        "history": http.get(f"{path}/history?limit=1000").json()["items"],
    }


def assert_a_finished_game_takes_no_move(http, name, setup, moves, path, states):
    end = states[-1]
    assert (end["status"], end["legal_moves"]) == ("finished", None)
    assert "move_index" not in problem(
        http.post(f"{path}/moves", json=moves[0]), 409, "game_finished"
    )
    assert http.get(path).json() == end
    too_long = {**setup, "moves": [*moves, moves[0]]}
    refused = http.post(f"/v1/{name}/replay", json=too_long)
    assert problem(refused, 409, "game_finished")["move_index"] == len(moves)
    stopped = http.post(f"/v1/{name}/replay", json={**too_long, "stop_at_end": True})
    assert stopped.json()["state"] == public(end)


def assert_no_secret_shows_before_the_end(http, name, setup, moves, path, states):
    """A game with another secret, but the same draws so far, looks just the same."""
    before_the_end = states[:-1]
    twin = dict(setup)
    if game(name).has_chance:
        assert twin.pop("seed") not in str(before_the_end)
    if name in names_with("checking") and (drawn := checker(name).drawn):
        twin["script"] = [
            played[drawn] for played in http.get(f"{path}/history?limit=1000").json()["items"]
        ]
    elif game(name).has_chance:
        return  # Only a checker knows which part of a round was drawn.
    if "target" in setup:
        twin["target"] = setup["target"] % 100 + 1
    for one, other in zip(before_the_end, play(http, name, twin, moves[:-1])[1], strict=True):
        assert public(one) | {"chance": None} == public(other) | {"chance": None}
