"""A built submission, as the `Program` that the grader plays."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from api.grader import limits
from api.grader.dialogue.program import Output
from api.grader.errors import Missing, Unsupported
from api.grader.running.chance import Chance
from api.grader.running.endings import ErrorPatterns, ending
from api.grader.running.sandbox import Workspace
from api.grader.running.screen import as_seen
from api.grader.running.terminal import Terminal, on_terminal

# The stand-in for Java's dialogs lists its choices in an escape code.
_CHOICES = re.compile(r"\x1b\]choices;([^\x07]*)\x07\s*\Z")
# What a shell says to a command of Windows's or macOS's own, such as `CLS` or `timeout /t 2`.
_NO_SUCH_COMMAND = re.compile(
    r"(/bin/)?sh: (line )?1: [^:\n]+: (command )?not found\n|timeout: .*\n?Try 'timeout.*\n"
)


@dataclass(frozen=True)
class Start:
    """How to start a built program."""

    command: Sequence[str]
    manual_command: str
    """What a person would type, in the submission's folder, to try it."""
    folder: Path = Path()
    """Where it starts, within the submission."""
    environment: Mapping[str, str] = field(default_factory=dict)
    wants_crlf: bool = False
    """Whether it counts on each answer to end as it does on Windows."""


@dataclass
class BuiltProgram:
    """A program that is ready to be started many times, and what its runs have shown so far."""

    workspace: Workspace
    how: Start
    patience: float
    errors: Sequence[ErrorPatterns]
    null_call: str = ""
    """A call in its source that may give null here, and not on the student's machine."""
    doubt: str = ""
    """Why any of its faults may be due to this machine, if there is a reason to think so."""
    lacked_something: bool = False
    """Whether a run ended for want of something that the marker could install."""
    times_idle: int = 0
    """How often it used up its patience doing nothing. Its play ends at `limits.TIMES_IDLE`."""

    @contextmanager
    def start(self, seed: int = 0) -> Iterator["_Run"]:
        """Start a run, whose chance and clock follow from the seed. Leaving the block ends it."""
        workspace = self.workspace
        command = partial(workspace.play_command, self.how.command, self.how.folder)
        with workspace.clock.open("wb", buffering=0) as file:
            chance = Chance(seed, file.fileno())
            environment = {**workspace.environment(), **self.how.environment, **chance.environment}
            with on_terminal(command, workspace.scratch, environment) as terminal:
                yield _Run(self, terminal, chance)


class _Run:
    """One run of a program. `opening` is what it printed before its first answer."""

    def __init__(self, program: BuiltProgram, terminal: Terminal, chance: Chance) -> None:
        self._program, self._terminal, self._chance = program, terminal, chance
        self._last_words = ""
        self._is_answered = False
        self.opening = self._output()

    def answer(self, line: str) -> Output:
        echo = f"{line}\n" if self._terminal.program_echoes else ""
        self._chance.advance()
        self._terminal.type(line, crlf=self._program.how.wants_crlf)
        self._is_answered = True
        return self._output(echo)

    def _output(self, echo: str = "") -> Output:
        """Wait for the program to stop, and return what it printed, without the echo."""
        printed, stop, cause = self._terminal.wait(self._program.patience)
        raw = printed.decode(errors="replace")
        text = self._program.workspace.without_paths(as_seen(raw)).removeprefix(echo)
        text = _NO_SUCH_COMMAND.sub("", text) if ": " in text else text
        if stop == "exited":
            return self._ending(text)
        self._last_words = text or self._last_words
        if stop == "idle":
            self._program.times_idle += 1
            if self._program.times_idle == limits.TIMES_IDLE:
                raise Unsupported(cause, self._last_words)
        choices = _CHOICES.search(raw) if stop == "waiting" else None
        return Output(text, stop, tuple(choices[1].split("\x1f")) if choices else (), cause)

    def _ending(self, text: str) -> Output:
        """Return the last output of a run that has ended, and remember anything that it lacked."""
        program, status = self._program, self._terminal.process.returncode
        if "No space left" in text and status and not program.workspace.limits_folders:
            raise Missing("This machine's temporary folder is full.", text)
        output, obstacle = ending(text, status, program.errors, program.null_call)
        if obstacle and not self._is_answered:  # So no other answer could get past it.
            raise obstacle
        if obstacle and output.stop == "exited":  # A crash carries its own doubt.
            program.doubt = str(obstacle)
        program.lacked_something |= bool(output.doubt) and isinstance(obstacle, Missing)
        return output
