"""Read the winner and the totals that a program gives."""

from collections.abc import Sequence
from itertools import accumulate

from domain.games.target_sum.reading.record import Game
from domain.games.target_sum.rules import TargetSumPosition, TargetSumRules, judged
from domain.grading.reading.dialogue import lines_of
from domain.grading.reading.figures import Column, columns_of
from domain.grading.reading.labels import words_beside
from domain.grading.reading.meanings import Case, Claim, Meanings
from domain.grading.reading.parties import COMMON_WORDS, DRAW, NAMES, Parties
from domain.grading.reading.text import Sentence, parse, sentences_in, vocabulary

_SIDES = ("player_1_wins", "player_2_wins")
_NUMBERED = {
    "playerone": _SIDES[0],
    "first": _SIDES[0],
    "playertwo": _SIDES[1],
    "second": _SIDES[1],
}
_TOTAL = vocabulary("total totl sum summ summation add added")
_NOT_A_TOTAL = vocabulary("difference diff away off left remaining from between need average by")


def due(rules: TargetSumRules, target: int, total: int) -> str:
    outcome = judged(
        TargetSumPosition(rules=rules, target=target, total=total, numbers_left=0)
    ).outcome
    assert outcome is not None
    return outcome


class ResultReader:
    def __init__(self, rules: TargetSumRules, games: Sequence[Game]) -> None:
        self._numbered = Parties(_SIDES, _NUMBERED)
        self._named = Parties(_SIDES, _own_names(games[0]))
        # A plain case has the same winner with a total a little higher or lower.
        plain = [
            Case(_ending(game), winners.pop())
            for game in games
            if len(
                winners := {due(rules, game.target, sum(game.numbers) + off) for off in (-1, 0, 1)}
            )
            == 1
        ]
        self._meanings = Meanings(plain, self._by_words)

    def claims(self, game: Game) -> list[Claim]:
        return self._meanings.claims(_ending(game))

    def could_be_there(self, game: Game) -> bool:
        return any(map(self._meanings.could_tell, _ending(game)))

    def _by_words(self, words: str) -> str | None:
        parties = self._numbered if _NUMBERED.keys() & set(words.split()) else self._named
        winner = parties.winner(words)
        return None if winner == DRAW else winner


def totals_shown(games: Sequence[Game]) -> list[dict[int, tuple[int, str]]]:
    """For each game, each total that was printed and its line, by how many numbers it is of."""
    shown: list[dict[int, tuple[int, str]]] = [{} for _ in games]
    count = len(games[0].numbers)
    for lengths in (range(1, count), range(count, count + 1)):
        places = [(at, length) for at in range(len(games)) for length in lengths]
        passages = [lines_of(games[at].replies[length]) for at, length in places]
        column = _total_column(passages, [(games[at], length) for at, length in places])
        for (at, length), lines, spot in zip(
            places, passages, column.spots if column else (), strict=False
        ):
            if spot:
                shown[at][length] = int(spot.value), lines[spot.row]
    return shown


def _total_column(passages: list[list[str]], moments: list[tuple[Game, int]]) -> Column | None:
    """The column that is always the total, or else one that is called so and is nothing else."""
    totals = [list(accumulate(game.numbers))[length - 1] for game, length in moments]
    targets = [game.target for game, _ in moments]
    gaps = [total - target for total, target in zip(totals, targets, strict=True)]
    others = [targets, gaps, [-gap for gap in gaps], [abs(gap) for gap in gaps]]
    others += [[game.typed[length] for game, length in moments]]
    columns = [one for one in columns_of(passages) if len(set(one.found)) > len(passages) / 10]

    def always_is(column: Column, values: list[int]) -> bool:
        return all(a is None or a == b for a, b in zip(column.values, values, strict=True))

    def is_called_total(column: Column) -> bool:
        pairs = zip(passages, column.spots, strict=True)
        beside = [words_beside(lines, spot) for lines, spot in pairs if spot]
        return all(words & _TOTAL and not words & _NOT_A_TOTAL for words in beside)

    right = [one for one in columns if always_is(one, totals) and one.coverage > 0.3]
    called = [
        one
        for one in columns
        if one.coverage > 0.9
        and is_called_total(one)
        and not any(always_is(one, x) for x in others)
    ]
    return max(right or called, key=lambda column: column.coverage, default=None)


def _ending(game: Game) -> list[Sentence]:
    return sentences_in(lines_of(game.replies[-1]))


def _own_names(game: Game) -> dict[str, str]:
    """A name is one that was given, or a word that starts the questions put to just one player."""
    given = [one.answer for one in game.exchanges if one.answer in NAMES]
    if given == list(NAMES):
        return {name.lower(): side for name, side in zip(NAMES, _SIDES, strict=True)}
    questions = [reply[0].asked for reply in game.replies if reply][:2]
    starts = [parse(question).tokens[:1] for question in questions]
    names = {start[0]: side for start, side in zip(starts, _SIDES, strict=False) if start}
    return names if len(names.keys() - COMMON_WORDS) == len(_SIDES) else {}
