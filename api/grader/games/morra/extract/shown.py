"""What a program showed in each round of a game, read by its layout."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

from api.grader.dialogue.exchanges import Exchange, broke_down, lines_of
from api.grader.evidence import Fact
from api.grader.extract.text import parse
from api.grader.games.morra.extract.layout import Layout, Pair, RoundKind, kind_of, minus, plus
from api.grader.games.morra.record import PlayedGame, PlayedRound

_UNUSUAL = "The computer's fingers were taken from a line that other rounds do not print."
_NOT_SHOWN = "The scores before it were not shown."


@dataclass(frozen=True)
class ShownRound:
    played: PlayedRound
    computer: Fact[float]
    kind: RoundKind
    before: Pair
    after: Pair
    """The scores as shown, or else as the program's habits would have them."""
    score_lines: tuple[str | None, str | None] | None
    """None if the scores were not shown."""
    starts_known: bool
    """Whether the scores before it were shown, or it is the first."""

    @property
    def is_equal(self) -> bool:
        return self.kind.closer == "nobody"

    @property
    def points(self) -> Pair:
        return minus(self.after, self.before)


@dataclass
class ShownGame:
    """It can be read a round at a time, while the game is still being played."""

    layout: Layout
    played: PlayedGame
    rounds: list[ShownRound] = field(default_factory=list)
    refused: list[PlayedRound] = field(default_factory=list)
    unread: list[PlayedRound] = field(default_factory=list)
    """Rounds in which the computer's fingers were not found."""
    restarted: bool = False
    """Whether the scores began again with no question. What came after is another game."""
    _read_so_far: int = 0

    def catch_up(self) -> "ShownGame":
        while self._read_so_far < len(self.played.rounds) and not self.restarted:
            self._read(self._read_so_far)
            self._read_so_far += 1
        return self

    @property
    def scores(self) -> Pair:
        return self.rounds[-1].after if self.rounds else (0, 0)

    @property
    def is_read_to_its_end(self) -> bool:
        last = self.rounds[-1].played if self.rounds else None
        return not self.unread and (self.restarted or last is self.played.rounds[-1])

    @property
    def is_whole(self) -> bool:
        """Whether the program ended it, and every round was read."""
        return self.is_read_to_its_end and (self.played.finished or self.restarted)

    @property
    def has_ended(self) -> bool:
        """Whether it is whole, or broke down only after its last round."""
        is_due = self.played.crashed and max(self.scores) >= self.layout.goal
        return self.is_whole or (is_due and self.is_read_to_its_end)

    @property
    def ordinary_rounds(self) -> list[ShownRound]:
        """Those with no result, history or crash mixed into them."""
        return self.rounds[:-1] if self.is_read_to_its_end else self.rounds

    @property
    def ending(self) -> PlayedRound:
        """The last round, with the result and the history among its lines."""
        return self.rounds[-1].played

    def up_to(self, shown: ShownRound) -> list[Exchange]:
        """Return the dialogue of a round, with what led up to it."""
        earlier = takewhile(lambda one: one is not shown.played, self.played.rounds)
        rounds = [one for played in (*earlier, shown.played) for one in played.exchanges]
        return self.played.opening[-2:] + rounds

    def score(self, shown: ShownRound, player: int) -> Fact[float]:
        """Return a score after a round, as evidence of the points that the round gave."""
        fact = Fact(shown.after[player], shown.score_lines and shown.score_lines[player])
        return fact.doubted(self.layout.doubt).doubted("" if shown.starts_known else _NOT_SHOWN)

    def _read(self, position: int) -> None:
        layout, played = self.layout, self.played.rounds[position]
        # A result or a history may hold numbers that look like the round's own.
        usual = list(filter(self._is_usual, played.lines))
        computer = self._computer_in(usual, played)
        is_news = self._is_news(computer, played)
        is_refused = not is_news and not self.played.has_fresh_numbers(position)
        if is_refused and layout.replays_equal:
            computer, usual = Fact(played.fingers), []
        elif is_refused:
            computer = None
        elif not computer and (unusual := self._computer_in(played.lines, played)):
            computer = unusual.doubted(_UNUSUAL)
        if computer is None:
            if not broke_down(played.exchanges):
                (self.refused if is_refused else self.unread).append(played)
            return
        side, before = self.played.side, self.scores
        after, lines = plus(before, layout.points(side, played.fingers, computer.value)), None
        if usual and self.played.finished and played is self.played.rounds[-1]:
            # The last scores may go unprinted, and a row of the history look just like them.
            usual = self._before_the_history(played)
        human, other = (
            (layout.find(one, usual, side) for one in layout.scores)
            if layout.scores
            else (None, None)
        )
        if human and other:
            after = plus((0, 0) if layout.running else before, (human.value, other.value))
            lines = human.line, other.line
        if max(before) >= layout.goal and sum(after) < sum(before):
            self.restarted = True
            return
        kind = kind_of(side, played.fingers, computer.value)
        starts_known = not self.rounds or self.rounds[-1].score_lines is not None
        self.rounds.append(ShownRound(played, computer, kind, before, after, lines, starts_known))

    def _computer_in(self, lines: list[str], played: PlayedRound) -> Fact[float] | None:
        found = self.layout.find(self.layout.computer, lines, self.played.side)
        if found and self.layout.shows_only_the_sum:
            return found._replace(value=found.value - played.fingers)
        return found

    def _is_news(self, computer: Fact[float] | None, played: PlayedRound) -> bool:
        """Say whether it was found anywhere but in a prompt that is printed again."""
        pairs = zip(reversed(played.lines), reversed(lines_of(self.played.opening)), strict=False)
        again = takewhile(lambda pair: parse(pair[0]).template == parse(pair[1]).template, pairs)
        return computer is not None and not any(line is computer.line for line, _ in again)

    def _before_the_history(self, played: PlayedRound) -> list[str]:
        """Return a last round's own lines. An unusual one with no numbers may be a rare remark."""
        lines = played.lines
        own = list(takewhile(self._is_usual, lines))
        remarks = takewhile(lambda line: self._is_usual(line) or not parse(line).numbers, lines)
        has_the_draw = self._computer_in(own, played) is not None
        return own if has_the_draw else list(filter(self._is_usual, remarks))

    def _is_usual(self, line: str) -> bool:
        return parse(line).template in self.layout.usual


def read_games(layout: Layout, games: Iterable[PlayedGame]) -> list[ShownGame]:
    return [ShownGame(layout, game).catch_up() for game in games]
