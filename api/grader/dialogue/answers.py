"""The answers worth trying at a prompt, best first."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from api.grader.dialogue.options import SIDES, Option
from api.grader.dialogue.prompts import Prompt
from api.grader.extract.parties import NAMES

Wish = Literal["go", "stop", "odds", "evens"]
"""What the grader wants an answer to bring about."""

_USUAL_WORDS = {
    "yes": ["y", "yes"],
    "no": ["n", "no"],
    "odds": ["odds", "odd", "o"],
    "evens": ["evens", "even", "e"],
}
_GUESSES = {
    "yes": ["1", "true", "", "start"],
    "no": ["0", "2", "q", "false", "quit", "exit", "3"],
    "odds": ["1", "0", "2"],
    "evens": ["2", "0", "1"],
}
_AGE = "21"


class Answer(NamedTuple):
    text: str
    offered: bool
    """Whether the prompt itself gave this answer for the purpose. Otherwise it is a guess."""
    is_contrary: bool = False
    """Whether the prompt seemed to give it for the opposite purpose."""


def answers_for(prompt: Prompt, wish: Wish) -> list[Answer]:
    distinct: dict[str, Answer] = {}
    for answer in _answers(prompt, wish):
        distinct.setdefault(answer.text, answer)
    return list(distinct.values())


def other_answers(prompt: Prompt, wish: Wish, given: Answer) -> list[Answer]:
    """Return the other answers that a prompt offers. Either side is a legal move, so has none."""
    if wish in SIDES or prompt.role == "pause":
        return []
    words = [one for one in prompt.options if one.meaning in (None, "yes", "no")]
    keys = [one for one in prompt.keys if one.meaning in ("yes", "no")]
    offered = next((own for own in (keys, prompt.keys) if len(own) > 1), words)
    texts = [one.answer for one in offered]
    if prompt.role in ("choice", "aside") and not keys and not any(one.meaning for one in offered):
        texts += ["y", "n"]
    others = [text for text in texts if text.lower() != given.text.lower()]
    return [Answer(text, offered=True) for text in others]


def _answers(prompt: Prompt, wish: Wish) -> Iterator[Answer]:
    yes_means = prompt.yes_means
    if yes_means in SIDES and wish not in SIDES:
        yes_means = "go"  # It only mentions odds or evens.
    # An offer to show a history is always taken up.
    reply = "yes" if yes_means in (wish, "history") else "no"
    usual = wish if wish in SIDES and yes_means not in SIDES else reply
    fitting = {wish, usual}
    options, keys = prompt.options, prompt.keys
    stated = [key.answer for key in keys if key.meaning in fitting and key.stated]
    if prompt.choices:
        yield from (Answer(label, offered=True) for label in stated)
        if not stated:
            labels = prompt.choices if wish in ("go", "odds") else prompt.choices[::-1]
            yield from (Answer(label, offered=len(labels) == 1) for label in labels)
        yield from _contrary(prompt, keys, fitting)
        return
    if prompt.role == "pause":
        yield from (Answer(text, offered=not text.isdigit()) for text in ("", "y", "1"))
        return
    if prompt.role == "name":
        yield Answer(_AGE if prompt.asks_identity else NAMES[0], offered=True)
        yield from (Answer(text, offered=False) for text in (NAMES[0], "1"))
        return
    if wish == "go" and "enter" in prompt.signature.split() and _only_stop_is_offered(keys):
        yield Answer("", offered=True)
    yield from _in_each_case(stated, offered=True)
    if stated and wish in SIDES and stated[0].isdigit():
        return  # Trying other digits would excuse a program that has the sides the wrong way round.
    hinted = [key.answer for key in keys if key.meaning in fitting]
    yield from _in_each_case(hinted, offered=False)
    words = [word.answer for word in options if word.meaning == usual and word not in keys]
    yield from _in_each_case(words, offered=True)
    if stated or words:
        yield from _contrary(prompt, keys if stated else options, fitting)
    taken = {key.answer for key in keys if key.stated and key.meaning not in (None, *fitting)}
    unexplained = [key.answer for key in keys if key.meaning is None]
    guesses = [text for text in _GUESSES[usual] if text not in taken]
    first_guesses = [text for text in guesses if text in unexplained]
    yield from _in_each_case(first_guesses + _USUAL_WORDS[usual], offered=False)
    others = [word.answer for word in options if word.meaning in (wish, None)]
    yield from _in_each_case(unexplained + guesses + others, offered=False)


def _contrary(prompt: Prompt, options: list[Option], fitting: set[str]) -> Iterator[Answer]:
    """Yield the answers that seem to be for the opposite, unless the words leave no doubt."""
    for one in () if prompt.is_plain else options:
        if one.meaning in {"yes", "no", "go", "stop"} - fitting:
            yield Answer(one.answer, offered=False, is_contrary=True)


def history_option(prompt: Prompt) -> str | None:
    """Return the key of a menu that shows the history of the games."""
    return next((key.answer for key in prompt.keys if key.meaning == "history"), None)


def _only_stop_is_offered(keys: list[Option]) -> bool:
    return bool(keys) and all(key.meaning == "stop" for key in keys)


def _in_each_case(texts: list[str], *, offered: bool) -> Iterator[Answer]:
    for change in (str, str.lower, str.upper, str.capitalize):
        yield from (Answer(change(text), offered) for text in texts)
