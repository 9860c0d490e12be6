import pytest
from fastapi.testclient import TestClient

from api.app import create_app
from api.settings import Settings
from tests.support.api import ROLL, endless_game, key, problem


def if_match(*lines):
    return [("If-Match", line) for line in lines]


@pytest.mark.parametrize("lines", [['"0"'], ["*"], ['"7" , "0"'], ['"7"', '"0"']], ids=str)
def test_a_tag_that_matches_lets_a_move_or_a_delete_through(http, lines):
    moved = http.post(f"{endless_game(http)}/moves", json=ROLL, headers=if_match(*lines))
    deleted = http.delete(endless_game(http), headers=if_match(*lines))
    assert (moved.status_code, deleted.status_code) == (200, 204)


@pytest.mark.parametrize("tag", ['"1"', 'W/"0"', "0", '"00"', '"*"', "", b'"\xff"'], ids=repr)
def test_any_other_tag_is_refused_and_changes_nothing(http, tag):
    path = endless_game(http)
    before = http.get(path)
    for response in (
        http.post(f"{path}/moves", json=ROLL, headers=if_match(tag)),
        http.delete(path, headers=if_match(tag)),
    ):
        refusal = problem(response, 412, "precondition_failed")
        assert refusal["current_version"] == 0
        assert before.headers["ETag"] in refusal["detail"]
    assert http.get(path).content == before.content


def test_it_comes_after_a_repeat_of_a_key_and_before_a_stale_version(http):
    moves, old = f"{endless_game(http)}/moves", {"If-Match": '"0"'}
    stop, keyed = {"action": "stop", "version": 0}, {**old, **key()}
    first = http.post(moves, json=stop, headers=keyed).raise_for_status()

    problem(http.post(moves, json={}, headers=old), 422, "invalid_request")
    problem(http.post("/v1/dice-health/games/none/moves", json=stop, headers=old), 404, "not_found")
    assert http.post(moves, json=stop, headers=keyed).content == first.content
    problem(http.post(moves, json=ROLL, headers=keyed), 422, "idempotency_key_reused")
    problem(http.post(moves, json=stop, headers=old), 412, "precondition_failed")
    problem(http.post(moves, json=stop, headers=if_match('"1"')), 409, "stale_version")


def test_a_creation_and_a_move_return_the_tag_for_the_next_move(http):
    reply = http.post("/v1/dice-health/games")
    path, first_move = reply.headers["Location"], {"json": ROLL, "headers": key()}
    assert reply.headers["ETag"] == http.get(path).headers["ETag"]
    reply = http.post(f"{path}/moves", **first_move)
    reply = http.post(f"{path}/moves", json=ROLL, headers=if_match(reply.headers["ETag"]))
    assert reply.headers["ETag"] == http.get(path).headers["ETag"] == '"2"'
    assert http.post(f"{path}/moves", **first_move).headers["ETag"] == '"1"'


def test_a_304_builds_no_state(sqlite_url, monkeypatch):
    with TestClient(create_app(Settings(database_url=sqlite_url))) as http:
        path = endless_game(http)
        monkeypatch.delattr("api.services.games.state_of")
        assert http.get(path, headers={"If-None-Match": '"0"'}).status_code == 304
        assert http.get(path).status_code == 500
