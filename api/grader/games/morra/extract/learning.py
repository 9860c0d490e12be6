"""Learn a program's layout from many of its rounds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from api.grader.extract.columns import Column, columns_of, share
from api.grader.extract.parties import is_english
from api.grader.extract.text import parse
from api.grader.extract.thresholds import FEWEST_FOR_A_PATTERN, FEWEST_SAMPLES, MOSTLY
from api.grader.games.morra.extract.computer import find_computer, learn_parties, owner_of
from api.grader.games.morra.extract.habits import as_kept, with_habits
from api.grader.games.morra.extract.layout import (
    EDITIONS,
    PLAYERS,
    SIDES,
    Layout,
    kind_of,
    points_due,
)
from api.grader.games.morra.extract.samples import Sample, samples_of
from api.grader.games.morra.extract.scores import ScoreFinder, Scores
from api.grader.games.morra.extract.shown import read_games
from api.grader.games.morra.record import PlayedGame
from domain.games.morra.rules import MorraRules, Side

_NOT_FOUND = "Some numbers that it prints were not understood."
_MAY_BE_BY_SIDE = "Its scores may belong to the sides, though their labels do not say so."
_MAY_BE_MISREAD = "The grader may have taken the wrong numbers for the scores."


def learn_layout(rules: MorraRules, games: Sequence[PlayedGame]) -> Layout | None:
    """Return None if the computer's fingers are not found, as nothing can be judged without them.

    A number is a side's only if its label names a side and no player. Behaviour cannot tell, since
    a program that ignores the choice of side moves its numbers in the same way.
    """
    by_player = _learn(rules, games, is_by_side=False)
    if by_player and (by_player.is_labelled or by_player.scores_the_winner):
        return by_player.layout
    by_side = _learn(rules, games, is_by_side=True)
    is_better = by_side and (by_side.is_labelled or by_side.scores_the_winner)
    best = by_side if is_better or not by_player else by_player
    return best and best.layout


class _Reading(NamedTuple):
    layout: Layout
    is_labelled: bool = False
    """Whether its fingers were found, and its words say whose each score is."""

    @property
    def scores_the_winner(self) -> bool:
        """Whether its fingers were found, and its scores rise steadily for whoever won."""
        layout = self.layout
        is_steady = bool(layout.scores) and layout.is_steady and not layout.mistaken_sides
        return is_steady and not layout.shows_only_the_sum


def _learn(rules: MorraRules, games: Sequence[PlayedGame], *, is_by_side: bool) -> _Reading | None:
    samples = samples_of(games, is_by_side=is_by_side)
    columns = columns_of([sample.lines for sample in samples])
    # Where most games have one round, a number of the history is in nearly every sample.
    ordinary = [at for at, one in enumerate(samples) if one.round is not one.game.rounds[-1]]
    if len(ordinary) >= FEWEST_SAMPLES:
        columns = [one for one in columns if any(one.spots[at] for at in ordinary)]
    found = find_computer(samples, columns) if len(samples) >= FEWEST_SAMPLES else None
    if found is None:
        return None
    finder = ScoreFinder(rules, samples, columns, found.column)
    scores = _of_any_edition(finder.find(), samples, columns, found.column)
    if scores and any(_overlap(found.column, one) for one in scores[:2]):
        return None
    parties = learn_parties(samples, columns, found.column, scores[:2] if scores else ())
    lines = [line for one in samples for line in one.round.lines]
    layout = Layout(
        rules,
        rules.winning_score,
        frozenset(parse(line).template for line in lines),
        parties,
        is_english(lines),
        found.column.figure,
        found.is_from_the_sum,
        is_by_side,
    )
    layout = replace(layout, replays_equal=_replays_equal(layout, games))
    if scores is None:
        doubt = _NOT_FOUND if finder.could_be_scores() >= len(PLAYERS) else ""
        return _Reading(refitted(replace(layout, doubt=doubt), games)) if found.confirmed else None
    owners = tuple(owner_of(samples, column, parties) for column in scores[:2])
    figures = scores.human.figure, scores.computer.figure
    figures = figures[::-1] if owners == PLAYERS[::-1] else figures
    layout = refitted(replace(layout, scores=figures, running=scores.running), games)
    is_owned = set(owners) == set(PLAYERS)
    if not layout.is_steady:
        # A score is convicted only if its owner is plain, or some fixed rule explains its steps.
        doubt = "" if is_owned and layout.is_english else _MAY_BE_MISREAD
        layout = replace(layout, doubt=doubt)
    elif not is_owned and any(_are_swapped(layout, side) for side in SIDES):
        layout = replace(layout, doubt=_MAY_BE_BY_SIDE)
    if not layout.is_steady and not found.confirmed:
        return None
    return _Reading(layout, is_owned and not found.is_from_the_sum)


def _overlap(one: Column, other: Column) -> bool:
    """Say whether they are often the very same number, which cannot be both fingers and a score."""
    pairs = zip(one.spots, other.spots, strict=True)
    return share(spot == rival for spot, rival in pairs if spot) > 1 - MOSTLY


def _are_swapped(layout: Layout, side: Side) -> bool:
    """Say whether, on this side, each score gains just what is due to the other."""
    due = {
        kind_of(side, 5, drawn): points_due(layout.rules, side, 5, drawn) for drawn in (3, 4, 6, 7)
    }
    return all(layout.habits.get(kind) == points[::-1] for kind, points in due.items())


def refitted(layout: Layout, games: Sequence[PlayedGame]) -> Layout:
    """Return the layout with the habits that all these games bear out."""
    # The sample may have missed a line that only rare rounds print.
    rounds = (one.round for one in samples_of(games, is_by_side=False))
    templates = {parse(line).template for one in rounds for line in one.lines}
    layout = replace(layout, usual=layout.usual | templates)
    if layout.scores:
        return with_habits(layout, games)
    return as_kept(replace(layout, habits={}, is_steady=False), games).value


def _of_any_edition(
    scores: Scores | None, samples: Sequence[Sample], columns: Sequence[Column], computer: Column
) -> Scores | None:
    """Return the scores that another edition explains exactly, if these do not fit."""
    for edition in EDITIONS if scores is None or scores.miss else ():
        if (found := ScoreFinder(edition, samples, columns, computer).find()) and not found.miss:
            return found
    return scores


def _replays_equal(layout: Layout, played: Sequence[PlayedGame]) -> bool:
    """Say whether it never shows equal fingers, but at times turns down fingers that it takes."""
    games = read_games(layout, played)
    rounds = [one for game in games for one in game.rounds]
    refused = {one.fingers for game in games for one in game.refused}
    has_equal = any(one.is_equal for one in rounds)
    is_taken = refused <= {one.played.fingers for one in rounds}
    return is_taken and len(refused) >= FEWEST_FOR_A_PATTERN and not has_equal
