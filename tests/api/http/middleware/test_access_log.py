import re
import sys

import httpx
import pytest

from tests.support.api import JAVA, create, key, new_session
from tests.support.processes import PARLOUR, Postgres, Server, wait_until

COMMANDS = {
    "serve": [PARLOUR, "serve"],
    "uvicorn": [sys.executable, "-m", "uvicorn", "api.main:app"],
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
