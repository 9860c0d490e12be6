import socket

import httpx
import pytest

from api.app import create_app
from api.settings import Settings
from tests.support.api import JAVA, create, problem
from tests.support.processes import Server, query, wait_until

ORIGIN = {"Origin": "https://class.example"}
PREFLIGHT = {
    **ORIGIN,
    "Access-Control-Request-Method": "DELETE",
    "Access-Control-Request-Headers": "content-type, idempotency-key, traceparent",
}
MIB = 1024 * 1024


def test_head_and_a_trailing_slash_work_wherever_get_does(http):
    game = create(http, "dice-health")
    for path in ["/", "/v1", "/health", "/docs", "/openapi.json", game, f"{game}/history"]:
        got, head = http.get(path), http.head(path)
        assert (head.status_code, head.content) == (200, b"")
        assert head.headers["Content-Length"] == got.headers["Content-Length"]
        assert http.get(f"{path.rstrip('/')}/").content == got.content
    assert http.post("/v1/sessions/").headers["Location"].count("/") == 3


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/v1/sessions/x", "DELETE, GET, HEAD"),
        ("/v1/morra/games", "POST"),
        ("/", "GET, HEAD"),
        ("/static-offline-docs/swagger-ui.css", "GET, HEAD"),
    ],
)
def test_a_wrong_method_lists_all_the_right_ones(http, path, allowed):
    response = http.put(path)
    problem(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == allowed


@pytest.mark.parametrize(
    "path",
    ["/nope", "/v1/chess/games", "/web/nope.js", "/web/%2e%2e/main.py", "/static-offline-docs/x"],
)
def test_an_unknown_path_is_a_problem_that_a_browser_may_read(http, path):
    response = http.get(path, headers=ORIGIN)
    problem(response, 404, "not_found")
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    exposed = response.headers["Access-Control-Expose-Headers"]
    assert {"ETag", "Retry-After", "WWW-Authenticate", "X-Request-ID"} <= set(exposed.split(", "))


def test_a_request_that_offers_an_upgrade_keeps_its_body(http):
    for seed in range(3):
        response = http.post("/v1/dice-health/games", json={"seed": seed}, headers=JAVA)
        assert response.json()["chance"]["source"] == "seed"


def test_only_the_configured_origins_are_allowed(sqlite_url):
    with Server(sqlite_url, cors_origins="https://a.example, https://Class.example/") as server:
        allowed = httpx.options(f"{server.url}/v1/sessions/x", headers=PREFLIGHT)
        other = httpx.options(server.url, headers={**PREFLIGHT, "Origin": "https://b.example"})
    assert allowed.headers["Access-Control-Allow-Origin"] == ORIGIN["Origin"]
    assert "DELETE" in allowed.headers["Access-Control-Allow-Methods"]
    asked = PREFLIGHT["Access-Control-Request-Headers"]
    assert allowed.headers["Access-Control-Allow-Headers"] == asked
    assert "Access-Control-Allow-Origin" not in other.headers


def test_a_bug_is_logged_in_full_and_shown_without_internals(sqlite_url):
    with Server(sqlite_url) as server, httpx.Client(base_url=server.url) as http:
        path = create(http, "dice-health")
        query(sqlite_url, "UPDATE games SET state = id")
        response = http.post(f"{path}/moves", json={"action": "roll"}, headers=ORIGIN)
        assert "Position" not in str(problem(response, 500, "internal_error"))
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        wait_until(lambda: "Traceback" in server.log and "DiceHealthPosition" in server.log)
        assert path[-32:] not in server.log


def test_a_body_may_be_1_mib_and_no_more_however_it_is_sent(http):
    assert http.post("/v1/sessions", content=b"{}".ljust(MIB)).status_code == 201
    for content in (b"{}".ljust(MIB + 1), iter([b"{}", *[b" " * 1024] * 1024])):
        response = http.post("/v1/sessions", content=content, headers=ORIGIN)
        problem(response, 413, "body_too_large")
        assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_a_declared_length_is_refused_before_the_body_is_sent(http):
    with socket.create_connection(("127.0.0.1", http.base_url.port), timeout=30) as connection:
        connection.sendall(
            b"POST /v1/sessions HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n\r\n"
        )
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_the_rate_limit_counts_each_address_that_a_local_proxy_reports(sqlite_url):
    with Server(sqlite_url, rate_limit="3") as server, httpx.Client(base_url=server.url) as http:
        first = [
            http.get("/v1", headers={"X-Forwarded-For": "192.0.2.1", **ORIGIN}) for _ in range(4)
        ]
        second = http.get("/v1", headers={"X-Forwarded-For": "192.0.2.2"})
    assert [response.status_code for response in (*first, second)] == [200, 200, 200, 429, 200]
    problem(first[3], 429, "rate_limited")
    assert 1 <= int(first[3].headers["Retry-After"]) <= 20
    assert first[3].headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.anyio
async def test_a_path_prefix_is_kept_in_locations(sqlite_url):
    app = create_app(Settings(database_url=sqlite_url))
    transport = httpx.ASGITransport(app, root_path="/games")
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(transport=transport, base_url="http://proxy/games") as http,
    ):
        assert (
            (await http.post("/v1/sessions")).headers["Location"].startswith("/games/v1/sessions/")
        )
        assert "<title>Parlour" in (await http.get("/")).text
