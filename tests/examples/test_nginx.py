"""The example's configuration on a real nginx, with only its addresses changed."""

import re
import shutil
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest

from api.services import grading
from tests.support.api import JAVA, problem
from tests.support.processes import ROOT, Server, free_port, wait_until
from tests.support.rooms import join, open_room
from tests.support.wire import Wire, head

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
EXAMPLE = (ROOT / "examples/compose/nginx.conf").read_text()

pytestmark = pytest.mark.skipif(not NGINX, reason="needs nginx")


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('behind')}/parlour.db") as server:
        yield server


@pytest.fixture(scope="module")
def proxy(behind, tmp_path_factory):
    folder, address = tmp_path_factory.mktemp("nginx"), f"127.0.0.1:{free_port()}"
    site = EXAMPLE.replace("listen 8000", f"listen {address}")
    site = re.sub("resolver .*", "", site)  # Here the address is fixed.
    site = site.replace("parlour:8000 resolve", behind.url.removeprefix("http://"))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {temporary} {site} }}"
    )
    with (
        subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx,
        httpx.Client(base_url=f"http://{address}", timeout=60) as http,
    ):

        def answers():
            assert nginx.poll() is None
            with suppress(httpx.ConnectError):
                return http.get("/health").is_success

        try:
            wait_until(answers)
            yield http
        finally:
            nginx.kill()


def test_one_connection_to_parlour_serves_request_after_request(proxy, behind):
    def connections():
        held = psutil.Process(behind.process.pid).net_connections()
        return {one.raddr for one in held if one.status == psutil.CONN_ESTABLISHED}

    before = connections()
    for _ in range(5):
        assert proxy.get("/v1", headers={"Connection": "close"}).is_success
    assert connections() == before != set()


def test_parlours_own_limits_and_ids_come_through(proxy):
    headers = {**JAVA, "Cookie": "a" * 20_000, "X-Request-ID": "through"}
    response = proxy.post("/v1/dice-health/games", json={"seed": 1}, headers=headers)
    assert response.json()["chance"]["source"] == "seed"
    assert response.headers["X-Request-ID"] == "through"
    problem(proxy.post("/v1/sessions", content=b" " * 3_000_000), 413, "body_too_large")


def test_a_request_may_wait_and_is_dropped_when_its_client_leaves(proxy, behind):
    longest = max(60, grading.SECONDS_TO_WAIT + grading.SECONDS_FOR_A_JOB)
    assert int(re.search(r"proxy_read_timeout (\d+)s", EXAMPLE)[1]) > longest
    creator, front = open_room(proxy), SimpleNamespace(url=proxy.base_url)
    wait = f"GET {creator.path}?after={creator.see()['version']}&wait=60"
    with Wire(front, head(wait)) as staying:
        with Wire(front, head(wait, "X-Request-ID: leaving")):
            wait_until(lambda: len(psutil.Process(behind.process.pid).net_connections()) > 2)
            creator.see()
        wait_until(lambda: re.search(r" - \S+ request_id=leaving", behind.log), seconds=30)
        join(creator)
        assert staying.reply().status_code == 200
