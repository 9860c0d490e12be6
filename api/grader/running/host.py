"""The process that starts one program's runs, so that they need not each pay for a sandbox.

A host prints `ESC ] ready ; STATUS BEL` when it begins, and again with the status of each run that
has ended. It then reads lines until one is `run SEED PADDING`, and starts a run. Any command can be
hosted by a shell. Python, Java and Node have hosts of their own, which also save their start-up.
"""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR

import psutil

from api.grader import limits
from api.grader.running.terminal import Reply, Terminal
from api.grader.running.usage import descendants
from api.grader.running.workspace import Workspace

# The shell's own word on a run's end, such as "Killed", is no part of the run's output.
_SHELL = r"""ready() { printf '\033]ready;%s\007' "$1"; }
exec 3>&2 2>/dev/null; ready 0
while read -r word PARLOUR_SEED PARLOUR_PADDING; do
    [ "$word" = run ] && { (export PARLOUR_SEED PARLOUR_PADDING; exec "$@" 2>&3 3>&-); ready $?; }
done"""
_END_THE_RUN = b"\x1e\x04"
"""Typed to a run that has no process of its own. Ctrl-D sends it on without a line end."""
_SECONDS_TO_END = 1
_STAMP_TICK = 0.01
"""A file that is changed within this many seconds of being made may keep its time."""


def in_shell(command: Sequence[str]) -> list[str]:
    """Return the command of a host that starts `command` for each run."""
    return ["sh", "-c", _SHELL, "sh", *command]


class Host:
    """A host that has just been started. `greeting` is what it printed, if it was never ready."""

    def __init__(self, terminal: Terminal, workspace: Workspace) -> None:
        self.terminal = terminal
        reply = terminal.wait(limits.BUILD_SECONDS, workspace.deadline, for_input=False)
        self.greeting: Reply | None = None if terminal.is_ready else reply
        self._own = descendants(terminal.process.pid)
        self._folders = workspace.writable_folders(self._own[-1].pid) if self._own else []
        self._limits_folders = workspace.limits_folders
        self._files = [path for top in self._folders for path in _tree(top)]
        self._at_first = self._stamps()
        time.sleep(_STAMP_TICK)

    def begin_run(self, line: str) -> None:
        self.terminal.forget_input()
        self.terminal.type(f"\rrun {line}")

    def has_filled_a_folder(self) -> bool:
        with suppress(OSError):
            return self._limits_folders and not all(os.statvfs(at).f_bavail for at in self._folders)
        return False

    def end_run(self, *, is_waiting: bool) -> bool:
        """End the run. Return whether it left no trace, so that this host may start another."""
        terminal = self.terminal
        had_usual_modes = terminal.restore_modes()
        if not terminal.is_ready:
            match self._others():
                case [run] if is_waiting:
                    with suppress(psutil.Error):
                        run.kill()
                case [] if is_waiting and terminal.process.poll() is None:
                    terminal.press(_END_THE_RUN)
                case _:
                    return False
            terminal.wait(_SECONDS_TO_END, for_input=False)
        elif not had_usual_modes:  # The host may have read in those modes already.
            return False
        is_alone = terminal.is_ready and terminal.process.poll() is None and not self._others()
        return is_alone and self._at_first is not None and self._stamps() == self._at_first

    def _others(self) -> list[psutil.Process]:
        return [each for each in descendants(self.terminal.process.pid) if each not in self._own]

    def _stamps(self) -> list[tuple[int, int, int]] | None:
        """Return what changes when a file or a folder does, or None if that cannot be seen."""
        try:
            statuses = [file.lstat() for file in self._files]
        except OSError:
            return None
        return [(each.st_mtime_ns, each.st_ctime_ns, each.st_size) for each in statuses]


def _tree(top: Path) -> list[Path]:
    """Return a folder and all that is in it, but for a runtime that is shown there."""
    entries = [top]
    for entry in entries:
        with suppress(OSError):  # The stamps will meet the same error.
            if S_ISDIR((status := entry.lstat()).st_mode) and status.st_dev == top.lstat().st_dev:
                entries += entry.iterdir()
    return entries
