"""A printed line as words and numbers, with its decoration left out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from api.grader.extract.glossary import GLOSSARY, english, translated

NUMBER = "#"
"""Stands for any number among the words of a line."""
BREAK = ","
"""Stands for whatever parts two clauses or two cells of a table."""

REMEMBERED_LINES = 20_000

_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: value for value, word in enumerate(_SPELLED.split())}
_TOKEN = re.compile(
    r"(?P<number>(?:(?<![^\s:=(\[,>.|])-)?\d{1,15}(?:\.\d{1,15})?)(?:st\b|nd\b|rd\b|th\b)?"
    r"|(?P<word>[^\W\d_]+)"
    r"|(?P<break>[,;|│║┃\t!?]|\.(?=\s)|\s-+\s|\s\s+)"
)
_RESPELLINGS = [
    (re.compile(r"(?<=[a-z])(?=[A-Z])"), " "),  # Headings such as "UserEven" are two words.
    (re.compile(r"\(e?s\)|['\u2019](s|re|ve|m)\b", re.IGNORECASE), ""),
    (re.compile(r"\bwon['\u2019]t\b", re.IGNORECASE), "will not"),
    (re.compile(r"n['\u2019]t\b|(?<=\bcan)(t|not)\b|(?<=\bdid)nt\b", re.IGNORECASE), " not"),
    (re.compile(r"\b(?:minus|negative) (\d+)|\b(\d+) below zero", re.IGNORECASE), r"-\1\2"),
    (re.compile(r"\bno[ -]one\b", re.IGNORECASE), "nobody"),
]
# The last two are where a line end was forgotten.
_SENTENCE_END = re.compile(r"(?<!\.\.)(?<=[.!?])\s+|(?<=[a-z][.!?])(?=[A-Z])|(?<=\d)(?=[A-Z][a-z])")
_BARE_WINNER = re.compile(r"(?<=winner)\W*(?:is)?\W*(?=[12]\W*$)", re.IGNORECASE)
_LIST = re.compile(f"{NUMBER}(?:(?: {BREAK})? {NUMBER})+")
_NUMBERED_PLAYER = re.compile(
    rf"\b(?:player|p|{GLOSSARY['player']})[ _#-]*(?:(1|one)|2|two)\b", re.IGNORECASE
)


class Parsed(NamedTuple):
    tokens: tuple[str, ...]
    """Lower-case singular words, `NUMBER` and `BREAK`."""
    numbers: tuple[float, ...]
    """What each `NUMBER` stands for. A whole one is an `int`, so that it is quoted as printed."""
    template: str
    """The same for all the lines that one print statement is likely to make."""

    @property
    def english(self) -> list[str]:
        return list(map(english, self.tokens))


class Sentence(NamedTuple):
    words: str
    """Its tokens, joined by spaces. A list of numbers counts as one, however long it is."""
    line: str
    """The line that it was printed in."""


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(map(_singular, words.split()))


@lru_cache(REMEMBERED_LINES)
def parse(line: str) -> Parsed:
    for pattern, replacement in _RESPELLINGS:
        line = pattern.sub(replacement, line)
    tokens: list[str] = []
    numbers: list[float] = []
    for match in _TOKEN.finditer(line.strip().lower()):
        if match["break"]:
            if tokens and tokens[-1] != BREAK:
                tokens.append(BREAK)
        elif match["number"] or match["word"] in _NUMBER_WORDS:
            tokens.append(NUMBER)
            number = float(match["number"] or _NUMBER_WORDS[match["word"]])
            numbers.append(int(number) if number.is_integer() else number)
        else:
            tokens.append(_singular(match["word"]))
    if tokens and tokens[-1] == BREAK:
        tokens.pop()
    template = " ".join(token for token in tokens if token != BREAK)
    return Parsed(tuple(tokens), tuple(numbers), template)


def numbers_in(lines: Iterable[str]) -> list[float]:
    return [number for line in lines for number in parse(line).numbers]


def sentences_in(lines: Iterable[str]) -> list[Sentence]:
    return [Sentence(words, line) for line in lines for words in _sentences(line)]


def english_in(words: str) -> list[str]:
    """Return the tokens of a sentence, with each word of the glossary in English."""
    return list(map(english, words.split()))


@lru_cache(REMEMBERED_LINES)
def _sentences(line: str) -> tuple[str, ...]:
    # "Player 1 wins" and "Player 2 wins" differ only in a number, which is part of a name.
    if re.search(r"w[io]n|beat|los[et]|victor|champ|takes|goes", translated(line)):
        line = _BARE_WINNER.sub(" is player ", line)
        line = _NUMBERED_PLAYER.sub(lambda name: "playerone" if name[1] else "playertwo", line)
    parts = (" ".join(parse(part).tokens) for part in _SENTENCE_END.split(line))
    return tuple(_LIST.sub(NUMBER, words) for words in parts if words)


def _singular(word: str) -> str:
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "oes"))
    return word[:-1] if plural else word
