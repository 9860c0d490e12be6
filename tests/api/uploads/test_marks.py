"""What an upload is given: the command's marks, with their evidence."""

import json
import sys
from typing import Annotated

import httpx
import pytest
from fastapi import Depends, FastAPI, Header, HTTPException, Request
from fastapi.testclient import TestClient

from api.app import create_app
from api.grader.games import assignment
from api.grader.results.grade import Grade
from api.settings import Settings
from tests.support.api import problem
from tests.support.grader import BROKEN, RIGHT, WRONG, graded, write, zipped
from tests.support.processes import ROOT
from tests.support.uploads import KEY, needs_sandbox, upload

IN_FOLDERS = {
    "game/main.py": "from parts import sums\n",
    "game\\parts\\sums.py": RIGHT,
    "game/Lösung – 说明.txt": "Read me.",  # noqa: RUF001
}


def marks_in(submission):
    """Leaves out what depends on the numbers that the grader happened to type."""
    criteria = {
        name: (each["status"], each["marks"], each["out_of"])
        for name, each in submission["criteria"].items()
    }
    left_out = dict.fromkeys(["id", "name", "notes", "games"])
    return submission | left_out | {"criteria": criteria}


def test_the_marks_are_those_of_the_command(grading_server, tmp_path):
    files = {"sums.py": WRONG.replace("< 3", "< 7")}
    scheme = "max_score = 9\n[rules]\ntolerance = 7\n[by_hand.style]\nweight = 30"
    options = {"weights": '{"runs": 40}', "max_score": "7.5"}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    write(tmp_path, {"scheme.toml": scheme, **files})
    arguments = ("target-sum", "sums.py", "--one", "--scheme=scheme.toml", *flags)
    [by_command] = graded(tmp_path, *arguments).values()

    grade = grading_server.grade(files, scheme=scheme, **options).json()
    assert marks_in(grade) == marks_in(by_command)
    assert by_command.keys() - grade.keys() == {"id", "name", "notes"}
    assert (grade["verdict"], grade["score"], grade["undecided"]) == ("fail", 3, 1.5)
    assert grading_server.is_clear()


def test_a_scheme_may_be_a_file_and_a_name_may_come_as_dot_net_sends_it(grading_server):
    disposition = "--b\r\nContent-Disposition: form-data; name="
    name = "filename=\"=?utf-8?B?w6kucHk=?=\"; filename*=utf-8''%C3%A9.py"
    body = (
        f"{disposition}file; {name}\r\n\r\n{BROKEN}\r\n"
        f"{disposition}scheme; filename=s.toml\r\n\r\n\ufeffmax_score = 10\r\n--b--\r\n"
    )
    headers = {"X-API-Key": KEY, "Content-Type": "multipart/form-data; boundary=b"}
    grade = httpx.post(f"{grading_server.url}/v1/target-sum/grade", content=body, headers=headers)
    runs = grade.json()["criteria"]["runs"]
    assert (runs["status"], runs["out_of"], "é.py" in str(runs["dialogue"])) == ("fail", 2, True)


def test_a_failure_comes_with_its_rule_and_its_evidence_as_described(grading_server):
    grade = grading_server.grade({"sums.py": WRONG}).json()
    criteria = assignment("target-sum").criteria
    assert list(grade["criteria"]) == list(criteria)
    outcome = grade["criteria"]["outcome"]
    assert (outcome["title"], outcome["rule"]) == (
        criteria["outcome"].title,
        criteria["outcome"].rule,
    )
    assert outcome["status"] == "fail"
    assert outcome["expected"]
    assert any(line["typed"] for line in outcome["dialogue"])
    assert any(line["marked"] and "Player 1 wins" in line["text"] for line in outcome["dialogue"])

    [example] = Grade.model_json_schema()["examples"]
    assert (set(example), set(example["criteria"]["outcome"])) == (set(grade), set(outcome))


def test_files_keep_their_folders_whether_loose_or_zipped(grading_server, tmp_path):
    archive = zipped(tmp_path / "work.zip", IN_FOLDERS).read_bytes()
    for files in (IN_FOLDERS, {"work.zip": archive}):
        assert grading_server.grade(files).json()["verdict"] == "pass"


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ({"sums.py": RIGHT, "zeros": bytes(11 * 2**20)}, "10 MB or 1,000 files"),
        ({f"{n}.py": "" for n in range(1001)}, "10 MB or 1,000 files"),
        ({f"{n}/{'a/' * 60}b.py": "" for n in range(20)}, "10 MB or 1,000 files"),
        ({"a/" * 950 + "b.py": ""}, "nested more than 64 deep"),
    ],
    ids=["size", "files", "folders", "depth"],
)
def test_a_zip_past_the_limits_is_not_opened(grading_server, tmp_path, contents, cause):
    archive = zipped(tmp_path / "work.zip", contents).read_bytes()
    grade = grading_server.grade({"work.zip": archive}).json()
    assert (grade["verdict"], grade["score"], grade["undecided"]) == ("needs_look", 0, 100)
    assert cause in grade["criteria"]["runs"]["reason"]
    assert grading_server.is_clear()


@pytest.mark.parametrize(
    "files",
    [
        {"sums.py": BROKEN},
        {"sums.py": "import random\nrandom.randint(2, 1)"},
        {"work.zip": "Not a zip."},
    ],
    ids=["syntax", "crash", "zip"],
)
def test_an_error_names_the_students_file_and_no_path_of_the_servers(grading_server, files):
    runs = json.dumps(grading_server.grade(files).json()["criteria"]["runs"])
    assert next(iter(files)) in runs
    for path in (grading_server.scratch, ROOT, sys.prefix, sys.base_prefix, "parlour-"):
        assert str(path) not in runs


@needs_sandbox
def test_it_works_behind_a_login_with_no_lifespan_and_in_another_application(sqlite_url):
    async def login(request: Request, x_user: Annotated[str, Header()] = ""):
        await request.body()  # As one does that checks a signature.
        if not x_user:
            raise HTTPException(401, "Log in.")

    app = create_app(
        Settings(database_url=sqlite_url, grading_key=KEY), dependencies=[Depends(login)]
    )
    problem(upload(TestClient(app), {"sums.py": RIGHT}), 401, "http_error")
    host = FastAPI()
    host.include_router(app.router)
    for each in (app, host):
        http = TestClient(each, headers={"X-User": "a"})
        assert http.get("/v1").json()["grading"] is True
        assert upload(http, {"sums.py": RIGHT}).json()["verdict"] == "pass"
        problem(http.post("/v1/morra/grade"), 401, "key_required")
