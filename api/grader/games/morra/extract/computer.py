"""Find the computer's fingers among the numbers of a round, and learn what it is called."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import correlation
from typing import NamedTuple

from api.grader.extract.columns import Column, share
from api.grader.extract.labels import label_of, words_beside
from api.grader.extract.parties import COMMON_WORDS, NAMES, Parties
from api.grader.extract.text import sentences_in, vocabulary
from api.grader.extract.thresholds import (
    FEWEST_DRAWN_VALUES,
    MOST_CORRELATION,
    MOSTLY,
    NEARLY_ALWAYS,
    SHARE_OF_FALLS,
)
from api.grader.games.morra.extract.layout import PLAYERS, SIDES, kind_of
from api.grader.games.morra.extract.samples import Sample
from domain.games.morra.rules import FINGERS

_HUMAN = vocabulary(f"you your yours u ur ya yer player user human {NAMES[0].lower()}")
_COMPUTER = vocabulary(
    "computer computor compter comp com cpu pc ai bot robot machine opponent enemy rival virtual"
)
_FIRST_PERSON = vocabulary("i me my mine")
_ASKED = 20
"""How many rounds are read for a column's owner. Reading all would only be slower."""

USUAL_PARTIES = Parties(
    PLAYERS,
    dict.fromkeys(_HUMAN, "human") | dict.fromkeys(_COMPUTER, "computer"),
    dict.fromkeys(("", "playerone", "first"), "human")
    | dict.fromkeys((*_FIRST_PERSON, "playertwo", "second"), "computer"),
)


class Found(NamedTuple):
    column: Column
    confirmed: bool
    """Whether more speaks for it than that it looks random."""
    is_from_the_sum: bool = False


class _Rank(NamedTuple):
    """What speaks for a column as the computer's fingers, with the weightiest first."""

    decides: bool
    adds_up: bool
    looks_drawn: bool
    coverage: float
    is_named: bool
    earliness: int


def find_computer(samples: Sequence[Sample], columns: Sequence[Column]) -> Found | None:
    """Return the column of the computer's fingers, or else one worked out from the sum."""
    columns = [column for column in columns if column.coverage > MOSTLY]
    sums = [_less_the_human(samples, column) for column in columns]
    sums = [one for one in sums if _is_a_hand(one) and _looks_drawn(samples, one)]
    shown = _shown(samples, columns, sums)
    if sums and not (shown and _is_a_hand(shown.column)):
        return Found(sums[0], confirmed=True, is_from_the_sum=True)
    return shown


def _shown(
    samples: Sequence[Sample], columns: Sequence[Column], sums: Sequence[Column]
) -> Found | None:
    """Return the column that decides the rounds or makes the sum, or at least looks drawn."""
    sentences = [{one.words for one in sentences_in(sample.lines)} for sample in samples]
    # A column of a table may be the human's on one side, and the computer's on the other.
    typed = [
        [one.round.fingers if one.game.side == side else None for one in samples] for side in SIDES
    ]
    ranked = [
        _Rank(
            _decides("winner", samples, column, sentences),
            any(column.agreement(one.values) > NEARLY_ALWAYS for one in sums),
            _looks_drawn(samples, column),
            column.coverage,
            owner_of(samples, column, USUAL_PARTIES) == "computer",
            -order,
        )
        for order, column in enumerate(columns)
        if all(column.agreement(one) < NEARLY_ALWAYS for one in typed)
    ]
    likely = [rank for rank in ranked if rank.looks_drawn or (rank.decides and rank.is_named)]
    if not likely:
        return None
    decides, adds_up, _, _, named, order = max(likely)
    column = columns[-order]
    # Fingers that are shown before the human's are typed belong to the round that follows.
    earlier = column._replace(spots=(None, *column.spots[:-1]))
    if not decides and not adds_up and _decides("winner", samples, earlier, sentences):
        return None
    is_confirmed = decides or adds_up or named or _decides("closer", samples, column, sentences)
    return Found(column, is_confirmed)


def _less_the_human(samples: Sequence[Sample], column: Column) -> Column:
    pairs = zip(samples, column.spots, strict=True)
    spots = (spot and spot._replace(value=spot.value - one.round.fingers) for one, spot in pairs)
    return column._replace(spots=tuple(spots))


def _is_a_hand(column: Column) -> bool:
    """Say whether its values could be fingers, even if they are one off at either end."""
    return share(FINGERS.min - 1 <= one <= FINGERS.max + 1 for one in column.found) > NEARLY_ALWAYS


def owner_of(samples: Sequence[Sample], column: Column, parties: Parties) -> str | None:
    """Return whose the words say that a column is, if they always say the same."""
    some = zip(samples[:_ASKED], column.spots, strict=False)
    owners = {label_of(one.lines, spot, parties.marks) for one, spot in some if spot}
    return owners.pop() if len(owners) == 1 else None


def learn_parties(
    samples: Sequence[Sample], columns: Sequence[Column], computer: Column, scores: Sequence[Column]
) -> Parties:
    """Return the players, named also by any word beside both their fingers and one score."""
    typed = [sample.round.fingers for sample in samples]
    echoes = [column for column in columns if column.agreement(typed) > NEARLY_ALWAYS]
    beside = {
        "computer": _words_beside(samples, computer),
        "human": set().union(*(_words_beside(samples, echo) for echo in echoes)),
    }
    beside_scores = Counter(word for score in scores for word in _words_beside(samples, score))
    names: dict[str, str] = {}
    for player, words in beside.items():
        own = words - beside[USUAL_PARTIES.other(player)] - COMMON_WORDS
        names |= {word: player for word in own if beside_scores[word] == 1}
        if own & _FIRST_PERSON:
            names |= dict.fromkeys(_FIRST_PERSON, player)
    return replace(USUAL_PARTIES, names=names | dict(USUAL_PARTIES.names))


def _words_beside(samples: Sequence[Sample], column: Column) -> set[str]:
    pairs = zip(samples, column.spots, strict=True)
    words = [words_beside(sample.lines, spot) for sample, spot in pairs if spot]
    return set.intersection(*words)


def _decides(
    part: str, samples: Sequence[Sample], column: Column, sentences: list[set[str]]
) -> bool:
    """Say whether some sentence follows that part of a round, if the computer drew this column."""
    printed: dict[str, list[set[str]]] = defaultdict(list)
    # One side is enough, and it spares a program that ignores the choice of side.
    side = Counter(sample.game.side for sample in samples).most_common(1)[0][0]
    for sample, value, words in zip(samples, column.values, sentences, strict=True):
        if value not in (None, sample.round.fingers) and sample.game.side == side:
            printed[getattr(kind_of(side, sample.round.fingers, value), part)].append(words)

    def lean(sentence: str) -> float:
        human, computer = (share(sentence in said for said in printed[one]) for one in printed)
        return abs(human - computer)

    return len(printed) == 2 and any(lean(one) > MOSTLY for one in set().union(*sentences))


def _looks_drawn(samples: Sequence[Sample], column: Column) -> bool:
    """Say whether it varies widely, often falls unlike a score, and ignores the human's."""
    pairs = [(one, spot.value) for one, spot in zip(samples, column.spots, strict=True) if spot]
    typed = [sample.round.fingers for sample, _ in pairs]
    if len(set(column.found)) < FEWEST_DRAWN_VALUES or len(set(typed)) < 2:
        return False
    steps = [(one.earlier, after < before) for (_, before), (one, after) in pairwise(pairs)]
    within_games = [fell for earlier, fell in steps if earlier]
    # Where most games are over at once, those that go on may be just the ones that began low.
    falls = within_games if 2 * len(within_games) >= len(steps) else [fell for _, fell in steps]
    is_free = abs(correlation(typed, column.found)) < MOST_CORRELATION
    return is_free and share(falls) > SHARE_OF_FALLS
