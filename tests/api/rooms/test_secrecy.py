"""Two rooms that differ only in a hidden move look the same to the other seat and a spectator."""

import re

import pytest

from tests.support.api import key
from tests.support.rooms import join, open_room

ID_OR_TIME = re.compile(r"[0-9a-f]{32}|\d{4}-\d\d-\d\dT[\d:.]+Z")
DIFFERS_EVERY_TIME = {"date", "x-request-id"}


def seen(response):
    headers = [pair for pair in response.headers.items() if pair[0] not in DIFFERS_EVERY_TIME]
    return response.status_code, headers, ID_OR_TIME.sub("", response.text)


def look_around(player):
    """Everything that a reader can get from a room without changing it, refusals included."""
    return [
        seen(response)
        for reader in (player, player.spectator)
        for response in (
            reader.get(),
            reader.get(after=0),
            reader.get(after=99, wait=0),
            reader.http.head(reader.path, headers=reader.headers),
            reader.get("/history"),
            reader.get("/games/1/history", limit=1),
            reader.get("/games/2/history"),
            reader.post("resign", game_number=9),
        )
    ]


@pytest.mark.parametrize("role", ["odds", "evens"])
@pytest.mark.parametrize("ending", ["resign", "leave"])
def test_fingers_that_are_never_played_are_never_shown(http, role, ending):
    def observed(fingers):
        hider = open_room(http, role=role)
        other = join(hider)
        hider.move(fingers=3)
        other.move(fingers=4)
        hider.move(fingers=fingers)
        replies = [look_around(other), seen(other.post(ending, key())), look_around(other)]
        hider.post("rematch")
        return [*replies, seen(other.post("rematch")), look_around(other)]

    assert observed(1) == observed(10)


def test_a_move_made_before_the_join_is_hidden_from_the_joiner(http):
    def observed(game, move):
        hider = open_room(http, game)
        code = hider.move(**move)["you"]["code"]
        return look_around(hider.spectator), seen(http.post("/v1/join", json={"code": code}))

    assert observed("morra", {"fingers": 1}) == observed("morra", {"fingers": 10})
    assert observed("target-sum", {"target": 1}) == observed("target-sum", {"target": 100})


def test_the_target_is_hidden_until_the_last_number(http):
    def observed(target):
        setter = open_room(http, "target-sum")
        guesser = join(setter)
        setter.move(target=target)
        replies = [seen(guesser.post("moves", target=1))]
        for number in (1, 0, 99, -100):  # The total passes through both targets.
            replies += [look_around(guesser), seen(guesser.post("moves", key(), number=number))]
        return [*replies, look_around(guesser)], seen(guesser.post("moves", number=1))

    (before, last), (other_before, other_last) = observed(1), observed(100)
    assert before == other_before
    assert last != other_last


def test_a_target_stays_hidden_in_a_room_that_nobody_joined(http):
    def observed(target):
        setter = open_room(http, "target-sum")
        setter.move(target=target)
        setter.do("leave")
        return look_around(setter.spectator)

    assert observed(1) == observed(100)
