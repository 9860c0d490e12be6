"""Read who a program says has won each round, and each game."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from statistics import mode

from api.grader.extract.announcements import Announced, Announcements, PlainCase, speaks_of_winning
from api.grader.extract.parties import DRAW, Said
from api.grader.extract.text import (
    BREAK,
    REMEMBERED_LINES,
    Sentence,
    english_in,
    sentences_in,
    vocabulary,
)
from api.grader.games.morra.extract.layout import PLAYERS, Layout, Pair
from api.grader.games.morra.extract.shown import ShownGame, ShownRound

_BONUS = vocabulary(
    "extra xtra bonus bonuss closer closest close nearer nearest near additional higher bigger"
)
_WHOLE_GAME = vocabulary("game match overall")
_SIDE_THAT_WINS = re.compile(
    r"\b(?:odd|even)(?: player| side| team)?(?= (?:has |have |is the )?(?:win|won|take|got|get))"
    r"|(?P<lead>(?:winner|goes to) (?:(?:of|the|this|round|game|is|#) )*)(?:odd|even)\b(?: player)?"
)


def leader(scores: Pair) -> str:
    return DRAW if scores[0] == scores[1] else PLAYERS[scores[0] < scores[1]]


def said_to_win(layout: Layout, shown: ShownRound) -> str | None:
    """Return the winner of a round, if plain words name just one."""
    said = (_round_winner(layout, one.words) for one in _sentences(layout, shown))
    winners = {one.meaning for one in said if one and one.is_plain}
    return winners.pop() if len(winners) == 1 else None


def round_winners(games: Sequence[ShownGame]) -> list[tuple[ShownGame, ShownRound, Announced]]:
    """Return who is said to win each ordinary round, or each only one, with unequal fingers."""
    layout = games[0].layout
    rounds = [(game, one) for game in games for one in game.ordinary_rounds]
    rounds = rounds or [(game, one) for game in games for one in game.rounds]
    rounds = [(game, one) for game, one in rounds if not one.is_equal]
    printed = [_sentences(layout, one) for _, one in rounds]
    closers = defaultdict(set)
    for (_, one), sentences in zip(rounds, printed, strict=True):
        for words, _ in sentences:
            closers[words].add(one.kind.closer)

    def by_words(words: str) -> Said | None:
        # "You win 1 point" goes with the closer player, whoever won.
        is_bonus = len(closers[words]) == 1 and "point" in words and "round" not in words
        return None if is_bonus else _round_winner(layout, words)

    kinds = (one.kind for _, one in rounds)
    cases = [
        PlainCase(said, kind.winner, kind.side) for kind, said in zip(kinds, printed, strict=True)
    ]
    reader = Announcements(cases, by_words, is_english=layout.is_english)
    return [
        (game, one, reader.read(case.sentences, case.setting))
        for (game, one), case in zip(rounds, cases, strict=True)
    ]


class GameResults:
    """A result is a sentence that only last rounds print."""

    def __init__(self, games: Sequence[ShownGame]) -> None:
        self._layout = layout = games[0].layout
        by_words = partial(_game_winner, layout)
        ordinary = [_sentences(layout, one) for game in games for one in game.ordinary_rounds]
        self._ordinary = {sentence.words for said in ordinary for sentence in said}
        self._name_winners = {one for one in self._ordinary if _is_plain(by_words(one))}
        self._winners_in_a_round = mode(
            [sum(one.words in self._name_winners for one in said) for said in ordinary] or [0]
        )
        whole = [game for game in games if game.is_whole]
        plain = filter(self._is_plain, whole)
        cases = (
            PlainCase(self._ending(game), leader(game.scores), game.played.side) for game in plain
        )
        self._reader = Announcements(cases, by_words, is_english=layout.is_english)
        level = [
            {one.words for one in self._ending(game)}
            for game in whole
            if leader(game.scores) == DRAW
        ]
        self._always_when_level = set.intersection(*level) if level else set()

    def read(self, game: ShownGame) -> Announced:
        ending = self._ending(game)
        announced = self._reader.read(ending, game.played.side)
        if self._is_plain(game):
            return announced
        if announced.results[:1] == (DRAW,) and len(announced.results) > 1:
            # It calls a joint finish a tie, and then breaks the tie.
            return announced._replace(results=announced.results[1:])
        new = self._reader.unfamiliar(ending)
        if (
            announced.doubt
            and not announced.results
            and not any(speaks_of_winning(one.words) for one in new)
        ):
            for words, line in new:
                if words in self._always_when_level:
                    return Announced((DRAW,), line, "It may not mean a draw.", is_worded=False)
        return announced

    def _is_plain(self, game: ShownGame) -> bool:
        """Say whether the leader wins under every reading of the rules."""
        return min(game.scores) < self._layout.goal <= max(game.scores)

    def _ending(self, game: ShownGame) -> list[Sentence]:
        ending, winners = [], 0
        for sentence in _sentences(self._layout, game.rounds[-1]):
            # Some programs say "You win!" of a round, and then again of the game.
            winners += sentence.words in self._name_winners
            once_more = sentence.words in self._name_winners and winners > self._winners_in_a_round
            if sentence.words not in self._ordinary or once_more:
                ending.append(sentence)
        return ending


def names_a_game_winner(game: ShownGame) -> bool:
    """Say whether its last round speaks of winning the game, rather than the round."""
    said = [one.words for one in sentences_in(game.ending.lines) if speaks_of_winning(one.words)]
    return len(set(said)) > 1 or any(_WHOLE_GAME & set(english_in(words)) for words in said)


def _sentences(layout: Layout, shown: ShownRound) -> list[Sentence]:
    side, prize = shown.kind.side, layout.rules.round_points
    is_odd = (side == "odds") != (side in layout.mistaken_sides)
    return [
        Sentence(words, line)
        for line in shown.played.lines
        for words in _spelled_out(line, prize, "odd" if is_odd else "even")
    ]


@lru_cache(REMEMBERED_LINES)
def _spelled_out(line: str, prize: int, humans_side: str) -> list[str]:
    """Return its sentences, with two things spelled out that can name a winner.

    So "Evens wins" names a player, and "You get 2 points" differs from "You get 1 point".
    """

    def player(side: re.Match[str]) -> str:
        return f"{side['lead'] or ''}{'you' if humans_side in side[0].split() else 'cpu'}"

    return [
        _SIDE_THAT_WINS.sub(player, words)
        for words, _ in sentences_in([re.sub(rf"(?<!\d)\+{prize}\b|\b{prize} p", "round p", line)])
    ]


def _round_winner(layout: Layout, words: str) -> Said | None:
    clauses = (clause for clause in words.split(BREAK) if not _BONUS & set(clause.split()))
    said = layout.parties.winner(BREAK.join(clauses))
    return None if said and said.meaning == DRAW else said


def _game_winner(layout: Layout, words: str) -> Said | None:
    tokens, said = set(english_in(words)), layout.parties.winner(words)
    if said is None or tokens & _WHOLE_GAME:
        return said
    of_one_round = "round" in tokens and "after" not in tokens and said.meaning != DRAW
    return None if of_one_round or tokens & _BONUS else said


def _is_plain(said: Said | None) -> bool:
    return said is not None and said.is_plain
