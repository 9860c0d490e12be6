"""A worker's time limit, its bugs and its temporary folder."""

import os
import signal
import tempfile
from multiprocessing.connection import wait

import pytest

from api.grader.results.record import Task
from api.grader.scratch import scratch_folder
from api.grader.workers import Worker

TASK = Task("target-sum", {}, (), 10, sandbox=True)

# Other tests leave threads in this process, which these forks do not touch.
pytestmark = pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


@pytest.mark.parametrize(
    ("examine", "seconds", "reason", "bug"),
    [
        (lambda seconds: signal.pause(), 0.1, "more than 0.1 seconds", ""),
        (lambda seconds: os._exit(3), 60, "stopped on it, with status 3", ""),
        (lambda seconds: 1 / 0, 60, "The grader itself failed", "ZeroDivisionError"),
    ],
)
def test_a_worker_that_gives_no_record_leaves_one_that_says_why(
    tmp_path, examine, seconds, reason, bug
):
    worker = Worker(examine, TASK, seconds)
    wait([worker.pipe], seconds)
    record, traceback = worker.finish()
    runs = record.examination.criteria["runs"]
    assert runs.status == "needs_look"
    assert reason in runs.reason
    assert runs.feedback.startswith("Your program ")
    assert bug in traceback
    assert not any(tmp_path.iterdir())


def test_the_folder_of_a_killed_run_is_cleared_and_that_of_a_live_one_is_not(tmp_path):
    if not (pid := os.fork()):
        with scratch_folder() as folder:
            (folder / "main.py").touch()
            os.kill(os.getpid(), signal.SIGKILL)
    os.waitpid(pid, 0)
    [abandoned] = tmp_path.iterdir()
    (elsewhere := tmp_path / "marks").mkdir()
    (link := tmp_path / f"{abandoned.name}-link").symlink_to(elsewhere)
    with scratch_folder() as live, scratch_folder() as second:
        assert set(tmp_path.iterdir()) == {live, second, elsewhere, link}
    assert set(tmp_path.iterdir()) == {elsewhere, link}
