"""Temporary folders that do not pile up, even if the process that made them is killed."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "parlour-scratch-"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Give a new private folder, and remove it afterwards. First remove those that were abandoned.

    A folder is locked for as long as its maker, or a fork of it, lives. The kernel sees to that.
    """
    for other in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            _remove_if_abandoned(other)
    while True:
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
        try:
            lock = os.open(folder, os.O_RDONLY)
        except FileNotFoundError:
            continue
        try:
            with suppress(OSError):  # NFS locks no folders. Then nobody else can clear it either.
                fcntl.flock(lock, fcntl.LOCK_EX)
            if folder.exists():  # Until it was locked, another run could take it for abandoned.
                yield folder
                return
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            os.close(lock)


def _remove_if_abandoned(folder: Path) -> None:
    lock = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        if os.fstat(lock).st_uid == os.geteuid():
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(folder, ignore_errors=True)
    finally:
        os.close(lock)
