"""Play a program's target sum at every corner of the rules. It has no chance, so this is a list."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from api.grader.assignment import Played
from api.grader.dialogue.conversation import Conversation, converse
from api.grader.dialogue.exchanges import broke_down, lines_of
from api.grader.dialogue.guide import Guide
from api.grader.dialogue.program import END_OF_INPUT, OutOfTime, Program
from api.grader.dialogue.prompts import Prompt, suggests_a_number
from api.grader.extract.glossary import translated
from api.grader.extract.text import sentences_in
from api.grader.games.shared import breakdown, not_understood
from api.grader.games.target_sum.record import SumFacts, SumGame
from domain.games.target_sum.rules import TARGET, TargetSumRules

_PLAYER = re.compile(r"\b(?:player|p) ?(1|2|one|two)\b")
_MIDDLE = 50
_FAR = 20
_MOST_LAST_QUESTIONS = 3
_NO_MOVES = ("choice", "pause", "aside")
_SPARE_NUMBERS = [1] * 5
"""For a program that asks for more than it should."""


def play(given: Mapping[str, Any], program: Program, guide: Guide) -> Played:
    rules = TargetSumRules(**given)
    player = _SumPlayer(program, guide, rules.number_count)
    usual = player.find_the_way()
    example = usual.exchanges
    if not usual.numbers and broke_down(example):
        return Played(breakdown(example, "before player 2's numbers"), 0, example)
    if not usual.numbers:
        statement = "Your program was not seen to ask for player 2's numbers."
        return Played(not_understood(statement, example), 0, example)
    if len(usual.numbers) < rules.number_count and _whose(usual.prompts[0]) == 2:
        statement = "Your program was not seen to ask player 1 for a target."
        return Played(not_understood(statement, example), 0, example)
    if len(usual.numbers) > rules.number_count and _odd_prompts(usual) - player.counting:
        statement = "The grader could not tell which questions of your program are for player 2."
        return Played(not_understood(statement, example), 0, example)
    # The corners are those of the count that it really takes, so that its result can be judged.
    count = len(usual.numbers) if usual.finished else rules.number_count
    cases = list(_cases(count, rules.tolerance))
    facts = SumFacts(rules, [usual])
    with suppress(OutOfTime):
        facts.games.extend(player.play(typed) for typed in cases if guide.has_patience)
        bad = ([target, *usual.typed] for target in (TARGET.min - 1, TARGET.max + 1))
        facts.bad_inputs.extend(player.play(typed) for typed in bad if guide.has_patience)
    facts.is_cut_short = len(facts.games) <= len(cases)
    return Played(facts, sum(game.finished for game in facts.games), example)


def _whose(prompt: Prompt) -> int | None:
    """Return the player that a prompt is put to, if it names just one."""
    named = set(_PLAYER.findall(translated(" ".join(prompt.lines[-1:]))))
    return 1 + (named.pop() in ("2", "two")) if len(named) == 1 else None


def _is_a_question(prompt: Prompt) -> bool:
    return "?" in "".join(prompt.lines)


def _odd_prompts(game: SumGame) -> set[str]:
    """Return the prompts after the target that are unlike the usual one, if it has a usual one."""
    (_, times), *others = Counter(one.signature for one in game.prompts[1:]).most_common()
    return {signature for signature, _ in others if times > 1}


def _last_words(game: SumGame) -> list[str]:
    """Return the sentences that follow the last number, without the numbers in them."""
    return [one.words for one in sentences_in(lines_of(chain(*game.replies[-1:])))]


def _cases(count: int, tolerance: int) -> Iterator[list[int]]:
    """Yield each target with its numbers, all positive since a student may refuse others."""
    edges = [-tolerance - 1, -tolerance, tolerance, tolerance + 1]
    near = sorted({*edges, -tolerance - 2, -2, -1, 0, 1, 2, tolerance + 2})
    misses = {
        _MIDDLE: [*near, -tolerance - _FAR, tolerance + _FAR],
        TARGET.max: [*edges, 0, -_MIDDLE, _MIDDLE],
        17: [0, 1, -tolerance, tolerance + _FAR],
        TARGET.min: [count - TARGET.min],
        TARGET.min + 1: [count - TARGET.min - 1],
    }
    for target, own in misses.items():
        for miss in own:
            if target + miss >= count:
                yield [target, *_shares(target + miss, count)]
    # A total that meets or passes the target along the way must not end the game.
    for first in (_MIDDLE, _MIDDLE - count + 1, _MIDDLE + _FAR):
        yield [_MIDDLE, max(first, 1), *[1] * (count - 1)]


def _shares(total: int, count: int) -> list[int]:
    """Return unequal numbers with this total, so that leaving any one of them out shows."""
    spare, weights = total - count, count * (count + 1) // 2
    numbers = [1 + spare * weight // weights for weight in range(1, count)]
    return [total - sum(numbers), *numbers]


class _SumPlayer:
    def __init__(self, program: Program, guide: Guide, count: int) -> None:
        self.guide = guide
        self._program, self._count = program, count
        self._separator: str | None = None
        """Set for a program that wants all of player 2's numbers on one line."""
        self._wordless_are_numbers = True
        self._ends_input = False
        """Set for a program that reads to the end of its input before it answers."""
        self.counting: set[str] = set()
        """The prompts whose number was seen to change the result."""

    def find_the_way(self) -> SumGame:
        """Play a plain game, and try other ways to answer if it takes the wrong count."""
        typed = [_MIDDLE, *_shares(max(_MIDDLE + 1, self._count), self._count)]
        plain = self.play(typed)
        if not broke_down(plain.exchanges) and not lines_of(chain(*plain.replies)):
            self._ends_input = True
            if lines_of(chain(*(game := self.play(typed)).replies)):
                return game
            self._ends_input = False
        whose = [_whose(prompt) for prompt in plain.prompts]
        if len(plain.numbers) > self._count and 1 in whose[1:] and whose[0] is None:
            # What comes before player 1's prompt is no part of the game.
            for prompt in plain.prompts[: whose.index(1)]:
                self.guide.recast(prompt.signature, "name")
            return self.play(typed)
        if len(plain.typed) > self._count + 1 and self._find_an_aside(plain):
            return self.find_the_way()
        if len(plain.numbers) > self._count:
            self._wordless_are_numbers = False
            if len((game := self.play(typed)).numbers) == self._count:
                return game
            self._wordless_are_numbers = True
        elif len(plain.numbers) == 1 < self._count:
            for self._separator in (" ", ","):
                if (game := self.play(typed)).finished:
                    return game
            self._separator = None
        return plain

    def _find_an_aside(self, plain: SumGame) -> bool:
        """Find a question whose number is no part of the total. True if one was."""
        signatures = Counter(prompt.signature for prompt in plain.prompts)
        # With a total on the target, any number that counts changes the winner.
        close = [_MIDDLE, *_shares(max(_MIDDLE - 1, self._count), self._count)]
        far = [_MIDDLE + _FAR, *close[1:]]
        for at, prompt in enumerate(plain.prompts):
            is_odd = at > 0 and signatures[prompt.signature] < self._count
            is_asked_once = signatures[prompt.signature] == 1 and _is_a_question(prompt)
            if not (is_odd or is_asked_once) or not self.guide.has_patience:
                continue
            one, other, lost = (
                self.play([*typed[:at], number, *typed[at:]])
                for typed, number in ((close, 1), (close, 9), (far, 1))
            )
            is_ignored = lines_of(one.exchanges) == lines_of(other.exchanges)
            is_idle = _last_words(one) == _last_words(other) != _last_words(lost)
            is_a_menu = is_odd and {"0", "1"} <= {key.answer for key in prompt.keys}
            if is_a_menu or (one.finished and (is_idle or (is_ignored and _is_a_question(prompt)))):
                self.guide.recast(prompt.signature, "aside")
                return True
            if _last_words(one) != _last_words(other) and one.finished and other.finished:
                self.counting.add(prompt.signature)
        return False

    def play(self, typed: Sequence[int]) -> SumGame:
        seed = self.guide.new_seed()
        while True:
            with converse(self._program, self.guide, seed) as talk:
                game = self._play(talk, [*typed, *([] if self._ends_input else _SPARE_NUMBERS)])
                if (game.numbers and self._leave(talk, game)) or not talk.blame_an_answer():
                    return game

    def _play(self, talk: Conversation, waiting: list[int]) -> SumGame:
        self._reach_a_number(talk, is_due=True)
        game = SumGame(list(talk.log))
        while waiting and talk.prompt and self._asks_for_more(talk.prompt, game):
            talk.progress()
            game.prompts.append(talk.prompt)
            start = len(talk.log)
            together = self._count if self._separator and game.typed else 1
            numbers, waiting = waiting[:together], waiting[together:]
            talk.type((self._separator or "").join(map(str, numbers)))
            game.typed += numbers
            self._reach_a_number(talk, is_due=len(game.numbers) < self._count)
            game.replies += [*[[]] * (len(numbers) - 1), talk.log[start:]]
        if self._ends_input and talk.prompt and game.replies:
            talk.type(END_OF_INPUT)
            game.replies[-1].append(talk.log[-1])
        asks_no_more = talk.prompt is not None and not self._asks_for_more(talk.prompt, game)
        game.finished = talk.has_exited or asks_no_more
        # A program may linger after its result, and swallow a number or many in silence.
        while len(game.numbers) > self._count and not lines_of(game.replies[-1]):
            del game.typed[-1], game.replies[-1]
            game.finished = True
        return game

    def _leave(self, talk: Conversation, game: SumGame) -> bool:
        """Answer any question that may stand before the result. False if the answer was wrong."""
        start = len(talk.log)
        for _ in range(_MOST_LAST_QUESTIONS if game.finished else 0):
            prompt = talk.prompt
            if prompt and prompt.role in _NO_MOVES and not prompt.offers_another_game:
                talk.answer("stop")
        if talk.log[start:] and talk.prompt and self._wants_a_number(talk.prompt):
            return False
        if talk.log[start:] and talk.guessed and broke_down(talk.log):
            return False
        talk.progress()
        game.replies[-1] += talk.log[start:]
        return True

    def _reach_a_number(self, talk: Conversation, *, is_due: bool) -> None:
        while (prompt := talk.prompt) and not self._wants_a_number(prompt):
            has_begun = any(one.answer and one.answer.isdigit() for one in talk.log[2:])
            is_over = not is_due or (has_begun and prompt.offers_another_game)
            if is_over and prompt.role != "pause":
                return
            talk.answer("go")

    def _asks_for_more(self, prompt: Prompt, game: SumGame) -> bool:
        """Say whether it wants player 2's next number, rather than another game's target."""
        asked = [one.lines[-1:] for one in game.prompts]
        is_restart = len(asked) > self._count and asked[0] == prompt.lines[-1:] != asked[-1]
        return self._wants_a_number(prompt) and not is_restart

    def _wants_a_number(self, prompt: Prompt) -> bool:
        if prompt.role == "unknown":
            return self._wordless_are_numbers or suggests_a_number(prompt)
        return prompt.role == "number"
