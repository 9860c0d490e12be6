"""The private folder in which one submission is built and played, and the walls around it."""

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
from api.process.errors import CommandError

# Programs clear the screen, pause and sleep through these commands, and most are Windows's own.
_IDLE_COMMANDS = ("clear", "cls", "cmd", "color", "chcp", "mode", "pause", "sleep", "title")
# Only these parts of an installation are shown, since people keep their own work beside them.
_INSTALLED = ("bin", "sbin", "lib", "lib64", "libexec", "include", "share", "conf", "pyvenv.cfg")
_SETTINGS = ("alternatives", "ld.so.cache", "fonts", "java*", ".java", "crypto-policies")
_WALLS = ("--unshare-all", "--die-with-parent", "--cap-drop", "ALL")

# A session's leader adopts the first terminal that it opens, which makes /dev/tty work.
# The data limit only backs up the watch on memory. One on address space would stop the JVM.
_ENTER = f"""exec <>"$0" >&0 2>&0
ulimit -c 0; ulimit -f {limits.WRITTEN_BYTES // 512}
ulimit -d {2 * limits.MEMORY_BYTES // 1024} 2>/dev/null
exec "$@"
"""
_COPY_AND_START = 'cp -R "$0"/. . && cd "./$1" && shift && exec "$@"'


@dataclass
class Workspace:
    """Its folders have the same paths inside the sandbox as outside."""

    root: Path
    sandboxed: bool
    installations: set[Path] = field(default_factory=set)
    """Where the compilers and interpreters live, which may be in the hidden home folder."""

    def __post_init__(self) -> None:
        self.source = self.root / "source"
        """The submission's files."""
        self.build = self.root / "build"
        """What is made from them."""
        self.scratch = self.root / "run"
        """A run's own copy of the files, which it may change."""
        self.clock = self.root / "clock"
        """How many seconds ahead of the real time the program's clock is."""
        self._commands = self.root / "bin"
        for folder in (self.source, self.build, self.scratch, self._commands):
            folder.mkdir()
        for name in _IDLE_COMMANDS:
            (self._commands / name).write_text("#!/bin/sh\n")
            (self._commands / name).chmod(0o755)

    def tool(self, name: str) -> str | None:
        """Find an installed program, and let the sandbox see its installation."""
        if not (found := shutil.which(name)):
            return None
        path = Path(found).absolute()
        self.installations |= {path.parent.parent, path.resolve().parent.parent}
        return str(path)

    def stand_ins(self, folder: Path) -> Path:
        """Copy some of the grader's own files to where the sandbox can see them."""
        copy = self.root / "stand_ins" / folder.name
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        return copy

    def environment(self) -> dict[str, str]:
        """Into the sandbox, nothing of the marker's own is passed but the search path."""
        inherited = {} if self.sandboxed else dict(os.environ)
        inherited.pop("DISPLAY", None)
        return {
            "HOME": str(self.scratch),
            **inherited,
            "PATH": f"{self._commands}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
            "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            "TERM": "xterm",
            "PARLOUR_CLOCK": str(self.clock),
        }

    def to_build(self, command: Sequence[str], terminal: str) -> list[str]:
        """Only a compiler may write to the build folder."""
        return self._confined(command, ["--bind", str(self.build), str(self.build)], terminal)

    def to_play(self, command: Sequence[str], folder: Path, terminal: str) -> list[str]:
        """Start in `folder` of a fresh copy, so that no run sees what an earlier one saved."""
        if not self.sandboxed:
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir(exist_ok=True)
        start = ["sh", "-c", _COPY_AND_START, str(self.source), str(folder), *command]
        return self._confined(start, [], terminal)

    def without_paths(self, text: str) -> str:
        """Name files as the student knows them."""
        if str(self.root) in text:
            for folder in (self.source, self.scratch, self.build / "src", self.build):
                text = text.replace(f"{folder}/", "")
        return text

    def _confined(self, command: Sequence[str], mounts: list[str], terminal: str) -> list[str]:
        if self.sandboxed:
            size = ["--size", str(limits.WRITTEN_BYTES)]
            command = [
                *("bwrap", *_WALLS, "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"),
                *(*size, "--tmpfs", "/tmp"),
                *_system_mounts(frozenset(self.installations)),
                *("--ro-bind", str(self.root), str(self.root)),
                *(*size, "--tmpfs", str(self.scratch)),
                *(*mounts, "--chdir", str(self.scratch), "--remount-ro", "/", "--"),
                *(*_thread_limit(), *command),
            ]
        return ["/bin/sh", "-c", _ENTER, terminal, *command]


def require_sandbox() -> None:
    """Refuse to go on, with the cause and the cure, where the sandbox does not start."""
    otherwise = "Inside a container or a throwaway machine, pass --no-sandbox."
    if sys.platform != "linux":
        raise CommandError(f"The sandbox needs Linux. {otherwise}")
    if not shutil.which("bwrap"):
        raise CommandError(
            "The sandbox needs bubblewrap, which is not installed. "
            f"Get it with `sudo apt install bubblewrap`. {otherwise}"
        )
    mounts = ["--proc", "/proc", "--size", "4096", "--tmpfs", "/tmp", *_system_mounts(frozenset())]
    trial = subprocess.run(
        ["bwrap", *_WALLS, *mounts, "prlimit", "--version"], capture_output=True, text=True
    )
    if trial.returncode:
        raise CommandError(
            f"The sandbox did not start ({' '.join(trial.stderr.split())}). It needs bubblewrap "
            "0.7 or later, and leave to make user namespaces, which Ubuntu 24.04 gives through "
            f"an AppArmor profile for bwrap. {otherwise}"
        )


def _thread_limit() -> list[str]:
    """Before Linux 5.14 it would count all the marker's threads, and not only the sandbox's."""
    kernel = [int(number) for number in re.findall(r"\d+", os.uname().release)[:2]]
    return ["prlimit", f"--nproc={limits.THREADS}", "--"] if kernel >= [5, 14] else []


@cache
def _system_mounts(installations: frozenset[Path]) -> list[str]:
    mounts: list[str] = []
    shown: list[Path] = []
    for prefix in (Path("/usr"), Path("/usr/local"), Path("/"), *sorted(installations)):
        for part in (prefix / name for name in _INSTALLED):
            if not part.exists() or any(part.is_relative_to(other) for other in shown):
                continue
            shown.append(part)
            if part.is_symlink() and prefix == Path("/"):
                mounts += ["--symlink", str(part.readlink()), str(part)]
            else:
                mounts += ["--ro-bind", str(part), str(part)]
    for pattern in _SETTINGS:
        for setting in Path("/etc").glob(pattern):
            mounts += ["--ro-bind-try", str(setting), str(setting)]
    return mounts
