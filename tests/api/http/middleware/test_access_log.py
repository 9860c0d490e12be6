import re
import sys

import httpx
import pytest

from tests.support.api import JAVA, create, key, new_session
from tests.support.processes import SERVE, Postgres, Server, wait_until

COMMANDS = {
    "serve": SERVE,
    "uvicorn": [sys.executable, "-c", "import uvicorn; uvicorn.main()", "api.main:app"],
}


@pytest.mark.parametrize("command", COMMANDS)
def test_each_request_is_one_line_with_no_credential(database_url, command):
    with (
        Server(database_url, COMMANDS[command]) as server,
        httpx.Client(base_url=server.url) as http,
    ):
        session, secret_key = new_session(http), key()
        path = create(http, "dice-health", session_id=session)
        end = http.post(f"{path}/moves", json={"action": "stop"}, headers=secret_key).json()
        http.get(f"/v1/sessions/{session}?cursor={session}", headers=JAVA)
        http.get(f"/typo/{session}/%0Aforged%1B")
        wait_until(lambda: " 404 " in server.log)
        log = server.log
    assert re.findall(r"Z INFO 127\.0\.0\.1 (.*) \d+\.\dms request_id=", log) == [
        "GET /v1 200",
        "POST /v1/sessions 201",
        "POST /v1/dice-health/games 201",
        f"POST /v1/dice-health/games/{end['id'][:6]}.../moves 200",
        f"GET /v1/sessions/{session[:6]}... 200",
        f"GET /typo/{session[:6]}.../?forged? 404",
    ]
    assert "WARNING" not in log
    for secret in (
        session,
        end["id"],
        end["chance"]["seed"],
        *secret_key.values(),
        Postgres.PASSWORD,
    ):
        assert secret not in log


def test_every_kind_of_reply_has_an_id_of_its_own_which_is_in_the_log(server, http):
    preflight = {"Origin": "https://class.example", "Access-Control-Request-Method": "POST"}
    replies = [
        http.get("/"),
        http.head("/v1"),
        http.get("/static-offline-docs/swagger-ui.css"),
        http.options("/v1/sessions", headers=preflight),
        http.post("/v1/sessions", content="{"),
    ]
    ids = [reply.headers["X-Request-ID"] for reply in replies]
    assert len(set(ids)) == len(ids)
    wait_until(lambda: f"request_id={ids[-1]} code=malformed_json\n" in server.log)
    assert all(f"request_id={id}\n" in server.log for id in ids[:-1])


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        (b"3f2b8c1e-6f0a-4d2e-9b1c-7a5d4e3c2b1a", True),
        (b"Root=1-67891233-abcdef012345678912345678", True),
        (b"", False),
        (b"a code=forged", False),
        (b"<script>", False),
        ("caf\u00e9".encode(), False),
        (b"a" * 201, False),
    ],
)
def test_a_clients_id_is_kept_if_it_is_sane(server, http, sent, kept):
    id = http.get("/v1", headers={"X-Request-ID": sent}).headers["X-Request-ID"]
    assert (id == sent.decode()) == kept
    wait_until(lambda: f"request_id={id}\n" in server.log)
