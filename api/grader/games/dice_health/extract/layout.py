"""Where one program prints its dice, health and count of turns, learned from many turns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from api.grader.dialogue.exchanges import Exchange, lines_of
from api.grader.extract.columns import Column, Figure, columns_of, share
from api.grader.extract.labels import words_beside
from api.grader.extract.parties import is_english
from api.grader.extract.text import numbers_in, parse, vocabulary
from api.grader.extract.thresholds import FEWEST_SAMPLES, MOSTLY, NEARLY_ALWAYS
from api.grader.games.dice_health.record import DiceGame, looks_like_a_turn
from domain.games.dice_health.rules import DIE, DiceHealthRules, Kind, outcome_at, score_roll

ROLLS = ((2, 2), (2, 3), (2, 4))
"""One of each kind."""
_HEALTH = vocabulary("health helth heath healt hp life live")
_MOST_RIVALS = 16
_NOT_UNDERSTOOD = "Some numbers that it prints were not understood."


@dataclass(frozen=True)
class Layout:
    rules: DiceHealthRules
    usual: Counter[str]
    """The templates of an ordinary turn's lines, and how many of each it may print."""
    is_english: bool
    dice: tuple[Figure, Figure]
    shows_its_dice: bool
    """If not, the health stands in for both, and a roll is known only by what it does to that."""
    has_a_third_die: bool
    """Whether a roll has another number that behaves like a die, and may explain its health."""
    health: Figure | None
    health_doubt: str
    """Why the health, or its absence, is not certain enough to take a mark away."""
    count: Figure | None
    other_counts: Sequence[Figure]
    """Whatever else goes up by one in each turn."""
    count_doubt: str
    changes: Mapping[Kind, float]
    """What each kind of roll does to its health, where it keeps to a rule, right or not."""
    questions: frozenset[str]
    """The signatures of those that it asks while a game can go on."""

    def change(self, dice: tuple[float, float]) -> float:
        """Return what the program would make of a roll: its habit, or else what the rules say."""
        kind, due = score_roll(self.rules, int(dice[0]), int(dice[1]))
        return self.changes.get(kind, due)


class _Sample(NamedTuple):
    lines: list[str]
    earlier: int
    """How many turns of its game came before it."""
    question: str | None


class _Guess(NamedTuple):
    """At which columns are the dice, and which is the health."""

    dice: tuple[Column, Column]
    health: Column
    fit: float
    """The share of the health's steps that the rules give for those dice."""
    changes: dict[Kind, float]
    """Empty unless the kind of roll decides the step."""
    is_named: bool

    def rank(self) -> tuple[float, ...]:
        """Rank the guess. A column that behaves as health beats one that is only called so.

        Of two that are as good the later wins, since the earlier recalls the turn before.
        """
        place = max(spot[:2] for spot in self.health.spots if spot)
        columns = (column.spots for column in (*self.dice, self.health))
        coverage = share(map(all, zip(*columns, strict=True)))
        behaves = self.fit > NEARLY_ALWAYS, bool(self.changes)
        return *behaves, self.is_named, round(self.fit, 2), coverage, *place


def likely_layouts(rules: DiceHealthRules, games: Sequence[DiceGame]) -> Iterator[Layout]:
    """Yield the likeliest layout, and then any whose health moves with its dice just as well.

    There is none if neither the dice nor a health that keeps to the rules is found.
    """
    samples = _samples(games)
    columns = columns_of([sample.lines for sample in samples])
    varied = [one for one in columns if one.coverage > MOSTLY and len(set(one.found)) > 1]
    counts = [column for column in varied if _ticks(samples, column, 1) > MOSTLY]
    others = [column for column in varied if column not in counts]
    with_dice = sorted(_guesses(rules, samples, others), key=_Guess.rank, reverse=True)
    guesses = with_dice or list(islice(_without_dice(rules, samples, others), 1))
    rivals = (one for one in guesses[1:] if one.changes and one.changes == guesses[0].changes)
    unexplained = any(
        min(one.found) < rules.odd_change or one.found[-1] > 2 * DIE.max for one in others
    )
    counts_down = any(_ticks(samples, column, -1) > MOSTLY for column in varied)
    counts.sort(key=partial(_rank_as_count, samples), reverse=True)
    usual: Counter[str] = Counter()
    for sample in samples:
        usual |= Counter(parse(line).template for line in sample.lines)
    in_english = is_english(line for sample in samples for line in sample.lines)
    for guess in (*guesses[:1], *islice(rivals, _MOST_RIVALS)):
        has_health = guess.is_named or bool(guess.changes)
        healths = guess.health.values if has_health else [0] * len(samples)
        going_on = (outcome_at(rules, int(health or 0)) is None for health in healths)
        asked = (one.question for one, is_open in zip(samples, going_on, strict=True) if is_open)
        yield Layout(
            rules,
            usual,
            in_english,
            dice=(guess.dice[0].figure, guess.dice[1].figure),
            shows_its_dice=bool(with_dice),
            has_a_third_die=guess.fit < NEARLY_ALWAYS
            and any(_is_a_third_die(one, guess) for one in others),
            health=guess.health.figure if has_health else None,
            health_doubt=_NOT_UNDERSTOOD if unexplained and not has_health else "",
            count=counts[0].figure if counts else None,
            other_counts=[one.figure for one in counts[1:_MOST_RIVALS]],
            count_doubt="It has a countdown." if counts_down and not counts else "",
            changes=guess.changes,
            questions=frozenset(filter(None, asked)),
        )


def _samples(games: Sequence[DiceGame]) -> list[_Sample]:
    """Return the turns with no opening or result in them, unless there are too few of those."""
    middle, every = [], []
    for game in games:
        parts = zip([[], *game.parts], game.parts, [*game.questions, None], strict=False)
        turns = [(part, question) for old, part, question in parts if looks_like_a_turn(part, old)]
        for earlier, (part, question) in enumerate(turns):
            sample = _Sample(lines_of(part), earlier, question)
            if part is game.parts[0] and len(turns) > 1:
                sample = sample._replace(lines=_without_the_opening(part, turns[1][0]))
                if not numbers_in(sample.lines):
                    continue  # It was only a menu.
            elif part is not game.parts[0] and part is not game.parts[-1]:
                middle.append(sample)
            every.append(sample)
    has_steps = any(one.earlier == before.earlier + 1 for before, one in pairwise(middle))
    is_enough = has_steps and len({tuple(one.lines) for one in middle}) >= FEWEST_SAMPLES
    return middle if is_enough else every


def lines_like(usual: Counter[str], lines: Iterable[str]) -> list[str]:
    """Return the first lines of each template, as many of each as `usual` has."""
    room, kept = usual.copy(), []
    for line in lines:
        room[template := parse(line).template] -= 1
        if room[template] >= 0:
            kept.append(line)
    return kept


def _without_the_opening(first: Sequence[Exchange], second: Sequence[Exchange]) -> list[str]:
    """Return the last lines of a first turn that are like those of the second."""
    usual = Counter(parse(line).template for line in lines_of(second))
    return lines_like(usual, reversed(lines_of(first)))[::-1]


def _guesses(
    rules: DiceHealthRules, samples: Sequence[_Sample], columns: Sequence[Column]
) -> Iterator[_Guess]:
    pairs = [pair for pair in combinations(filter(_is_die, columns), 2) if _are_apart(*pair)]
    rolls = [_rolls(rules, pair) for pair in pairs]
    for health in columns:
        steps, is_named = _steps(samples, health), _is_named_health(samples, health)
        if not any(step is not None for step in steps):
            steps = health.values  # Each is a first turn, which starts from nothing.
        for dice, own in zip(pairs, rolls, strict=True):
            known = [
                (*roll, step)
                for roll, step in zip(own, steps, strict=True)
                if roll and step is not None
            ]
            fit = share(due == step for _, due, step in known)
            yield _Guess(dice, health, fit, _changes(known), is_named)


def _without_dice(
    rules: DiceHealthRules, samples: Sequence[_Sample], columns: Sequence[Column]
) -> Iterator[_Guess]:
    """Yield each column whose steps are just those that the rules give."""
    changes: dict[Kind, float] = dict(score_roll(rules, *roll) for roll in ROLLS)
    for health in columns:
        steps = {step for step in _steps(samples, health) if step is not None}
        if steps == set(changes.values()) and 0 not in steps:
            yield _Guess((health, health), health, 1, changes, is_named=False)


def _changes(known: Sequence[tuple[Kind, int, float]]) -> dict[Kind, float]:
    seen: dict[Kind, Counter[float]] = defaultdict(Counter)
    for kind, _, step in known:
        seen[kind][step] += 1
    changes = {kind: steps.most_common(1)[0][0] for kind, steps in seen.items()}
    is_steady = share(step == changes[kind] for kind, _, step in known) > NEARLY_ALWAYS
    return changes if is_steady and len(set(changes.values())) > 1 else {}


def _steps(samples: Sequence[_Sample], column: Column) -> list[float | None]:
    steps: list[float | None] = [None]
    for at, (before, value) in enumerate(zip(column.values, column.values[1:], strict=False), 1):
        follows = samples[at].earlier == samples[at - 1].earlier + 1
        steps.append(
            value - before if follows and value is not None and before is not None else None
        )
    return steps


def _rolls(rules: DiceHealthRules, dice: tuple[Column, Column]) -> list[tuple[Kind, int] | None]:
    return [
        None if first is None or second is None else score_roll(rules, int(first), int(second))
        for first, second in zip(dice[0].values, dice[1].values, strict=True)
    ]


def _is_die(column: Column) -> bool:
    """Say whether its values could be a die's, even if they are one off at either end."""
    return share(DIE.min - 1 <= value <= DIE.max + 1 for value in column.found) > NEARLY_ALWAYS


def _is_a_third_die(column: Column, guess: _Guess) -> bool:
    """Say whether it looks like a die, and does not follow from the two that were found."""
    rolls = set(zip(*(die.values for die in guess.dice), strict=True))
    with_it = set(zip(*(die.values for die in (*guess.dice, column)), strict=True))
    is_another = all(_are_apart(column, other) for other in (*guess.dice, guess.health))
    has_the_faces = _is_die(column) and len(set(column.found)) > len(ROLLS)
    return is_another and has_the_faces and len(with_it) > len(rolls)


def _are_apart(one: Column, other: Column) -> bool:
    return all(a != b for a, b in zip(one.spots, other.spots, strict=True) if a)


def _is_named_health(samples: Sequence[_Sample], column: Column) -> bool:
    """Say whether it is called the health, and has more values than the change in health."""
    pairs = zip(samples, column.spots, strict=True)
    named = share(bool(words_beside(one.lines, spot) & _HEALTH) for one, spot in pairs if spot)
    return named > MOSTLY and len(set(column.found)) > len(ROLLS)


def _ticks(samples: Sequence[_Sample], column: Column, by: int) -> float:
    """Return how often it moves by this much from a turn to the next."""
    return share(step == by for step in _steps(samples, column) if step is not None)


def _rank_as_count(samples: Sequence[_Sample], column: Column) -> tuple[float, float, float]:
    """Rank a count. Of two, the higher only heads the turn to come."""
    return round(_ticks(samples, column, 1), 1), column.coverage, -min(column.found)
