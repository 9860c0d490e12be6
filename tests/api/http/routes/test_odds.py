from tests.support.api import ROLL, create, problem


def test_the_odds_follow_the_game_and_tell_nothing_of_its_draws(http):
    seen = []
    for chance in ({"script": [4, 1]}, {"script": [4, 10]}):
        game = create(http, "morra", side="odds", **chance)
        http.post(f"{game}/moves", json={"fingers": 9})
        seen.append(http.get(f"{game}/odds").json())
    fresh = http.get(f"{create(http, 'morra', side='odds', seed=1)}/odds").json()
    assert seen[0] == seen[1]
    assert (fresh["version"], seen[0]["version"]) == (0, 1)
    assert (
        seen[0]["moves"][9]["outcomes"]["human_wins"] > fresh["moves"][9]["outcomes"]["human_wins"]
    )


def test_stopping_ties_once_it_may_and_a_finished_game_has_no_odds(http):
    game = create(http, "dice-health", rules={"tie_after_turns": 1})
    http.post(f"{game}/moves", json=ROLL)
    assert http.get(f"{game}/odds").json()["moves"][1] == {
        "move": {"action": "stop"},
        "outcomes": {"win": 0, "loss": 0, "tie": 1, "quit": 0},
    }
    http.post(f"{game}/moves", json={"action": "stop"})
    problem(http.get(f"{game}/odds"), 409, "game_finished")


def test_a_game_without_chance_has_no_odds(http):
    problem(http.get(f"{create(http, 'target-sum', target=5)}/odds"), 404, "not_found")
