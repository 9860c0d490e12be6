"""All that was read of one program, as the criteria take it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from api.grader.dialogue.exchanges import Exchange
from api.grader.games.dice_health.extract.layout import ROLLS
from api.grader.games.dice_health.extract.offers import Offers
from api.grader.games.dice_health.extract.shown import ShownGame
from domain.games.dice_health.rules import score_roll


@dataclass
class DiceFacts:
    played: Sequence[ShownGame]
    games: list[ShownGame]
    """Those of which every turn was read."""
    kept_games: list[ShownGame]
    """The same, with the health by which it ends them."""
    offers: Offers
    with_y_and_n: ShownGame | None = None
    """A game in which `y` was typed after the first turn and `n` after the second."""
    unseen: Sequence[str] = ()
    """A sentence for each situation that it could reach, and did not."""
    misleading_offers: Sequence[tuple[str, Exchange]] = ()

    @property
    def games_by_seed(self) -> list[ShownGame]:
        """The longest game under each seed, so that no roll is counted twice."""
        games = sorted((one for one in self.played if one.turns), key=lambda one: len(one.turns))
        longest = {game.played.seed: game for game in games}
        return [longest[seed] for seed in sorted(longest)]

    @property
    def doubt_of_health(self) -> str:
        """Why its games may end by another health than the one that it prints, if they may."""
        layout = self.kept_games[0].layout
        is_unsure = not layout.changes and not all(map(_ends_on_time, self.kept_games))
        return "Its health follows no rule, so it may keep another." if is_unsure else ""

    @property
    def by_own_health(self) -> str:
        """A sentence to follow a pass, if the program was judged by a health that is wrong."""
        layout = self.kept_games[0].layout
        is_right = all(layout.change(one) == score_roll(layout.rules, *one)[1] for one in ROLLS)
        return "" if is_right else " That goes by the health that it gives, which is not right."


def read_facts(played: Sequence[ShownGame]) -> DiceFacts | None:
    games = [game for game in played if game.turns and not game.unread]
    if not games:
        return None
    kept = games
    if games[0].layout.shows_its_dice and not all(map(_ends_on_time, games)):
        # The health may be kept rightly and only printed wrongly, which is one fault, not three.
        by_dice = replace(games[0].layout, health=None, changes={})
        reread = [ShownGame(by_dice, game.played).catch_up() for game in games]
        kept = reread if all(map(_ends_on_time, reread)) else games
    return DiceFacts(played, games, kept, Offers(kept))


def _ends_on_time(game: ShownGame) -> bool:
    *earlier, last = game.turns
    may_end = last.result or game.closing or not game.finished
    return bool(may_end) and not any(turn.result for turn in earlier)
