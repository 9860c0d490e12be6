"""Start Python as a fork of a process that has loaded the service already.

Loading takes most of the time of a server's start, or of a short command. A fork is still a real
process, with its own signals, streams and environment.
"""

import atexit
import gc
import multiprocessing
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *(f"api.cli.{command}" for command in ("cases", "check", "play", "prune", "serve")),
        "api.app",
        "api.http.connections",
        "api.storage.migrate",
        "api.storage.postgres.driver",
        "httpcore",
        "pytest",  # Each fork imports the main module of the process that asked for it.
        "sqlalchemy.dialects.postgresql.psycopg",
    ]
)


class Fork:
    """`python -c CODE ARGUMENTS` in a session of its own, with the methods of a `Popen`."""

    def __init__(
        self,
        code: str,
        arguments: Sequence[str],
        cwd: Path,
        env: Mapping[str, str],
        streams: Sequence[str | Path],
    ) -> None:
        """`streams` are the files for standard input, output and error."""
        self._process = _FORKS.Process(target=_run, args=(code, arguments, cwd, env, streams))
        self._process.start()
        assert self._process.pid
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired("a fork", timeout or 0)
        return status

    def send_signal(self, number: int) -> None:
        os.kill(self.pid, number)


def _run(
    code: str,
    arguments: Sequence[str],
    cwd: Path,
    env: Mapping[str, str],
    streams: Sequence[str | Path],
) -> None:
    gc.freeze()  # A collection would copy every page that it looked at.
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, file in enumerate(streams):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.argv = ["parlour", *arguments]
    try:
        exec(code, {"__name__": "__main__"})
    finally:
        atexit._run_exitfuncs()  # A fork would end without them.
