import pytest
from fastapi.testclient import TestClient

from api.app import create_app
from api.services import sessions
from api.settings import Settings
from tests.support.api import ROLL, create, endless_game, new_session, problem


def pages(http, path, between=lambda: None, **query):
    while True:
        page = http.get(path, params=query).json()
        yield page["items"]
        if page["next_cursor"] is None:
            return
        query["cursor"] = page["next_cursor"]
        between()


def test_paging_rounds_skips_and_repeats_nothing_while_more_are_played(http):
    path = endless_game(http)

    def roll():
        http.post(f"{path}/moves", json=ROLL)

    assert list(pages(http, f"{path}/history")) == [[]]
    for _ in range(5):
        roll()
    rounds = [[r["round"] for r in page] for page in pages(http, f"{path}/history", roll, limit=3)]
    assert rounds == [[1, 2, 3], [4, 5, 6]]
    http.post(f"{path}/moves", json={"action": "stop"})
    assert [len(page) for page in pages(http, f"{path}/history", limit=3)] == [3, 3]


def test_a_page_has_100_items_unless_asked(http):
    path = endless_game(http)
    for _ in range(101):
        http.post(f"{path}/moves", json=ROLL)
    assert [len(page) for page in pages(http, f"{path}/history")] == [100, 1]


@pytest.fixture
def session(http):
    id = new_session(http)
    paths = [
        create(http, "morra", side="odds", script=[1, 1], session_id=id),
        create(http, "dice-health", session_id=id),
        create(http, "morra", side="evens", session_id=id),
    ]
    for _ in range(2):
        http.post(f"{paths[0]}/moves", json={"fingers": 2})
    return f"/v1/sessions/{id}", paths


def test_a_session_totals_its_games(http, session):
    assert (
        http.get(session[0]).json()["totals"].items()
        >= {
            "morra": {"games": 2, "in_progress": 1, "human_wins": 1, "computer_wins": 0, "draw": 0},
            "dice-health": {"games": 1, "in_progress": 1, "win": 0, "loss": 0, "tie": 0, "quit": 0},
            "target-sum": {"games": 0, "in_progress": 0, "player_1_wins": 0, "player_2_wins": 0},
        }.items()
    )


def test_a_session_lists_its_games_which_never_reveal_it(http, session):
    path, games = session
    a, b, c = states = [http.get(game).json() for game in games]
    assert path[-32:] not in str(states)
    assert list(pages(http, f"{path}/history", limit=2)) == [[a, b], [c]]
    assert list(pages(http, f"{path}/history", limit=2, order="newest")) == [[c, b], [a]]
    assert list(pages(http, f"{path}/history", limit=1, game="morra")) == [[a], [c]]


def test_deleting_a_session_deletes_its_games_and_no_others(http, session):
    path, games = session
    other = create(http, "dice-health", session_id=new_session(http))
    assert http.delete(path).status_code == 204
    for gone in (path, f"{path}/history", *games):
        problem(http.get(gone), 404, "not_found")
    problem(http.delete(path), 404, "not_found")
    for id in (path[-32:], "", "\x00'; --"):
        problem(http.post("/v1/dice-health/games", json={"session_id": id}), 404, "not_found")
    assert http.get(other).status_code == 200


def test_a_history_can_be_limited_to_one_status(http, session):
    path, games = session
    finished, dice, morra = (http.get(game).json() for game in games)

    def listed(**query):
        return list(pages(http, f"{path}/history", limit=1, **query))

    assert listed(status="finished") == [[finished]]
    assert listed(status="in_progress") == [[dice], [morra]]
    assert listed(status="in_progress", order="newest") == [[morra], [dice]]
    assert listed(status="in_progress", game="morra") == [[morra]]
    assert listed(status="finished", game="dice-health") == [[]]


def test_a_history_can_include_each_games_rounds(http, session):
    path, games = session
    for action in ("roll", "stop"):
        http.post(f"{games[1]}/moves", json={"action": action})
    a, b, c = whole = [
        http.get(game).json() | {"rounds": http.get(f"{game}/history").json()["items"]}
        for game in games
    ]
    assert [len(state["rounds"]) for state in whole] == [2, 1, 0]
    query = {"include": "rounds", "limit": 2}
    assert list(pages(http, f"{path}/history", **query)) == [[a, b], [c]]
    assert list(pages(http, f"{path}/history", **query, order="newest")) == [[c, b], [a]]
    assert list(pages(http, f"{path}/history", **query, game="target-sum")) == [[]]
    refused = problem(http.get(f"{path}/history?include=moves"), 422, "invalid_request")
    assert refused["detail"] == "include must be rounds."


def test_included_rounds_are_bounded_for_a_game_and_for_a_page(sqlite_url, monkeypatch):
    monkeypatch.setattr(sessions, "MAX_ROUNDS_OF_A_GAME", 3)
    monkeypatch.setattr(sessions, "MAX_ROUNDS_IN_A_PAGE", 6)
    with TestClient(create_app(Settings(database_url=sqlite_url))) as http:
        id = new_session(http)
        games = [endless_game(http, session_id=id) for _ in range(4)]
        for path, length in zip(games, (5, 3, 1, 2), strict=True):
            for _ in range(length):
                http.post(f"{path}/moves", json=ROLL)
        listed = list(pages(http, f"/v1/sessions/{id}/history", include="rounds"))
        assert [[len(state["rounds"]) for state in page] for page in listed] == [[3, 3], [1, 2]]
        cut, whole = listed[0]
        assert "rounds_cursor" not in whole
        [rest] = pages(http, f"{games[0]}/history", cursor=cut["rounds_cursor"])
        assert [played["round"] for played in cut["rounds"] + rest] == [1, 2, 3, 4, 5]
