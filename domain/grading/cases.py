"""Search a game's rules for a small set of scripted games that reaches every situation."""

from collections import deque
from collections.abc import Hashable
from functools import cache
from typing import Any, NamedTuple

from domain.game import AnyGame, Play, Position, Setup
from domain.model import Input, Model, derive, list_of
from domain.play import enact

Goal = tuple[str, Hashable]
"""A situation, and the game's variant of it."""


class Case(Model):
    """A scripted game, played to its end. `setup` plus `moves` is a valid replay."""

    name: str
    description: str


class Cases(Model):
    """Games that between them reach every situation that the rules allow."""

    cases: list[Case]
    unreachable: list[str]
    """The situations that no game can reach under these rules."""


@cache
def case_model(game: AnyGame) -> type[Case]:
    return derive(
        f"{game.prefix}Case",
        Case,
        setup=game.setup,
        moves=list_of(game.move),
        history=list_of(game.round),
        outcome=game.outcome,
    )


@cache
def cases_model(game: AnyGame) -> type[Cases]:
    return derive(f"{game.prefix}Cases", Cases, cases=list_of(case_model(game)))


class _Path(NamedTuple):
    """The plays that lead to a position: the last one, and the path before it."""

    setup: Setup
    last: Play[Any] | None = None
    before: "_Path | None" = None

    def plays(self) -> list[Play[Any]]:
        return [*self.before.plays(), self.last] if self.before and self.last else []


class _Step(NamedTuple):
    move: Input
    position: Position
    played: Model | None


def find_cases(game: AnyGame, rules: Input) -> Cases:
    cases: dict[str, list[Case]] = {situation: [] for situation in game.situations}
    covered: set[Goal] = set()
    # The longest games pass through the most situations, and often make shorter ones needless.
    for goal, path in reversed(_search(game, rules).items()):
        if goal not in covered:
            steps = _play_out(game, path)
            covered.update(met for step in steps for met in _goals(game, step.position))
            situation, _ = goal
            cases[situation].append(_case(game, situation, len(cases[situation]), path, steps))

    reached = {situation for situation, _ in covered}
    return cases_model(game)(
        cases=[case for group in cases.values() for case in group],
        unreachable=[situation for situation in game.situations if situation not in reached],
    )


def _goals(game: AnyGame, position: Position) -> list[Goal]:
    variant = game.variant(position)
    return [(situation, variant) for situation in game.situations_at(position)]


def _search(game: AnyGame, rules: Input) -> dict[Goal, _Path]:
    """A shortest path to every goal that can be reached, found breadth first."""
    found: dict[Goal, _Path] = {}
    setups = [game.setup(rules=rules, **opening) for opening in game.openings()]
    # All the paths from one opening share one set of the positions seen.
    queue = deque((_Path(setup), game.start(setup), set[Hashable]()) for setup in setups)
    while queue:
        before, start, seen = queue.popleft()
        for play in game.plays(before.setup, start):
            path = _Path(before.setup, play, before)
            position, _ = enact(game, start, play)
            for goal in _goals(game, position):
                found.setdefault(goal, path)
            if position.outcome is None and (key := game.merge_key(position)) not in seen:
                seen.add(key)
                queue.append((path, position, seen))
    return found


def _play_out(game: AnyGame, path: _Path) -> list[_Step]:
    """Follow a path, then play on, taking the first chance to end the game."""
    steps: list[_Step] = []
    position, planned = game.start(path.setup), path.plays()
    while position.outcome is None:
        plays = [planned.pop(0)] if planned else game.plays(path.setup, position)
        options = [_Step(play.move, *enact(game, position, play)) for play in plays]
        steps.append(next((step for step in options if step.position.outcome), options[0]))
        position = steps[-1].position
    return steps


def _case(game: AnyGame, situation: str, namesakes: int, path: _Path, steps: list[_Step]) -> Case:
    setup, end = path.setup, steps[-1].position
    history = [step.played for step in steps if step.played is not None]
    if game.drawn:
        script = [getattr(played, game.drawn) for played in history]
        setup = setup.model_copy(update={"script": script})
    return case_model(game).model_validate(
        {
            "name": f"{situation}_{namesakes + 1}" if namesakes else situation,
            "description": game.situations[situation],
            "setup": setup,
            "moves": [step.move for step in steps],
            "history": history,
            "outcome": end.outcome,
        }
    )
