"""Choose the seeds, sides and fingers that reach what has not yet been seen."""

from collections import Counter
from collections.abc import Sequence
from operator import eq

from api.grader.extract.thresholds import OFTEN_ENOUGH
from api.grader.games.draws import has_one_seed
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.layout import SIDES, Pair, RoundKind
from api.grader.games.morra.extract.shown import ShownGame
from api.grader.games.morra.play.plan import Ahead, Corner, Plan, Possibilities, corners_at
from api.grader.games.morra.play.player import EveryMove
from api.grader.games.morra.record import GAMES_IN_A_SITTING, PlayedGame
from domain.games.morra.checking import CHECKER
from domain.games.morra.rules import FINGERS, Side

_COST_OF_A_START = 10
_COST_OF_A_BROKEN_PLAN = 150
"""For a game that brings nothing though it was sure to, or a start that can draw nothing new."""
_LONGEST_FORESIGHT = 60
"""In rounds. A plan that looked further would cost more than the games that it saved."""


class Steering(EveryMove):
    def __init__(self, facts: MorraFacts, patience: int, *, meets_every_pair: bool = False) -> None:
        """`patience` is how many games may bring nothing new."""
        super().__init__()
        self._patience = patience
        self._layout = facts.kept.value
        self._possibilities = Possibilities(self._layout, facts.kept_games)
        self._unmet = set(self._possibilities.meetings) if meets_every_pair else set()
        self._seen: set[Corner] = set()
        self._endings: set[Pair] = set()
        """The scores at which it has been seen to end a game."""
        self._fruitless = 0
        for game in facts.kept_games:
            self._note(game)
        room = _room_for_rounds(facts.recording.games)
        self._survivable = self._possibilities.scores_within(room - 1) if room else None
        """If long games always crash, the scores from which another round can still be played."""
        self._plan = self._new_plan()

        self._tracks = {seed: tuple(draws) for seed, draws in facts.draws.items()}
        """The draws that each seed gave, while there is something to be had from them."""
        self._plays_several = any(game.played.number > 1 for game in facts.kept_games)
        self._only_track: Ahead = ()
        if has_one_seed(list(facts.draws.values()), FINGERS):
            self._only_track = max(self._tracks.values(), key=len)
        self._repeats_its_draw = facts.draws_once_a_game
        self._seed = self._known_at_start = 0
        self._track: Ahead = ()
        self._drawn: list[float] = []
        """In the games of this sitting that are over."""
        self._current: ShownGame | None = None
        self._was_sure = False

    @property
    def is_done(self) -> bool:
        return self._fruitless >= self._patience or not self._plan.worth(self._all_that_can_come)

    def unseen(self) -> list[str]:
        """Return a sentence for each situation that the program could reach, and has not."""
        rounds = self._plan.reachable(self._all_that_can_come)
        reachable = {one.situation for at in rounds for one in corners_at(self._layout.goal, *at)}
        names = reachable - {one.situation for one in self._seen}
        return [sentence for name, sentence in CHECKER.situations.items() if name in names]

    def best_seed(self) -> int | None:
        """Return the seed whose known draws promise most, or None if a new one promises more."""
        seed = max(self._tracks, key=lambda seed: self._promise(self._tracks[seed]), default=None)
        is_worth_it = seed is not None and self._promise(self._tracks[seed]) > self._promise(())
        return seed if is_worth_it else None

    def begin(self, seed: int) -> None:
        self._seed, self._drawn, self._current = seed, [], None
        self._track = self._tracks.pop(seed, ()) or self._only_track
        self._known_at_start = self._progress
        self._fruitless += _COST_OF_A_BROKEN_PLAN if self._only_track else _COST_OF_A_START

    def side(self, number: int) -> Side:
        self._current = None
        in_turn, ahead = super().side(number), self._ahead()
        worths = {side: round(self._plan.best(side, ahead).worth, 4) for side in SIDES}
        self._was_sure = bool(ahead) and max(worths.values()) >= 1
        return max(SIDES, key=lambda side: (worths[side], side == in_turn))

    def fingers(self, game: PlayedGame) -> int | None:
        shown = self._follow(game)
        was_refused = bool(shown.refused) and shown.refused[-1] is game.rounds[-1]
        worth, fingers = self._plan.best(game.side, self._ahead(), shown.scores)
        return fingers if worth and not was_refused else super().fingers(game)

    def has_seen_enough(self, game: PlayedGame) -> bool:
        shown, known = self._follow(game), (self._progress, len(self._endings))
        self._drawn += [one.computer.value for one in shown.rounds]
        was_foreseen = tuple(self._drawn) == self._track[: len(self._drawn)]
        self._fruitless += _COST_OF_A_BROKEN_PLAN if self._was_sure and was_foreseen else 1
        self._note(shown)
        if known != (self._progress, len(self._endings)):
            self._plan = self._new_plan()
        # A seed is worth another run if this one learned more of its draws, or got something.
        if len(self._drawn) > len(self._track) == sum(map(eq, self._drawn, self._track)):
            self._tracks[self._seed] = tuple(self._drawn)
        elif was_foreseen and self._progress > self._known_at_start:
            self._tracks[self._seed] = self._track
        elif not was_foreseen:
            self._tracks.pop(self._seed, None)
        return self.is_done

    @property
    def _progress(self) -> int:
        return len(self._seen) - len(self._unmet)

    @property
    def _all_that_can_come(self) -> Ahead:
        """With one seed and one game to a run, the draws that are known are all there will be."""
        return () if self._plays_several else self._only_track

    def _ahead(self) -> Ahead:
        """Return the draws to come, if this run has so far kept to those of its seed."""
        own = [one.computer.value for one in self._current.rounds] if self._current else []
        if own and self._repeats_its_draw:
            return (own[-1],) * self._layout.goal
        drawn = tuple(self._drawn + own)
        if drawn != self._track[: len(drawn)]:
            return ()
        return self._track[len(drawn) : len(self._drawn) + _LONGEST_FORESIGHT]

    def _promise(self, track: Ahead) -> float:
        """Return roughly what a run with these draws would bring."""
        if not self._plays_several:
            return self._plan.worth(track)
        wanted = Counter(drawn for _, drawn in self._unmet)
        return (Counter(track) & wanted).total() + len(track) / GAMES_IN_A_SITTING

    def _new_plan(self) -> Plan:
        return Plan(self._possibilities, self._reward, self._is_over, self._unmet)

    def _reward(self, kind: RoundKind, scores: Pair) -> float:
        return len(corners_at(self._layout.goal, kind, scores) - self._seen)

    def _is_over(self, scores: Pair) -> bool:
        would_crash = self._survivable is not None and scores not in self._survivable
        return would_crash or scores in self._endings or max(scores) >= self._layout.goal

    def _follow(self, game: PlayedGame) -> ShownGame:
        if self._current is None or self._current.played is not game:
            self._current = ShownGame(self._layout, game)
        return self._current.catch_up()

    def _note(self, game: ShownGame) -> None:
        known = self._progress
        for one in () if game.unread else game.rounds:
            if max(one.before) < self._layout.goal:
                self._seen |= corners_at(self._layout.goal, one.kind, one.after)
            if one.is_equal or (one.score_lines and one.starts_known):
                self._unmet.discard((one.played.fingers, one.computer.value))
        if game.is_whole:
            self._endings.add(game.scores)
        if self._progress > known:
            self._fruitless = 0


class SafeSteering(Steering):
    """Aims only for the scores at which the program has been seen to end a game."""

    def has_seen_enough(self, game: PlayedGame) -> bool:
        super().has_seen_enough(game)
        return False

    def _reward(self, kind: RoundKind, scores: Pair) -> float:
        return scores in self._endings


def _room_for_rounds(games: Sequence[PlayedGame]) -> int | None:
    """Return the most rounds that a game can have, if one more always crashes."""
    most = max(len(game.rounds) for game in games)
    longest = [game for game in games if len(game.rounds) == most]
    is_full = len(longest) >= OFTEN_ENOUGH and all(game.crashed for game in longest)
    return most - 1 if is_full else None
