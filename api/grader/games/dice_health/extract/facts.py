"""All that was read of one program, as the criteria take it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from api.grader.dialogue.exchanges import Exchange
from api.grader.games.dice_health.extract.layout import ROLLS, Layout, likely_layouts
from api.grader.games.dice_health.extract.offers import Offers
from api.grader.games.dice_health.extract.shown import ShownGame, Turn
from api.grader.games.dice_health.record import DiceGame
from domain.games.dice_health.rules import DiceHealthRules, score_roll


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


def learn_layout(rules: DiceHealthRules, games: Sequence[DiceGame]) -> Layout | None:
    """Return the likely layout under which whole games make most sense, from their first turn.

    A forecast, a reminder or an old row of a table moves just as the health or the count does.
    """

    def turns(layout: Layout) -> Iterator[tuple[Turn, float]]:
        """Yield each turn with the health before it."""
        for game in games:
            own = ShownGame(layout, game).catch_up().turns
            yield from zip(own, [0, *(turn.health.value for turn in own)], strict=False)

    def sound_healths(layout: Layout) -> int:
        return sum(
            turn.health.line is not None and turn.health.value == before + layout.change(turn.roll)
            for turn, before in turns(layout)
        )

    def sound_counts(layout: Layout) -> int:
        """Return how much oftener the count is right than wrong. A stray one is right by chance."""
        found = [turn.count.value == turn.number for turn, _ in turns(layout) if turn.count]
        return found.count(True) - found.count(False)

    layout = max(likely_layouts(rules, games), key=sound_healths, default=None)
    if layout is None or layout.count is None:
        return layout
    # A right "Turn 3" does not excuse a wrong "Turns completed: 2" that every turn prints.
    is_wrong = all(turn.count and turn.count.value != turn.number for turn, _ in turns(layout))
    context = layout.count.keys[0].context
    others = [one for one in layout.other_counts if not is_wrong or one.keys[0].context == context]
    return max((replace(layout, count=one) for one in (layout.count, *others)), key=sound_counts)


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
