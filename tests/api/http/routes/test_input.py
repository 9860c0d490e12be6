import json

import pytest

from tests.support.api import create, key, new_session, problem

MORRA = "/v1/morra/games"


@pytest.mark.parametrize(
    "body",
    [
        b'{"side": " ODD\\t"}',
        b'{"side": "odds", "rules": null, "seed": null, "script": null, "session_id": null}',
        b'{"side": "odds", "rules": {"winning_score": 6.0, "bonus_points": null}}',
        '{"side":\r\n"odds"}'.encode("utf-8-sig"),
        '{"side": "odds"}'.encode("utf-16"),
    ],
)
@pytest.mark.parametrize("media_type", [None, "application/x-www-form-urlencoded", "text/plain"])
def test_harmless_variations_are_read_alike(http, body, media_type):
    headers = {"Content-Type": media_type} if media_type else {}
    state = http.post(MORRA, content=body, headers=headers).json()
    assert (state["side"], state["chance"]["source"]) == ("odds", "random")
    assert json.dumps(list(state["rules"].values())[:3]) == "[2, 1, 6]"


def test_no_body_is_an_empty_object_and_y_and_n_are_moves(http):
    moves = http.post("/v1/dice-health/games").headers["Location"] + "/moves"
    assert http.post(moves, json={"action": " Y "}).json()["turns"] == 1
    assert http.post(moves, json={"action": "n", "version": None}).json()["outcome"] == "quit"


@pytest.mark.parametrize(
    "value",
    ["0", "11", "true", "3.5", '"3"', "[3]", "1e999", "9" * 4000],
    ids=lambda v: v[:9],
)
def test_a_bad_move_says_what_is_allowed_and_changes_nothing(http, value):
    path = create(http, "morra", side="odds")
    before = http.get(path).content
    response = http.post(f"{path}/moves", content=f'{{"fingers": {value}}}')
    assert problem(response, 422, "invalid_request")["errors"] == [
        {"pointer": "#/fingers", "detail": "fingers must be a whole number from 1 to 10."}
    ]
    assert http.get(path).content == before


@pytest.mark.parametrize(
    ("path", "body", "pointer", "detail"),
    [
        (MORRA, {}, "#/side", "side is required and must be 'odds' or 'evens'."),
        (MORRA, [], "#", "The body must be a JSON object."),
        (MORRA, False, "#", "The body must be a JSON object."),
        (MORRA, None, "#/side", "side is required"),
        ("/v1/morra/check", None, "#/games", "games is required"),
        ("/v1/morra/check", {"games": []}, "#/games", "at least 1 item"),
        ("/v1/sessions", {"a/b~ é": None}, "#/a~1b~0%20%C3%A9", "not a known field"),
        ("/v1/target-sum/games", {"target": 5, "seed": 1}, "#/seed", "not a known field"),
        ("/v1/target-sum/cases", {"rules": {"tolerence": 1}}, "#/rules/tolerence", "tolerance"),
        ("/v1/dice-health/games", {"rules": {"odd_change": 0}}, "#/rules/odd_change", "-10 to -1"),
        ("/v1/dice-health/games", {"script": [[1, 2], [7, 1]]}, "#/script/1", "from 1 to 6"),
        ("/v1/dice-health/games", {"script": [[1, 2]] * 1001}, "#/script", "at most 1,000"),
        ("/v1/dice-health/games", {"seed": 0, "script": []}, "#/script", "together with seed"),
        *(
            ("/v1/dice-health/games", {"seed": seed}, "#/seed", "1 to 128 characters")
            for seed in ["", "x" * 129, "a\n", "\x00", "\x85", 2**53, 1.5, True]
        ),
    ],
)
def test_a_bad_value_is_named(http, path, body, pointer, detail):
    [error] = problem(http.post(path, content=json.dumps(body)), 422, "invalid_request")["errors"]
    assert error["pointer"] == pointer
    assert detail in error["detail"]


def test_a_flood_of_bad_fields_gets_a_short_reply(http):
    response = http.post("/v1/sessions", json={f"{n}{'x' * 500}": n for n in range(1000)})
    assert len(problem(response, 422, "invalid_request")["errors"]) == 20
    assert len(response.content) < 10_000


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"side":\n odds}', "expected value at line 2 column 2"),
        (b"side=odds", "line 1 column 1"),
        (b'{"a": "NaN",\n"b": NaN}', "line 2 column 6"),
        (b'{"side": "\xff"}', "invalid unicode code point at line 1"),
        (b'{"side": "\\ud800"}', "hex escape at line 1 column 17"),
        (b'{"\\ud800": 1}', "hex escape at line 1 column 9"),
        (b'{"seed": %s}' % (b"9" * 5000), "number out of range"),
        ('{"side": "odds"}'.encode("utf-16-le"), "in UTF-8"),
        ('{"side": "odds"}'.encode("utf-16")[:-1], "truncated data"),
        (b"[" * 33 + b"]" * 33, "more than 32 levels"),
        (b"[" * 500_000, "more than 32 levels"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_body_that_is_not_json_is_placed(http, body, cause):
    assert cause in problem(http.post(MORRA, content=body), 400, "malformed_json")["detail"]


def test_32_levels_are_still_json(http):
    problem(http.post(MORRA, content=b"[[], " + b"[" * 31 + b"]" * 32), 422, "invalid_request")


@pytest.mark.parametrize(
    "query",
    [
        "limit=0",
        "limit=1001",
        "limit=x",
        "cursor=-1",
        f"cursor={'9' * 30}",
        "game=go",
        "order=up",
        "status=won",
    ],
)
def test_a_bad_query_names_its_parameter(http, query):
    response = http.get(f"/v1/sessions/{new_session(http)}/history?{query}")
    [error] = problem(response, 422, "invalid_request")["errors"]
    assert (error["parameter"], "pointer" in error) == (query.partition("=")[0], False)


@pytest.mark.parametrize("text", ["", "x" * 19, f'"{"x" * 19}"', "x" * 256])
def test_a_key_that_creates_has_20_to_255_characters(http, text):
    for path in ("/v1/sessions", "/v1/dice-health/games"):
        [error] = problem(http.post(path, headers=key(text)), 422, "invalid_request")["errors"]
        assert error["parameter"] == "Idempotency-Key"
