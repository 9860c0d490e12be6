"""Loaded before a student's program, to put the stand-ins in place and to host its runs."""

import gc
import os
import sys

import parlour_chance  # type: ignore[import-not-found]
import parlour_clock  # type: ignore[import-not-found]  # noqa: F401


def _host(modules: str) -> int:
    """Fork for each run, as running/host.py describes. This returns in the fork, with its seed.

    The fork goes on to start the program as any Python would.
    """
    for name in modules.split():
        __import__("parlour_asyncio" if name == "asyncio" else name)
    gc.freeze()  # Or each fork would copy every page, to collect its garbage.
    status = 0
    while True:
        os.set_blocking(0, True)  # The last run may have changed it.
        os.write(1, b"\x1b]ready;%d\x07" % status)
        line = b""
        while not line.startswith(b"run "):
            line = os.read(0, 4096) or os._exit(0)
        if not os.fork():
            return int(line.split()[1])
        _, ending = os.wait()
        status = 128 + os.WTERMSIG(ending) if os.WIFSIGNALED(ending) else os.WEXITSTATUS(ending)


vars(os).update(getlogin=lambda: os.environ["USER"])  # The real one asks who logged in.
# Last, so that a library that is installed or handed in comes first.
sys.path.append(os.path.join(os.path.dirname(__file__), "libraries"))  # noqa: PTH118, PTH120
if "PARLOUR_HOST" in os.environ:
    os.environ["PARLOUR_SEED"] = str(_host(os.environ.pop("PARLOUR_HOST")))
parlour_chance.begin(int(os.environ["PARLOUR_SEED"]))
