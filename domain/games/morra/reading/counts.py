"""The counts that the history of all games must give, and the words that label them."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.games.morra.reading.shown import ShownGame, ShownRound
from domain.games.morra.rules import MorraRules, MorraTally, closer_to_the_sum
from domain.grading.reading.parties import LOSES, WINS
from domain.grading.reading.text import BREAK, NUMBER, vocabulary


class Count(NamedTuple):
    player: str
    measure: str
    """A field of `MorraTally`."""
    title: str


COUNTS = [
    Count("human", "rounds_won", "the rounds that the human won"),
    Count("human", "rounds_lost", "the rounds that the human lost"),
    Count("human", "even_numbers", "the human's even numbers"),
    Count("human", "odd_numbers", "the human's odd numbers"),
    Count("computer", "even_numbers", "the computer's even numbers"),
    Count("computer", "odd_numbers", "the computer's odd numbers"),
    Count("human", "extra_points", "the human's extra points"),
]

_MEASURES = {
    word: measure
    for measure, words in {
        "rounds_won": WINS | {"w"},
        "rounds_lost": LOSES | {"l"},
        "even_numbers": vocabulary("even evn ev"),
        "odd_numbers": vocabulary("odd od"),
        "extra_points": vocabulary("extra xtra bonus"),
    }.items()
    for word in words
}


def measure_marks(tokens: Sequence[str]) -> list[str]:
    """A `Marker` for what each number counts."""
    return [_MEASURES.get(one, one) for one in tokens if one in _MEASURES or one in (NUMBER, BREAK)]


def fair_values(count: Count, games: Sequence[ShownGame]) -> list[list[float]]:
    """The count for each game by the rules, and then by the points that the program itself gave."""
    rules = games[0].layout.edition
    side = count.player == "computer"
    return [
        [getattr(_tally(game, rules, side, as_shown=as_shown), count.measure) for game in games]
        for as_shown in (False, True)
    ]


def _tally(game: ShownGame, rules: MorraRules, side: int, *, as_shown: bool) -> MorraTally:
    player = game.layout.parties.sides[side]
    tally = MorraTally()
    for one in game.rounds:
        fingers = one.played.fingers, int(one.computer)
        won = one.kind.winner == player
        closer = closer_to_the_sum(rules, *fingers) in (player, "both")
        if as_shown:
            won, closer = _as_shown(one, rules, side)
        tally = tally.after(rules, fingers[side], won=won, closer=closer)
    return tally


def _as_shown(shown: ShownRound, rules: MorraRules, side: int) -> tuple[bool, bool]:
    """Whether a player's points say that it won the round, and that it had the bonus."""
    own, other = shown.points[side], shown.points[not side]
    won = own > other
    return won, own > rules.round_points * won
