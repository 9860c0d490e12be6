"""The points that a program really gives, and the score at which it really ends a game.

With these, a fault in the scoring is charged once: the rest is judged by its own points.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, product

from api.grader.evidence import Fact
from api.grader.extract.columns import share
from api.grader.extract.thresholds import MOSTLY, NEARLY_ALWAYS, SHARE_OF_UPSETS
from api.grader.games.morra.extract.layout import (
    EDITIONS,
    PLAYERS,
    SIDES,
    Habits,
    Layout,
    Pair,
    RoundKind,
    minus,
    plus,
    points_due,
)
from api.grader.games.morra.extract.shown import ShownGame, ShownRound, read_games
from api.grader.games.morra.extract.winners import said_to_win
from api.grader.games.morra.record import PlayedGame
from domain.games.morra.rules import Side

_KINDS = [RoundKind(*parts) for parts in product(SIDES, PLAYERS, (*PLAYERS, "nobody"))]
_BONUS_TO = ("closer", "farther", "closer winner", "nobody", "winner", "human", "computer")
_EQUAL_BONUS_TO = ("human", "computer", "winner", "void", "nobody", "both")
"""The unfair ones come first, so that a fair one is taken only once they are ruled out."""
_BY_FINGERS = "It shows no scores that explain its games, so the grader went by the fingers."
_ERRATIC = "Its scores follow no rule that was found, so it may keep others than it prints."


def with_habits(layout: Layout, played: Sequence[PlayedGame]) -> Layout:
    """Return the layout with the commonest points that its scores show in each kind of round."""
    games = read_games(layout, played)
    # The first round of a later game may start from scores that were never reset.
    fresh = [game.rounds[game.played.number > 1 :] for game in games]
    known = [one for rounds in fresh for one in rounds if one.starts_known and one.score_lines]
    habits = _commonest((one.kind, one.points) for one in known)
    # What a round gave without showing it is told by the next.
    single = {one.points for one in known}
    unshown = _commonest(
        (one.kind, _unshown(minus(following.after, one.before), habits[following.kind], single))
        for rounds in fresh
        for one, following in pairwise(rounds)
        if one.starts_known and not one.score_lines
        if following.score_lines and following.kind in habits
    )
    firsts = [game.rounds[0] for game in games if game.played.number > 1 and game.rounds]
    is_steady = share(one.points == habits[one.kind] for one in known) > NEARLY_ALWAYS
    starts_afresh = share(one.points == habits.get(one.kind, one.points) for one in firsts)
    return replace(
        layout,
        habits=unshown | habits,
        is_steady=is_steady,
        carries_over=is_steady and bool(firsts) and starts_afresh < MOSTLY,
    )


def _unshown(gain: Pair, usual: Pair, single: set[Pair]) -> Pair:
    """Return the points of the first of two rounds, from what they gave together.

    The second may not have kept to its `usual` points. So if a `single` round has ever given as
    much as the two did, the first gave nothing.
    """
    return (0, 0) if gain in single else minus(gain, usual)


def as_kept(layout: Layout, played: Sequence[PlayedGame]) -> Fact[Layout]:
    """Return the layout with the scores and the winning score that the program really goes by.

    Those are the scores shown, unless it keeps others than it prints, or prints none.
    """
    games = [game for game in read_games(layout, from_zero(layout, played)) if not game.unread]
    games = [game for game in games if game.rounds]
    rounds = [one for game in games for one in game.rounds if not one.is_equal]
    shown = Fact(layout).doubted(layout.doubt if layout.scores else _BY_FINGERS)
    candidates = [shown] if layout.scores else []
    if not layout.scores or not all(is_right(layout, one) for one in rounds):
        told = {side: is_said_to_lose(layout, games, side) for side in SIDES}
        # Scores that go against its own words may only have their labels the wrong way round.
        disagrees = layout.scores and any(
            told[one] == (one not in layout.mistaken_sides) for one in SIDES
        )
        doubt = _BY_FINGERS if disagrees or None in told.values() else ""
        hidden = [
            Fact(replace(layout, scores=None, habits=habits, is_steady=True)).doubted(doubt)
            for habits in _likely_habits(layout, told)
        ]
        trusts_the_scores = layout.is_steady and not disagrees
        candidates = candidates + hidden if trusts_the_scores else hidden + candidates
    for own_goal, kept in product((False, True), candidates):
        if goal := _goal_that_fits(kept.value, games, own_goal=own_goal):
            return kept._replace(value=replace(kept.value, goal=goal))
    return shown.doubted(_ERRATIC if layout.scores and not layout.is_steady else "")


def from_zero(layout: Layout, played: Sequence[PlayedGame]) -> list[PlayedGame]:
    """Return the games that begin with no points."""
    return [game for game in played if game.number == 1 or not layout.carries_over]


def other_rules(kept: Layout, games: Sequence[ShownGame]) -> dict[str, int] | None:
    """Return the points and goal that it keeps to, where they differ from those given."""
    with_bonus = kept.habits.get(RoundKind("odds", "human", "human"), ())
    without = kept.habits.get(RoundKind("odds", "human", "computer"), ())
    if not kept.is_steady or not without or with_bonus != (sum(without), 0):
        return None
    own = {"round_points": without[0], "bonus_points": without[1], "winning_score": kept.goal}
    if len({len(game.rounds) for game in games if game.is_whole}) < 2:
        del own["winning_score"]  # Games that all end after the same round have no goal.
    given = kept.rules.model_dump()
    return {name: int(value) for name, value in own.items() if value != given[name]} or None


def _commonest(rounds: Iterable[tuple[RoundKind, Pair]]) -> dict[RoundKind, Pair]:
    seen: dict[RoundKind, Counter[Pair]] = defaultdict(Counter)
    for kind, points in rounds:
        seen[kind][points] += 1
    return {kind: counts.most_common(1)[0][0] for kind, counts in seen.items()}


def is_right(layout: Layout, shown: ShownRound) -> bool:
    fingers = shown.played.fingers, shown.computer.value
    return shown.points == points_due(layout.rules, shown.kind.side, *fingers)


def is_said_to_lose(layout: Layout, games: Sequence[ShownGame], side: Side) -> bool | None:
    """Say whether its words give this side's rounds to the loser. None if none were understood."""
    rounds = [one for game in games if game.played.side == side for one in game.ordinary_rounds]
    upsets = [said != one.kind.winner for one in rounds if (said := said_to_win(layout, one))]
    return share(upsets) > SHARE_OF_UPSETS if upsets else None


def _goal_that_fits(layout: Layout, games: Sequence[ShownGame], *, own_goal: bool) -> int | None:
    """Return the rules' goal, or the lowest score that ended a game, if all games bear it out."""
    lowest_end, highest_going_on = [], 0.0
    for game in games:
        trail = [one.after for one in game.rounds]
        if not layout.scores:
            trail = list(accumulate((layout.habits[one.kind] for one in game.rounds), plus))
        lowest_end += [max(trail[-1])] if game.is_whole else []
        # Level scores may play on.
        going_on = (max(scores) for scores in trail[:-1] if scores[0] != scores[1])
        highest_going_on = max([highest_going_on, *going_on])
        if highest_going_on >= min(lowest_end, default=highest_going_on + 1):
            return None
    goal = min(lowest_end, default=0) if own_goal else layout.rules.winning_score
    return int(goal) if highest_going_on < goal <= min(lowest_end, default=0) else None


def _likely_habits(layout: Layout, mistaken: dict[Side, bool | None]) -> Iterator[Habits]:
    """Yield the rules, and then the ways in which beginners get them wrong."""
    rules = [layout.rules, *EDITIONS]
    prizes = dict.fromkeys([*((one.round_points, one.bonus_points) for one in rules), (1, 1)])
    choices = [(False, True) if told is None else (told,) for told in mistaken.values()]
    for swaps, prize, bonus, equal in product(
        product(*choices), prizes, _BONUS_TO, _EQUAL_BONUS_TO
    ):
        yield {
            kind: _points(kind, swaps[SIDES.index(kind.side)], prize, bonus, equal)
            for kind in _KINDS
        }


def _points(kind: RoundKind, is_swapped: bool, prize: Pair, bonus: str, equal: str) -> Pair:
    winner = PLAYERS[(kind.winner != "human") != is_swapped]
    rule = equal if kind.closer == "nobody" else bonus
    bonus_to = {
        "closer": kind.closer,
        "farther": PLAYERS[kind.closer == "human"],
        "closer winner": winner if winner == kind.closer else "nobody",
        "winner": winner,
    }.get(rule, rule)
    human, computer = (
        prize[0] * (player == winner) + prize[1] * (bonus_to in (player, "both"))
        for player in PLAYERS
    )
    return (0, 0) if rule == "void" else (human, computer)
