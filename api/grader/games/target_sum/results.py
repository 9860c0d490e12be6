"""Read who a program says has won."""

import re
from collections.abc import Sequence

from api.grader.dialogue.exchanges import lines_of
from api.grader.extract.announcements import Announced, Announcements, PlainCase
from api.grader.extract.parties import COMMON_WORDS, DRAW, NAMES, Parties, Said, is_english
from api.grader.extract.text import Sentence, parse, sentences_in
from api.grader.games.target_sum.record import SumGame
from domain.games.target_sum.rules import TargetSumPosition, TargetSumRules, with_outcome

_SIDES = ("player_1_wins", "player_2_wins")
RESULTS = dict(zip(_SIDES, ("Player 1 wins", "Player 2 wins"), strict=True))
_NUMBERED = dict(zip(("playerone", "playertwo", "first", "second"), _SIDES * 2, strict=True))
_ADDRESSED = dict.fromkeys(("you", ""), _SIDES[1])
"""A bare "You win!" is likely said to player 2, who typed last."""
_HEADING = re.compile(r"(and )?(the )?(winner|loser)( is)?")
_ONLY_A_NAME = re.compile(r"\W*(player ?(?:1|2|one|two))\W*", re.IGNORECASE)


def winner_of(rules: TargetSumRules, target: int, total: int) -> str:
    end = TargetSumPosition(rules=rules, target=target, total=total, numbers_left=0)
    return str(with_outcome(end).outcome)


class Results:
    def __init__(self, rules: TargetSumRules, games: Sequence[SumGame]) -> None:
        self._numbered = Parties(_SIDES, _NUMBERED)
        self._named = Parties(_SIDES, _own_names(games[0]) if games else {}, _ADDRESSED)
        plain = []
        for game in games:
            # It is plain if the winner would be the same with a total one higher or lower.
            winners = {winner_of(rules, game.target, sum(game.numbers) + off) for off in (-1, 0, 1)}
            if len(winners) == 1 and game.finished:
                plain.append(PlainCase(_ending(game), winners.pop()))
        printed = (line for game in games for line in lines_of(game.exchanges))
        self._reader = Announcements(plain, self._by_words, is_english=is_english(printed))

    def read(self, game: SumGame) -> Announced:
        return self._reader.read(_ending(game))

    def is_early(self, game: SumGame) -> bool:
        """Say whether the words of its result also come after an earlier number."""
        earlier = (line for reply in game.replies[1:-1] for line in lines_of(reply))
        return any(
            said and said.is_plain
            for said in (self._by_words(one.words) for one in sentences_in(earlier))
        )

    def _by_words(self, words: str) -> Said | None:
        parties = self._numbered if _NUMBERED.keys() & set(words.split()) else self._named
        said = parties.winner(words)
        return None if said and said.meaning == DRAW else said


def _ending(game: SumGame) -> list[Sentence]:
    """Return the last reply, without the opening of a game that starts again by itself."""
    opening = lines_of(game.opening)
    ending: list[Sentence] = []
    heading = None
    for sentence in sentences_in(one for one in lines_of(game.replies[-1]) if one not in opening):
        # A name may stand on a line of its own, some way under "The winner is...".
        if heading and (name := _ONLY_A_NAME.fullmatch(sentence.line)):
            ending.remove(heading)
            [named] = sentences_in([f"{heading.words} {name[1]}"])
            sentence, heading = sentence._replace(words=named.words), None
        elif _HEADING.fullmatch(sentence.words):
            heading = sentence
        ending.append(sentence)
    return ending


def _own_names(game: SumGame) -> dict[str, str]:
    """Return the players' names: those given, or the first words of the questions to each."""
    given = [one.answer for one in game.exchanges if one.answer in NAMES]
    if given == list(NAMES):
        return {name.lower(): side for name, side in zip(NAMES, _SIDES, strict=True)}
    questions = [reply[0].asked for reply in game.replies if reply][:2]
    starts = [parse(question).tokens[:1] for question in questions]
    names = {start[0]: side for start, side in zip(starts, _SIDES, strict=False) if start}
    return names if len(names.keys() - COMMON_WORDS) == len(_SIDES) else {}
