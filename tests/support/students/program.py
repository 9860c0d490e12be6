"""Students' programs that run in the test's own process, so that a thousand games take no time."""

import random
from contextlib import contextmanager

from api.grader.dialogue.program import Output
from api.grader.games import assignment


class Student:
    """`main` is a generator: it prints with `say`, and reads with `answer = yield prompt`.

    Keyword arguments replace attributes, so that a test states only how its program differs.
    """

    game: str
    seeds_its_generator = True
    is_held = True
    """Whether the grader's seed decides its chance."""
    starts = 0
    closes_its_input = True
    filler = ()
    """Remarks, of which one is made at random before a prompt or the end, now and then."""

    def __init__(self, seed=0, **changes):
        assert all(hasattr(self, name) for name in changes)
        vars(self).update(changes)
        self._variant = seed

    def say(self, text):
        if text:
            self._printed += f"{text}\n"

    @contextmanager
    def start(self, seed):
        self.starts += 1
        held = f"{self._variant} {seed if self.is_held else -self.starts}"
        self.random = random.Random(held if self.seeds_its_generator else 1)
        self._chatter = random.Random(f"{held} chatter")
        self._main = self.main()
        self.opening = self.answer(None)
        yield self

    def answer(self, line):
        self._printed = ""
        try:
            prompt = self._main.send(line)
        except StopIteration:
            self._remark(line)
            return Output(self._printed, "exited" if self.closes_its_input else "waiting")
        except (ValueError, IndexError, KeyError) as error:
            return Output(self._printed, "crashed", cause=f"It crashed with {error!r}.")
        self._remark(line)
        text, choices = prompt if isinstance(prompt, tuple) else (prompt, ())
        return Output(self._printed + text, "waiting", choices)

    def _remark(self, line):
        if self.filler and line is not None and self._printed and self._chatter.random() < 0.7:
            self.say(self._chatter.choice(self.filler))

    def examined(self, **rules):
        return assignment(self.game).examine(rules, self)

    def losses(self, **rules):
        """The status of every criterion that carries marks and did not pass."""
        return {
            name: judgement.status
            for name, judgement in self.examined(**rules).criteria.items()
            if judgement.status != "pass" and assignment(self.game).criteria[name].weight
        }
