"""A first guess at what a prompt is for.

The guess only orders the experiments. What follows an answer decides whether it is kept.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from api.grader.dialogue.options import RANGE, SIDES, Option, meaning_of, meanings_in, options_in
from api.grader.extract.glossary import translated
from api.grader.extract.text import BREAK, NUMBER, REMEMBERED_LINES, parse, vocabulary

PromptRole = Literal["number", "side", "choice", "name", "pause", "aside", "unknown"]
"""An `aside` is a question that does not move the game on. Only experiment finds one."""

_DEEPEST = 8
"""How many lines a prompt may take up, with its menu."""


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_PAUSE = _cue(
    r"(?<!and )(?<!then )\b(pres|hit|tap|push|click|smash)\w*\s+(on |the )?\W*(enter|return)\b"
    r"|any ?key|^\W*enter\W* (to|for|when)\b|[(\[<]enter[)\]>]"
    r"|\b(enter|entrée|invio) (para|pour|per)\b"
)
_NAME = _cue(r"name\b|\bnaem|who are you|who is|who's|who am i|call you|called|(you|su) nombre")
_IDENTITY = _cue(r"\bstudent\b|\bid\b|\bage\b|how old|\broll n(o|umber)\b|\bmatric")
_FINGERS = _cue(r"\bfi?n?g+[ea]?r|how many(?! games)")
_NUMBER = _cue(r"\bnum|\bno\.|\bguess|\bthrow|\bdigit|\binteger|\btarget|\bvalue|\bhand\b")
_ASKS = _cue(r"\?|\bor\b|/|choos|pick|select|type|enter")
_ASKS_AGAIN = _cue(r"\b(enter|choose|pick|type|input|how many)\b.*\b(num|finger|guess|odd)|\d:\s*$")
_YES_OR_NO = _cue(r"\by(es)?\b.{0,40}\bno?\b|\bno?\W+y(es)?\b")
_TWO_LETTERS = _cue(r"[(\[]\s*[^\W\d]\s*/\s*[^\W\d]\s*[)\]]\W*$")
_YES_IS_FOR = _cue(r"\by(?:es)?\b\W{0,3}(?:to|for|=|if you want to) ?(\w+)")
_BARE_ANSWERS = _cue(r"\W*(\w+ )?\W?y(es)?\W+(or )?\W?no?\W*|\W*")
_ANOTHER_GAME = _cue(
    r"(?<!try )(?<!roll )\bag(ai|ia|e)n\b|rematch|replay|restart\b"
    r"|(another|new|more|next) (game|match)"
)
_REMINDER = _cue(r"(?<!if )\byou(\W?re| are| play)\W+(the |playing |as )*(odd|even)s?\b(?! or)")
_MENU_ITEM = _cue(r"\W*(press |type |enter )?\W?\w(\s*[^\w\s]|\s+(for|to|if)\b|\s+\w+( \w+)?$)")
_NUMBERED_ITEM = _cue(r"\W{0,12}[1-9a-f]\s?[-.):=\]]\s*[^\W\d].{0,90}")
_COMPLAINT = _cue(
    r"invalid|not (a )?(valid|allowed|ok|between)|error|wrong|incorrect|try again|out of range"
    r"|must|\bonly\b|ha(s|ve) to|can'?n?o?t|too (big|high|low|small|many|large)|\bbad\b|i said"
)
_PLAIN_WORDS = vocabulary(
    "do would will shall you we want wanna wish like care to for a an the it of or if now please "
    "game round turn time dice playing rolling going y n yes no enter type press choice choose "
    "option select your be as odd even morra main menu"
)
"""They frame an offer, and cannot turn its meaning round as "too tired to" does."""


class Prompt(NamedTuple):
    signature: str
    """The same each time that this question is asked."""
    role: PromptRole
    lines: tuple[str, ...]
    choices: tuple[str, ...] = ()

    @property
    def offers_another_game(self) -> bool:
        text = translated(" ".join(self.lines))
        return bool(_ANOTHER_GAME.search(text)) and not re.search(r"round|turn\b|roll", text)

    @property
    def asks_identity(self) -> bool:
        """Whether it wants a number that has nothing to do with the game, such as an age."""
        return bool(_IDENTITY.search(" ".join(self.lines[-1:])))

    @property
    def options(self) -> list[Option]:
        if self.choices:
            return [Option(label, meaning_of(label)) for label in self.choices]
        return options_in(self.lines)

    @property
    def keys(self) -> list[Option]:
        """The options that it offers as answers: mostly buttons, single letters or digits."""
        return [option for option in self.options if not option.is_word]

    @property
    def leans(self) -> bool:
        """Whether its words say what an answer is for: going on, or stopping."""
        meanings = meanings_in(_question(self.lines)) & {"go", "stop"}
        has_labels = any(key.meaning in ("go", "stop") for key in self.keys)
        return len(meanings) == 1 or has_labels or self._label_of_yes is not None

    @property
    def _label_of_yes(self) -> str | None:
        """`go` or `stop`, if it says what a yes is for, as in "y to quit"."""
        found = _YES_IS_FOR.search(" ".join(self.lines))
        meaning = meaning_of(found[1]) if found else None
        return meaning if meaning in ("go", "stop") else None

    @property
    def is_plain(self) -> bool:
        """Whether it says so in nothing but plain English, so that the opposite is a fault."""
        text = " ".join(self.lines)
        words = parse(text[max(0, text.rfind(_question(self.lines))) :]).tokens
        unusual = set(words) - _PLAIN_WORDS - {NUMBER, BREAK}
        is_known = all(len(word) == 1 or meaning_of(word, translate=False) for word in unusual)
        return is_known and (self.leans or self.role == "side")

    @property
    def yes_means(self) -> str:
        """What a yes does here: most questions offer to go on, but some offer to stop."""
        question = _question(self.lines)
        meanings, sides = meanings_in(question), _sides_in(question)
        if self.role == "side" and len(sides) == 1:
            return sides.pop()
        if self._label_of_yes:
            return self._label_of_yes
        if "history" in meanings and "go" not in meanings:
            return "history"
        return "stop" if "stop" in meanings and "go" not in meanings else "go"


def complains(lines: Sequence[str]) -> bool:
    return any(_COMPLAINT.search(line) for line in lines)


def read_prompt(lines: Sequence[str], choices: Sequence[str]) -> Prompt:
    """Return the fewest last lines that say what is asked, which a bare "Choice:" does not."""
    worded = tuple(line for line in lines[-2 * _DEEPEST :] if parse(line).tokens)[-_DEEPEST:]
    if choices:
        return _buttons(worded[-1:], tuple(choices))
    for depth in range(1, len(worded) + 1):
        if role := _role(worded[-depth:]):
            if role in ("choice", "side"):
                depth = _depth_with_menu(worded, depth)
                role = "side" if _role(worded[-depth:]) == "side" else role
            return Prompt(_signature(worded[-depth:]), role, worded[-depth:])
    depth = 1 + sum(1 for _ in takewhile(_NUMBERED_ITEM.fullmatch, reversed(worded[:-1])))
    menu = worded[-depth:] if depth > 2 and not _NUMBER.search(worded[-1]) else worded[-1:]
    return Prompt(_signature(menu), "unknown", menu)


def _depth_with_menu(lines: tuple[str, ...], depth: int) -> int:
    """Take in the options above a question, and the question above a bare "yes or no"."""
    while depth < len(lines):
        above = lines[-depth - 1]
        is_option = _MENU_ITEM.match(above) and meanings_in(above) and len(parse(above).numbers) < 2
        is_question = "?" in above and not any("?" in line for line in lines[-depth:])
        if _YES_OR_NO.search(lines[-1]):
            is_option = False
        if not is_option and not is_question:
            break
        depth += 1
    return depth


@lru_cache(REMEMBERED_LINES)
def _role(lines: tuple[str, ...]) -> PromptRole | None:
    """Return what these lines ask for. The cues are tried from the surest down."""
    text, top, last = translated(" ".join(lines)), translated(lines[0]), translated(lines[-1])
    keyed = {option.meaning for option in options_in(lines) if not option.is_word}
    sides = _sides_in(text)
    goes_or_stops = bool(keyed & {"yes", "go"} and keyed & {"no", "stop"})
    # A pause that did not wait is followed by the real question.
    *before, after = _PAUSE.split(text)
    is_pause = before and not _ASKS_AGAIN.search(after)
    if is_pause and not keyed & {"yes", "no", "stop"} and not _NAME.search(text):
        return "pause"
    if keyed >= SIDES:
        return "side"
    has_two_letters = _TWO_LETTERS.search(last) and sides != SIDES
    if goes_or_stops or has_two_letters or (_YES_OR_NO.search(text) and _ASKS.search(top)):
        is_for_a_side = len(_sides_in(_question(lines))) == 1 and not _ANOTHER_GAME.search(text)
        return "side" if is_for_a_side else "choice"
    if len(lines) > 1 and not _ASKS.search(top):
        return None  # It may be the report of a round.
    if _IDENTITY.search(last) and _ASKS.search(last) and not RANGE.search(last):
        return "name"
    if RANGE.search(top) or (_FINGERS.search(top) and sides != SIDES):
        return "number"
    wants_a_number = _NUMBER.search(last)
    if sides == SIDES:
        return "number" if wants_a_number and _REMINDER.search(text) else "side"
    if wants_a_number:
        return None
    if _NAME.search(top):
        return "name"
    return "choice" if _ANOTHER_GAME.search(top) or _YES_OR_NO.search(top) else None


def _question(lines: Sequence[str]) -> str:
    """Return the last sentence that ends in a question mark, or else all of the text."""
    question, mark, rest = " ".join(lines).rpartition("?")
    sentences = [one for one in re.split("[.!?] ", question) if not _BARE_ANSWERS.fullmatch(one)]
    return (sentences or [question])[-1] if mark else rest


def _sides_in(text: str) -> set[str]:
    return meanings_in(text) & SIDES


def suggests_a_number(prompt: Prompt) -> bool:
    return prompt.role == "number" or bool(_NUMBER.search(translated(" ".join(prompt.lines))))


def _buttons(lines: tuple[str, ...], choices: tuple[str, ...]) -> Prompt:
    role: PromptRole = "choice"
    if set(map(meaning_of, choices)) >= SIDES or _role(lines) == "side":
        role = "side"
    elif sum(choice.isdigit() for choice in choices) > _DEEPEST:
        role = "number"
    elif len(choices) == 1:
        role = "pause"
    return Prompt(f"{_signature(lines)} {choices}", role, lines, choices)


def _signature(lines: Sequence[str]) -> str:
    return " / ".join(parse(line).template for line in lines)
