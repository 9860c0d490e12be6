"""Choose the fingers that are likeliest to reach what has not yet been seen.

Left to chance, a 7-6 finish comes in about one game in a thousand. The chances here are worked out
from the program's own habits, so a program with wrong points is steered as well as a right one.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from api.grader.play.morra.scouting import SIDES, EveryMove
from domain.games.morra.checking import CHECKER
from domain.games.morra.reading.layout import Kind, Layout, Pair, kind_of
from domain.games.morra.reading.record import Game
from domain.games.morra.reading.shown import ShownGame
from domain.games.morra.rules import FINGERS, GAME, MorraMove, MorraSetup, Side
from domain.play import Play, enact

MOST_GAMES = 2_500
MOST_ROUNDS = 9_500
"""Within what one check takes."""


class Step(NamedTuple):
    """One way that a round can go."""

    kind: Kind
    points: Pair


class Steering(EveryMove):
    """A goal is a kind of round, or a situation of the check's with the round's winner."""

    def __init__(self, layout: Layout, games: Sequence[Game]) -> None:
        super().__init__()
        self._layout = layout
        self._seen: set[Hashable] = set()
        self._endings: set[Pair] = set()
        self._games = self._rounds = 0
        self._plans: dict[tuple[Side, Pair], tuple[float, int]] = {}
        self._goals_at = cache(self._goals)
        self._current: ShownGame | None = None
        self.only_to_finish = False
        """Aim for the scores at which it has been seen to end a game, and for nothing else."""
        shown = [ShownGame(layout, game).catch_up() for game in games]
        rounds = [one for game in shown for one in game.rounds]
        self._examples = {one.kind: (one.played.fingers, int(one.computer)) for one in rounds}
        self._steps = self._chances(
            {one.played.fingers for one in rounds}, {one.computer for one in rounds}
        )
        for game in shown:
            self._note(game)

    @property
    def is_done(self) -> bool:
        spent = self._games >= MOST_GAMES or self._rounds >= MOST_ROUNDS
        return spent or not any(self._plan(side, (0, 0))[0] for side in SIDES)

    def unseen(self) -> list[str]:
        """The check's situations that the program could reach, and has not."""
        goals: set[Hashable] = set()
        self.aim(only_to_finish=False)
        for side in SIDES:
            self._plan(side, (0, 0))
        for side, scores in self._plans:
            for steps in self._steps[side].values():
                for step in steps:
                    goals |= self._goals_at(step.kind, _after(scores, step))
        names = {goal[0] for goal in goals - self._seen if isinstance(goal, tuple)}
        return [name for name in CHECKER.situations if name in names]

    def aim(self, *, only_to_finish: bool) -> None:
        self.only_to_finish = only_to_finish
        self._plans.clear()

    def side(self, number: int) -> Side:
        in_turn = super().side(number)
        return max(SIDES, key=lambda side: (round(self._plan(side, (0, 0))[0], 4), side == in_turn))

    def fingers(self, game: Game) -> int | None:
        shown = self._follow(game)
        was_refused = bool(shown.refused) and shown.refused[-1] is game.rounds[-1]
        chance, fingers = self._plan(game.side, shown.scores)
        return fingers if chance and not was_refused else super().fingers(game)

    def has_seen_enough(self, game: Game) -> bool:
        self._note(self._follow(game))
        return not self.only_to_finish and self.is_done

    def _follow(self, game: Game) -> ShownGame:
        if self._current is None or self._current.played is not game:
            self._current = ShownGame(self._layout, game)
        return self._current.catch_up()

    def _note(self, game: ShownGame) -> None:
        self._games += 1
        self._rounds += len(game.played.rounds)
        known = len(self._seen), len(self._endings)
        if game.played.is_trusted:
            for one in game.rounds:
                self._seen |= self._goals_at(one.kind, one.after)
        if game.is_whole:
            self._endings.add(game.scores)
        if known != (len(self._seen), len(self._endings)):
            self._plans.clear()

    def _plan(self, side: Side, scores: Pair) -> tuple[float, int]:
        """How many new goals the best play expects from here, and the fingers that it shows."""
        if (side, scores) not in self._plans:
            worth: dict[Step, float] = {}
            for steps in self._steps[side].values():
                for step in steps.keys() - worth.keys():
                    worth[step] = self._worth(step, _after(scores, step))
            self._plans[side, scores] = max(
                (
                    (sum(chance * worth[step] for step, chance in steps.items()), fingers)
                    for fingers, steps in self._steps[side].items()
                ),
                default=(0, FINGERS.max),
            )
        return self._plans[side, scores]

    def _worth(self, step: Step, after: Pair) -> float:
        is_over = after in self._endings or max(after) >= self._goal
        if self.only_to_finish:
            gain = float(after in self._endings)
        else:
            gain = len(self._goals_at(step.kind, after) - self._seen)
        moves_on = min(step.points) >= 0 and sum(step.points) >= 1
        return gain + (self._plan(step.kind.side, after)[0] if moves_on and not is_over else 0)

    @property
    def _goal(self) -> int:
        return self._layout.rules.winning_score

    def _chances(
        self, accepted: set[int], draws: set[float]
    ) -> dict[Side, dict[int, dict[Step, float]]]:
        def steps(side: Side, fingers: int) -> dict[Step, float]:
            counts: Counter[Step] = Counter()
            for drawn in draws:
                kind = kind_of(side, fingers, drawn)
                self._examples.setdefault(kind, (fingers, int(drawn)))
                counts[Step(kind, self._layout.points(side, fingers, drawn))] += 1
            return {step: count / len(draws) for step, count in counts.items()}

        return {side: {one: steps(side, one) for one in sorted(accepted)} for side in SIDES}

    def _goals(self, kind: Kind, after: Pair) -> frozenset[Hashable]:
        if kind not in self._examples:
            return frozenset()
        human, computer = self._examples[kind]
        start = GAME.start(MorraSetup(rules=self._layout.rules, side=kind.side))
        position, _ = enact(GAME, start, Play(MorraMove(fingers=human), (computer,)))
        scores = {"human_score": int(after[0]), "computer_score": int(after[1])}
        names = CHECKER.situations_at(CHECKER.resume(position, scores))
        # Joint finishes are where programs differ most, so each score is a goal of its own.
        detail = after if min(after) >= self._goal else None
        return frozenset(
            {
                (name, kind.winner, detail if "joint" in name else None)
                for name in names
                if "shows" not in name
            }
            | {kind}
        )


def _after(scores: Pair, step: Step) -> Pair:
    return scores[0] + step.points[0], scores[1] + step.points[1]
