"""What an id, a code and a token each allow, and where a token must never be."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count, islice, product

import httpx
import pytest

from api.process.clock import timestamp
from api.services import lobby
from api.services.errors import TooManyWrongCodes
from tests.support.api import key, problem
from tests.support.processes import Server, query, wait_until
from tests.support.rooms import open_room, pair, seated

WRONG_CODES = ["".join(letters) for letters in islice(product("AC234", repeat=6), 100)]

_addresses = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture
def knock(http):
    """Try a code from an address of this test's own, as a proxy on loopback would report it."""
    address = {"X-Forwarded-For": next(_addresses)}

    def knock(code, headers=None):
        body = json.dumps({"code": code})
        return http.post("/v1/join", content=body, headers=address | (headers or {}))

    return knock


def code_of(player):
    return player.see()["you"]["code"]


def test_an_action_needs_a_token_and_any_token_must_be_this_rooms(http):
    one, _ = pair(http)
    responses = [one.spectator.post("moves", fingers=1)]
    responses += [one.spectator.post(action) for action in ("resign", "rematch", "leave")]
    for token in (open_room(http).token, one.path[-32:], one.token[:-1]):
        stranger = one._replace(token=token)
        responses += [stranger.get(suffix) for suffix in ("", "/history", "/games/1/history")]
        responses += [stranger.get(after=9), stranger.post("leave")]
    responses += [
        http.get(one.path, headers={"Authorization": sent}) for sent in (b"Bearer", b"Bearer \xff")
    ]
    for response in responses:
        problem(response, 401, "seat_required")
        assert response.headers["WWW-Authenticate"].startswith("Bearer")
    assert one.see()["version"] == 1


def test_only_the_bearer_scheme_counts_in_any_case(http):
    one, basic = open_room(http), ("Authorization", "Basic dXNlcjpwYXNz")
    assert http.get(one.path, headers=[basic]).json()["you"] is None
    both = [basic, ("Authorization", f"bEARER  {one.token}")]
    assert http.get(one.path, headers=both).json()["you"]["seat"] == 1


def test_a_seat_token_header_leaves_authorization_to_a_login(http):
    one, login = open_room(http), {"Authorization": "Bearer of-a-login"}

    def get(token):
        return http.get(one.path, headers=login | {"Seat-Token": token})

    assert get(one.token).json()["you"]["seat"] == 1
    assert get("").json()["you"] is None
    assert "Seat-Token" in get(one.token).headers["Vary"]
    problem(get("wrong"), 401, "seat_required")
    assert one.spectator.do("leave", login | {"Seat-Token": one.token})["status"] == "closed"


def test_no_cache_may_share_a_reply_and_a_browser_may_send_the_token(http, knock):
    created = http.post("/v1/morra/rooms")
    one = seated(http, created)
    joined = knock(code_of(one))
    for response in (created, joined, one.get(), one.spectator.get(), one.post("leave")):
        assert response.headers["Cache-Control"] == "private, no-store"
        assert "Authorization" in response.headers["Vary"]
    asking = {
        "Origin": "https://example.org",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    allowed = http.options(f"{one.path}/moves", headers=asking).headers
    assert "authorization" in allowed["Access-Control-Allow-Headers"].lower()


def test_a_code_is_read_however_it_is_typed_and_works_once(http, knock):
    one = open_room(http, "target-sum")
    code = code_of(one)
    assert code not in one.spectator.get().text
    joined = knock(f" {code[:2].lower()}-{code[2:4]} \N{EN DASH}\t{code[4:]}\n")
    assert (joined.status_code, joined.json()["room"]) == (200, seated(http, joined).see())
    assert (joined.json()["room"]["you"]["seat"], code_of(one)) == (2, None)
    problem(knock(code), 404, "not_found")


def test_a_code_ends_with_its_room_or_after_a_day(instances, http, knock):
    closed, old, recent = rooms = [open_room(http) for _ in range(3)]
    codes = [code_of(player) for player in rooms]
    closed.do("leave")
    for player, hours in ((old, 24.1), (recent, 23.9)):
        then = timestamp(ago=timedelta(hours=hours))
        query(
            instances[2],
            f"UPDATE parlour_rooms SET created_at = '{then}' WHERE id = '{player.path[-32:]}'",
        )
    assert [code_of(player) for player in rooms] == [None, None, codes[2]]
    assert [knock(code).status_code for code in codes] == [404, 404, 200]


def test_sixty_wrong_codes_bar_every_join_but_the_repeat_of_a_key(http, knock):
    used, first_code, code = key(), code_of(open_room(http)), code_of(open_room(http))
    first = knock(first_code, used)
    wrong = [first_code, *WRONG_CODES[:89]]
    with ThreadPoolExecutor(30) as threads:
        statuses = sorted(response.status_code for response in threads.map(knock, wrong))
    assert statuses == [404] * 60 + [429] * 30

    barred = knock(code, key())
    problem(barred, 429, "rate_limited")
    assert 1 <= int(barred.headers["Retry-After"]) <= 60
    assert knock(first_code, used).content == first.content
    assert http.post("/v1/join", json={"code": code}).status_code == 200


def test_a_repeat_or_text_that_cannot_be_a_code_is_no_guess(http, knock):
    no_codes = ["", "AAAAA", "ZZZZZZ", "\0", "x" * 100_000, *map(str, range(60))]
    for text in [*WRONG_CODES[:59], *no_codes, WRONG_CODES[0], WRONG_CODES[1].lower()]:
        problem(knock(text), 404, "not_found")
    assert knock(code_of(open_room(http))).status_code == 200


def test_a_wrong_code_counts_for_one_minute(monkeypatch):
    wrong_codes, clock = lobby.WrongCodes(), [0]
    monkeypatch.setattr(lobby, "monotonic", lambda: clock[0])
    for clock[0], code in [(0, "YYYYYY"), (30, "YYYYYY"), *product([30], WRONG_CODES[:59])]:
        wrong_codes.check("a")
        wrong_codes.add("a", code)
    with pytest.raises(TooManyWrongCodes) as refusal:
        wrong_codes.check("a")
    assert refusal.value.retry_after == 30
    clock[0] = 60
    wrong_codes.check("a")
    wrong_codes.add("a", "YYYYYY")
    with pytest.raises(TooManyWrongCodes):
        wrong_codes.check("a")


def test_no_token_is_in_the_database_or_the_log(database_url):
    with Server(database_url) as server, httpx.Client(base_url=server.url) as http:
        one = seated(http, http.post("/v1/morra/rooms", headers=key()))
        code = code_of(one)
        two = seated(http, http.post("/v1/join", json={"code": code}, headers=key()))
        one.do("moves", key(), fingers=1)
        two.do("leave", key())
        wait_until(lambda: "/leave" in server.log)
        tables = ("parlour_rooms", "parlour_room_changes", "receipts")
        stored = str([query(database_url, f"SELECT * FROM {table}") for table in tables])
        assert one.path[-32:] in stored
        for token in (one.token, two.token):
            assert len(bytes.fromhex(token)) == 16
            assert token[:12] not in stored + server.log
        assert code not in server.log
