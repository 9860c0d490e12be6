"""Keep what is slow to make and the same for every submission, such as the compiled stand-ins.

Nothing of a student's goes into it, and no sandbox can write to it.
"""

import fcntl
import hashlib
import os
import shutil
import stat
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from api.grader.running.runtime import Runtime

_KEPT_UNUSED_SECONDS = 30 * 86_400


def folder() -> Path | None:
    """Return the user's cache, or None if there can be none that only they can change."""
    with suppress(OSError, RuntimeError):  # A service's user may have no home.
        path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "parlour")
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = path.resolve()
        is_private = path.stat().st_uid == os.geteuid() and not path.stat().st_mode & 0o022
        if is_private and all(map(_is_safe, path.parents)) and os.access(path, os.W_OK):
            return path
    return None


def made_once(
    cache: Path, name: str, tool: Runtime, inputs: Sequence[bytes], make: Callable[[], Path]
) -> Path:
    """Return the cache's copy of the file that `make` returns, calling it only if there is none.

    Another tool or other inputs give another file. If the cache is full, the file is not kept.
    """
    installed = tool.command.stat()
    facts = (tool.command.resolve(), tool.version, installed.st_mtime, installed.st_size, inputs)
    kept = cache / f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:24]}-{name}"
    with (cache / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Graders that start together make it only once.
        if not kept.exists():
            _forget_unused(cache, name)
            made, draft = make(), cache / f"draft-{name}"
            try:
                with made.open("rb") as source, draft.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
                    copy.flush()
                    os.fsync(copy.fileno())
                draft.replace(kept)
            except OSError:
                draft.unlink(missing_ok=True)
                return made
        os.utime(kept, (time.time(), kept.stat().st_mtime))
    return kept


def _is_safe(path: Path) -> bool:
    """Whether no other user can replace what is in this folder."""
    status = path.stat()
    is_open = status.st_mode & stat.S_IWOTH and not status.st_mode & stat.S_ISVTX
    # Many systems give each user a group of their own, and let it write.
    is_shared = status.st_mode & stat.S_IWGRP and status.st_gid not in (0, os.getegid())
    return status.st_uid in (0, os.geteuid()) and not is_open and not is_shared


def _forget_unused(cache: Path, name: str) -> None:
    for file in cache.glob(f"*-{name}"):
        if file.stat().st_atime < time.time() - _KEPT_UNUSED_SECONDS:
            file.unlink()
