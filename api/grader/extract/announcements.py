"""The result that a program announces, of a round or of a game.

A sentence means what its words say. One that comes whatever the result is filler. If its words are
not understood, it goes by what it comes with in plain cases, far from any corner of the rules. That
can show a fault at a corner, but a pass needs words.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from api.grader.extract.parties import LOSES, WINS, Said
from api.grader.extract.text import BREAK, NUMBER, Sentence, english_in, parse, vocabulary
from api.grader.extract.thresholds import LEANING, NEARLY_ALWAYS, OFTEN_ENOUGH

_MAY_BE_MISREAD = "The grader may have misread its words."
_NOT_UNDERSTOOD = "The grader could not tell from its words whether it says so."
CONTRADICTS = "One of those sentences may be only a remark."
_NO_WORDS = vocabulary("none true false") | {NUMBER, BREAK}
_NO_VALUE = vocabulary("null undefined nan")


class Announced(NamedTuple):
    """What a program said of a round or a game."""

    results: tuple[str, ...]
    """None, one, or several that contradict."""
    line: str | None = None
    doubt: str = ""
    is_worded: bool = True
    """False if the sentence was not understood, and only always comes with this result."""


class PlainCase(NamedTuple):
    sentences: Sequence[Sentence]
    truth: str
    """What the program ought to announce."""
    setting: Hashable = None
    """Whatever else the meaning of its words may hang on, such as the side that was chosen."""


class Announcements:
    def __init__(
        self,
        plain: Iterable[PlainCase],
        by_words: Callable[[str], Said | None],
        *,
        is_english: bool,
    ) -> None:
        self._by_words, self._is_english = cache(by_words), is_english
        self._truths: Counter[str] = Counter()
        self._seen_with: dict[str, Counter[str]] = defaultdict(Counter)
        self._repeated: set[str] = set()
        self._outputs: dict[tuple[Hashable, frozenset[str]], Counter[str]] = defaultdict(Counter)
        for sentences, truth, setting in plain:
            printed = Counter(sentence.words for sentence in self._spelled(sentences))
            self._truths[truth] += 1
            self._outputs[setting, frozenset(printed)][truth] += 1
            self._repeated.update(words for words, times in printed.items() if times > 1)
            for words in printed:
                self._seen_with[words][truth] += 1
        said = {words: one for words in self._seen_with if (one := self._said(words))}
        self._pairings = {(one.meaning, self._companion(words)) for words, one in said.items()}
        """What some sentence says, with the one truth that it comes with."""
        self._is_told = self._covers(filter(self._is_telling, self._seen_with))
        """Whether something that it prints always follows the truth."""
        loose = {words: one for words, one in said.items() if not self._companion(words)}
        self._has_a_rival = len({one.meaning for one in loose.values()}) > 1 and self._covers(loose)
        """Whether it also announces results that follow something else."""
        self._always_says = self._covers(said)

    def read(self, sentences: Sequence[Sentence], setting: Hashable = None) -> Announced:
        sentences = self._spelled(sentences)
        return self._by_plain_words(sentences, setting) or self._by_behaviour(sentences, setting)

    def unfamiliar(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        """Return those that no plain case printed."""
        return [one for one in self._spelled(sentences) if one.words not in self._seen_with]

    def _by_plain_words(self, sentences: Sequence[Sentence], setting: Hashable) -> Announced | None:
        claims = []
        for words, line in sentences:
            said = self._said(words)
            is_loose = words in self._seen_with and not self._companion(words)
            is_filler = is_loose and self._is_told and not self._has_a_rival
            if said and said.is_plain and not is_filler:
                claims.append((said.meaning, line, self._is_firm(words, said.meaning)))
        # A kind word for the loser may speak of winning, but does not undo a firm result.
        if not (self._is_told and self._has_a_rival):
            claims = [claim for claim in claims if claim[-1]] or claims
        if not claims:
            return None
        meanings, lines, firm = zip(*claims, strict=True)
        results = tuple(dict.fromkeys(meanings))
        if len(results) > 1:
            return Announced(results, lines[-1], CONTRADICTS)
        is_sure = all(firm) or self._serves_several(sentences, setting)
        return Announced(results, lines[-1], "" if is_sure else _MAY_BE_MISREAD)

    def _serves_several(self, sentences: Sequence[Sentence], setting: Hashable) -> bool:
        """Say whether just these words come with several results. They cannot announce them all."""
        return len(self._outputs.get((setting, frozenset(one.words for one in sentences)), ())) > 1

    def _is_firm(self, words: str, meaning: str) -> bool:
        if words not in self._seen_with:
            return True
        if companion := self._companion(words):
            # One that always says the opposite may be misread, unless its counterpart does too.
            return companion == meaning or (companion, meaning) in self._pairings
        return self._always_says and not self._is_told

    def _by_behaviour(self, sentences: Sequence[Sentence], setting: Hashable) -> Announced:
        new = [one for one in sentences if one.words not in self._seen_with]
        for words, line in new:
            if said := self._said(words):
                return Announced((said.meaning,), line, _MAY_BE_MISREAD)
        if telling := [one for one in sentences if self._is_telling(one.words)]:
            worded = [one for one in telling if self._says_its_companion(one.words)]
            words, line = max(worded or telling, key=lambda one: max(self._shares(one.words)))
            is_sure = max(self._shares(words)) >= NEARLY_ALWAYS and not new
            doubt = "" if is_sure else _MAY_BE_MISREAD
            return Announced((str(self._companion(words)),), line, doubt, bool(worded))
        unread = [one for one in sentences if self._could_tell(one.words)]
        if not unread:
            return Announced(())
        for words, line in sentences if self._serves_several(sentences, setting) else ():
            if said := self._said(words):
                return Announced((said.meaning,), line)
        return Announced((), unread[0].line, _NOT_UNDERSTOOD)

    def _says_its_companion(self, words: str) -> bool:
        said = self._by_words(words)
        return said is not None and said.meaning == self._companion(words)

    def _said(self, words: str) -> Said | None:
        """Return what the words say. A row, a count or a heading gives no result."""
        if words in self._seen_with and not self._companion(words):
            tokens = words.split()
            is_count = NUMBER in tokens and tokens[tokens.index(NUMBER) - 1] != "round"
            is_heading = BREAK in tokens or "by" in tokens
            if words in self._repeated or (self._is_constant(words) and (is_count or is_heading)):
                return None
        return self._by_words(words)

    def _is_telling(self, words: str) -> bool:
        truth = self._companion(words)
        if truth is None:
            return False
        is_common = self._seen_with[words][truth] >= min(OFTEN_ENOUGH, self._truths[truth] / 2)
        return is_common or self._says_its_companion(words)

    def _could_tell(self, words: str) -> bool:
        """Say whether a sentence that was not understood might still be announcing a result."""
        if words in self._repeated:
            return False
        shares = self._shares(words)
        is_rare = self._seen_with.get(words, Counter()).total() < OFTEN_ENOUGH
        if is_rare or min(shares) < max(shares) / LEANING:
            return True
        if self._is_constant(words):
            # The winner may be told by nothing but a number, which a sentence's words leave out.
            return speaks_of_winning(words) and "round" not in words
        return speaks_of_winning(words) or not self._is_english

    def _covers(self, wordings: Iterable[str]) -> bool:
        """Say whether nearly every plain case of each truth has one of these sentences."""
        some = set(wordings)
        covered = sum(
            (one for (_, said), one in self._outputs.items() if said & some), Counter[str]()
        )
        return all(covered[truth] >= NEARLY_ALWAYS * all_ for truth, all_ in self._truths.items())

    def _shares(self, words: str) -> list[float]:
        seen = self._seen_with.get(words, Counter())
        return [seen[truth] / cases for truth, cases in self._truths.items()]

    def _is_constant(self, words: str) -> bool:
        return min(self._shares(words)) >= NEARLY_ALWAYS

    def _companion(self, words: str) -> str | None:
        """Return the one truth that a sentence always comes with."""
        seen = self._seen_with.get(words, ())
        return next(iter(seen)) if len(seen) == 1 else None

    def _spelled(self, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
        """Return those that could be a result, which `None` or a bare number is not.

        In another language, a lone 1 or 2 may be a player's name, so it counts as a word.
        """
        sentences = [one for one in sentences if not _NO_WORDS.issuperset(one.words.split())]
        if self._is_english:
            return [one for one in sentences if _NO_VALUE.isdisjoint(one.words.split())]
        names: dict[tuple[float, ...], str] = {(1.0,): "first", (2.0,): "second"}
        return [
            Sentence(words.replace(NUMBER, names.get(parse(line).numbers, NUMBER)), line)
            for words, line in sentences
        ]


def speaks_of_winning(words: str) -> bool:
    return not (WINS | LOSES).isdisjoint(english_in(words))
