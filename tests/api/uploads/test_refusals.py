"""What is refused, and how early."""

from contextlib import ExitStack

import httpx
import pytest

from api.services.grading import MAX_UPLOADS
from tests.support.api import ROLL, endless_game, problem
from tests.support.processes import wait_until
from tests.support.uploads import KEY, parts, upload
from tests.support.wire import Wire, head

PATH = "/v1/morra/grade"
ONE_FILE = {"morra.py": "print()"}
FORM = "Content-Type: multipart/form-data; boundary=b"
FILE_BEGINS = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.py"\r\n\r\n'


@pytest.fixture
def keyed(grading_server):
    with httpx.Client(base_url=grading_server.url, headers={"X-API-Key": KEY}, timeout=60) as http:
        yield http


def announcing_a_body(*fields):
    return head(f"POST {PATH}", FORM, "Content-Length: 1000000", *fields)


def fault_in(response):
    [fault] = problem(response, 422, "invalid_request")["errors"]
    return fault.get("pointer"), fault["detail"]


def test_it_is_off_by_default(server, http):
    assert http.get("/v1").json()["grading"] is False
    with Wire(server, announcing_a_body("X-API-Key: ")) as wire:
        assert "--grading" in problem(wire.reply(), 403, "grading_off")["detail"]


@pytest.mark.parametrize("key", [None, "", KEY[:-1], KEY + "x", KEY.upper(), "é" * len(KEY)])
def test_a_wrong_key_is_refused_before_the_body_is_sent(grading_server, key):
    fields = [] if key is None else [f"X-API-Key: {key}"]
    with Wire(grading_server, announcing_a_body(*fields)) as wire:
        reply = wire.reply()
    assert "X-API-Key" in problem(reply, 401, "key_required")["detail"]
    assert reply.headers["WWW-Authenticate"] == "APIKey"


def test_a_full_queue_refuses_before_the_body_and_leaves_room_for_play(grading_server, keyed):
    def status():
        return keyed.post(PATH).status_code

    begun = announcing_a_body(f"X-API-Key: {KEY}")
    with ExitStack() as wires:
        for _ in range(MAX_UPLOADS):
            wires.enter_context(Wire(grading_server, begun + FILE_BEGINS + bytes(900_000)))
        keyed.get("/v1")
        reply = wires.enter_context(Wire(grading_server, begun)).reply()
        problem(reply, 503, "overloaded")
        assert int(reply.headers["Retry-After"]) > 0
        assert keyed.post(f"{endless_game(keyed)}/moves", json=ROLL).is_success
        check = b'{"games": [{"side": "odds"}]}'.ljust(500_000)
        assert keyed.post("/v1/morra/check", content=check).is_success
    wait_until(lambda: status() == 422)


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_so(keyed):
    problem(upload(keyed, {"a.py": bytes(2**20)}), 413, "body_too_large")
    chunks = iter([FILE_BEGINS, bytes(2**20)])
    headers = dict([FORM.split(": ")])
    problem(keyed.post(PATH, content=chunks, headers=headers), 413, "body_too_large")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["../a.py"], "leads out of its folder"),
        (["src/../../a.py"], "leads out of its folder"),
        (["..\\a.py"], "leads out of its folder"),
        (["/a.py"], "leads out of its folder"),
        (["a.py", "a.py"], "comes twice: 'a.py'"),
        (["src/a.py", "./src//a.py"], "comes twice: 'src/a.py'"),
        (["src", "src/a.py"], "comes twice"),
        (["src/a.py", "src"], "comes twice"),
        (["."], "must have a name"),
        (["a\x1b.py"], "no control character"),
        (["é" * 128], "at most 255 bytes"),
        (["a/" * 32 + "a.py"], "at most 32 parts"),
    ],
)
def test_a_name_that_can_have_no_place_is_refused(keyed, names, cause):
    pointer, detail = fault_in(upload(keyed, [(name, "print()") for name in names]))
    assert pointer == f"#/file/{len(names) - 1}"
    assert cause in detail


@pytest.mark.parametrize(
    ("fields", "pointer", "cause"),
    [
        ({"rules": "{winning_score: 12}"}, "#/rules", "rules: Not JSON"),
        ({"rules": "[]"}, "#/rules", "rules must be a JSON object"),
        ({"rules": '{"winning_score": 0}'}, "#/rules/winning_score", "must be a whole number"),
        ({"rules": '{"colour": 1}'}, "#/rules/colour", "is not a known field"),
        ({"rules": " " * 10_000}, "#/rules", "at most 8,192 bytes"),
        ({"scheme": " " * 50_001}, "#", "maximum size"),
        ({"scheme": "[weights]\nstyle = 5"}, "#/scheme", "scheme, line 2: weights.style is not"),
        ({"scheme": "max_score = 7,5"}, "#/scheme", "line 1: A number takes a decimal point"),
        ({"scheme": "a." * 20_000 + "a = 1"}, "#/scheme", "lines of at most 1,000"),
        ({"scheme": "max_score = 7", "max_score": "-1"}, "#/max_score", "must be a number"),
        ({"weights": "7"}, "#/weights", "must be a JSON object"),
        ({"weights": '{"style": 5}'}, "#/weights/style", "is not a criterion"),
        ({"weights": '{"tally": -1}'}, "#/weights/tally", "must be a number from 0"),
        ({"max_score": "ten"}, "#/max_score", "max_score must be a number"),
        ({"max_score": "nan"}, "#/max_score", "max_score must be a number from 0"),
        ({"rules": ['{"winning_score": 12}', "{}"]}, "#/rules", "rules must be sent only once"),
        ({"rule": "{}"}, "#/rule", "is not a known field (known: file, rules"),
    ],
)
def test_a_bad_field_is_named(keyed, fields, pointer, cause):
    found, detail = fault_in(upload(keyed, ONE_FILE, "morra", **fields))
    assert (found, cause in detail) == (pointer, True), detail


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({}, "must be multipart/form-data"),
        ({"json": {"file": "print()"}}, "must be multipart/form-data"),
        ({"files": {"rules": (None, "{}")}}, "file is required and must be one or more files"),
        ({"files": {"file": (None, "morra.py")}}, "file must be one or more files"),
        ({"files": [*parts(ONE_FILE), ("rules", ("r.json", "{}"))]}, "as text and not as a file"),
        ({"files": parts(ONE_FILE), "params": {"max_score": 20}}, "not in the query"),
        ({"files": parts({f"{n}.py": "" for n in range(1001)})}, "Too many files"),
        ({"content": "Not a form.", "headers": [FORM.split(": ")]}, "Invalid multipart data"),
        ({"content": FILE_BEGINS + b"print(", "headers": [FORM.split(": ")]}, ""),
    ],
)
def test_a_body_of_another_shape_is_refused(keyed, request_, cause):
    assert cause in fault_in(keyed.post(PATH, **request_))[1]
