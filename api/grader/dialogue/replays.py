"""Play a run again: as it was, or with one answer changed.

An answer means what it does. So before a criterion fails, each choice that the grader made on the
way to the fault is tried the other way too.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, product, takewhile

from api.grader.dialogue.answers import Answer, other_answers
from api.grader.dialogue.conversation import Conversation, converse
from api.grader.dialogue.exchanges import Exchange, broke_down
from api.grader.dialogue.guide import GivenAnswer, Guide, Purpose, RecordedRun
from api.grader.dialogue.program import Program

OtherAnswers = Mapping[Purpose, Answer]

_MOST_REPLAYS = 16
_MOST_OTHER_CHOICES = 6
"""Each costs a whole examination."""
_MOST_PAUSES = 20
_PROMPT_STOPS = ("waiting", "exited", "crashed")


def repeats_itself(program: Program, guide: Guide) -> bool:
    """Say whether a run prints the same when it is played again, as it should under one seed."""
    sound = [run for run in guide.runs if not broke_down(run.exchanges)] or guide.runs
    run = max(sound, key=lambda run: len(run.steps))
    # A hang would only be waited for again.
    heard = list(takewhile(lambda one: one.output.stop in _PROMPT_STOPS, run.exchanges))
    with converse(program, Guide(), run.seed) as talk:
        for one in heard[1:]:
            if talk.log[-1].output.stop == "waiting":
                talk.type(one.answer or "")
    return [one.lines for one in talk.log[: len(heard)]] == [one.lines for one in heard]


def choices_that_matter(
    program: Program, guide: Guide, evidence: Sequence[Sequence[Exchange]]
) -> Iterator[OtherAnswers]:
    """Yield other choices under which play goes on, and otherwise than in some of this evidence."""
    mattering: dict[Purpose, list[Answer]] = defaultdict(list)
    for run, quoted, purpose, answer in islice(_doubts(guide, evidence), _MOST_REPLAYS):
        if answer not in mattering[purpose] and _matters(
            program, guide, run, quoted, purpose, answer
        ):
            mattering[purpose].append(answer)
    changes = [[(key, one) for one in answers] for key, answers in mattering.items() if answers]
    singly = ([change] for change in chain(*changes))
    together = product(*changes) if len(changes) > 1 else ()
    return map(dict, islice(chain(singly, together), _MOST_OTHER_CHOICES))


def _doubts(
    guide: Guide, evidence: Sequence[Sequence[Exchange]]
) -> Iterator[tuple[RecordedRun, set[int], Purpose, Answer]]:
    """Yield each run that holds evidence, with each other answer that could have been given."""
    quoted = {id(exchanges[-1]) for exchanges in evidence if exchanges}
    lasts = [
        run.steps[-1]
        for run in guide.runs
        if run.exchanges[-1].output.stop == "exited" and run.steps
    ]
    stops = {(one.prompt.signature, one.exchange.answer) for one in lasts if one.prompt}
    goes = {(key[0], one.answer.text) for key, one in guide.trials.items() if one.wish == "go"}
    for run in guide.runs:
        if quoted.isdisjoint(map(id, run.exchanges)):
            continue
        trials = {step.trial.purpose: step.trial for step in run.steps if step.trial}
        for (signature, wish), trial in trials.items():
            # A key that plainly does the opposite of what it offers is the program's fault.
            if trial.prompt.is_plain and (
                wish == "stop" or (signature, trial.answer.text) in stops
            ):
                continue
            # Going on and stopping are legal moves, and both have been tried.
            for answer in other_answers(trial.prompt, wish, trial.answer):
                if (signature, answer.text) not in stops | goes:
                    yield run, quoted, trial.purpose, answer


def _matters(
    program: Program,
    guide: Guide,
    run: RecordedRun,
    quoted: set[int],
    purpose: Purpose,
    answer: Answer,
) -> bool:
    """Say whether a run goes another way with this answer, and does not merely end or refuse it."""
    fresh = Guide()
    fresh.roles = guide.roles
    steps = deque(run.steps)
    with converse(program, fresh, run.seed) as talk:
        while steps and talk.prompt:
            step = steps.popleft()
            if not step.trial or step.trial.purpose != purpose:
                talk.type(step.exchange.answer or "")
                if talk.log[-1].lines != step.exchange.lines:
                    return True
                continue
            talk.type(answer.text)
            heard, was_heard = talk.log[-1], step.exchange
            if heard.lines == was_heard.lines:
                continue
            if id(was_heard) in quoted:
                return True
            _pass_pauses(talk, steps)
            if talk.prompt is None or talk.prompt.lines[-1:] == step.trial.prompt.lines[-1:]:
                return False
            if steps and (due := steps[0].prompt) and talk.prompt.signature != due.signature:
                return True
    return False


def _pass_pauses(talk: Conversation, steps: deque[GivenAnswer]) -> None:
    """Get both runs past any pause, since an extra such as a page of rules may have its own."""
    while steps and (prompt := steps[0].prompt) and prompt.role == "pause":
        steps.popleft()
    for _ in range(_MOST_PAUSES):
        if talk.prompt and talk.prompt.role == "pause":
            talk.type("")
