"""What a program showed in each turn of a game, read by its layout."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from api.grader.dialogue.exchanges import Exchange, lines_of
from api.grader.evidence import Fact
from api.grader.extract.columns import Figure
from api.grader.extract.parties import DRAWS
from api.grader.extract.text import Sentence, numbers_in, parse, sentences_in
from api.grader.games.dice_health.extract.layout import ROLLS, Layout, lines_like
from api.grader.games.dice_health.record import DiceGame
from domain.games.dice_health.rules import outcome_at

_NOT_SHOWN = "The health was not shown there, and the grader went by the dice."


@dataclass
class Turn:
    number: int
    exchanges: list[Exchange]
    dice: tuple[Fact[float], Fact[float]]
    health: Fact[float]
    """As shown, or else as the program's habits would have it."""
    count: Fact[float] | None
    result: str | None
    """`win` or `loss`, if that health ends the game."""
    question: str | None
    """The signature of the first question after it."""

    @property
    def roll(self) -> tuple[float, float]:
        return self.dice[0].value, self.dice[1].value

    @property
    def dice_row(self) -> int:
        return [line is self.dice[0].line for line in lines_of(self.exchanges)].index(True)

    @property
    def sentences(self) -> list[Sentence]:
        """Without the rules that come before a first turn's dice."""
        return sentences_in(lines_of(self.exchanges)[self.dice_row * (self.number == 1) :])


@dataclass
class ShownGame:
    """It can be read a turn at a time, while the game is still being played."""

    layout: Layout
    played: DiceGame
    opening: list[Exchange] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    unread: list[Exchange] = field(default_factory=list)
    """A part that showed a health but no dice, or several turns at once."""
    is_left: bool = False
    """Whether the program has gone on to offer, or to play, another game."""
    _read_so_far: int = 0

    def catch_up(self) -> "ShownGame":
        while self._read_so_far < len(self.played.parts) and not self.is_left:
            self._read(self._read_so_far)
            self._read_so_far += 1
        return self

    @property
    def rolled(self) -> list[float]:
        return [die for turn in self.turns for die in turn.roll]

    @property
    def finished(self) -> bool:
        return self.played.finished or self.is_left

    @property
    def closing(self) -> list[Exchange]:
        return [] if self.is_left else self.played.closing

    @property
    def ending(self) -> list[Exchange]:
        return self.turns[-1].exchanges + self.closing

    @property
    def open_turns(self) -> list[Turn]:
        """Those after which the game was not over, and had not been."""
        asked = self.turns if self.closing else self.turns[:-1]
        return asked[: next((at for at, turn in enumerate(asked) if turn.result), None)]

    @property
    def hides_its_last_turn(self) -> bool:
        """Whether it was told to go on, and ended with no dice, one roll from a win or a loss."""
        last, layout = self.turns[-1], self.layout
        steps = [layout.change(roll) for roll in ROLLS]
        could_end = any(outcome_at(layout.rules, int(last.health.value + one)) for one in steps)
        was_asked = last.question in layout.questions and not self.closing
        # No roll leads to a tie, so a program that announces one has simply stopped.
        last_words = (word for line in lines_of(last.exchanges[-1:]) for word in parse(line).tokens)
        is_unexplained = not last.result and DRAWS.isdisjoint(last_words)
        return self.finished and was_asked and could_end and is_unexplained

    def up_to(self, turn: Turn) -> list[Exchange]:
        """Return the dialogue of a turn, with the turn before it."""
        turns = self.turns[max(0, turn.number - 2) : turn.number]
        return [one for turn in turns for one in turn.exchanges]

    def _read(self, position: int) -> None:
        layout, part = self.layout, self.played.parts[position]
        lines = self._without_a_recap(lines_of(part))
        usual = self._usual(lines)
        # A turn that ends the game may put its result on the same line as its numbers.
        passage = lines if self.turns and not layout.dice[0].find(usual) else usual
        first, second = (_find(figure, passage) for figure in layout.dice)
        health, count = _find(layout.health, usual), _find(layout.count, usual)
        last = self.turns[-1] if self.turns else None
        if first and not layout.shows_its_dice:
            first, second = self._roll_behind(first)
        if first is None or second is None:
            (last.exchanges if last else self.opening).extend(part)
            if health and last and health.value != last.health.value:
                self.unread = part
            return
        template = parse(first.line).template
        if sum(parse(one).template == template for one in lines) > layout.usual[template] + 1:
            self.unread = part
        change = layout.change((first.value, second.value))
        due = change + (last.health.value if last else 0)
        if health is None and due not in numbers_in(lines):
            health = _find(layout.health, lines)
            health = health and health.doubted("The health was taken from an unusual line.")
        starts_again = count.value == 1 if count else health and health.value == change
        if last and last.result and starts_again:
            self.is_left = True
            return
        health = health or Fact(due).doubted("" if layout.changes else _NOT_SHOWN)
        result = outcome_at(layout.rules, int(health.value))
        question = next(iter(self.played.questions[position:]), None)
        number = len(self.turns) + 1
        self.turns.append(
            Turn(number, list(part), (first, second), health, count, result, question)
        )
        self.is_left = bool(result and question) and question not in layout.questions

    def _without_a_recap(self, lines: list[str]) -> list[str]:
        """Return the lines without the rolls of all the earlier turns, if it lists them again."""
        earlier, own = Counter(turn.dice[0].line for turn in self.turns), []
        for line in lines:
            earlier[line] -= 1
            if earlier[line] < 0:
                own.append(line)
        if +earlier or not self.turns:
            return lines
        # A line of this roll may only happen to read like an earlier one.
        first = self.turns[0]
        left, due = (
            sum(parse(line).template == parse(first.dice[0].line).template for line in some)
            for some in (own, lines_of(first.exchanges))
        )
        return own if left >= due else lines

    def _roll_behind(self, health: Fact[float]) -> tuple[Fact[float] | None, Fact[float] | None]:
        """Return dice that would give this health, if any would."""
        step = health.value - (self.turns[-1].health.value if self.turns else 0)
        for first, second in ROLLS:
            if self.layout.change((first, second)) == step:
                return Fact(first, health.line), Fact(second, health.line)
        return None, None

    def _usual(self, lines: list[str]) -> list[str]:
        """Return a turn's own lines: the last of their kind after an opening, or the first."""
        usual = self.layout.usual
        return lines_like(usual, lines) if self.turns else lines_like(usual, reversed(lines))[::-1]


def _find(figure: Figure | None, lines: Sequence[str]) -> Fact[float] | None:
    spot = figure and figure.find(lines)
    return Fact(spot.value, lines[spot.row]) if spot else None
