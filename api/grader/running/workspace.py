"""The private folder in which one submission is built and played."""

import math
import os
import re
import shutil
import sys
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from api.grader.running import cache, sandbox
from api.grader.running.runtime import Runtime
from api.grader.running.terminal import Terminal, on_terminal

_ROOT_IN_SANDBOX = "/run/submission"
"""One path for every submission, so that nothing a program sees differs between gradings."""
# Programs clear the screen, pause and make sounds with these. Most are Windows's or macOS's own.
_IGNORED_COMMANDS = (
    *("clear", "cls", "cmd", "cmd.exe", "color", "chcp", "mode", "pause", "sleep", "title"),
    *("say", "afplay"),
)
_LONGEST_PATH = 8192
_TWO_SLASHES = re.compile(r"/[^/\n]+/")
_COPY_AND_START = """cp -R "$0"/. . && { [ ! -d "$1" ] || cp -R "$1"/. .; } &&
cd "./$2" && shift 2 && exec "$@"
"""


@dataclass
class Workspace:
    """One submission's folders, and the way to start a command among them."""

    root: Path
    sandboxed: bool
    deadline: float = math.inf
    """When, by `time.monotonic`, its play must end."""
    runtimes: list[Runtime] = field(default_factory=list)
    """What the sandbox shows. The last is the one that builds or runs the program."""

    def __post_init__(self) -> None:
        self.source = self.root / "source"
        """The submission's files."""
        self.build = self.root / "build"
        """What is made from them."""
        self.adapted = self.build / "adapted"
        """What a run gets in place of those files or beside them, to suit this machine."""
        self.scratch = self.root / "home"
        """A run's own copy of the files, which it may change."""
        self.clock = self.root / "clock"
        """The time by the program's clock, in nanoseconds since 1970."""
        self.cache = cache.folder() or self.root / "cache"
        """What is made once from the grader's own code. A sandbox can only read it."""
        self.started = ExitStack()
        """Closing this ends what is kept running for the program that was built last."""
        for name in ("source", "build", "home", "bin", "etc", "cache"):
            (self.root / name).mkdir()
        for name in _IGNORED_COMMANDS:
            (self.root / "bin" / name).write_text("#!/bin/sh\n")
            (self.root / "bin" / name).chmod(0o755)
        self.clock.touch()
        for name, text in sandbox.settings(Path(self.as_seen(self.scratch))).items():
            (self.root / "etc" / name).write_text(text)

    @property
    def limits_folders(self) -> bool:
        """Whether a run's folders have a size of their own, which only the program can fill."""
        return self.sandboxed and sandbox.can_limit_folders()

    @property
    def keeps_cache(self) -> bool:
        """Whether the cache outlasts this submission."""
        return not self.cache.is_relative_to(self.root)

    def clear_build(self) -> None:
        """Leave nothing of one program for the next that is built."""
        self.started.close()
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

    def as_seen(self, paths: str | Path) -> str:
        """Return a path, or text that holds some, as a program must name them."""
        if not self.sandboxed:
            return str(paths)
        within = str(paths).replace(f"{self.cache}/", f"{self.root}/cache/")
        return within.replace(str(self.root), _ROOT_IN_SANDBOX)

    def without_paths(self, text: str) -> str:
        """Remove this machine's folders from the paths in some output."""
        if not _TWO_SLASHES.search(text):  # A lone slash, as in "y/n", is far commoner.
            return text
        own = (self.source, self.scratch, self.adapted, self.build / "src", self.build, self.root)
        installed = (mount.parent for runtime in self.runtimes for mount in runtime.mounts)
        for folder in (*own, *sorted(installed, reverse=True)):
            if len(folder.parts) > 2:
                seen = self.as_seen(folder)
                text = text.replace(f"{seen}/", "").replace(seen, ".")
        return text

    def start_compiler(self, command: Sequence[str]) -> AbstractContextManager[Terminal]:
        """Start a command that may write to the build folder."""
        return self._start(command, {}, ["--bind", str(self.build), self.as_seen(self.build)])

    def start_program(
        self, command: Sequence[str], folder: Path, environment: Mapping[str, str]
    ) -> AbstractContextManager[Terminal]:
        """Start a command in `folder` of a fresh copy of the files."""
        if not self.sandboxed:
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir(exist_ok=True)
        folders = map(str, (self.source, self.adapted, folder))
        return self._start(["sh", "-c", _COPY_AND_START, *folders, *command], environment, [])

    def writable_folders(self, pid: int) -> list[Path]:
        """Return the grader's paths to the folders that a program's process can write to."""
        if not self.sandboxed:
            return [self.scratch]
        folders = (self.as_seen(self.scratch), *sandbox.SHARED_FOLDERS)
        return [Path(f"/proc/{pid}/root{folder}") for folder in folders]

    def _start(
        self, command: Sequence[str], variables: Mapping[str, str], mounts: Sequence[str]
    ) -> AbstractContextManager[Terminal]:
        command = [self.as_seen(word) for word in command]
        variables = {**self._environment(), **variables}
        if self.sandboxed:
            shown = {self.root: _ROOT_IN_SANDBOX, self.cache: f"{_ROOT_IN_SANDBOX}/cache"}
            shown |= {file: f"/etc/{file.name}" for file in (self.root / "etc").iterdir()}
            options = [word for pair in shown.items() for word in ("--ro-bind", *map(str, pair))]
            home = Path(self.as_seen(self.scratch))
            command = sandbox.confined(command, self.runtimes, [*options, *mounts], home)
        return on_terminal(
            lambda terminal: sandbox.within_limits(command, terminal),
            self.scratch,
            {name: self.as_seen(value) for name, value in variables.items()},
        )

    def _environment(self) -> dict[str, str]:
        """Return a program's environment. In the sandbox, only `PATH` comes from the marker's."""
        inherited = {} if self.sandboxed else dict(os.environ)
        inherited.pop("DISPLAY", None)
        path = os.environ.get("PATH", os.defpath)
        return {
            **dict.fromkeys(("HOME", "USERPROFILE"), str(self.scratch)),
            "COMPUTERNAME": sandbox.HOST_NAME,
            **inherited,
            **dict.fromkeys(("USER", "LOGNAME", "USERNAME"), sandbox.USER),
            "PATH": f"{self.root / 'bin'}{os.pathsep}{path}",
            # With this, a program's stack is at the same address whatever the marker's `PATH`.
            "PARLOUR_FILLER": "-" * (_LONGEST_PATH - len(os.fsencode(path))),
            "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            "TERM": "xterm",
            "TZ": "UTC",
            "PARLOUR_CLOCK": str(self.clock),
        }
