"""One run of a program, recorded, with its prompts answered by trial."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from api.grader.dialogue.answers import Wish
from api.grader.dialogue.exchanges import Exchange, exchange, lines_of
from api.grader.dialogue.guide import GivenAnswer, Guide, RecordedRun, Trial
from api.grader.dialogue.program import OutOfTime, Output, Program, Run
from api.grader.dialogue.prompts import Prompt, complains, read_prompt
from api.grader.extract.parties import NAMES

# Some programs refuse their first answer whatever it is, so each answer is given twice.
_TRIES_OF_AN_ANSWER = 2
_MOST_ANSWERS_WITHOUT_PROGRESS = 150


class Conversation:
    def __init__(self, run: Run, guide: Guide, seed: int) -> None:
        self.log: list[Exchange] = []
        self.prompt: Prompt | None = None
        """What it is asking. None once it has stopped, or no answer gets any further."""
        self._run, self._guide = run, guide
        self._on_trial: list[Trial] = []
        self._asked: Counter[str] = Counter()
        self._names_given = 0
        self._for_a_number: Prompt | None = None
        """The first prompt that asked for one."""
        self._hear(None, run.opening)
        self.recorded = RecordedRun(seed, self.log[0])

    @property
    def has_exited(self) -> bool:
        return self.log[-1].output.stop == "exited"

    @property
    def is_deaf(self) -> bool:
        """Whether it ignores all answers, as a Node program does that never closes its input."""
        is_asking = self.prompt is not None and self.prompt.role == "choice"
        replies = self.log[1:][-_TRIES_OF_AN_ANSWER:]
        is_silent = len(replies) == _TRIES_OF_AN_ANSWER and not lines_of(replies)
        return is_silent and not is_asking

    @property
    def guessed(self) -> bool:
        """Whether an answer since the last progress was one that the program had not offered."""
        return any(trial.is_a_guess for trial in self._on_trial)

    @property
    def was_plain(self) -> bool:
        """Whether each answer since the last progress was plainly offered for what was wished."""
        unsure = (one for one in self._on_trial if one.prompt.role != "pause" and not one.settled)
        return not self.guessed and all(trial.prompt.is_plain for trial in unsure)

    def type(self, answer: str, trial: Trial | None = None) -> None:
        prompt = self.prompt
        self._hear(answer, self._run.answer(answer))
        self.recorded.steps.append(GivenAnswer(prompt, trial, self.log[-1]))

    def answer(self, wish: Wish) -> None:
        """Answer the prompt, and turn to another answer if this one only brings it back."""
        prompt = self.prompt
        assert prompt is not None
        trial = self._guide.trial(prompt, wish)
        # A history may pause after each of its pages, which is no refusal.
        question = self.log[-1].output.text if prompt.role == "pause" else prompt.signature
        self._asked[question] += 1
        if self._asked[question] > _TRIES_OF_AN_ANSWER:
            self._asked[question] = 1
            if trial.settled or not trial.move_on():
                self.prompt = None
                return
        self._on_trial.append(trial)
        if len(self._on_trial) > _MOST_ANSWERS_WITHOUT_PROGRESS:
            self.prompt = None
        elif trial.answer.text == NAMES[0]:
            self._give_a_name()
        else:
            self.type(trial.answer.text, trial)

    def progress(self) -> None:
        """Settle the answers since the last progress, which have done what was wished."""
        for trial in self._on_trial:
            trial.settled = True
        self._on_trial.clear()
        self._asked.clear()

    def blame_an_answer(self) -> bool:
        """Replace an untested answer that may be why things went wrong. True if one was."""
        for trial in reversed(self._on_trial):
            if not trial.settled:
                trial.move_on()
                self._guide.false_starts += 1
                return self._guide.has_patience
        return False

    def _give_a_name(self) -> None:
        name = NAMES[self._names_given % len(NAMES)]
        # A program that asks again in each game is given the same names again.
        self._names_given += 1
        self.type(name)
        if self.prompt is None or self.prompt.role != "name":
            self._names_given = 0

    def _hear(self, answer: str | None, output: Output) -> None:
        asked = next((one.lines[-1] for one in reversed(self.log[-3:]) if one.lines), "")
        heard = exchange(asked, answer, output)
        self.log.append(heard)
        self._guide.hangs += output.stop == "hung"
        self._guide.floods += output.stop == "over_limit"
        if output.stop not in ("waiting", "idle"):
            self.prompt = None
            return
        prompt = read_prompt(heard.lines, output.choices)
        prompt = prompt._replace(role=self._guide.roles.get(prompt.signature, prompt.role))
        if prompt.role == "number" and len(prompt.lines) == 1:
            self._for_a_number = self._for_a_number or prompt
        elif prompt.role == "unknown" and (known := self._for_a_number):
            # A missing line end may have joined it to what was printed before.
            prompt = known if output.text.rstrip().endswith(known.lines[0]) else prompt
        # "Invalid, try again" and plain silence both leave the last question standing.
        says_nothing_new = self.prompt and prompt.role in ("unknown", self.prompt.role)
        if not (says_nothing_new and (not heard.lines or complains(heard.lines[-2:]))):
            self.prompt = prompt


@contextmanager
def converse(program: Program, guide: Guide, seed: int) -> Iterator[Conversation]:
    """Start a run under a seed, and leave it on record with the guide."""
    try:
        with program.start(seed) as run:
            talk = Conversation(run, guide, seed)
            yield talk
    except OutOfTime:
        guide.is_out_of_time = True
        raise
    guide.runs.append(talk.recorded)
    if talk.log[-1].output.stop == "idle" and not talk.log[-1].lines:
        guide.fell_idle = talk.log
