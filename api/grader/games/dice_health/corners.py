"""The corners of the rules that a program can reach, and those that a game did reach."""

from functools import lru_cache
from itertools import product

from api.grader.games.dice_health.extract.layout import ROLLS, Layout
from api.grader.games.dice_health.extract.shown import ShownGame
from domain.games.dice_health.checking import CHECKER
from domain.games.dice_health.rules import (
    DiceHealthPosition,
    DiceHealthRound,
    DiceHealthRules,
    outcome_at,
    score_roll,
    stopping_ties,
)

Corner = tuple[str, int | None]
"""A situation as the check names it, and the health if that is past the end of the game."""


def corners_in(game: ShownGame) -> set[Corner]:
    rules = game.layout.rules
    reached = [(one.health.value, one.number) for one in game.turns]
    if len(reached) > 1 and (last := game.turns[-1]).result:
        # A program may show no health past the end, though its dice took it there.
        due = reached[-2][0] + game.layout.change(last.roll)
        if outcome_at(rules, int(due)) == last.result:
            reached.append((due, last.number))
    return set().union(*(_at(rules, int(health), turn) for health, turn in reached))


def reachable(layout: Layout) -> set[Corner]:
    """Return those within reach of its own changes in health, if it keeps to any rule."""
    rules, healths, found = layout.rules, {0}, set[Corner]()
    if layout.health and not layout.changes:
        return found
    span = rules.winning_health - rules.losing_health
    for turn in range(1, rules.tie_after_turns + span):
        after = {int(health + layout.change(roll)) for health, roll in product(healths, ROLLS)}
        found.update(*(_at(rules, health, turn) for health in after))
        healths = {health for health in after if outcome_at(rules, health) is None}
    return found


@lru_cache(5_000)
def _at(rules: DiceHealthRules, health: int, turn: int) -> set[Corner]:
    """Return the corners of a turn, but for those of its dice."""
    outcome = outcome_at(rules, health)
    can_tie = stopping_ties(rules, turn, outcome)
    kind, change = score_roll(rules, *ROLLS[0])
    last = DiceHealthRound(
        round=turn, dice=ROLLS[0], kind=kind, change=change, health=health, can_tie=can_tie
    )
    position = DiceHealthPosition(
        outcome=outcome, rules=rules, last_round=last, health=health, turns=turn
    )
    names = set(CHECKER.situations_at(position)) - {kind}
    return {(name, health if name.endswith("_past") else None) for name in names}
