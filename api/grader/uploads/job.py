"""An upload's job, as the server sees it: a process of the grader's to send it to, and to wait for.

That process is started afresh. A fork would inherit the server's key, its database and its sockets.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from threading import Event, local
from typing import NamedTuple

from api.grader.results.record import Record, Task
from api.grader.uploads.files import Files

_POLL_SECONDS = 0.1
_LOWER_PRIORITY = ("nice", "-n", "10")
# What it takes to find Parlour, the compilers and the cache. A version manager's shim needs HOME.
_INHERITED_VARIABLES = ("PATH", "HOME", "PYTHONPATH", "LD_LIBRARY_PATH", "XDG_CACHE_HOME")
_this_thread = local()


class Job(NamedTuple):
    files: Files
    task: Task
    seconds: float
    """For unzipping, building, playing and judging together."""


class JobResult(NamedTuple):
    record: Record
    bug: str
    """The traceback of a bug in the grader. It is for the log, and the record does not hold it."""


def run(job: Job, cancelled: Event) -> JobResult | None:
    """Run the job and return its outcome, or None if `cancelled` is set first.

    Either way, its processes and its folder are gone when this returns. The thread keeps its
    supervisor for the next job, since loading the grader takes as long as marking a program.
    """
    if cancelled.is_set():
        return None
    supervisor: _Supervisor | None = vars(_this_thread).pop("supervisor", None)
    if not supervisor or supervisor.process.poll() is not None:
        supervisor = _Supervisor()
    if outcome := supervisor.run(job, cancelled):
        _this_thread.supervisor = supervisor
    return outcome


class _Supervisor:
    """A process that runs supervisor.py. It ends when its pipe closes, as it does in a kill."""

    def __init__(self) -> None:
        self._pipe, theirs = Pipe()
        # -P keeps the current folder off the import path.
        python = [sys.executable, "-P", "-X", "utf8", "-m", "api.grader.uploads.supervisor"]
        variables = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
        with theirs:
            self.process = subprocess.Popen(
                [*_LOWER_PRIORITY, *python, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=variables | {"TMPDIR": tempfile.gettempdir()},
                process_group=0,  # It must outlast a signal to the server's group, to clear up.
            )
        self._end = weakref.finalize(self, _end, self._pipe, self.process)

    def run(self, job: Job, cancelled: Event) -> JobResult | None:
        """Return the job's outcome. If there is none, the process has ended."""
        folder: Path | None = None
        try:
            self._pipe.send(job)
            while not cancelled.is_set():
                if self._pipe.poll(_POLL_SECONDS):
                    if isinstance(word := self._pipe.recv(), JobResult):
                        return word
                    folder = word
        except (EOFError, ConnectionError) as error:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self._end()
            if folder:
                shutil.rmtree(folder, ignore_errors=True)
            raise RuntimeError("An upload's job ended with no outcome.") from error
        self._end()
        return None


def _end(pipe: Connection, process: subprocess.Popen[bytes]) -> None:
    pipe.close()
    process.wait()
