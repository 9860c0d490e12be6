"""Pick the programs that are likely to be the game, among drafts, tests and other exercises."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from api.grader.languages.language import Candidate

_FEWEST_WORDS = 4
"""To count as the game. Any other exercise may have three of its words."""
_TEST_OR_DRAFT = re.compile(
    r"(?<![a-z])(test(s|er|ing)?|old|backup|copy|draft|demo|untitled|temp code runner)(?![a-z])"
)
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


class Choice(NamedTuple):
    likely: list[Candidate]
    others: list[Candidate]
    """To be tried, in this order, if none of the likely ones plays the game."""


def choose(programs: Sequence[Candidate], game_words: Sequence[str]) -> Choice:
    """Sort programs into those that are likely to be the game, and the others.

    The likely ones use about as many of the game's words as any does. That only chooses what is
    played first, and moves no mark.
    """
    programs = [each for each in programs if each.reads_input] or programs
    rated = sorted(
        ((_count_words(each, game_words), each) for each in programs),
        key=lambda pair: (-pair[0], _is_last_resort(pair[1])),
    )
    best = max((words for words, _ in rated), default=0)
    # Two versions of a game differ by a word or so.
    enough = best - 1 if best >= _FEWEST_WORDS else 0
    likely = [each for words, each in rated if words >= enough]
    if all(map(_is_last_resort, likely)):  # A draft may say more than the version that counts.
        likely += [each for words, each in rated if _FEWEST_WORDS - 1 <= words < enough]
    others = [each for _, each in rated if each not in likely and not _is_last_resort(each)]
    return Choice(_distinct(likeliest(likely)), _distinct(others))


def likeliest(programs: Sequence[Candidate]) -> list[Candidate]:
    """Leave out those that read no input, and then the last resorts, unless none would remain."""
    programs = [each for each in programs if each.reads_input] or programs
    return [each for each in programs if not _is_last_resort(each)] or list(programs)


def is_version_of(program: Candidate, other: Candidate, game_words: Sequence[str]) -> bool:
    """Whether a program that did not play the game seems to be meant for it, as `other` is."""
    own, others = (set(re.findall(r"\w+", each.code)) for each in (program, other))
    is_alike = len(own & others) > len(own ^ others)
    return is_alike or _count_words(program, game_words) >= max(
        _count_words(other, game_words), _FEWEST_WORDS
    )


def _count_words(program: Candidate, game_words: Sequence[str]) -> int:
    text = _words(f"{program.main.path} {program.code}")
    return sum(bool(re.search(rf"\b({word})", text)) for word in game_words)


def _is_last_resort(program: Candidate) -> bool:
    """Whether it is named as a test or a draft, or came out of a notebook or a text file."""
    return bool(program.wrapper or _TEST_OR_DRAFT.search(_words(str(program.main.path))))


def _words(text: str) -> str:
    return _WORD_BREAK.sub(" ", text).lower()


def _distinct(programs: Sequence[Candidate]) -> list[Candidate]:
    """Keep one of each set of exact copies, which editors and students leave behind."""
    firsts: dict[frozenset[str], Candidate] = {}
    for each in programs:
        firsts.setdefault(frozenset(source.text for source in each.sources), each)
    return list(firsts.values())
