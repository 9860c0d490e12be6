"""A server that marks uploads, and ways to send it some."""

import shutil
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.processes import PARLOUR, Server
from tests.support.wire import post

KEY = "a-key-for-the-tests-only"
ENDLESS_LOOP = "while True:\n    pass\n"

needs_sandbox = pytest.mark.skipif(not shutil.which("bwrap"), reason="needs bubblewrap")


class GradingServer(Server):
    """Its jobs have a temporary folder of their own, by which they can be found."""

    def __init__(self, folder: Path, command=(PARLOUR, "serve"), key=KEY):
        self.scratch = folder / "scratch"
        self.scratch.mkdir()
        command = ["env", f"TMPDIR={self.scratch}", *command]
        super().__init__(f"sqlite:///{folder}/parlour.db", command, grading_key=key)

    def grade(self, files, game="target-sum", **fields):
        with httpx.Client(base_url=self.url, timeout=300) as http:
            return upload(http, files, game, **fields)

    def job_processes(self):
        """Each worker and sandbox, and whatever runs inside one."""
        found = set()
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if any(f"{self.scratch}/" in word for word in process.cmdline()):
                    found |= {process, *process.children(recursive=True)}
        for supervisor in self.supervisors():
            with suppress(psutil.Error):
                found |= set(supervisor.children(recursive=True))
        return found

    def is_playing(self, name):
        for process in self.job_processes():
            with suppress(psutil.Error):
                command = process.cmdline()
                if process.name().startswith("python") and command[-1:] == [f"./{name}"]:
                    return True
        return False

    def supervisor_and_worker(self):
        [(supervisor, worker)] = [
            (each, child) for each in self.supervisors() for child in each.children()
        ]
        return supervisor, worker

    def supervisors(self):
        """Each of the server's threads keeps one between its jobs."""
        with suppress(psutil.Error):
            return psutil.Process(self.process.pid).children()
        return []

    def is_clear(self):
        return not self.job_processes() and not any(self.scratch.iterdir())


def parts(files):
    """`files` gives contents by name, as a dict or as pairs."""
    return [("file", pair) for pair in (files.items() if isinstance(files, dict) else files)]


def upload(http, files, game="target-sum", **fields):
    headers = {"X-API-Key": KEY}
    return http.post(f"/v1/{game}/grade", files=parts(files), data=fields, headers=headers)


def upload_bytes(files):
    """The whole request, for a `Wire`."""
    request = httpx.Request("POST", "/", files=parts(files))
    fields = (f"X-API-Key: {KEY}", f"Content-Type: {request.headers['Content-Type']}")
    return post("/v1/target-sum/grade", request.read(), *fields)
