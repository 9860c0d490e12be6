"""Settings of the interpreter and the system, for a process that serves or grades."""

import gc
import sys
from contextlib import suppress
from functools import cache

OPEN_FILES_WANTED = 65_536
# For the database, the log, the event loop and the files being served.
OPEN_FILES_KEPT_BACK = 64


def tune_interpreter() -> None:
    # Grading runs in a thread. A move gives up the interpreter's lock a dozen times, and by
    # default would wait 5 ms to get it back each time.
    sys.setswitchinterval(0.0005)
    # A full collection stops every request, and what is loaded by now is never garbage.
    gc.freeze()
    gc.set_threshold(20_000)


@cache
def max_connections() -> int:
    """Raise the soft limit on open files, often only 256, and return the room for connections."""
    if sys.platform == "win32":
        return OPEN_FILES_WANTED
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return OPEN_FILES_WANTED
    wanted = OPEN_FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES_WANTED)
    if soft < wanted:
        with suppress(ValueError, OSError):  # Some systems allow less than their hard limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    return max(soft - OPEN_FILES_KEPT_BACK, soft // 2)
