"""The counts that the history of all games must give, and the words that label them."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, get_args

from api.grader.extract.parties import LOSES, WINS
from api.grader.extract.text import BREAK, NUMBER, vocabulary
from api.grader.games.morra.extract.layout import PLAYERS
from api.grader.games.morra.extract.shown import ShownGame
from domain.games.morra.rules import MorraRules, MorraTally


class Count(NamedTuple):
    player: str
    measure: str
    """A field of `MorraTally`."""
    title: str


Label = tuple[str | None, str | None]
"""Whose the words say that a number is, and what they say that it measures."""

Basis = Literal["habits", "rules", "points", "bonuses"]
"""What a count may go by: the points that it usually gives, those that it should, those that it
gave, or how often it gave more than the round's."""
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
    """A `Marker` for what each number counts. Beside whole words, "e" and "o" are not initials."""
    known = [one for one in tokens if one in _MEASURES or one in (NUMBER, BREAK)]
    if not {"even", "odd"}.isdisjoint(known):
        known = [one for one in known if one not in ("e", "o")]
    return [_MEASURES.get(one, one) for one in known]


def have_changed_places(one: Count, other: Count, label: Label, other_label: Label) -> bool:
    """Whether each count has the other's label, in whatever sets the two apart."""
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
    """The count for each game, in each way that is fair. The first is by the program's own points.

    A wrong point is charged to the scoring, and a round that it replays may be left out.
    """
    ways = product((True, False), get_args(Basis) if count.measure in _BY_POINTS else ["rules"])
    return [
        [_counted(count, game, basis, with_void=void) for game in games] for void, basis in ways
    ]


def _counted(count: Count, game: ShownGame, basis: Basis, *, with_void: bool) -> float:
    layout, total = game.layout, 0.0
    for one in game.rounds:
        fingers = one.played.fingers, one.computer.value
        points = layout.points(one.kind.side, *fingers) if layout.is_steady else one.points
        if not with_void and one.is_equal and points == (0, 0):
            continue
        won = one.kind.winner == "human"
        extra: float = layout.rules.bonus_points * (one.kind.closer == "human")
        if basis == "habits" and layout.is_steady:
            won ^= one.kind.side in layout.mistaken_sides
            alike = (layout.habits.get(one.kind._replace(closer=who), points) for who in PLAYERS)
            extra = max(0, points[0] - min(human for human, _ in alike))
        elif basis != "rules":
            won = (
                won ^ (one.kind.side in layout.mistaken_sides)
                if layout.is_steady
                else points[0] > points[1]
            )
            extra = max(0, one.points[0] - layout.rules.round_points * won)
            extra = extra if basis == "points" else layout.rules.bonus_points * (extra > 0)
        tally = _one_round(int(fingers[count.player == "computer"]), won)
        total += extra if count.measure == "extra_points" else getattr(tally, count.measure)
    return total


@cache
def _one_round(fingers: int, won: bool) -> MorraTally:
    return MorraTally().after(MorraRules(), fingers, won=won, closer=False)
