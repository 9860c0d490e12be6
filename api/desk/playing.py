"""A run of the grader for the desk. It forks, so it needs a process with no threads: this module's.

The process reads the run from standard input, and prints its progress as two numbers on a line.
"""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from threading import Thread

from api.grader.grading import Grading
from api.grader.workers import exit_when_terminated
from api.process.errors import CommandError

_REFUSED = "refused: "


class Playing:
    """A run that goes on whether or not a page is open."""

    def __init__(self, grading: Grading, then: str) -> None:
        self.then = then
        self.done, self.total = 0, 0
        self.problem: str | None = None
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._watcher = Thread(target=self._watch, args=[grading], daemon=True)
        self._watcher.start()

    @property
    def is_over(self) -> bool:
        return not self._watcher.is_alive()

    def stop(self) -> None:
        self._process.terminate()
        self._watcher.join()

    def _watch(self, grading: Grading) -> None:
        with suppress(BrokenPipeError), self._process as process:
            assert process.stdin
            assert process.stdout
            process.stdin.write(pickle.dumps(grading))
            process.stdin.close()
            for line in map(bytes.decode, process.stdout):
                if line.startswith(_REFUSED):
                    self.problem = line.removeprefix(_REFUSED).strip()
                elif not self.problem:
                    self.done, self.total = map(int, line.split())
        if self._process.returncode and not self.problem:
            self.problem = "The run stopped before its end. The terminal may say why."


def _print_progress(counts: Iterator[int], total: int) -> None:
    for done in counts:
        print(done, total, flush=True)


def _main() -> None:
    exit_when_terminated()
    grading: Grading = pickle.load(sys.stdin.buffer)
    try:
        grading.run(_print_progress)
    except CommandError as error:
        sys.stdout.buffer.write(f"{_REFUSED}{error}\n".encode(errors="replace"))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    _main()
