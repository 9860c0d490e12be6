"""The answers that a prompt offers, in any notation, and what each is for."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from api.grader.extract.glossary import english
from api.grader.extract.text import REMEMBERED_LINES

RANGE = re.compile(
    r"\b(?:[01]|one)\b(?:\W*|\W+(?:up to|to|and|n|until|till?|thru|through|[aàeiy]|al|até|et|bis"
    r"|und|do|tot|ile|sampai|đến|den|до|se)\W+)\b(?:10+|ten)\b",
    re.IGNORECASE,
)
"""The range of the fingers or the target, as in "(1-10)"."""
SIDES = frozenset({"odds", "evens"})
_MEANINGS = {
    "odds": r"od+s*|uneven",
    "evens": r"e+a?v[ae]?n+s?",
    "yes": r"yes+|yeah?|yep|yup|sure|ok|okay|true",
    "no": r"no+|nope|nah|false",
    "go": r"play|start|begin|again|agian|new|another|continue|rematch|replay|roll|keep|more",
    "stop": r"quit|exit|stop|end|leave|finish|done|close|cancel|enough|tie",
    "history": r"history|stats|statistics|summary|results|scoreboard",
    "help": r"how|rules|instructions?|help|about|credits",
}
_MEANING = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _MEANINGS.items()))
_INITIALS = {"o": "odds", "e": "evens", "y": "yes", "n": "no", "q": "stop"}
_WORD = re.compile(r"(?<![\w'\u2019])\w+|(?<=\W['\u2019])\w+|(?<=^['\u2019])\w+")
_BRACKETED_INITIAL = re.compile(r"[(\[]([A-Za-z])[)\]]([A-Za-z]+)")
_COUNTERS = re.compile(r"^(?:\D*?\b(?:player|round|game|turn)\s*#?\d+(?![)=]|\. ))+", re.I)
_OFFER = re.compile(
    r"\b(?:type|write|input|enter|press|hit|or)\W+(?!type|write|input|press|hit|just|any|the\b)"
    r"([^\W\d]{2,})(?:\W+key)?\W*\s(?:to|for|if)\b((?:(?! or )[^,;])*)",
    re.IGNORECASE,
)
_REMINDER = re.compile(r"\b(\w)(?: or |\s*/\s*)(\w)\b")
_SET_APART = re.compile(r"\b[^\W\d]{2,}(?=/[^\W\d]|['\"]\W|['\"]$)|(?<=[^\W\d]/)[^\W\d]{2,}")
_LIST = re.compile(r"\b[^\W\d]{2,}(?:(?:,? or |, ?)[^\W\d]{2,})+")
_ONE_LETTER_WORD = re.compile(
    r"(?<![\w/])(?:[aAIiuUoeyàèwz]) (?!(?:for|to|or|if|para|pour|per|für|dla|untuk)\b)(?=\w\w|\d)"
)
_GAPS = {r"[?!;|]|(?<=[\w)\]]{2})\. ": 4, r",|/|\bor\b|\s\s\s": 2, r"[:.]": 1}
"""What may come between a key and a label, and how strongly it keeps them apart."""
_NO_LABEL = 4
_MOST_KEYS = 6


class Option(NamedTuple):
    answer: str
    meaning: str | None
    stated: bool = True
    """Whether the prompt says what the answer is for, rather than hinting at it."""
    is_word: bool = False
    """Whether it is only a word of the prompt, and not a key that the prompt offers."""


class _Item(NamedTuple):
    """A key, which has no meaning yet, or a telling word."""

    word: re.Match[str]
    meaning: str | None


@lru_cache(REMEMBERED_LINES)
def meaning_of(text: str, *, translate: bool = True) -> str | None:
    """Return what the first telling word of a label, such as a button's, stands for."""
    words = _WORD.findall(text.lower())
    found = map(_MEANING.fullmatch, map(english, words) if translate else words)
    return next((match.lastgroup for match in found if match), None)


def meanings_in(text: str) -> set[str]:
    words = _WORD.findall(_BRACKETED_INITIAL.sub(r"\1\2", text))
    return {meaning for word in words if (meaning := meaning_of(word))}


@lru_cache(REMEMBERED_LINES)
def options_in(lines: tuple[str, ...]) -> list[Option]:
    """Return the keys, such as "1" or "y", and then the words that could be typed."""
    keys: dict[str, Option] = {}
    words: list[Option] = []
    for line in lines:
        items = list(_items(line))
        words += [
            Option(one, None, is_word=True) for one in _set_apart(line) if not meaning_of(one)
        ]
        words += [Option(word[0], meaning, is_word=True) for word, meaning in items if meaning]
        for option in _paired(items):
            if option.meaning or option.answer not in keys:
                keys[option.answer] = option
    letters = [key.lower() for key in keys]
    offered = [_by_initial(key, letters, words) for key in keys.values()]
    return offered + _keys_in_words(", ".join(lines)) + words[::-1]


def _keys_in_words(text: str) -> list[Option]:
    """Return the two keys of a choice such as "Press Enter to roll, or type STOP to finish"."""
    aims = {
        "" if key.lower() in ("enter", "return") else key: _aim_of(label) or _aim_of(key)
        for key, label in _OFFER.findall(text)
    }
    if len(aims) != 2 or meanings_in(" ".join(aims)) & SIDES:
        return []
    (enter, of_enter), (word, of_word) = sorted(aims.items())
    if not enter and not of_word:
        of_word = {"yes": "go", "no": "stop"}.get(meaning_of(word) or "")
    # Beside Enter, one label is enough. But "Enter to go on, or HELP for the rules" is a pause.
    if not enter and (of_word or of_enter == "stop"):
        of_enter, of_word = ("go", "stop") if of_word == "stop" else ("stop", "go")
    is_a_choice = {of_enter, of_word} == {"go", "stop"}
    return [Option(word, of_word), Option(enter, of_enter)] if is_a_choice else []


def _aim_of(text: str) -> str | None:
    return meaning if (meaning := meaning_of(text)) in ("go", "stop") else None


def _set_apart(line: str) -> list[str]:
    """Return the words in quotes, between slashes, or in a list such as "easy, fair or hard"."""
    lists = (one for one in _LIST.findall(line) if " or " in one or one.count(",") > 1)
    listed = [word for one in lists for word in _WORD.findall(one) if word != "or"]
    return list(dict.fromkeys(_SET_APART.findall(line) + listed))


def _items(line: str) -> Iterator[_Item]:
    line = _COUNTERS.sub(lambda match: re.sub(r"\d", "", match[0]), line)
    line = _without_reminder(RANGE.sub("", line))
    line = _BRACKETED_INITIAL.sub(r" \1\2 (\1) ", _ONE_LETTER_WORD.sub("", line))
    # In "A to play as odds" the key is for odds, and not for playing.
    idle = ("go", "help") if meanings_in(line) & SIDES else ()
    for word in _WORD.finditer(line):
        if len(word[0]) == 1:
            yield _Item(word, None)
        elif (meaning := meaning_of(word[0])) and meaning not in idle:
            yield _Item(word, meaning)


def _without_reminder(line: str) -> str:
    """Return the line without the "(1/2)" of "1 for odds, 2 for evens (1/2)"."""
    reminder = _REMINDER.search(line)
    rest = _REMINDER.sub(" ", line, count=1)
    return rest if reminder and set(reminder.groups()) <= set(_WORD.findall(rest)) else line


def _paired(items: Sequence[_Item]) -> Iterator[Option]:
    """Give each key of a line the label next to it, in the way that crosses least punctuation.

    A meaning is stated only if no other way is as good.
    """
    places = [place for place, item in enumerate(items) if not item.meaning][-_MOST_KEYS:]
    labels = [item.meaning for item in items if item.meaning]
    if len(set(labels)) == len(labels) == len(places) > 1 and places[0] >= len(labels):
        # "Odds or evens (1/2)" only hints, by their order.
        for place, label in zip(places, labels, strict=True):
            yield Option(items[place].word[0], label, stated=False)
        return
    gaps = [_gap(one.word, other.word) for one, other in pairwise(items)]
    ways = []
    for steps in product((1, -1, 0), repeat=len(places)):
        pairs = [(place, place + step) for place, step in zip(places, steps, strict=True) if step]
        taken = {label for _, label in pairs if 0 <= label < len(items) and items[label].meaning}
        if len(taken) == len(pairs):
            cost = sum(gaps[min(pair)] for pair in pairs) + _NO_LABEL * steps.count(0)
            ways.append((cost, {key: items[label].meaning for key, label in pairs}))
    least = min(cost for cost, _ in ways)
    for place in places:
        meanings = [way.get(place) for cost, way in ways if cost == least]
        is_sure = len(set(meanings)) == 1
        yield Option(items[place].word[0], None if None in meanings else meanings[0], is_sure)


def _gap(one: re.Match[str], other: re.Match[str]) -> int:
    between = one.string[one.end() - 1 : other.start()]
    if len(one[0]) > 1:
        between = f"_{between}"  # A full stop after a word ends a sentence, unlike that of "1. ".
    return next((cost for pattern, cost in _GAPS.items() if re.search(pattern, between)), 0)


def _by_initial(key: Option, keys: Collection[str], words: Sequence[Option]) -> Option:
    """Return a key such as "y" as the word that it starts, unless it is another word's key."""
    letter = key.answer.lower()
    sides = {
        one.meaning for one in words if one.meaning in SIDES and one.answer[0].lower() == letter
    }
    initial = sides.pop() if len(sides) == 1 else _INITIALS.get(letter)
    if letter in "sojt" and len(keys) == 2 and "n" in keys and key.meaning not in (*SIDES, "stop"):
        initial = "yes"  # As in "(s/n)", and in French "(o/n)".
    is_for_exit = initial == "evens" and key.meaning == "stop"
    is_for_new_game = initial == "no" and key.meaning == "go" and "y" not in keys
    if initial is None or (key.stated and (is_for_exit or is_for_new_game)):
        return key
    return Option(key.answer, initial)
