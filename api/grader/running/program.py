"""A built submission, as the `Program` that the grader plays."""

import math
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from api.grader import limits
from api.grader.dialogue.program import END_OF_INPUT, OutOfTime, Output
from api.grader.errors import Missing, Unsupported
from api.grader.running.chance import HeldChance, with_steady_identities
from api.grader.running.endings import FILLED_A_FOLDER, ErrorPatterns, ending
from api.grader.running.host import Host
from api.grader.running.screen import as_seen
from api.grader.running.terminal import Reply
from api.grader.running.workspace import Workspace

# The stand-in for Java's dialogs lists its choices in an escape code.
_CHOICES = re.compile(r"\x1b\]choices;([^\x07\x1b]*)\x07\s*\Z")
# What a shell says to a command of Windows's or macOS's own, such as `CLS` or `timeout /t 2`.
_NO_SUCH_COMMAND = re.compile(
    r"(/bin/)?sh: (line )?1: [^:\n]+: (command )?not found\n|timeout: .{,200}\n?Try 'timeout.*\n"
)


@dataclass(frozen=True)
class Start:
    """How to start a built program."""

    host: Sequence[str]
    """The command of the host that starts its runs."""
    manual_command: str
    """What a person would type, in the submission's folder, to try it."""
    folder: Path = Path()
    """Where it starts, within the submission."""
    environment: Mapping[str, str] = field(default_factory=dict)
    wants_crlf: bool = False
    """Whether it counts on each answer to end as it does on Windows."""
    doubt: str = ""
    """Why its source may behave otherwise here than on the student's machine."""


@dataclass
class BuiltProgram:
    """A program that is ready to be started many times, and what its runs have shown so far."""

    workspace: Workspace
    how: Start
    patience: float
    errors: Sequence[ErrorPatterns]
    local_call: str = ""
    """A call in its source whose result depends on the machine."""
    doubt: str = ""
    """Why any of its faults may be due to this machine, if there is a reason to think so."""
    lacked_something: bool = False
    """Whether a run ended for want of something that the marker could install."""
    times_idle: int = 0
    """How often it used up its patience doing nothing. Its play ends at `limits.TIMES_IDLE`."""
    seconds_left: float = math.inf
    """How much longer it may work or sleep, in all its runs."""
    _host: Host | None = None

    @contextmanager
    def start(self, seed: int = 0) -> Iterator["_HostedRun"]:
        """Start a run, whose chance and clock follow from the seed. Leaving the block ends it.

        No run sees anything that an earlier one left.
        """
        self.check_time()
        workspace, how = self.workspace, self.how
        host, self._host = self._host, None
        try:
            with workspace.clock.open("r+b", buffering=0) as file:
                chance = HeldChance(seed, file.fileno())
                if not host:
                    started = workspace.start_program(how.host, how.folder, how.environment)
                    host = Host(workspace.started.enter_context(started), workspace)
                run = _HostedRun(self, host, chance)
                yield run
            if host.end_run(is_waiting=run.is_waiting):
                self._host = host
        finally:
            if not self._host:
                workspace.started.close()

    def check_time(self) -> None:
        """Raise `OutOfTime` if the job's time is up, or if it has had its own share."""
        if self.seconds_left < 0 or time.monotonic() > self.workspace.deadline:
            raise OutOfTime


class _HostedRun:
    """One run of a program. `opening` is what it printed before its first answer."""

    def __init__(self, program: BuiltProgram, host: Host, chance: HeldChance) -> None:
        self._program, self._host, self._chance = program, host, chance
        self._terminal = host.terminal
        self._last_words = ""
        self._is_answered = self.is_waiting = False
        if not host.greeting:
            host.begin_run(chance.for_host)
        self.opening = self._output(host.greeting or self._reply())

    def answer(self, line: str) -> Output:
        self._program.check_time()
        self._chance.advance()
        self._is_answered = True
        if line == END_OF_INPUT:
            self._terminal.press(line.encode())
            return self._output(self._reply())
        echo = f"{line}\n" if self._terminal.program_echoes else ""
        self._terminal.type(line, crlf=self._program.how.wants_crlf)
        return self._output(self._reply(), echo)

    def _reply(self) -> Reply:
        """Wait for the program to stop."""
        program = self._program
        self.is_waiting = False
        reply = self._terminal.wait(program.patience, program.workspace.deadline)
        self.is_waiting = reply.stop == "waiting"
        program.seconds_left -= reply.seconds
        return reply

    def _output(self, reply: Reply, echo: str = "") -> Output:
        """Return what it printed, as a person would have read it, without the echo."""
        raw = reply.printed.decode(errors="replace")
        text = self._program.workspace.without_paths(as_seen(raw)).removeprefix(echo)
        text = with_steady_identities(_NO_SUCH_COMMAND.sub("", text) if ": " in text else text)
        if self._host.has_filled_a_folder():
            return Output(text, "over_limit", cause=FILLED_A_FOLDER)
        if reply.stop == "exited":
            return self._ending(text, reply.status)
        self._last_words = text or self._last_words
        if reply.stop == "idle":
            self._program.times_idle += 1
            if self._program.times_idle == limits.TIMES_IDLE:
                raise Unsupported(reply.cause, self._last_words)
        choices = _CHOICES.search(raw) if reply.stop == "waiting" else None
        offered = tuple(choices[1].split("\x1f")) if choices else ()
        return Output(text, reply.stop, offered, reply.cause)

    def _ending(self, text: str, status: int) -> Output:
        """Return the last output of a run that has ended, and remember anything that it lacked."""
        program = self._program
        if "No space left" in text and status and not program.workspace.limits_folders:
            raise Missing("This machine's temporary folder is full.", text)
        output, obstacle = ending(text, status, program.errors, program.local_call)
        if obstacle and not self._is_answered:  # So no other answer could get past it.
            raise obstacle
        if obstacle and output.stop == "exited":  # A crash carries its own doubt.
            program.doubt = "It stopped for want of something that is not on this machine."
        program.lacked_something |= bool(output.doubt) and isinstance(obstacle, Missing)
        return output
