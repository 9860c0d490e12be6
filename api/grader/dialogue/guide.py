"""What has been learned about one program's prompts, kept from each run to the next."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from api.grader.dialogue.answers import Answer, Wish, answers_for
from api.grader.dialogue.exchanges import Exchange
from api.grader.dialogue.prompts import Prompt, PromptRole

MOST_HANGS = 2
"""Each costs the whole of the grader's patience, so play stops after this many."""
MOST_FLOODS = 20
"""Runs that passed a limit, as an endless loop does. That is enough to try the usual answers."""
MOST_FALSE_STARTS = 150
"""Runs thrown away for a wrong answer. Only prompts that are never worded alike come near it."""
_RUNS_TO_READ = 8
"""For a habit of printing, which the first few runs will show."""

Purpose = tuple[str, Wish]
"""The signature of a prompt, and what the grader wants of it."""


@dataclass
class Trial:
    """The search for an answer that does what is wished at one prompt."""

    prompt: Prompt
    wish: Wish
    answers: list[Answer]
    tried: int = 0
    settled: bool = False
    """Whether the answer has worked, or none did. What follows it is then the program's doing."""

    @property
    def purpose(self) -> Purpose:
        return self.prompt.signature, self.wish

    @property
    def answer(self) -> Answer:
        return self.answers[self.tried]

    @property
    def is_a_guess(self) -> bool:
        """Whether the program did not offer this answer, or it has yet to do what is wished."""
        return not self.answer.offered and not (self.answer.is_contrary and self.settled)

    def move_on(self) -> bool:
        """Take the next answer. With none left, settle on the first, which was the likeliest."""
        self.tried = (self.tried + 1) % len(self.answers)
        self.settled = self.tried == 0
        return not self.settled


class GivenAnswer(NamedTuple):
    """An answer, with why it was given."""

    prompt: Prompt | None
    trial: Trial | None
    """None for a move of the game, such as a number."""
    exchange: Exchange


@dataclass
class RecordedRun:
    """All that it takes to play a run again."""

    seed: int
    opening: Exchange
    steps: list[GivenAnswer] = field(default_factory=list)

    @property
    def exchanges(self) -> list[Exchange]:
        return [self.opening, *(step.exchange for step in self.steps)]


class Guide:
    def __init__(self, pinned: Mapping[Purpose, Answer] | None = None) -> None:
        """`pinned` has answers to try before those that the words suggest."""
        self.trials: dict[Purpose, Trial] = {}
        self.roles: dict[str, PromptRole] = {}
        """By signature, where experiment has overruled what the words suggest."""
        self.runs: list[RecordedRun] = []
        self.hangs = self.floods = self.false_starts = 0
        self.is_out_of_time = False
        self.fell_idle: list[Exchange] | None = None
        """A run that was left silent, and not seen to be reading."""
        self._pinned = pinned or {}
        self._seeds = count(1)

    def new_seed(self) -> int:
        """Return a seed that no run has had. Every submission gets the same ones, in one order."""
        return next(self._seeds)

    @property
    def has_patience(self) -> bool:
        is_stuck = self.hangs >= MOST_HANGS or self.floods >= MOST_FLOODS
        return not (is_stuck or self.is_out_of_time or self.false_starts >= MOST_FALSE_STARTS)

    @property
    def doubt(self) -> str:
        """Why all that the program did may be the grader's doing, if it may."""
        if self.fell_idle:
            return "It went quiet and took no more answers, but it was not seen reading."
        printed = "\n".join(
            one.output.text for run in self.runs[:_RUNS_TO_READ] for one in run.exchanges
        )
        if re.search(r":-(\s|$|-\d)", printed) and re.search(r":--?\d", printed):
            return 'Its labels end in ":-", which cannot be told from a minus sign.'
        for trial in self.trials.values():
            prompt, (text, offered, _) = trial.prompt, trial.answer
            # A number that no menu explains may have set the goal, or the count of games.
            if text.isdigit() and not offered and not prompt.keys and prompt.role != "side":
                return f'The grader had to guess {text} at "{" ".join(prompt.lines).strip()}".'
        return ""

    def misleading_offers(self) -> list[tuple[str, Exchange]]:
        """Return a statement and an example for each key that does the opposite of its words."""
        steps = {id(step.trial): step for run in self.runs for step in run.steps}
        return [
            (
                f'Here your program takes "{trial.answer.text}" to '
                f"{'stop' if trial.wish == 'stop' else 'go on'}, though its words suggest the "
                "opposite.",
                steps[id(trial)].exchange,
            )
            for trial in self.trials.values()
            if trial.answer.is_contrary and trial.prompt.leans and id(trial) in steps
        ]

    def recast(self, signature: str, role: PromptRole) -> None:
        """Overrule the words of a prompt, and forget what was learned by taking them for true."""
        self.roles[signature] = role
        self.trials = {key: trial for key, trial in self.trials.items() if key[0] != signature}

    def trial(self, prompt: Prompt, wish: Wish) -> Trial:
        purpose = prompt.signature, wish
        if purpose not in self.trials:
            answers = answers_for(prompt, wish)
            if pinned := self._pinned.get(purpose):
                answers = [pinned, *(one for one in answers if one.text != pinned.text)]
            self.trials[purpose] = Trial(prompt, wish, answers)
        return self.trials[purpose]
