"""Each way in which a room refuses a request, and which comes first when several apply."""

import pytest

from tests.support.api import key, problem
from tests.support.rooms import join, open_room, pair

SHOW = {"fingers": 1}


def refused(player, action, code, **body):
    """A refusal changes nothing."""
    before = player.see()
    found = problem(player.post(action, **body), 409, code)
    assert player.see() == before
    return found


def test_while_waiting(http):
    alone = open_room(http)
    refused(alone, "resign", "not_your_turn")
    refused(alone, "rematch", "game_in_progress")
    refused(alone, "resign", "stale_turn", game_number=2)


def test_in_progress(http):
    one, two = pair(http)
    one.move(**SHOW, turn=0)
    refused(one, "moves", "not_your_turn", **SHOW)
    refused(one, "moves", "not_your_turn", **SHOW, turn=1)
    refused(one, "rematch", "game_in_progress")
    refused(one, "rematch", "stale_turn", game_number=2)
    for player, turn, current in [(one, 0, 1), (two, 1, 0)]:
        stale = refused(player, "moves", "stale_turn", **SHOW, turn=turn)
        assert f"moves now take turn {stale['current_turn']}," in stale["detail"]
        assert (stale["current_turn"], stale["game_number"]) == (current, 1)


def test_after_the_end_and_into_the_next_game(http):
    one, two = pair(http)
    one.do("resign")
    refused(two, "moves", "game_finished", **SHOW)
    refused(two, "resign", "game_finished")
    refused(two, "moves", "stale_turn", **SHOW, turn=5)
    one.do("rematch")
    two.do("rematch")
    for action in ("resign", "rematch"):
        assert refused(two, action, "stale_turn", game_number=1)["game_number"] == 2


def test_once_closed(http):
    one, two = pair(http)
    two.do("leave")
    for player in (one, two):
        refused(player, "moves", "room_closed", **SHOW, turn=5)
        refused(player, "resign", "room_closed", game_number=5)
        refused(player, "rematch", "room_closed", game_number=5)


def test_the_other_roles_move_in_target_sum(http):
    setter, guesser = pair(http, "target-sum", rules={"number_count": 1})
    refused(setter, "moves", "not_your_turn", number=1)
    refused(guesser, "moves", "not_your_turn", number=1)
    refused(guesser, "moves", "not_your_turn", target=1)
    setter.move(target=1, number=None)
    refused(setter, "moves", "not_your_turn", target=2)
    refused(setter, "moves", "not_your_turn", number=1)
    refused(guesser, "moves", "not_your_turn", target=1)
    guesser.move(number=1)
    refused(setter, "moves", "game_finished", number=1)


def test_bad_input_then_not_found_then_the_seat_then_a_key(http):
    one, two = pair(http)
    used = key()
    first = one.do("moves", used, **SHOW)
    two.do("leave")
    stranger = one._replace(token="wrong")
    nowhere = stranger._replace(path=one.path.replace("morra", "target-sum"))
    problem(nowhere.post("moves", used, **SHOW), 422, "invalid_request")
    problem(nowhere.post("resign", used), 404, "not_found")
    problem(stranger.post("moves", used, **SHOW), 401, "seat_required")
    assert one.do("moves", used, **SHOW) == first


@pytest.mark.parametrize("id", ["0" * 32, "nothing", "%00", "%F0%9F%8E%B2"])
def test_no_such_room(http, id):
    for suffix in ("", "?after=0", "/history", "/games/1/history"):
        problem(http.get(f"/v1/morra/rooms/{id}{suffix}"), 404, "not_found")
    problem(http.post(f"/v1/morra/rooms/{id}/leave"), 404, "not_found")


def test_dice_health_has_no_rooms(http):
    problem(http.post("/v1/dice-health/rooms"), 404, "not_found")


@pytest.mark.parametrize(
    ("game", "action", "body", "pointer", "detail"),
    [
        ("morra", "moves", {"fingers": 11}, "#/fingers", "from 1 to 10"),
        ("morra", "moves", {**SHOW, "version": 1}, "#/version", "not a known field"),
        ("morra", "moves", {**SHOW, "turn": "0"}, "#/turn", "a whole number"),
        ("morra", "resign", {"game_number": True}, "#/game_number", "a whole number"),
        ("morra", "leave", {"game_number": 1}, "#/game_number", "not a known field"),
        ("target-sum", "moves", {"target": 0}, "#/target", "from 1 to 100"),
        ("target-sum", "moves", {"turn": 0}, "#", "exactly one of target and number"),
        ("target-sum", "moves", {"target": 1, "number": 1}, "#", "exactly one of target"),
    ],
)
def test_a_bad_body_is_named(http, game, action, body, pointer, detail):
    response = open_room(http, game).post(action, **body)
    [fault] = problem(response, 422, "invalid_request")["errors"]
    assert fault["pointer"] == pointer
    assert detail in fault["detail"]


@pytest.mark.parametrize(
    ("name", "value"), [("after", -1), ("after", "x"), ("wait", 61), ("wait", -1), ("wait", 0.5)]
)
def test_a_bad_wait_is_named(http, name, value):
    [fault] = problem(open_room(http).get(**{name: value}), 422, "invalid_request")["errors"]
    assert fault["parameter"] == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" \tZoë \n", "Zoë"),
        ("  ", None),
        ("\u200b \u00ad\u2060\ufeff\u202e", None),
        ("\u3164\u2800\ufe0f\U000e0041", None),
        ("👩\u200d🏫", "👩\u200d🏫"),
        (" " + "🎲" * 40, "🎲" * 40),
        ("<b>'); DROP TABLE rooms; -- $id %s", "<b>'); DROP TABLE rooms; -- $id %s"),
    ],
)
def test_a_name_is_trimmed_and_stays_text(http, typed, shown):
    joiner = join(open_room(http, name=typed), name=typed)
    assert [seat["name"] for seat in joiner.see()["seats"]] == [shown, shown]


@pytest.mark.parametrize("name", ['"' + "x" * 41 + '"', r'"a\nb"', r'"\u0000"', "7"])
def test_a_bad_name_is_refused(http, name):
    for path, body in [("morra/rooms", ""), ("join", '"code": "x", ')]:
        response = http.post(f"/v1/{path}", content=f'{{{body}"name": {name}}}')
        assert "40 characters" in problem(response, 422, "invalid_request")["detail"]
