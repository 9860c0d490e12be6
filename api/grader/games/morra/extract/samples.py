"""The rounds that a program's layout is learned from."""

from collections.abc import Sequence
from typing import NamedTuple

from api.grader.extract.thresholds import FEWEST_SAMPLES
from api.grader.games.morra.extract.layout import by_player
from api.grader.games.morra.record import PlayedGame, PlayedRound


class Sample(NamedTuple):
    game: PlayedGame
    earlier: int
    """How many rounds of the game were played before it."""
    round: PlayedRound
    lines: list[str]
    """The round's own, or those with each side called by its player."""


def samples_of(games: Sequence[PlayedGame], *, is_by_side: bool) -> list[Sample]:
    """Return the rounds with no result or history mixed into them, unless it has no others."""
    every = [
        Sample(
            game,
            earlier,
            played,
            by_player(played.lines, game.side) if is_by_side else played.lines,
        )
        for game in games
        for earlier, played in enumerate(
            one for at, one in enumerate(game.rounds) if not game.looks_refused(at)
        )
    ]
    ordinary = [sample for sample in every if sample.round is not sample.game.rounds[-1]]
    return ordinary if len(ordinary) >= max(FEWEST_SAMPLES, len(games) / 5) else every
