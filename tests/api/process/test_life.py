"""Where a server listens, and how it ends."""

import os
import re
import socket
import subprocess
import sys
from ipaddress import ip_address

import httpx
import psutil
import pytest

from api.process import listening
from tests.support.api import complaint, parlour, problem
from tests.support.processes import PARLOUR, ROOT, Server, free_port, wait_until
from tests.support.wire import UVICORN, Wire, head, serve_after

pytestmark = pytest.mark.slow(reason="starts and stops several workers")


def health_check(port):
    """As the image runs it, where the environment names a proxy that is not there."""
    command = re.search(r'CMD \["python", "-m", "(.*)"]', (ROOT / "Dockerfile").read_text())[1]
    proxy = {"http_proxy": f"http://127.0.0.1:{free_port()}", "no_proxy": ""}
    return subprocess.run(
        [sys.executable, "-m", command],
        env=os.environ | proxy | {"PORT": str(port)},
        capture_output=True,
        text=True,
    )


def test_the_server_and_the_images_health_check_follow_port(sqlite_url):
    # The shell takes the port that the test chose out of the arguments, and puts it in PORT.
    with Server(sqlite_url, ["sh", "-c", 'PORT=$2 exec "$0" serve', PARLOUR]) as server:
        port = httpx.URL(server.url).port
        assert health_check(port).returncode == 0
    assert "does not answer" in health_check(port).stderr


def test_a_bad_port_or_prefix_is_one_line(monkeypatch, tmp_path):
    monkeypatch.setenv("PORT", "http")
    assert complaint(parlour("serve", cwd=tmp_path)).startswith("PORT must be a number")
    line = complaint(parlour("serve", "--port=0", "--root-path=https://a.example/", cwd=tmp_path))
    assert line.startswith("--root-path must be a plain path")


def test_every_address_takes_both_kinds_and_trusts_a_local_proxy(sqlite_url):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with Server(sqlite_url, [PARLOUR, "serve", "--host=::"]) as server:
        for url in (server.url, server.url.replace("127.0.0.1", "[::1]")):
            httpx.get(f"{url}/health", headers={"X-Forwarded-For": "192.0.2.7"}, trust_env=False)
        wait_until(lambda: server.log.count("192.0.2.7 GET /health 200") == 2)
        assert f"This computer can open {server.url}\n" in server.log


def test_the_addresses_offered_to_others_are_this_machines_and_not_loopback():
    [listener] = listening.bind("0.0.0.0", 0)
    with listener:
        _, *lines = listening.describe(listener)
        offered = re.findall(rf"open http://([\d.]+):{listener.getsockname()[1]} ", str(lines))
    assert offered or lines == ["This computer has no IPv4 address on any network."]
    for address in offered:
        assert not ip_address(address).is_loopback
        with socket.socket() as only_an_own_address_binds:
            only_an_own_address_binds.bind((address, 0))


def test_a_root_path_is_in_the_links_that_the_server_makes(sqlite_url):
    command = [PARLOUR, "serve", "--root-path=games/"]
    with (
        Server(sqlite_url, command, rate_limit="5") as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        assert http.post("/v1/sessions").headers["Location"].startswith("/games/v1/sessions/")
        assert "/games/openapi.json" in http.get("/docs").text
        assert http.get("/openapi.json").json()["servers"][0] == {"url": "/games"}
        assert all(http.get("/health").is_success for _ in range(6))


@pytest.mark.parametrize("command", [[PARLOUR, "serve"], UVICORN], ids=["serve", "uvicorn"])
def test_workers_end_with_a_killed_parent(sqlite_url, command):
    with Server(sqlite_url, [*command, "--workers=2"]) as server:
        wait_until(lambda: server.log.count("startup complete") == 2)
        children = psutil.Process(server.process.pid).children()
        server.process.kill()
        try:
            wait_until(lambda: server.log.count("Finished server process") == 2)
            with pytest.raises(httpx.ConnectError):
                httpx.get(server.url)
        finally:
            for child in children:
                if child.is_running():
                    child.kill()


def test_a_request_cut_off_at_shutdown_gets_a_problem(sqlite_url):
    hurried = serve_after("from api.cli import serve; serve.SECONDS_TO_FINISH_REQUESTS = 0.2")
    stalled = head("POST /v1/sessions", "Expect: 100-continue", "Content-Length: 2")
    with Server(sqlite_url, hurried) as server, Wire(server, stalled) as wire:
        assert wire.reply().status_code == 100
        server.process.terminate()
        problem(response := wire.reply(), 503, "shutting_down")
        assert response.headers["Retry-After"] == "1"
        assert server.process.wait(60) == 0
        assert "code=shutting_down" in server.log
        assert "Traceback" not in server.log
