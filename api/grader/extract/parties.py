"""Who a sentence names, and who it says has won."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from api.grader.extract.columns import share
from api.grader.extract.text import BREAK, NUMBER, english_in, parse, vocabulary
from api.grader.extract.thresholds import SHARE_OF_ENGLISH

NAMES = ("Alex", "Robin")
"""What the grader answers when it is asked for names."""
DRAW = "draw"

WINS = vocabulary("win won wons winns winner winer wiener victory victor victorious champion champ")
LOSES = vocabulary("lose lost loss loose looses loser looser losses")
DRAWS = vocabulary("draw drawn drew tie tied stalemate deadlock")
NEGATIONS = vocabulary("no not without neither nor never nobody none false")
HEDGES = vocabulary(
    "must need needed will ll would could can may might maybe should try next almost nearly hope"
)
"""What follows one of these in its clause has not happened."""
_CONDITIONS = vocabulary("if unless whoever until")
_BEATS = vocabulary("beat beaten defeat defeated")
_TAKES = vocabulary("take took get got goes")
_PRIZES = vocabulary("round game match it")
_NO_WINNER = DRAWS | vocabulary("nobody neither")
_LINKS = vocabulary("by is was to goes")
_AWARDED = re.compile(
    r"(?:\w+ )?(?:round|game|match) (?:is|to|for|is for|belong to) (?:\w+ )?(\S+)"
)
"""As in "Round to you", "The round is mine" and "This game is for the computer"."""
_CLAUSE_END = re.compile(rf"{BREAK}|\b(?:and|but|so|because|since|which|although|though)\b")
COMMON_WORDS = WINS | LOSES | DRAWS | NEGATIONS | HEDGES | _BEATS | _TAKES | _PRIZES | _LINKS
COMMON_WORDS |= vocabulary(
    "a an the this that of for and or with on in at has have had are now so far vs v x total score "
    "point pt pts number finger current sum odd even extra bonus enter please player your you if "
    "play again roll rolled dice die turn health show chose picked how many do want"
)
"""Words that are no one's name."""


class Said(NamedTuple):
    """What the words of a sentence say."""

    meaning: str
    is_plain: bool
    """False if it took a translation, or a guess at who is meant."""


def is_english(lines: Iterable[str]) -> bool:
    words = (token for line in lines for token in parse(line).tokens if token.isalpha())
    return share(word in COMMON_WORDS for word in words if len(word) > 2) >= SHARE_OF_ENGLISH


def clauses_of(words: Sequence[str]) -> Iterator[list[str]]:
    """Yield the clauses that assert something, as "Did you win?" does not, as far as each does."""
    is_conditional = False
    for part in _CLAUSE_END.split(" ".join(words)):
        clause = part.split()
        # In "If you reach 6, you win" the condition governs the clause that follows it too.
        if not is_conditional and not _CONDITIONS & set(clause) and clause[:1] != ["did"]:
            yield list(takewhile(lambda word: word not in HEDGES, clause))
        is_conditional = bool(_CONDITIONS & set(clause[:1]))


@dataclass(frozen=True)
class Parties:
    """The two sides of a game, and the words that a program calls them by."""

    sides: tuple[str, str]
    names: Mapping[str, str]
    likely_names: Mapping[str, str] = field(default_factory=dict)
    """Those that could mean the other side, such as "I". "" stands for a bare "Winner!"."""

    def other(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    def marks(self, tokens: Sequence[str]) -> list[str]:
        """Return the tokens that say whose each number is, as a `Marker` does."""
        kept = (*self._tags, NUMBER, BREAK)
        return [word.lower() for word in self._named(tokens, self.names) if word in kept]

    def winner(self, sentence: str) -> Said | None:
        """Return the side that a sentence gives the win to, or `DRAW`."""
        if plain := self._winner(self._named(sentence.split(), self.names), None):
            return Said(plain, is_plain=True)
        words = self._named(english_in(sentence), {**self.likely_names, **self.names})
        likely = self._winner(words, self.likely_names.get(""))
        return Said(likely, is_plain=False) if likely else None

    @property
    def _tags(self) -> tuple[str, ...]:
        return tuple(side.upper() for side in self.sides)

    def _named(self, tokens: Sequence[str], names: Mapping[str, str]) -> list[str]:
        """Return the tokens with each name as its side, in capitals so that it is no word."""
        words: list[str] = []
        for before, token, after in zip(
            [NUMBER, *tokens], tokens, [*tokens[1:], NUMBER], strict=False
        ):
            # "Computer player" and "your opponent" each name one side, and "thank you" none.
            only_qualifies = (
                (token == "player" and before in names)
                or (token == "your" and after in names)
                or (token == "you" and before == "thank")
            )
            if token not in names:
                words.append(token)
            elif not only_qualifies and words[-1:] != [tag := names[token].upper()]:
                words.append(tag)
        return words

    def _winner(self, words: list[str], addressed: str | None) -> str | None:
        clauses = list(clauses_of(words))
        winners = {self._winner_in(clause, None) for clause in clauses} - {None}
        # "Winner   You" and "Player 2, you win" are each one statement, but look like two clauses.
        if not winners and sum(word in self._tags for word in words) <= 1:
            winners = {self._winner_in([word for one in clauses for word in one], addressed)}
        return winners.pop() if len(winners) == 1 else None

    def _winner_in(self, clause: list[str], addressed: str | None) -> str | None:
        verbs = WINS | LOSES | DRAWS | _BEATS | (_TAKES if _PRIZES & set(clause) else set())
        position = next((index for index, word in enumerate(clause) if word in verbs), None)
        if position is None:
            awarded = _AWARDED.fullmatch(" ".join(clause))
            return awarded[1].lower() if awarded and awarded[1] in self._tags else None
        verb, before, after = clause[position], clause[:position], clause[position + 1 :]
        if verb in WINS and not set(self._tags) & set(clause) and _NO_WINNER & set(after):
            return DRAW  # As in "The winner is nobody".
        subjects = [word.lower() for word in before if word in self._tags]
        objects = [word.lower() for word in after if word in self._tags]
        if NEGATIONS & set(takewhile(lambda word: word not in self._tags, reversed(before))):
            return DRAW if verb in WINS and not subjects and not objects else None
        if verb in DRAWS:
            return None if (WINS | NEGATIONS | {"break", "breaker"}) & set(after) else DRAW
        if "both" in before:
            return DRAW
        if objects and (not subjects or after[0] in _LINKS - {"to"}):
            named = objects[0]  # As in "the winner is you" and "won by you".
        elif subjects or (addressed and verb not in _TAKES):
            named = subjects[-1] if subjects else str(addressed)
        else:
            return None
        if not subjects and objects and verb in _BEATS | LOSES and after[0] not in ("is", "by"):
            return None  # "Zorg beat you" and "Zorg lost to you" have a subject that is not known.
        was_beaten = verb in _BEATS and "by" not in after and not objects
        return self.other(named) if verb in LOSES or was_beaten else named
