import json
import os
import re
import subprocess
from pathlib import Path
from urllib.parse import urljoin

import pytest

from api.http.problems import Code
from tests.support.api import problem
from tests.support.description import DESCRIPTION, operations_of
from tests.support.processes import PARLOUR, ROOT, Server

OPERATIONS = operations_of(DESCRIPTION)


def test_the_committed_description_is_current(http):
    assert http.get("/openapi.json").json() == DESCRIPTION, "Run scripts/describe."


def test_every_schema_is_used_and_plainly_named():
    used = set(re.findall(r'#/components/schemas/([^"]+)', json.dumps(DESCRIPTION)))
    assert used == set(DESCRIPTION["components"]["schemas"])
    assert all(name.isalpha() for name in used)


def test_every_published_schema_name_and_operation_id_is_kept():
    published = Path(__file__).with_name("published_names.txt").read_text().split()
    ids = [operation["operationId"] for _, _, operation in OPERATIONS]
    assert set(published) <= {*ids, *DESCRIPTION["components"]["schemas"]}


def test_each_enum_is_a_schema_of_its_own_and_is_stated_once():
    schemas = DESCRIPTION["components"]["schemas"]
    named = [tuple(schema["enum"]) for schema in schemas.values() if "enum" in schema]
    assert json.dumps(DESCRIPTION).count('"enum":') == len(named) == len(set(named))
    assert schemas["ProblemCode"]["enum"] == [kind.code for kind in Code]


def test_the_server_is_found_behind_any_prefix():
    [server] = DESCRIPTION["servers"]
    assert urljoin("https://host/a/b/openapi.json", server["url"]) == "https://host/a/b/"


def test_every_operation_is_described():
    assert all(operation["description"] for _, _, operation in OPERATIONS)


def test_each_refusal_has_an_example_of_its_own_code_and_status():
    for _, _, operation in OPERATIONS:
        for status, response in operation["responses"].items():
            if int(status) >= 400:
                example = response["content"]["application/problem+json"]["example"]
                assert example["status"] == int(status)
                assert f"`{example['code']}`" in response["description"]


def test_a_move_needs_a_body_even_where_each_of_its_fields_is_optional():
    for action, required in (("moves", True), ("resign", False)):
        operation = DESCRIPTION["paths"][f"/v1/target-sum/rooms/{{id}}/{action}"]["post"]
        assert operation["requestBody"]["required"] is required


@pytest.mark.slow(reason="sends thousands of generated requests")
def test_schemathesis_finds_nothing(database_url, tmp_path):
    config = Path(__file__).with_name("schemathesis.toml")
    command = [
        Path(PARLOUR).with_name("schemathesis"),
        "--config-file",
        config,
        "--no-color",
        "run",
    ]
    with Server(database_url, rate_limit="0") as server:
        result = subprocess.run(
            [*command, f"{server.url}/openapi.json"],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
            timeout=400,
        )
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"✅ +Stateful", result.stdout)


BODIES = {
    path.replace("{id}", "none"): operation["requestBody"]["content"]["application/json"]["schema"]
    for _, path, operation in OPERATIONS
    if "requestBody" in operation and not path.endswith("/grade")
}


@pytest.mark.parametrize("path", BODIES)
def test_null_is_read_as_an_empty_object(http, path):
    null, empty = (http.post(path, content=body) for body in (b" null\n", b"{}"))
    assert null.status_code == empty.status_code
    assert null.is_success or null.json() == empty.json()


@pytest.mark.parametrize("path", BODIES)
def test_a_field_of_the_body_is_refused_in_the_query_and_other_names_are_ignored(http, path):
    schema = DESCRIPTION["components"]["schemas"][BODIES[path]["$ref"].rpartition("/")[2]]
    for name in schema["properties"]:
        response = http.post(path, params={"utm_source": "x", name: ""})
        assert problem(response, 422, "invalid_request")["errors"] == [
            {"parameter": name, "detail": f"{name} belongs in the JSON body, not in the query."}
        ]
    with_query, without = http.post(f"{path}?utm_source=x&%ff"), http.post(path)
    assert with_query.status_code == without.status_code
    assert without.is_success or with_query.json() == without.json()
