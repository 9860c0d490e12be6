"""Every operation works from Try it out in `/docs`, as it is filled in.

A reader adds only what no example can know: an id, a room's code, a token, a key or a file.
"""

import json
import re

import pytest

from domain import games
from tests.support.description import DESCRIPTION, examples_of, operations_of
from tests.support.grader import RIGHT, write
from tests.support.uploads import KEY

OPERATIONS = {entry[2]["operationId"]: entry for entry in operations_of(DESCRIPTION)}
UPLOADS = {name for name in OPERATIONS if name.startswith("grade")}
# Swagger UI warns that it lacks a component of its own, at any field for a file.
QUIET = "console.warn = () => {}"


def try_all_but_the_uploads(send):
    tried = set()

    def attempt(name, **pasted):
        tried.add(name)
        return send(name, **pasted)

    for name in ("listGames", "getHealth", "getLiveness"):
        attempt(name)
    session = attempt("createSession")["id"]
    for name in ("getSession", "getSessionHistory", "deleteSession"):
        attempt(name, id=session)
    for game in games.NAMES:
        try_a_game(attempt, games.game(game).prefix)
    for game in games.names_with("seats"):
        try_a_room(attempt, games.game(game).prefix)
    assert tried == OPERATIONS.keys() - UPLOADS


def try_a_game(attempt, game):
    id = attempt(f"create{game}Game")["id"]
    for name in ("make{}Move", "get{}Game", "get{}History", "get{}Odds", "delete{}Game"):
        if name.format(game) in OPERATIONS:
            attempt(name.format(game), id=id)
    assert attempt(f"replay{game}")["history"]
    if f"check{game}" in OPERATIONS:
        assert attempt(f"check{game}")["verdict"] == "pass"
    if f"find{game}Cases" in OPERATIONS:
        assert attempt(f"find{game}Cases")["cases"]


def try_a_room(attempt, game):
    """The examples play a whole game, and still work in the games after it."""
    created = attempt(f"create{game}Room")
    joined = attempt("joinRoom", code=created["room"]["you"]["code"])
    id, tokens = created["room"]["id"], [created["token"], joined["token"]]
    room = attempt(f"get{game}Room", id=id)
    while room["status"] == "in_progress":
        seat = next(seat for seat in room["seats"] if seat["to_move"])
        token = tokens[seat["seat"] - 1]
        room = attempt(f"make{game}RoomMove", id=id, token=token, role=seat["role"])
    for number in (2, 3):
        for token in tokens:
            attempt(f"request{game}Rematch", id=id, token=token)
        assert attempt(f"resign{game}RoomGame", id=id, token=token)["game_number"] == number
    assert len(attempt(f"get{game}RoomHistory", id=id)["items"]) == 3
    assert len(attempt(f"get{game}RoomRounds", id=id)["items"]) > 1
    attempt(f"leave{game}Room", id=id, token=token)


def test_the_examples_work_with_just_the_access_that_is_described(http):
    def send(name, id=None, code=None, token=None, role=None):
        method, path, operation = OPERATIONS[name]
        url, examples = path.format(id=id, game_number=1), examples_of(operation)
        body = examples.get(role, examples.get("")) if examples else None
        body = {**body, "code": code} if code else body
        assert bool(token) == ({} not in operation.get("security", [{}]))
        response = http.request(method, url, json=body)
        if token:
            assert response.status_code == 401
            headers = {"Authorization": f"Bearer {token}"}
            response = http.request(method, url, json=body, headers=headers)
        assert response.is_success, (name, response.text)
        assert str(response.status_code) in operation["responses"]
        return response.content and response.json()

    try_all_but_the_uploads(send)


def alone(name):
    """The description of one request. With all the rest, each click would take seconds."""
    method, path, operation = OPERATIONS[name]
    paths = {path: {method: {**operation, "responses": {}}}}
    schemas, used = DESCRIPTION["components"]["schemas"], {}
    while more := set(re.findall(r"schemas/(\w+)", str([paths, used]))) - used.keys():
        used |= {model: schemas[model] for model in more}
    components = {**DESCRIPTION["components"], "schemas": used}
    return {**DESCRIPTION, "tags": [], "paths": paths, "components": components}


def try_it_out(page, name, id=None, code=None, token=None, role=None, file=None):
    """Press Execute in Swagger UI, and return the reply."""
    method, _, operation = OPERATIONS[name]
    page.unroute_all()
    page.route("**/openapi.json", lambda route: route.fulfill(json=alone(name)))
    page.goto(page.url.partition("#")[0])
    page.locator(".opblock-summary-control").click()
    page.get_by_role("button", name="Try it out").click()
    if token:
        page.evaluate("token => ui.preauthorizeApiKey('seatToken', token)", token)
    if id:
        page.get_by_placeholder("id", exact=True).fill(id)
    if role in examples_of(operation):
        page.locator(".examples-select select").select_option(role)
    if code:
        body = page.locator("textarea")
        body.fill(json.dumps({**json.loads(body.input_value()), "code": code}))
    if file:
        page.evaluate("key => ui.preauthorizeApiKey('gradingKey', key)", KEY)
        page.locator("input[type=file]").set_input_files(file)
    page.wait_for_timeout(400 if id or code or file else 0)  # Swagger UI reads a field late.
    with page.expect_response(re.compile("/v1|/health"), timeout=300_000) as sent:
        page.get_by_role("button", name="Execute").click()
    reply = sent.value
    assert (reply.request.method, reply.ok) == (method.upper(), True), (name, reply.text())
    return reply


@pytest.mark.slow(reason="presses Execute fifty times in a browser")
def test_every_operation_works_from_try_it_out(visit, grading_server, tmp_path):
    page, bodies = visit(f"{grading_server.url}/docs", before=QUIET), {}

    def send(name, **pasted):
        """Use the browser once for each example, and after that send what it sent."""
        example = name, pasted.get("role"), pasted.get("code")
        if example in bodies:
            method, path, _ = OPERATIONS[name]
            url = grading_server.url + path.format(id=pasted["id"])
            headers = {"Authorization": f"Bearer {pasted['token']}"}
            reply = page.request.fetch(url, method=method, headers=headers, data=bodies[example])
            assert reply.ok, (name, reply.text())
        else:
            reply = try_it_out(page, name, **pasted)
            bodies[example] = reply.request.post_data
        return reply.status != 204 and reply.json()

    try_all_but_the_uploads(send)
    program = write(tmp_path, {"sums.py": RIGHT}) / "sums.py"
    for name in UPLOADS:
        grade = try_it_out(page, name, file=program).json()
        assert sum(each["out_of"] for each in grade["criteria"].values()) == pytest.approx(100)
        assert (grade["score"] == 100) == (name == "gradeTargetSum")
