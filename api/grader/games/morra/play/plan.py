"""What must be seen of a program, and which fingers make the most of the draws to come.

The next draw is either known, from an earlier run under the same seed, or uniform. The points come
from the program's own habits, so one with wrong points is steered as well as a right one.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from api.grader.games.morra.extract.layout import SIDES, Layout, Pair, RoundKind, kind_of, plus
from api.grader.games.morra.extract.shown import ShownGame
from domain.games.morra.checking import CHECKER
from domain.games.morra.rules import FINGERS, GAME, MorraMove, MorraRules, MorraSetup, Side
from domain.play import Play, apply_play

Ahead = tuple[float, ...]
"""The computer's next draws, as far as they are known."""
Meeting = tuple[int, float]
"""The human's fingers and the computer's."""

_ROUNDS_TO_SEE_EVERY_KIND = 100
"""The rarest kind of round comes once in ten, so fair draws then miss it once in 40,000."""


class Corner(NamedTuple):
    """Something that must be seen before a program can be said to keep the rules."""

    situation: str
    """As the check names it."""
    detail: object
    """What else a program's mistake might hang on."""


@cache
def corners_at(goal: int, kind: RoundKind, scores: Pair) -> frozenset[Corner]:
    """Return the corners that are reached by a round of this kind which leaves these scores."""
    inner = range(FINGERS.min + 1, FINGERS.max)  # The ends of the range are not steered for.
    examples = (pair for pair in product(inner, inner) if kind_of(kind.side, *pair) == kind)
    human, computer = next(examples)
    rules = MorraRules().model_copy(update={"winning_score": goal})
    start = GAME.start(MorraSetup(rules=rules, side=kind.side))
    position, _ = apply_play(GAME, start, Play(MorraMove(fingers=human), (computer,)))
    shown = {"human_score": int(scores[0]), "computer_score": int(scores[1])}
    return frozenset(
        Corner(situation, _detail(situation, kind, scores))
        for situation in CHECKER.situations_at(CHECKER.resume(position, shown))
    )


def _detail(situation: str, kind: RoundKind, scores: Pair) -> object:
    if situation.startswith("joint_"):
        return kind.winner, scores  # These are where programs differ most.
    return kind if situation.endswith(("_round", "_fingers")) else kind.winner


class Turnout(NamedTuple):
    """One way that a round can go."""

    kind: RoundKind
    points: Pair


class Possibilities:
    """How a program's rounds can go: by the fingers it takes, and the draws and kinds it shows."""

    def __init__(self, layout: Layout, games: Sequence[ShownGame]) -> None:
        self._layout = layout
        rounds = [one for game in games for one in game.rounds]
        self.fingers = sorted({one.played.fingers for one in rounds})
        draws = sorted({one.computer.value for one in rounds})
        # A computer may never match the human's fingers, or never let the human win.
        seen = {_sort_of(one.kind) for one in rounds}
        is_sure = len(rounds) >= _ROUNDS_TO_SEE_EVERY_KIND
        self.meetings: set[Meeting] = set()
        self._blind: dict[tuple[Side, int], dict[Turnout, float]] = {}
        self._known: dict[tuple[Side, int, float], dict[Turnout, float]] = {}
        for side, fingers in product(SIDES, self.fingers):
            own = [d for d in draws if not is_sure or _sort_of(kind_of(side, fingers, d)) in seen]
            turnouts = Counter(self._turnout(side, fingers, drawn) for drawn in own)
            self._blind[side, fingers] = {one: count / len(own) for one, count in turnouts.items()}
            self.meetings.update((fingers, drawn) for drawn in own)

    def of(self, side: Side, fingers: int, ahead: Ahead) -> dict[Turnout, float]:
        """Return the chance of each way that the next round can go with these fingers."""
        if not ahead:
            return self._blind[side, fingers]
        if (key := (side, fingers, ahead[0])) not in self._known:
            self._known[key] = {self._turnout(*key): 1}
        return self._known[key]

    def scores_within(self, rounds: int) -> set[Pair]:
        """Return the scores that a game can come to in at most this many rounds."""
        gains = {one.points for turnouts in self._blind.values() for one in turnouts}
        scores: set[Pair] = {(0, 0)}
        for _ in range(rounds):
            scores |= {plus(before, gain) for before in scores for gain in gains}
        return scores

    def _turnout(self, side: Side, fingers: int, drawn: float) -> Turnout:
        return Turnout(kind_of(side, fingers, drawn), self._layout.points(side, fingers, drawn))


def _sort_of(kind: RoundKind) -> object:
    return kind.closer if kind.closer == "nobody" else (kind.winner, kind.closer)


class BestMove(NamedTuple):
    worth: float
    """The rewards to expect from here to the end of the game."""
    fingers: int


class Plan:
    """The best fingers at each score, by dynamic programming."""

    def __init__(
        self,
        possibilities: Possibilities,
        reward: Callable[[RoundKind, Pair], float],
        is_over: Callable[[Pair], bool],
        unmet: Collection[Meeting],
    ) -> None:
        self._possibilities, self._reward, self._is_over = possibilities, reward, is_over
        self._unmet = unmet
        self._unmet_by_fingers = Counter(fingers for fingers, _ in unmet)
        self._best: dict[tuple[Side, Pair, Ahead], BestMove] = {}
        self._reached: set[tuple[RoundKind, Pair]] = set()

    def best(self, side: Side, ahead: Ahead, scores: Pair = (0, 0)) -> BestMove:
        if (key := (side, scores, ahead)) not in self._best:
            worths: dict[Turnout, float] = {}
            best = BestMove(0, FINGERS.max)
            for fingers in self._possibilities.fingers:
                worth = self._worth_of_meeting(fingers, ahead)
                for turnout, chance in self._possibilities.of(side, fingers, ahead).items():
                    if turnout not in worths:
                        worths[turnout] = self._worth(turnout, ahead[1:], scores)
                    worth += chance * worths[turnout]
                if worth > best.worth:
                    best = BestMove(worth, fingers)
            self._best[key] = best
        return self._best[key]

    def worth(self, ahead: Ahead) -> float:
        """Return the rewards to expect of a whole game, on the better side."""
        return max(self.best(side, ahead).worth for side in SIDES)

    def reachable(self, ahead: Ahead) -> Iterator[tuple[RoundKind, Pair]]:
        """Yield every round that a game can come to, with the scores after it."""
        fresh = Plan(self._possibilities, self._reward, self._is_over, ())
        fresh.worth(ahead)
        yield from fresh._reached

    def _worth_of_meeting(self, fingers: int, ahead: Ahead) -> float:
        if ahead:
            return (fingers, ahead[0]) in self._unmet
        return self._unmet_by_fingers[fingers] / FINGERS.max

    def _worth(self, turnout: Turnout, ahead: Ahead, scores: Pair) -> float:
        kind, points = turnout
        after = plus(scores, points)
        self._reached.add((kind, after))
        # A round that brings the end no nearer would make the search go round for ever.
        goes_on = min(points) >= 0 and sum(points) >= 1 and not self._is_over(after)
        later = self.best(kind.side, ahead, after).worth if goes_on else 0
        return self._reward(kind, after) + later
