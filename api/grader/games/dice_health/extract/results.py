"""Read how a program says that each game has ended."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from api.grader.dialogue.exchanges import lines_of
from api.grader.extract.announcements import CONTRADICTS, Announced, Announcements, PlainCase
from api.grader.extract.parties import DRAWS, LOSES, NEGATIONS, WINS, Said, clauses_of
from api.grader.extract.text import Sentence, english_in, sentences_in, vocabulary
from api.grader.games.dice_health.extract.shown import ShownGame, Turn
from domain.games.dice_health.rules import stopping_ties

_RESULTS = {"win": WINS, "loss": LOSES | vocabulary("died dead defeat defeated"), "tie": DRAWS}
_QUITS = vocabulary("quit quitted quited quitting quiting quitter")
_DENIALS = NEGATIONS | vocabulary("before early short soon")
_OPPONENTS = vocabulary("computer cpu house dealer i dice")
_SUBJECTS = vocabulary("you it")
_NEAR_THE_TIE = 2
"""Within this many turns of the first that ties, a stop is a corner and not a plain case."""


class DueEnding(NamedTuple):
    """A turn after which a result is due."""

    game: ShownGame
    turn: Turn
    due: str
    sentences: list[Sentence]

    @property
    def is_plain(self) -> bool:
        from_the_tie = abs(self.turn.number - self.game.layout.rules.tie_after_turns)
        is_last = self.game.finished and self.turn is self.game.turns[-1]
        return is_last and (self.due in ("win", "loss") or from_the_tie >= _NEAR_THE_TIE)


def results_of(games: Sequence[ShownGame]) -> list[tuple[DueEnding, Announced]]:
    ordinary = {one.words for game in games for turn in game.open_turns for one in turn.sentences}
    endings = [ending for game in games for ending in _endings(game, ordinary)]
    cases = (PlainCase(one.sentences, one.due) for one in endings if one.is_plain)
    reader = Announcements(cases, _by_words, is_english=games[0].layout.is_english)
    results = []
    for ending in endings:
        said = reader.read(ending.sentences)
        if "tie" in said.results and any(_denies_a_tie(one.words) for one in ending.sentences):
            said = said._replace(results=("tie", "quit"), doubt=CONTRADICTS)
        elif set(said.results) == {"quit", "tie"}:  # "You quit. It is a tie." is a tie.
            said = said._replace(results=("tie",), doubt="")
        results.append((ending, said))
    return results


def _denies_a_tie(sentence: str) -> bool:
    said = _by_words(sentence)
    return said is not None and said.meaning == "quit" and not DRAWS.isdisjoint(sentence.split())


def _endings(game: ShownGame, ordinary: set[str]) -> Iterator[DueEnding]:
    """Yield where a result is due. A game that goes on too long may give it then, or at its end."""
    last = game.turns[-1]
    first_due = next((turn for turn in game.turns if turn.result), last)
    for turn in [first_due] * (first_due is not last) + [last] * (not game.closing):
        due = turn.result
        if turn is last and game.hides_its_last_turn:
            due = "win" if turn.health.value > 0 else "loss"
        if due:
            new = [one for one in turn.sentences if one.words not in ordinary]
            yield DueEnding(game, turn, due, new)
    if game.closing and not first_due.result:
        can_tie = stopping_ties(game.layout.rules, last.number)
        new = [one for one in sentences_in(lines_of(game.closing)) if one.words not in ordinary]
        yield DueEnding(game, last, "tie" if can_tie else "quit", new)


def _by_words(sentence: str) -> Said | None:
    for words, is_plain in ((sentence.split(), True), (english_in(sentence), False)):
        affirmed = set(_affirmed(words))
        results = [result for result, own in _RESULTS.items() if own & affirmed]
        if len(results) > 1:  # As in "The house wins and you lose".
            own = [clause for clause in clauses_of(words) if clause[:1] == ["you"]]
            is_one_part = len(own) == 1 and len(own[0]) < len(words) and "tie" not in results
            return _by_words(" ".join(own[0])) if is_one_part and is_plain else None
        if results in (["win"], ["loss"]) and _OPPONENTS & affirmed and "you" not in affirmed:
            return Said("loss" if results == ["win"] else "win", is_plain=False)
        if results or _QUITS & affirmed:
            return Said(results[0] if results else "quit", is_plain)
    return None


def _affirmed(words: Sequence[str]) -> Iterator[str]:
    """Yield the words that no denial governs.

    A denial runs on through a list, as in "without a win, loss or tie", but not into a clause with
    a subject of its own, as in "Oh no, you lose".
    """
    is_denied = False
    for clause in clauses_of(words):
        is_denied = is_denied and _SUBJECTS.isdisjoint(clause[:1])
        for word in clause:
            is_denied = is_denied or word in _DENIALS
            if not is_denied:
                yield word
