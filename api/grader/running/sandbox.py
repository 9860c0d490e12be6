"""The walls around a student's program: what bubblewrap shows it, and the limits that it has."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from api.grader import limits
from api.grader.running.runtime import (
    SYSTEM_FOLDERS,
    Runtime,
    is_in_system_folder,
    is_shared_folder,
    own_python,
)
from api.process.errors import CommandError

USER, HOST_NAME = "student", "classroom"
SHARED_FOLDERS = (Path("/tmp"), Path("/dev/shm"))
"""Beside its own folder, a program may write to these. Each sandbox has its own."""

_USER_ID = "1000"
_SHOWN_IN_ETC = ("alternatives", "ld.so.cache", "fonts", "java*", ".java", "crypto-policies")
_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--die-with-parent", "--cap-drop", "ALL"),
    *("--uid", _USER_ID, "--gid", _USER_ID, "--hostname", HOST_NAME),
)
# A session's leader adopts the first terminal that it opens, which makes /dev/tty work.
# The data limit only backs up the watch on memory. One on address space would stop the JVM.
_ENTER = f"""true <>"$0"
ulimit -c 0; ulimit -f {limits.WRITTEN_BYTES // 512}
ulimit -d {2 * limits.MEMORY_BYTES // 1024} 2>/dev/null
exec "$@"
"""


def within_limits(command: Sequence[str], terminal: str) -> list[str]:
    """Return the command line that runs `command` on the terminal, with the kernel's limits."""
    return ["/bin/sh", "-c", _ENTER, terminal, *command]


def confined(
    command: Sequence[str], runtimes: Sequence[Runtime], mounts: Sequence[str], home: Path
) -> list[str]:
    """Return the command line that runs `command` in a new sandbox, in an empty folder `home`.

    `mounts` are bubblewrap's options for what it shows beside the system and the runtimes.
    """
    return [
        *("bwrap", *_ISOLATION, "--proc", "/proc", "--dev", "/dev"),
        *(option for folder in SHARED_FOLDERS for option in _empty_folder(folder)),
        *(*_system_mounts(), *_runtime_mounts(tuple(runtimes)), *mounts, *_empty_folder(home)),
        *("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", str(home), "--"),
        *(*_thread_limit(), *command),
    ]


def settings(home: Path) -> dict[str, str]:
    """Return the files of `/etc`, by name, that tell a program of its user and its machine."""
    return {
        "passwd": f"{USER}:x:{_USER_ID}:{_USER_ID}:Student:{home}:/bin/sh\n",
        "group": f"{USER}:x:{_USER_ID}:\n",
        "hosts": f"127.0.0.1 localhost {HOST_NAME}\n",
    }


def require_sandbox(
    otherwise: str = "On a throwaway machine, you can pass --no-sandbox.",
    *,
    private: Iterable[Path] = (),
) -> None:
    """Raise `CommandError`, with the cause and the cure, if the sandbox does not start.

    It is raised too if a program could read one of the `private` files or folders.
    """
    if sys.platform != "linux":
        raise CommandError(f"The sandbox needs Linux. {otherwise}")
    if not shutil.which("bwrap"):
        raise CommandError(
            "The sandbox needs bubblewrap, which is not installed. "
            f"Get it with `sudo apt install bubblewrap`. {otherwise}"
        )
    trial = subprocess.run(confined(["true"], (), (), Path("/run")), capture_output=True, text=True)
    if trial.returncode:
        raise CommandError(
            f"The sandbox did not start ({' '.join(trial.stderr.split())}). It needs leave to "
            "make user namespaces, which Ubuntu 24.04 gives through an AppArmor profile for "
            f"bwrap, and Docker through the options in docs/submissions.md. {otherwise}"
        )
    _require_hidden([*private, Path(tempfile.gettempdir())])
    if not can_limit_folders():
        print(
            "parlour: warning: This bubblewrap is older than 0.7, so one limit is weaker: each "
            f"file that a program writes is held to {limits.WRITTEN_BYTES // limits.MEGABYTE} MB, "
            "but their total size is not.",
            file=sys.stderr,
        )


@cache
def can_limit_folders() -> bool:
    """Whether bubblewrap has `--size`. Ubuntu 22.04's, which is 0.6.1, does not."""
    trial = subprocess.run(["bwrap", "--size", "4096", "--version"], capture_output=True)
    return b"--size" not in trial.stderr


def _require_hidden(private: Iterable[Path]) -> None:
    shown = [folder.resolve() for folder in (*SYSTEM_FOLDERS, *own_python().mounts)]
    for path in private:
        if folder := next(filter(path.resolve().is_relative_to, shown), None):
            raise CommandError(
                f"Students' programs could read {path}, since they need the rest of {folder}. "
                "Move it elsewhere, such as to your home folder or /var/lib."
            )


def _empty_folder(path: Path) -> list[str]:
    size = ["--size", str(limits.WRITTEN_BYTES)] if can_limit_folders() else []
    return [*size, "--tmpfs", str(path)]


def _thread_limit() -> list[str]:
    """Return the prefix that limits a command's threads.

    It is empty before Linux 5.14, where the limit would count all of the marker's threads.
    """
    kernel = [int(number) for number in re.findall(r"\d+", os.uname().release)[:2]]
    return ["prlimit", f"--nproc={limits.THREADS}", "--"] if kernel >= [5, 14] else []


@cache
def _system_mounts() -> list[str]:
    """Return bubblewrap's options to show the system's programs, libraries and settings."""
    mounts: list[str] = []
    for folder in filter(Path.exists, SYSTEM_FOLDERS):
        if folder.is_symlink() and folder.parent == Path("/"):
            mounts += ["--symlink", str(folder.readlink()), str(folder)]
        else:
            mounts += ["--ro-bind", str(folder), str(folder)]
    for pattern in _SHOWN_IN_ETC:
        for setting in Path("/etc").glob(pattern):
            mounts += ["--ro-bind-try", str(setting), str(setting)]
    return mounts


@cache
def _runtime_mounts(runtimes: tuple[Runtime, ...]) -> list[str]:
    """Return bubblewrap's options to show these runtimes.

    Each part is shown where it really is, with a link from where it was looked for.
    """
    named = {Path(os.path.normpath(part)) for runtime in runtimes for part in runtime.mounts}
    parts = {part for part in named if part.exists() and not is_shared_folder(part)}
    mounts: list[str] = []
    shown: list[Path] = []
    for part in sorted(parts | {part.resolve() for part in parts}):
        if not is_in_system_folder(part) and not any(map(part.is_relative_to, shown)):
            shown.append(part)
            real = part.resolve()
            mounts += ["--ro-bind" if part == real else "--symlink", str(real), str(part)]
    return mounts
