from uuid import uuid4

import pytest

from tests.support.api import ROLL, create, endless_game, key, new_session, problem


def test_a_repeated_move_gets_its_first_reply_from_any_instance(instances):
    one, other, _ = instances
    moves = f"{endless_game(one)}/moves"
    first = one.post(moves, json=ROLL, headers=key("a"))
    one.post(moves, json=ROLL)
    again = other.post(f"{moves}/", json={"action": " Y", "version": None}, headers=key('"a"'))
    assert (again.status_code, again.content) == (200, first.content)
    assert again.headers["Idempotent-Replayed"] == "true"
    assert "Idempotent-Replayed" not in first.headers
    assert one.get(moves.removesuffix("/moves")).json()["version"] == 2


@pytest.mark.parametrize(
    ("path", "body", "same"),
    [
        ("/v1/sessions", None, {}),
        ("/v1/dice-health/games", {"seed": 4}, {"seed": "4", "rules": {"odd_change": -2.0}}),
    ],
)
def test_a_repeated_creation_gets_its_first_reply(http, path, body, same):
    used = key()
    first, again = (http.post(path, json=sent, headers=used) for sent in (body, same))
    assert (again.status_code, again.content) == (201, first.content)
    assert again.headers["Location"] == first.headers["Location"]
    assert again.headers["Idempotent-Replayed"] == "true"


@pytest.mark.parametrize("path", ["/v1/sessions", "/v1/dice-health/games", "/v1/morra/rooms"])
@pytest.mark.parametrize("length", [20, 255])
def test_the_key_of_a_creation_is_the_same_in_quotes(http, path, length):
    text = uuid4().hex.ljust(length, "x")[:length]
    first, again = (http.post(path, headers=key(sent)) for sent in (f'"{text}"', text))
    assert (first.status_code, again.content) == (201, first.content)
    assert again.headers["Idempotent-Replayed"] == "true"


def test_a_key_is_refused_for_a_different_request(http):
    moves, used = f"{endless_game(http)}/moves", key()
    http.post(moves, json=ROLL, headers=used)
    http.post("/v1/dice-health/games", headers=used)
    for path, body in [
        (moves, {"action": "stop"}),
        (moves, {**ROLL, "version": 0}),
        ("/v1/dice-health/games", {"seed": 0}),
        ("/v1/sessions", {}),
    ]:
        problem(http.post(path, json=body, headers=used), 422, "idempotency_key_reused")


def test_the_key_of_a_move_is_scoped_to_its_game(http):
    for path in (endless_game(http), endless_game(http)):
        response = http.post(f"{path}/moves", json=ROLL, headers=key("x" * 255))
        assert response.json()["id"] == path[-32:]


def test_a_refused_request_does_not_use_up_its_key(http):
    moves, used = f"{create(http, 'dice-health', script=[])}/moves", key()
    problem(http.post(moves, json=ROLL, headers=used), 409, "script_exhausted")
    assert http.post(moves, json={"action": "stop"}, headers=used).status_code == 200


def test_keys_are_deleted_with_their_session(http):
    used = key()
    first = http.post("/v1/sessions", headers=used)
    http.delete(first.headers["Location"])
    assert http.post("/v1/sessions", headers=used).json()["id"] != first.json()["id"]

    session, used = new_session(http), key()
    moves = f"{endless_game(http, session_id=session)}/moves"
    http.post(moves, json=ROLL, headers=used)
    http.delete(f"/v1/sessions/{session}")
    problem(http.post(moves, json=ROLL, headers=used), 404, "not_found")
