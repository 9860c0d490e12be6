"""The counts that the history of all games must give, and the words that label them."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, get_args

from api.grader.extract.parties import LOSES, WINS
from api.grader.extract.text import BREAK, NUMBER, vocabulary
from api.grader.games.morra.extract.habits import is_right, is_said_to_lose
from api.grader.games.morra.extract.layout import PLAYERS, Layout
from api.grader.games.morra.extract.shown import ShownGame, ShownRound
from api.grader.games.morra.extract.winners import said_to_win
from domain.games.morra.rules import MorraRules, MorraTally


class Count(NamedTuple):
    player: str
    measure: str
    """A field of `MorraTally`."""
    title: str


Label = tuple[str | None, str | None]
"""Whose the words say that a number is, and what they say that it measures."""

Basis = Literal["habits", "rules", "points", "bonuses", "words"]
"""What a count may go by: the points that it usually gives, those that it should, those that it
gave, how often it gave more than the round's, or who it said had won."""
_BY_POINTS = ("rounds_won", "rounds_lost", "extra_points")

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
        "even_numbers": vocabulary("even evn ev e pe ue ce"),
        "odd_numbers": vocabulary("odd od o po uo co"),
        "extra_points": vocabulary("extra xtra bonus"),
    }.items()
    for word in words
}


def measure_marks(tokens: Sequence[str]) -> list[str]:
    """Return the tokens that say what each number counts. "e" beside "even" is no initial."""
    known = [one for one in tokens if one in _MEASURES or one in (NUMBER, BREAK)]
    if not {"even", "odd"}.isdisjoint(known):
        known = [one for one in known if one not in ("e", "o")]
    return [_MEASURES.get(one, one) for one in known]


def have_changed_places(one: Count, other: Count, label: Label, other_label: Label) -> bool:
    """Say whether each count has the other's label, in whatever sets the two apart."""
    (owner, measure), (other_owner, other_measure) = label, other_label
    if one.measure == other.measure:
        return (owner, other_owner) == (other.player, one.player)
    if one.player != other.player:
        return False
    if (one.measure, measure, other_measure) == ("rounds_won",) * 3:
        # The rounds lost may be given as those that the computer won.
        return other.measure == "rounds_lost" and (owner, other_owner) == ("computer", "human")
    is_own = {owner, other_owner} <= {None, one.player}
    return is_own and (measure, other_measure) == (other.measure, one.measure)


def fair_values(count: Count, games: Sequence[ShownGame]) -> list[list[float]]:
    """Return the count for each game, in each way that is fair. The first is by its own points.

    A wrong point is charged to the scoring, and a round that it replays may be left out.
    """
    bases = get_args(Basis) if count.measure in _BY_POINTS else ["rules"]
    return [
        [_counted(count, game, basis, with_void=with_void) for game in games]
        for with_void, basis in product((True, False), bases)
    ]


def _counted(count: Count, game: ShownGame, basis: Basis, *, with_void: bool) -> float:
    layout = game.layout
    total: float = 0
    is_miscounted = basis == "words" and not all(is_right(layout, one) for one in game.rounds)
    is_reversed = is_miscounted and bool(is_said_to_lose(layout, [game], game.played.side))
    for one in game.rounds:
        fingers = one.played.fingers, one.computer.value
        points = layout.points(one.kind.side, *fingers) if layout.is_steady else one.points
        if with_void or not one.is_equal or points != (0, 0):
            won, extra = _human_gain(layout, one, basis)
            said = said_to_win(layout, one) if is_miscounted else None
            won = said == "human" if said else won ^ is_reversed
            tally = _one_round(int(fingers[count.player == "computer"]), won)
            total += extra if count.measure == "extra_points" else getattr(tally, count.measure)
    return total


def _human_gain(layout: Layout, shown: ShownRound, basis: Basis) -> tuple[bool, float]:
    """Return whether the human won a round, and the human's extra points."""
    rules, kind = layout.rules, shown.kind
    won, extra = kind.winner == "human", rules.bonus_points * (kind.closer == "human")
    if basis in ("rules", "words"):
        return won, extra
    if not layout.is_steady or (basis == "bonuses" and shown.points[0] != shown.points[1]):
        won = shown.points[0] > shown.points[1]
    elif kind.side in layout.mistaken_sides:
        won = not won
    if basis == "habits" and layout.is_steady:
        points = layout.points(kind.side, shown.played.fingers, shown.computer.value)
        alike = (layout.habits.get(kind._replace(closer=who), points) for who in PLAYERS)
        return won, max(0, points[0] - min(human for human, _ in alike))
    beyond = max(0, shown.points[0] - rules.round_points * won)
    return won, beyond if basis == "points" else rules.bonus_points * (beyond > 0)


@cache
def _one_round(fingers: int, won: bool) -> MorraTally:
    return MorraTally().after(MorraRules(), fingers, won=won, closer=False)
