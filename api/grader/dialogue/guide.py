"""What has been learned about one program's prompts, kept from each run to the next."""

from dataclasses import dataclass

from api.grader.dialogue.answers import Answer, Wish, answers_for
from api.grader.dialogue.exchanges import Exchange
from api.grader.dialogue.prompts import Prompt, Role

MOST_HANGS = 3
"""Each costs the whole of the grader's patience, so play stops after this many."""
MOST_FALSE_STARTS = 150
"""Runs thrown away for a wrong answer. Only prompts that are never worded alike come near it."""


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
    def answer(self) -> Answer:
        return self.answers[self.tried]

    def move_on(self) -> bool:
        """Take the next answer. With none left, settle on the first, which was the likeliest."""
        self.tried = (self.tried + 1) % len(self.answers)
        self.settled = self.tried == 0
        return not self.settled


class Guide:
    def __init__(self) -> None:
        self.trials: dict[tuple[str, Wish], Trial] = {}
        self.roles: dict[str, Role] = {}
        """By signature, where experiment has overruled what the words suggest."""
        self.runs = self.hangs = self.false_starts = 0
        self.fell_idle: list[Exchange] | None = None
        """A run that was left silent, and not seen to be reading."""

    @property
    def has_patience(self) -> bool:
        return self.hangs < MOST_HANGS and self.false_starts < MOST_FALSE_STARTS

    @property
    def doubt(self) -> str:
        """Why all that the program did may be the grader's doing, if it may."""
        if self.fell_idle:
            return "It went quiet and took no more answers, but it was not seen reading."
        for trial in self.trials.values():
            prompt, (text, offered) = trial.prompt, trial.answer
            # A number that no menu explains may have set the goal, or the count of games.
            if text.isdigit() and not offered and not prompt.keys and prompt.role != "side":
                return f'The grader had to guess {text} at "{" ".join(prompt.lines).strip()}".'
        return ""

    def recast(self, signature: str, role: Role) -> None:
        """Overrule the words of a prompt, and forget what was learned by taking them for true."""
        self.roles[signature] = role
        self.trials = {key: trial for key, trial in self.trials.items() if key[0] != signature}

    def trial(self, prompt: Prompt, wish: Wish) -> Trial:
        key = prompt.signature, wish
        if key not in self.trials:
            self.trials[key] = Trial(prompt, wish, answers_for(prompt, wish))
        return self.trials[key]
