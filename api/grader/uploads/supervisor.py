"""The process that marks a server's uploads: `python -m api.grader.uploads.supervisor PIPE`.

It loads the grader once, and forks a worker for each job that the server sends. It only waits for
that, so it is always free to end it, whether time has run out or the server has closed the pipe.
"""

import resource
import sys
import tempfile
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path

from api.grader import launch, limits
from api.grader.examining import examine_submission
from api.grader.intake.files import Allowance
from api.grader.results.record import Record
from api.grader.uploads.files import save
from api.grader.uploads.job import Job, JobResult
from api.grader.workers import Worker, exit_when_terminated

_UNZIPPED_LIMITS = Allowance(size=10 * limits.MEGABYTE, files=1_000)


def main(server: Connection) -> None:
    """For each job, send the worker's folder and then the outcome."""
    exit_when_terminated()
    while True:
        job: Job = server.recv()
        launch.get_ready(job.task.game, sandbox=True)
        worker = Worker(partial(_examine, job, server), job.task, job.seconds)
        try:
            server.send(worker.folder)
            if server in wait([worker.pipe, server], job.seconds):  # It has closed the pipe.
                return
            server.send(JobResult(*worker.finish()))
        finally:
            worker.stop()


def _examine(job: Job, server: Connection, seconds: float) -> Record:
    """Build, play and judge the upload. This runs in the worker."""
    server.close()  # Or the server would not notice if the supervisor died.
    # Only the soft limit is lowered, since the sandbox sets its own for the program.
    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (limits.MEMORY_BYTES, hard))
    submission = save(job.files, Path(tempfile.gettempdir(), "upload"))
    return examine_submission(submission, job.task, allowance=_UNZIPPED_LIMITS, seconds=seconds)


if __name__ == "__main__":
    with suppress(EOFError, ConnectionError):  # The server has no more use for it.
        main(Connection(int(sys.argv[1])))
