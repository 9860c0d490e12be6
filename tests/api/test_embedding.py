"""What a FastAPI developer expects of `create_app`."""

import asyncio
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from itertools import product
from runpy import run_path
from typing import Annotated
from unittest.mock import Mock

import httpx
import pytest
from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from fastapi.testclient import TestClient
from opentelemetry import trace
from opentelemetry.trace import NoOpTracerProvider
from pydantic import BaseModel, create_model

from api.app import create_app
from api.process.errors import CommandError
from api.settings import Settings
from tests.support.api import JAVA, ROLL, endless_game, problem
from tests.support.description import DESCRIPTION, operations_of
from tests.support.processes import ROOT, Server, environment, query
from tests.support.wire import Wire, head, post

CHUNKED = "Transfer-Encoding: chunked"
GUIDE = (ROOT / "docs/embedding.md").read_text()


@pytest.fixture
def app(sqlite_url):
    return create_app(Settings(database_url=sqlite_url))


def login(response: Response, x_user: Annotated[str | None, Header()] = None):
    if x_user is None:
        raise HTTPException(401, "Log in.", {"WWW-Authenticate": "Basic"})
    response.set_cookie("user", x_user)


def play(http, prefix=""):
    created = http.post(f"{prefix}/v1/dice-health/games", content='{"seed": 1}')
    path = created.headers["Location"]
    assert path.startswith(f"{prefix}/v1/")
    assert http.post(f"{path}/moves", json={"action": "stop"}).json()["outcome"] == "quit"
    problem(http.post(f"{path}/moves", json=ROLL), 409, "game_finished")
    problem(http.post(f"{path}/moves", json={}), 422, "invalid_request")
    problem(http.post(f"{path}/moves", content="{"), 400, "malformed_json")
    problem(http.post(f"{path}/moves", content=iter([b" " * 2**21])), 413, "body_too_large")
    assert http.post(f"{prefix}/v1/dice-health/replay", json={"moves": []}).status_code == 200
    assert "<title>Parlour" in http.get(f"{prefix}/").text


def test_it_plays_with_or_without_a_lifespan_under_one_loop_after_another(database_url):
    app = create_app(Settings(database_url=database_url))
    for _ in range(2):
        play(TestClient(app))
        with TestClient(app) as http:
            play(http)


def test_it_plays_under_several_loops_at_once(database_url):
    http = TestClient(create_app(Settings(database_url=database_url)))
    moves = f"{endless_game(http)}/moves"
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(lambda _: http.post(moves, json=ROLL), range(12)))
    assert sorted(reply.json()["version"] for reply in replies) == list(range(1, 13))


@pytest.mark.anyio
async def test_it_plays_through_httpxs_transport(app):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://x") as http:
        path = (await http.post("/v1/dice-health/games")).headers["Location"]
        assert (await http.post(f"{path}/moves", json=ROLL)).json()["version"] == 1


def test_the_database_is_closed_with_its_loop(app, tmp_path):
    TestClient(app).post("/v1/sessions").raise_for_status()
    assert [file.name for file in tmp_path.iterdir()] == ["parlour.db"]


def test_a_second_opening_of_a_file_leaves_the_first_its_locks(app, tmp_path):
    with TestClient(app) as http:
        TestClient(app).post("/v1/sessions").raise_for_status()
        # Finding no lock, this would take itself for the last user, and delete the WAL.
        visit = "import sqlite3; sqlite3.connect('parlour.db').execute('SELECT * FROM probe')"
        python("-c", visit, cwd=tmp_path)
        assert http.post("/v1/sessions").status_code == 201


def test_a_database_that_cannot_be_opened_is_503_until_it_can(tmp_path, caplog):
    host = FastAPI()
    host.mount("/", create_app(Settings(database_url=f"sqlite:///{tmp_path}/later/parlour.db")))
    with TestClient(host) as http:
        problem(http.post("/v1/sessions"), 503, "storage_unavailable")
        assert "Cannot use the database" in caplog.text
        (tmp_path / "later").mkdir()
        assert http.post("/v1/sessions").status_code == 201


def test_it_plays_mounted_under_a_prefix(app):
    host = FastAPI()
    host.mount("/games", app)
    with TestClient(host) as http:
        play(http, "/games")
        assert "/games/openapi.json" in http.get("/games/docs").text


def test_its_router_plays_in_another_application_behind_that_ones_login(app):
    host = FastAPI()
    host.include_router(app.router, prefix="/games", dependencies=[Depends(login)])
    play(TestClient(host, headers={"X-User": "a"}), "/games")
    assert TestClient(host).post("/games/v1/sessions").json() == {"detail": "Log in."}
    described = host.openapi()
    assert "/games/v1/morra/games/{id}/moves" in described["paths"]
    referred_to = re.findall(r"#/components/schemas/([\w-]+)", str(described))
    assert set(referred_to) <= set(described["components"]["schemas"])


def test_a_dependency_runs_for_every_v1_route_and_not_for_health(sqlite_url):
    app = create_app(Settings(database_url=sqlite_url), dependencies=[Depends(login)])
    with TestClient(app) as http:
        for method, path, _ in operations_of(DESCRIPTION):
            response = http.request(method, path.format(id="x", game_number=1))
            if path.endswith("/grade"):
                problem(response, 403, "grading_off")  # Its own key is checked first.
            elif path.startswith("/v1"):
                assert problem(response, 401, "http_error")["detail"] == "Log in."
                assert response.headers["WWW-Authenticate"] == "Basic"
            else:
                assert response.status_code == 200
        app.dependency_overrides[login] = lambda: None
        play(http)


def test_a_dependencys_headers_are_in_every_kind_of_reply(sqlite_url):
    app = create_app(Settings(database_url=sqlite_url), dependencies=[Depends(login)])
    with TestClient(app, headers={"X-User": "a"}) as http:
        path = endless_game(http)
        for response in (
            http.post("/v1/morra/rooms"),
            http.post(f"{path}/moves", json=ROLL),
            http.get(path, headers={"If-None-Match": "*"}),
            http.get(f"{path}/history"),
            http.delete(path),
        ):
            assert response.cookies["user"] == "a"


def test_a_dependency_may_read_the_body_in_any_way(sqlite_url):
    read = []

    async def audit(request: Request):
        async with asyncio.timeout(30):
            read.append(b"".join([chunk async for chunk in request.stream()]))
        read.extend([await request.body(), await request.json()])

    app = create_app(Settings(database_url=sqlite_url), dependencies=[Depends(audit)])
    assert TestClient(app).post("/v1/dice-health/games", content='{"seed": 1}').status_code == 201
    assert read == [b'{"seed": 1}', b'{"seed": 1}', {"seed": 1}]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"database_url": "parlour.db"}, "must be sqlite:///FILE"),
        ({"cors_origins": "https://example.org"}, "in code, a tuple"),
        ({"cors_origins": ("https://example.org/",)}, "origins like https://example.org"),
        ({"rate_limit": -1}, "or 0 for off, not -1"),
    ],
)
def test_a_bad_setting_is_refused_in_code_too(setting, cause):
    with pytest.raises(CommandError, match=cause):
        Settings(**setting)


def test_settings_in_code_take_nothing_from_the_environment(monkeypatch):
    monkeypatch.setenv("PARLOUR_GRADING_KEY", " a-key-for-the-tests-only\n")
    monkeypatch.setenv("PARLOUR_CORS_ORIGINS", "https://A.example/, ,http://b.example:8000")
    assert (Settings().grading_key, Settings().cors_origins) == (None, ("*",))
    read = Settings.from_environment()
    assert read.cors_origins == ("https://a.example", "http://b.example:8000")
    assert read.grading_key == "a-key-for-the-tests-only"
    assert read.grading_key not in repr(read)


class Note(BaseModel):
    text: str


def test_an_added_route_is_described_and_its_errors_are_its_own(app):
    http = TestClient(app, follow_redirects=False)
    assert http.get("/openapi.json").json() == DESCRIPTION

    @app.put("/notes/{status}")
    def refuse(status: int, note: Note):
        raise HTTPException(status, {"text": note.text}, {"Location": "/elsewhere"})

    for status in (403, 404, 405, 499):
        response = http.put(f"/notes/{status}", json={"text": "No."})
        assert problem(response, status, "http_error")["detail"] == {"text": "No."}
        assert response.headers["Location"] == "/elsewhere"
    assert http.put("/notes/303", json={"text": ""}).status_code == 303
    errors = problem(http.put("/notes/x", json={}), 422, "invalid_request")["errors"]
    assert errors[0]["parameter"] == "status"
    assert errors[1] == {"pointer": "#/text", "detail": "text is not valid: Field required."}
    described = http.get("/openapi.json").json()
    refusal = described["paths"].pop("/notes/{status}")["put"]["responses"]["422"]
    assert list(refusal["content"]) == ["application/problem+json"]
    del described["components"]["schemas"]["Note"]
    assert described == DESCRIPTION


def test_an_added_model_may_share_a_name_with_one_of_parlours(app):
    names = ["Problem", "Finding", "Session"]
    for name in names:
        own = create_model(name, properties=str, prefixItems=str)
        app.get(f"/own/{name}", response_model=own)(list)
    schemas = app.openapi()["components"]["schemas"]
    for name in names:
        assert schemas[name] == DESCRIPTION["components"]["schemas"][name]


def test_an_added_route_may_end_in_a_slash_take_head_and_have_any_size_of_body(app):
    @app.post("/notes/")
    def measure(note: Note):
        return len(note.text)

    app.head("/ping")(lambda: Response(headers={"X-Ping": "pong"}))
    http = TestClient(app)
    for path in ("/notes/", "/notes"):
        assert http.post(path, json={"text": "a" * 2**21}).json() == 2**21
    assert http.head("/ping").headers["X-Ping"] == "pong"


def test_a_frontend_mounted_at_the_root_leaves_parlour_its_heads_and_slashes(app, tmp_path):
    (tmp_path / "site/help").mkdir(parents=True)
    (tmp_path / "site/help/index.html").write_text("Help.")
    app.mount("/", StaticFiles(directory=tmp_path / "site", html=True))
    http = TestClient(app, follow_redirects=False)
    assert http.get("/help/").text == "Help."
    assert http.head("/health").status_code == 200
    assert http.post("/v1/sessions/").status_code == 201


@pytest.mark.parametrize("handled", [KeyError, Exception])
def test_an_added_exception_handler_gets_a_dependencys_error(sqlite_url, handled):
    app = create_app(Settings(database_url=sqlite_url), dependencies=[Depends(lambda: {}["user"])])
    app.add_exception_handler(handled, lambda *_: PlainTextResponse("Handled.", 418))
    assert TestClient(app, raise_server_exceptions=False).get("/v1").text == "Handled."


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_added_middleware_a_lifespan_and_a_startup_handler_all_run(app, tmp_path):
    ran = set()

    @asynccontextmanager
    async def lifespan(_):
        ran.add("lifespan")
        yield

    @app.middleware("http")
    async def read_the_body_first(request, call_next):
        await request.body()
        ran.add("middleware")
        return await call_next(request)

    app.on_event("startup")(lambda: ran.add("startup"))
    app.include_router(APIRouter(lifespan=lifespan))
    with TestClient(app) as http:
        assert (tmp_path / "parlour.db").exists()
        play(http)
    assert ran == {"lifespan", "middleware", "startup"}


UNCHANGED = """
import gc, logging, signal, sys, threading
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

def process():
    loggers = [logging.getLogger(name) for name in ("", "uvicorn", "uvicorn.access", "parlour")]
    return (
        [(logger.level, logger.propagate, logger.handlers.copy()) for logger in loggers],
        [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
        (gc.get_threshold(), gc.get_freeze_count(), sys.getswitchinterval()),
        (threading.enumerate(), HttpToolsProtocol.__new__),
    )

logging.basicConfig(level="INFO", stream=sys.stdout)
before = process()
from api.app import create_app
app = create_app()
assert process() == before
from fastapi.testclient import TestClient
TestClient(app).post("/v1/sessions")
"""


def python(*arguments, cwd, **settings):
    command, env = [sys.executable, *arguments], environment(settings)
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_it_reads_the_environment_and_changes_nothing_in_the_process(sqlite_url):
    logged = python("-c", UNCHANGED, cwd=ROOT, database_url=sqlite_url)
    assert "INFO:parlour:testclient POST /v1/sessions 201" in logged
    assert query(sqlite_url, "SELECT count(*) FROM sessions") == [(1,)]


@pytest.fixture
def guide(tmp_path):
    """A folder with the files of the manual's page. Each block's first line names its file."""
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", GUIDE, re.DOTALL):
        with (tmp_path / name).open("a") as file:
            file.write(code)
    return tmp_path


def test_the_manuals_test_passes(guide, monkeypatch):
    monkeypatch.syspath_prepend(guide)
    [test] = (
        found for name, found in run_path(guide / "test_school.py").items() if "test_" in name
    )
    test(guide)


HOST_ROUTE = """
@app.post("/notes")
def add_note(note: dict): ...
"""


def host(guide, url, *options):
    with (guide / "portal.py").open("a") as file:
        file.write(HOST_ROUTE)
    uvicorn = [sys.executable, "-c", "import uvicorn; uvicorn.main()"]
    return Server(url, [*uvicorn, "--app-dir", str(guide), *options])


def test_the_manuals_host_serves_javas_client_and_refuses_a_broken_body(guide, sqlite_url):
    [arguments] = re.findall(r"```sh\nuvicorn (.*)", GUIDE)
    with host(guide, sqlite_url, *arguments.split()) as server:
        url = f"{server.url}/games/v1/dice-health/games"
        assert httpx.post(url, json={"seed": 1}, headers=JAVA).json()["chance"]["source"] == "seed"
        for path, pause in product(("/notes", "/games/v1/sessions"), (0, 0.05)):
            with Wire(server, head(f"POST {path}", CHUNKED) + b"1\r\n{\r\n") as wire:
                time.sleep(pause)
                wire.send(b"zz\r\n")
                problem(wire.reply(), 400, "malformed_request")
                assert wire.ends()


def test_a_body_that_stock_uvicorn_drops_is_refused_and_makes_no_game(guide, sqlite_url):
    games, offer = "/games/v1/dice-health/games", [f"{k}: {v}" for k, v in JAVA.items()]
    with host(guide, sqlite_url, "portal:app", "--http=httptools") as server:
        for request in (
            post(games, b'{"seed":1}', *offer),
            head(f"POST {games}", CHUNKED, *offer) + b'a\r\n{"seed":1}\r\n0\r\n\r\n',
        ):
            with Wire(server, request) as wire:
                assert "HTTP/2" in problem(wire.reply(), 400, "malformed_request")["detail"]
                assert wire.ends()
        assert query(sqlite_url, "SELECT count(*) FROM games") == [(0,)]
        assert httpx.post(server.url + games, headers=JAVA).status_code == 201


@pytest.mark.parametrize("is_asked_for", [False, True])
def test_telemetry_is_off_unless_it_is_asked_for(sqlite_url, monkeypatch, is_asked_for):
    provider = Mock(wraps=NoOpTracerProvider())
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)
    app = create_app(Settings(database_url=sqlite_url), telemetry={} if is_asked_for else None)
    assert TestClient(app).get("/health/live").is_success
    assert provider.get_tracer.called == is_asked_for
