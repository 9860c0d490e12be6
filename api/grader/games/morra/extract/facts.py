"""All that was read of one program, as the criteria take it."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import ne

from api.grader.evidence import Fact
from api.grader.extract.columns import share
from api.grader.extract.thresholds import FEWEST_FOR_A_PATTERN, FEWEST_SAMPLES, NEARLY_ALWAYS
from api.grader.games.morra.extract.habits import as_kept, from_zero, is_right
from api.grader.games.morra.extract.layout import SIDES, Layout
from api.grader.games.morra.extract.learning import refitted
from api.grader.games.morra.extract.shown import ShownGame, read_games
from api.grader.games.morra.extract.winners import leader
from api.grader.games.morra.record import Recording, Sitting


@dataclass
class MorraFacts:
    recording: Recording
    layout: Layout
    sittings: list[tuple[Sitting, list[ShownGame]]]
    kept: Fact[Layout]
    """With the scores and the goal by which it ends its games."""
    kept_games: list[ShownGame]
    """Read by those. Only games that began with no points, and of which every round was read."""
    unseen: Sequence[str] = ()
    """A sentence for each ending that it could reach, and did not."""

    def add(self, sitting: Sitting) -> None:
        """Read one more sitting, as far as its draws need it."""
        self.sittings.append((sitting, read_games(self.layout, sitting.games)))

    @property
    def games(self) -> list[ShownGame]:
        return [game for _, games in self.sittings for game in games]

    @property
    def games_by_seed(self) -> dict[int, list[ShownGame]]:
        """The games of each seed's longest sitting, so that no draw is counted twice."""
        by_length = sorted(self.sittings, key=lambda one: len(_draws(one[1])))
        longest = {sitting.seed: games for sitting, games in by_length}
        return dict(sorted(longest.items()))

    @property
    def blind_games(self) -> list[list[ShownGame]]:
        """The games of each sitting whose fingers were chosen with no thought of the draws."""
        return [games for sitting, games in self.sittings if sitting.is_blind]

    @property
    def draws(self) -> dict[int, list[float]]:
        """The computer's fingers under each seed."""
        return {seed: _draws(games) for seed, games in self.games_by_seed.items()}

    @property
    def draws_move(self) -> bool:
        """Whether a seed has given other draws when it was played again with other fingers."""
        draws = self.draws
        return any(any(map(ne, _draws(games), draws[one.seed])) for one, games in self.sittings)

    @property
    def draws_once_a_game(self) -> bool:
        longer = [game for game in self.games if len(game.rounds) >= FEWEST_FOR_A_PATTERN]
        unchanging = share(len(set(_draws([game]))) == 1 for game in longer)
        return len(longer) > FEWEST_SAMPLES and unchanging > NEARLY_ALWAYS

    @property
    def mistaken_side(self) -> str:
        """What it does with the choice of side, as the end of a sentence, if that is wrong."""
        kept = self.kept.value
        mistaken = kept.mistaken_sides
        # That must explain who gains more in every kind of round.
        explains = all(
            (leader(points) != kind.winner) == (kind.side in mistaken)
            for kind, points in kept.habits.items()
            if kind.closer != "nobody"
        )
        is_sure = self.recording.side_is_asked and kept.is_steady and not self.kept.doubt
        if not (mistaken and explains and is_sure):
            return ""
        if len(mistaken) == len(SIDES):
            return "has odds and evens the wrong way round"
        (played,) = set(SIDES) - mistaken
        return f"ignores the side that was chosen, and plays the human as {played}"

    @property
    def by_own_points(self) -> str:
        """A sentence to follow a pass, if the program was judged by points that are wrong."""
        rounds = (one for game in self.kept_games for one in game.rounds if not one.is_equal)
        if all(is_right(self.layout, one) for one in rounds):
            return ""
        how = f": it {self.mistaken_side}" if self.mistaken_side else ""
        return f" That goes by the points that it gives, which are not those of the rules{how}."

    @property
    def doubt_of_games(self) -> str:
        """Why the grader may have cut its games in the wrong places, if it may."""
        if not self.layout.is_steady and any(game.restarted for game in self.games):
            return "Its scores fell, which may not have meant a new game."
        at_once = {(one.number == 1, 0 in one.side_asked_after) for one in self.recording.games}
        if at_once == {(True, False), (False, True)}:
            return "Its first round comes before the choice of side, and may be only for practice."
        return ""

    def doubt_of_side(self, game: ShownGame) -> str:
        """Return why the human's side is in doubt, which it is only if the other is played."""
        if not self.recording.side_is_asked or not game.played.side_asked_after:
            return "It was not seen to ask for the side in this game."
        if game.played.side in self.recording.guessed_sides & self.layout.mistaken_sides:
            return "The grader had to guess how to choose that side."
        return ""


def _draws(games: Sequence[ShownGame]) -> list[float]:
    return [one.computer.value for game in games for one in game.rounds]


def read_facts(recording: Recording, layout: Layout) -> MorraFacts:
    layout = refitted(layout, recording.games)
    kept = as_kept(layout, recording.games)
    sittings = [(one, read_games(layout, one.games)) for one in recording.sittings]
    kept_games = read_games(kept.value, from_zero(layout, recording.games))
    kept_games = [game for game in kept_games if game.rounds and not game.unread]
    return MorraFacts(recording, layout, sittings, kept, kept_games)
