"""However a job ends, nothing of it is left on disk or running."""

import re
import subprocess
from contextlib import ExitStack

import httpx
import psutil
import pytest

from api.services.grading import AT_A_TIME
from tests.support.api import problem
from tests.support.grader import RIGHT
from tests.support.processes import PARLOUR, environment, free_port, wait_until
from tests.support.uploads import (
    ENDLESS_LOOP,
    KEY,
    GradingServer,
    needs_sandbox,
    parts,
    upload_bytes,
)
from tests.support.wire import Wire, serve_after

pytestmark = [needs_sandbox, pytest.mark.slow(reason="waits for jobs to be ended")]

LOOP = upload_bytes({"loop.py": ENDLESS_LOOP})


def playing(server):
    """Wait for the loop to run, and return a check that all its processes have gone."""
    wait_until(lambda: server.is_playing("loop.py"))
    processes = server.job_processes()

    def have_gone():
        return server.is_clear() and not any(map(is_alive, processes))

    return have_gone


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def with_limits(**values):
    lines = [f"grading.{name} = {value}" for name, value in values.items()]
    return serve_after("\n".join(["from api.services import grading", *lines]))


def test_a_client_that_leaves_ends_its_job_or_gives_up_its_turn(grading_server):
    with ExitStack() as wires:
        for _ in range(AT_A_TIME + 1):
            wires.enter_context(Wire(grading_server, LOOP))
        have_gone = playing(grading_server)
        assert len(list(grading_server.scratch.iterdir())) <= AT_A_TIME
    wait_until(have_gone, seconds=9)  # The loop by itself is given 10.
    assert "Traceback" not in grading_server.log


def test_a_job_out_of_time_needs_a_look_and_one_that_finds_no_turn_is_refused(tmp_path):
    command = with_limits(AT_A_TIME=1, SECONDS_FOR_A_JOB=4, SECONDS_TO_WAIT=0.5)
    with GradingServer(tmp_path, command) as server, Wire(server, LOOP) as first:
        wait_until(server.job_processes)
        problem(server.grade({"sums.py": RIGHT}), 503, "overloaded")
        grade = first.reply().json()
        assert server.is_clear()
    assert (grade["verdict"], grade["undecided"]) == ("needs_look", 100)
    assert "Time ran out" in grade["criteria"]["runs"]["reason"]


def test_a_stop_answers_those_that_run_and_those_that_wait(tmp_path):
    with GradingServer(tmp_path, with_limits(AT_A_TIME=1)) as server:
        with Wire(server, LOOP) as first, Wire(server, LOOP) as second:
            have_gone = playing(server)
            server.process.terminate()
            for wire in (first, second):
                assert "Send it again" in problem(wire.reply(), 503, "shutting_down")["detail"]
        assert server.process.wait(60) == 0
        assert have_gone()


def test_a_killed_server_leaves_nothing(tmp_path):
    with GradingServer(tmp_path) as server, Wire(server, LOOP):
        have_gone = playing(server)
        assert server.grade({"sums.py": RIGHT}).json()["verdict"] == "pass"
        busy_and_idle = server.supervisors()
        server.kill()
        wait_until(lambda: have_gone() and not any(map(is_alive, busy_and_idle)), seconds=9)
    assert len(busy_and_idle) == 2


@pytest.mark.parametrize("victim", ["supervisor", "worker"])
def test_a_killed_job_is_answered_and_leaves_nothing(tmp_path, victim):
    with GradingServer(tmp_path) as server, Wire(server, LOOP) as wire:
        have_gone = playing(server)
        supervisor, worker = server.supervisor_and_worker()
        if victim == "supervisor":
            supervisor.kill()
            problem(wire.reply(), 500, "internal_error")
        else:
            worker.kill()
            assert wire.reply().json()["verdict"] == "needs_look"
        wait_until(have_gone, seconds=9)


def test_serve_makes_one_key_for_its_workers_and_prints_it_outside_the_log(tmp_path):
    url = f"http://127.0.0.1:{(port := free_port())}"
    command = [PARLOUR, "serve", "--grading", "--workers=2", f"--port={port}"]
    log = tmp_path / "log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command,
            cwd=tmp_path,
            env=environment({}),
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as server,
    ):
        try:
            server.stdout.readline()
            link = server.stdout.readline().strip()
            key = re.fullmatch(rf"{url}/#/morra/check\?key=(\w{{20,}})", link)[1]
            wait_until(lambda: log.read_text().count("startup complete") == 2)
            for worker in psutil.Process(server.pid).children():
                assert worker.environ()["PARLOUR_GRADING_KEY"] == key
            files, headers = parts({"sums.py": RIGHT}), {"X-API-Key": key}
            reply = httpx.post(
                f"{url}/v1/target-sum/grade", files=files, headers=headers, timeout=300
            )
            assert reply.json()["verdict"] == "pass"
        finally:
            server.terminate()
    assert "/v1/target-sum/grade 200" in log.read_text()
    assert key not in log.read_text()


@pytest.mark.parametrize("workers", [1, 2])
def test_without_a_sandbox_the_server_does_not_start(tmp_path, workers):
    result = subprocess.run(
        [PARLOUR, "serve", "--port=0", f"--workers={workers}"],
        cwd=tmp_path,
        env=environment({"grading_key": KEY}) | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == 2
    assert "needs bubblewrap" in result.stderr
    assert "--no-sandbox" not in result.stderr
