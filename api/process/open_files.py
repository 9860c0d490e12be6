"""The limit on open files, of which each connection is one."""

import sys
from contextlib import suppress
from functools import cache

WANTED = 65_536
# For the database, the log, the event loop and the files being served.
KEPT_BACK = 64


@cache
def max_connections() -> int:
    """Raise the soft limit, which is often 256 or 1,024, and return the room for connections."""
    if sys.platform == "win32":
        return WANTED
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return WANTED
    wanted = WANTED if hard == resource.RLIM_INFINITY else min(hard, WANTED)
    if soft < wanted:
        with suppress(ValueError, OSError):  # Some systems allow less than their hard limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    return max(soft - KEPT_BACK, soft // 2)
