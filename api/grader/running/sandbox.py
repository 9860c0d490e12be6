"""The private folder in which one submission is built and played, and its sandbox."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from api.grader import limits
from api.grader.running.runtime import (
    SYSTEM_FOLDERS,
    Runtime,
    is_in_system_folder,
    is_shared_folder,
)
from api.process.errors import CommandError

# Programs clear the screen, pause and sleep through these commands, and most are Windows's own.
_IGNORED_COMMANDS = ("clear", "cls", "cmd", "color", "chcp", "mode", "pause", "sleep", "title")
_SHOWN_IN_ETC = ("alternatives", "ld.so.cache", "fonts", "java*", ".java", "crypto-policies")
_ISOLATION = ("--unshare-all", "--die-with-parent", "--cap-drop", "ALL")

# A session's leader adopts the first terminal that it opens, which makes /dev/tty work.
# The data limit only backs up the watch on memory. One on address space would stop the JVM.
_ENTER = f"""exec <>"$0" >&0 2>&0
ulimit -c 0; ulimit -f {limits.WRITTEN_BYTES // 512}
ulimit -d {2 * limits.MEMORY_BYTES // 1024} 2>/dev/null
exec "$@"
"""
_COPY_AND_START = """cp -R "$0"/. . && { [ ! -d "$1" ] || cp -R "$1"/. .; } &&
cd "./$2" && shift 2 && exec "$@"
"""


@dataclass
class Workspace:
    """One submission's folders. They have the same paths inside the sandbox as outside."""

    root: Path
    sandboxed: bool
    runtimes: list[Runtime] = field(default_factory=list)
    """What the sandbox shows. The last is the one that builds or runs the program."""

    def __post_init__(self) -> None:
        self.source = self.root / "source"
        """The submission's files."""
        self.build = self.root / "build"
        """What is made from them."""
        self.adapted = self.build / "adapted"
        """What a run gets in place of those files or beside them, to suit this machine."""
        self.scratch = self.root / "run"
        """A run's own copy of the files, which it may change."""
        self.clock = self.root / "clock"
        """The time by the program's clock, in nanoseconds since 1970."""
        self._commands = self.root / "bin"
        for folder in (self.source, self.build, self.scratch, self._commands):
            folder.mkdir()
        for name in _IGNORED_COMMANDS:
            (self._commands / name).write_text("#!/bin/sh\n")
            (self._commands / name).chmod(0o755)

    @property
    def limits_folders(self) -> bool:
        """Whether a run's folders have a size of their own, which only the program can fill."""
        return self.sandboxed and _can_limit_folders()

    def clear_build(self) -> None:
        """Leave nothing of one program for the next that is built."""
        shutil.rmtree(self.build)
        self.build.mkdir()
        self.runtimes.clear()

    def adapt(self, place: Path, text: str) -> None:
        """Have every run see this text in the file at `place`."""
        (self.adapted / place).parent.mkdir(parents=True, exist_ok=True)
        (self.adapted / place).write_bytes(text.encode())

    def copy_stand_ins(self, folder: Path) -> Path:
        """Copy a folder of the grader's own to where the sandbox sees it, and return the copy."""
        copy = self.root / "stand_ins" / folder.name
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        return copy

    def environment(self) -> dict[str, str]:
        """Return a program's environment. In the sandbox, only `PATH` comes from the marker's."""
        inherited = {} if self.sandboxed else dict(os.environ)
        inherited.pop("DISPLAY", None)
        return {
            "HOME": str(self.scratch),
            **inherited,
            "PATH": f"{self._commands}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
            "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            "TERM": "xterm",
            "TZ": "UTC",
            "PARLOUR_CLOCK": str(self.clock),
        }

    def build_command(self, command: Sequence[str], terminal: str) -> list[str]:
        """Wrap a compiler's command in the sandbox, with the build folder writable."""
        return self._confined(command, ["--bind", str(self.build), str(self.build)], terminal)

    def play_command(self, command: Sequence[str], folder: Path, terminal: str) -> list[str]:
        """Wrap a program's command in the sandbox, to start in `folder` of a fresh copy.

        So no run sees what an earlier one saved.
        """
        if not self.sandboxed:
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir(exist_ok=True)
        folders = map(str, (self.source, self.adapted, folder))
        return self._confined(["sh", "-c", _COPY_AND_START, *folders, *command], [], terminal)

    def without_paths(self, text: str) -> str:
        """Remove this machine's folders from the paths in some output."""
        if "/" not in text:
            return text
        own = (self.source, self.scratch, self.adapted, self.build / "src", self.build, self.root)
        installed = (mount.parent for runtime in self.runtimes for mount in runtime.mounts)
        for folder in (*own, *sorted(installed, reverse=True)):
            if len(folder.parts) > 2:
                text = text.replace(f"{folder}/", "").replace(str(folder), ".")
        return text

    def _confined(self, command: Sequence[str], mounts: list[str], terminal: str) -> list[str]:
        """Return the command line that runs `command` on the terminal, within the limits."""
        if self.sandboxed:
            size = ["--size", str(limits.WRITTEN_BYTES)] if self.limits_folders else []
            command = [
                *("bwrap", *_ISOLATION, "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"),
                *(*size, "--tmpfs", "/tmp"),
                *(*_system_mounts(), *_runtime_mounts(tuple(self.runtimes))),
                *("--ro-bind", str(self.root), str(self.root)),
                *(*size, "--tmpfs", str(self.scratch)),
                *(*mounts, "--chdir", str(self.scratch), "--remount-ro", "/", "--"),
                *(*_thread_limit(), *command),
            ]
        return ["/bin/sh", "-c", _ENTER, terminal, *command]


def require_sandbox(
    otherwise: str = "Inside a container or a throwaway machine, pass --no-sandbox.",
) -> None:
    """Raise `CommandError`, with the cause and the cure, if the sandbox does not start."""
    if sys.platform != "linux":
        raise CommandError(f"The sandbox needs Linux. {otherwise}")
    if not shutil.which("bwrap"):
        raise CommandError(
            "The sandbox needs bubblewrap, which is not installed. "
            f"Get it with `sudo apt install bubblewrap`. {otherwise}"
        )
    mounts = ["--proc", "/proc", "--tmpfs", "/tmp", *_system_mounts()]
    trial = subprocess.run(
        ["bwrap", *_ISOLATION, *mounts, "prlimit", "--version"], capture_output=True, text=True
    )
    if trial.returncode:
        raise CommandError(
            f"The sandbox did not start ({' '.join(trial.stderr.split())}). It needs leave to "
            "make user namespaces, which Ubuntu 24.04 gives through an AppArmor profile for "
            f"bwrap. {otherwise}"
        )
    if not _can_limit_folders():
        print(
            "parlour: warning: This bubblewrap is older than 0.7, so one limit is weaker: each "
            f"file that a program writes is held to {limits.WRITTEN_BYTES // limits.MEGABYTE} MB, "
            "but their total size is not.",
            file=sys.stderr,
        )


@cache
def _can_limit_folders() -> bool:
    """Whether bubblewrap has `--size`. Ubuntu 22.04's, which is 0.6.1, does not."""
    trial = subprocess.run(["bwrap", "--size", "4096", "--version"], capture_output=True)
    return b"--size" not in trial.stderr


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
