"""A room's life, from its creation until someone leaves."""

from unittest.mock import ANY

import pytest

from tests.support.api import problem
from tests.support.rooms import join, open_room, pair

ONE_ROUND = {"winning_score": 1}


def of_seats(room, field):
    return [seat[field] for seat in room["seats"]]


def test_the_whole_view_of_a_seat_that_has_shown_its_fingers(http):
    left = open_room(http, name="Left")
    right = join(left, name="Right")
    right.move(fingers=4)
    left.move(fingers=3)
    common = {"taken": True, "wins": 0, "wants_rematch": False}
    assert left.move(fingers=3, turn=1) == left.see()
    assert left.see() == {
        "id": left.path[-32:],
        "game": "morra",
        "version": 4,
        "status": "in_progress",
        "game_number": 1,
        "rules": http.get("/v1").json()["games"][0]["rules"],
        "seats": [
            {"seat": 1, "role": "odds", "name": "Left", "to_move": False, **common},
            {"seat": 2, "role": "evens", "name": "Right", "to_move": True, **common},
        ],
        "you": {
            "seat": 1,
            "turn": 2,
            "legal_moves": None,
            "hidden_move": {"fingers": 3},
            "code": None,
        },
        "winner_seat": None,
        "resigned_seat": None,
        "state": {
            "outcome": None,
            "rounds_played": 1,
            "odds": {
                "score": 2,
                "rounds_won": 1,
                "rounds_lost": 0,
                "even_numbers": 0,
                "odd_numbers": 1,
                "extra_points": 0,
            },
            "evens": {
                "score": 1,
                "rounds_won": 0,
                "rounds_lost": 1,
                "even_numbers": 1,
                "odd_numbers": 0,
                "extra_points": 1,
            },
            "last_round": {
                "round": 1,
                "odds_fingers": 3,
                "evens_fingers": 4,
                "sum": 7,
                "winner": "odds",
                "bonus_to": "evens",
                "odds_points": 2,
                "evens_points": 1,
                "odds_score": 2,
                "evens_score": 1,
            },
        },
        "message": ANY,
        "created_at": ANY,
        "updated_at": ANY,
    }
    assert right.see()["you"]["legal_moves"] == {"fingers": {"min": 1, "max": 10}}
    assert left.spectator.see() == left.see() | {"you": None, "message": ANY}


def test_the_creator_may_move_before_anyone_joins(http):
    created = http.post("/v1/morra/rooms", json={"role": " Even"})
    room = created.json()["room"]
    assert (created.status_code, list(created.json())) == (201, ["token", "room"])
    assert created.headers["Location"] == f"/v1/morra/rooms/{room['id']}"
    assert (room["version"], room["status"]) == (0, "waiting")
    assert of_seats(room, "role") == ["evens", "odds"]
    assert (of_seats(room, "taken"), of_seats(room, "to_move")) == ([True, False], [True, True])

    creator = open_room(http)
    assert creator.move(fingers=2)["status"] == "waiting"
    assert join(creator).move(fingers=5)["state"]["last_round"]["sum"] == 7


def test_target_sum_from_the_target_to_the_last_number(http):
    guesser, setter = pair(http, "target-sum", role="player_2", rules={"number_count": 2})
    assert setter.see()["you"]["legal_moves"] == {"target": {"min": 1, "max": 100}}
    assert of_seats(guesser.see(), "to_move") == [False, True]
    room = setter.move(target=50)
    assert (room["you"]["hidden_move"], room["state"]["target"]) == ({"target": 50}, None)
    assert guesser.see()["you"]["legal_moves"] == {"number": {"min": -(10**6), "max": 10**6}}
    guesser.move(number=0)
    room = guesser.move(number=48)
    assert room["state"] == {
        "outcome": "player_2_wins",
        "target": 50,
        "total": 48,
        "numbers_left": 0,
        "difference": -2,
        "last_round": {"round": 2, "number": 48, "total": 48},
    }
    assert (room["status"], room["winner_seat"], of_seats(room, "wins")) == ("finished", 1, [1, 0])
    assert of_seats(room, "to_move") == [False, False]
    assert setter.see()["you"]["hidden_move"] is None


def test_a_draw_has_no_winner(http):
    one, two = pair(http, rules=ONE_ROUND | {"joint_finish": "draw"})
    one.move(fingers=1)
    room = two.move(fingers=2)
    assert (room["status"], room["state"]["outcome"]) == ("finished", "draw")
    assert (room["winner_seat"], of_seats(room, "wins")) == (None, [0, 0])


@pytest.mark.parametrize("target", [None, 42])
def test_a_resignation_reveals_the_target_and_decides_no_outcome(http, target):
    one, two = pair(http, "target-sum")
    if target:
        one.move(target=target)
    room = two.do("resign", game_number=1)
    assert (room["status"], room["winner_seat"], room["resigned_seat"]) == ("finished", 1, 2)
    assert [room["state"][name] for name in ("target", "outcome", "difference")] == [
        target,
        None,
        None,
    ]
    assert one.see()["you"]["hidden_move"] is None


def test_a_rematch_needs_both_and_swaps_the_roles(http):
    one, two = pair(http, rules={"winning_score": 9})
    one.move(fingers=7)
    two.do("resign")
    asked = one.do("rematch")
    assert (asked["status"], of_seats(asked, "wants_rematch")) == ("finished", [True, False])
    assert one.do("rematch", game_number=1) == asked

    room = two.do("rematch")
    assert (room["version"], room["game_number"]) == (asked["version"] + 1, 2)
    assert (room["status"], room["winner_seat"], room["resigned_seat"]) == (
        "in_progress",
        None,
        None,
    )
    assert (room["rules"], of_seats(room, "role")) == (asked["rules"], ["evens", "odds"])
    assert (of_seats(room, "wins"), of_seats(room, "wants_rematch")) == ([1, 0], [False, False])
    assert (one.see()["you"]["turn"], one.see()["you"]["hidden_move"]) == (1, None)


def test_leaving_resigns_a_game_in_progress_once(http):
    one, two = pair(http)
    room = one.do("leave")
    assert (room["status"], room["winner_seat"], room["resigned_seat"]) == ("closed", 2, 1)
    assert (of_seats(room, "to_move"), of_seats(room, "wins")) == ([False, False], [0, 1])
    assert one.do("leave") == room
    assert two.do("leave")["version"] == room["version"] == 2
    assert [game["resigned_seat"] for game in two.see("/history")["items"]] == [1]


def test_leaving_at_any_other_time_resigns_nothing(http):
    alone = open_room(http, "target-sum")
    alone.move(target=9)
    room = alone.do("leave")
    assert (room["status"], room["winner_seat"], room["resigned_seat"]) == ("closed", None, None)
    assert (room["state"]["target"], alone.see("/history")["items"]) == (None, [])

    one, two = pair(http)
    one.do("resign")
    room = two.do("leave")
    assert (room["winner_seat"], room["resigned_seat"], of_seats(room, "wins")) == (2, 1, [0, 1])
    assert len(one.see("/history")["items"]) == 1


def pages(player, suffix, **query):
    page = player.see(suffix, limit=2, **query)
    yield page["items"]
    while page["next_cursor"]:
        page = player.see(suffix, limit=2, cursor=page["next_cursor"], **query)
        yield page["items"]


def test_the_histories_page_through_games_and_rounds(http):
    one, two = pair(http, rules={"winning_score": 100})
    games, rounds = [], {}
    for number in (1, 2, 3):
        for fingers in range(1, number + 1):
            one.move(fingers=fingers)
            rounds.setdefault(number, []).append(two.move(fingers=5)["state"]["last_round"])
        assert one.see(f"/games/{number}/history")["items"] == rounds[number]
        end = one.do("resign")
        ending = {
            name: end[name] for name in ("game_number", "winner_seat", "resigned_seat", "state")
        }
        games.append(ending | {"roles": of_seats(end, "role")})
        one.do("rematch")
        two.do("rematch")
    assert one.see("/games/4/history") == {"items": [], "next_cursor": None}
    assert list(pages(one.spectator, "/history")) == [games[:2], games[2:]]
    assert list(pages(one, "/history", order="newest")) == [[games[2], games[1]], [games[0]]]
    assert list(pages(two, "/games/2/history")) == [rounds[2]]
    assert list(pages(one.spectator, "/games/3/history")) == [rounds[3][:2], rounds[3][2:]]
    for number in (5, 0, -1, "x", 10**30):
        problem(one.get(f"/games/{number}/history"), 404, "not_found")


def test_the_message_is_written_for_its_reader(http):
    def messages(*players):
        return [player.see()["message"] for player in (*players, players[0].spectator)]

    one = open_room(http, rules=ONE_ROUND)
    assert messages(one) == [
        "You are odds. Show 1 to 10 fingers. Waiting for someone to join.",
        "Waiting for someone to join.",
    ]
    two = join(one)
    one.move(fingers=4)
    waiting = "Waiting for evens to move."
    assert messages(one, two) == [waiting, "You are evens. Show 1 to 10 fingers.", waiting]
    two.move(fingers=3)
    two.do("rematch")
    report = "Odds showed 4 and evens 3, so the sum is 7 and round 1 goes to odds."
    report += " The bonus goes to odds. Score: odds 3, evens 0."
    assert messages(one, two) == [
        f"{report} You won the game. Evens asked for a rematch.",
        f"{report} Odds won the game. You asked for a rematch.",
        f"{report} Odds won the game. Evens asked for a rematch.",
    ]

    one, two = pair(http, "target-sum")
    one.do("leave")
    assert messages(one, two)[:2] == [
        "You resigned. Player 2 won the game. You left, so the room is closed.",
        "Player 1 resigned. You won the game. Player 1 left, so the room is closed.",
    ]
