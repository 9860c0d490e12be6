"""Find out by experiment what a program's words leave unclear."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import copy
from itertools import pairwise

from api.grader.dialogue.conversation import converse
from api.grader.extract.columns import share
from api.grader.extract.text import numbers_in
from api.grader.extract.thresholds import MOSTLY, SHARE_OF_UPSETS
from api.grader.games.morra.extract.layout import PLAYERS, SIDES, Layout
from api.grader.games.morra.extract.shown import ShownGame, read_games
from api.grader.games.morra.extract.winners import leader, said_to_win
from api.grader.games.morra.play.player import EveryMove, MorraPlayer
from api.grader.games.morra.record import PlayedGame
from domain.games.morra.rules import Side

_MOST_SCOUTING_RUNS = 60
_MOST_SCOUTING_ANSWERS = 80
_MOST_RETRIES = 8
_SAFE_FINGERS = 7
_MANY_NUMBERS = 5


class OutOfRange(EveryMove):
    """Fingers that are out of range, and then some that are not and would change the winner."""

    def __init__(self, fingers: int) -> None:
        super().__init__()
        self._bad, self._good = fingers, _SAFE_FINGERS - fingers % 2

    def fingers(self, game: PlayedGame) -> int | None:
        if not game.rounds:
            return self._bad
        # A round that is replayed for equal fingers looks like a refusal too.
        tries = len(game.rounds) - 1
        is_due = tries == 0 or (tries < _MOST_RETRIES and game.looks_refused(tries))
        return self._good if is_due else None

    def has_seen_enough(self, game: PlayedGame) -> bool:
        return True


def find_the_fingers(player: MorraPlayer) -> None:
    """Find the prompt that plays a round for a number, where none says that it wants fingers."""
    ruled_out: set[str] = set()
    for _ in range(_MOST_SCOUTING_RUNS):
        if _scout(player, ruled_out) or not player.guide.has_patience:
            return


def _scout(player: MorraPlayer, ruled_out: set[str]) -> bool:
    """Give the first unexplained prompt the same number twice. Rounds answer it differently."""
    suspect, replies = None, []
    with converse(player.program, player.guide, player.guide.new_seed()) as talk:
        while (prompt := talk.prompt) and len(talk.log) < _MOST_SCOUTING_ANSWERS:
            if prompt.role == "number":
                return True
            if prompt.role == "unknown" and prompt.signature not in ruled_out:
                suspect = suspect or prompt.signature
            if prompt.signature != suspect:
                talk.answer("odds" if prompt.role == "side" else "go")
                continue
            replies.append(len(talk.log))
            if len(replies) == 3:
                break
            talk.progress()
            talk.type(str(_SAFE_FINGERS))
        if suspect is None:
            return not talk.blame_an_answer()
        bounds = zip(replies, [*replies[1:], len(talk.log)], strict=True)
        said = [numbers_in(line for one in talk.log[a:b] for line in one.lines) for a, b in bounds]
    if len(said) > 1 and said[0] and said[1] and said[0] != said[1]:
        player.recast(suspect, "number")
        return True
    ruled_out.add(suspect)
    return False


def correct_a_role(player: MorraPlayer, layout: Layout, games: Sequence[PlayedGame]) -> bool:
    """Recast a prompt if play has shown that its words misled. True if one was."""
    shown = read_games(layout, games)
    if find_a_pause(player, shown):
        return True
    playing = {one.played.prompt for game in shown for one in game.rounds}
    refusals = {(one.prompt, one.fingers) for game in shown for one in game.refused}
    for prompt, count in Counter(prompt for prompt, _ in refusals).items():
        if prompt not in playing and count >= _MANY_NUMBERS:
            player.recast(prompt, "unknown")  # It never leads to a round, so it is not for fingers.
            return True
    for (signature, wish), trial in player.guide.trials.items():
        other = player.guide.trials.get((signature, "evens"))
        if wish == "odds" and other and (trial.answer.is_contrary or other.answer.is_contrary):
            player.recast(signature, "choice")  # Only one of its answers leads to a game.
            return True
    if not player.side_is_asked and player.last_before_play and not player.side_is_guessed:
        player.recast(player.last_before_play, "side")
        player.side_is_guessed = True
        return True
    return False


def find_a_pause(player: MorraPlayer, games: Sequence[ShownGame]) -> bool:
    """Find a prompt that was taken for a game's end, though the scores go on. True if one was."""
    goes_on: dict[str | None, list[bool]] = defaultdict(list)
    for game, following in pairwise(games):
        is_early = game.is_whole and max(game.scores) < game.layout.rules.winning_score
        if is_early and following.played.number > 1 and following.rounds:
            first = following.rounds[0]
            points = game.layout.points(first.kind.side, first.played.fingers, first.computer.value)
            is_carried = bool(first.score_lines) and sum(first.after) == sum(game.scores + points)
            goes_on[game.played.ended_at].append(is_carried)
    ends = {game.played.ended_at for game in games if game.played.finished}
    pauses = {prompt for prompt, own in goes_on.items() if prompt and share(own) > MOSTLY}
    pauses -= player.between_rounds
    # If nothing else ends a game, it is the scores that are never reset.
    if not pauses or not ends - pauses:
        return False
    player.between_rounds |= pauses
    return True


def sides_are_sure(player: MorraPlayer, layout: Layout, games: Sequence[PlayedGame]) -> bool:
    """Say whether a side is asked for. A prompt that was only guessed must be seen to choose it."""
    if not player.side_is_guessed:
        return player.side_is_asked
    return not any(_plays_as_other_side(layout, _on(side, games)) for side in SIDES)


def _on(side: Side, games: Sequence[PlayedGame]) -> list[PlayedGame]:
    return [game for game in games if game.side == side]


def find_the_sides(player: MorraPlayer, layout: Layout, games: Sequence[PlayedGame]) -> bool:
    """Try other answers for a side that plays as the other. True if any answer was changed."""
    changed = False
    for side in SIDES:
        if _plays_as_other_side(layout, _on(side, games)):
            changed |= _find_an_answer_for(player, layout, side)
    return changed


def _find_an_answer_for(player: MorraPlayer, layout: Layout, side: Side) -> bool:
    trials = {key: trial for key, trial in player.guide.trials.items() if trial.wish == side}
    originals = {key: copy(trial) for key, trial in trials.items()}
    while trials and player.guide.has_patience and all(one.move_on() for one in trials.values()):
        tried = [trial.tried for trial in trials.values()]
        if any(trial.answer.is_contrary for trial in trials.values()):
            continue  # That would excuse a program that has the sides the wrong way round.
        games = player.play(1, EveryMove([side])).games
        if [trial.tried for trial in trials.values()] < tried:
            break  # It refused all the answers that were left.
        if games and not games[0].crashed and not _plays_as_other_side(layout, games):
            return True
    player.guide.trials |= originals
    return False


def _plays_as_other_side(layout: Layout, games: Sequence[PlayedGame]) -> bool:
    """Say whether the loser of a round gains more, or is named where it shows no scores."""
    rounds = [one for game in read_games(layout, games) for one in game.rounds if not one.is_equal]
    winners = [leader(one.points) if layout.scores else said_to_win(layout, one) for one in rounds]
    pairs = zip(winners, rounds, strict=True)
    return share(won != one.kind.winner for won, one in pairs if won in PLAYERS) > SHARE_OF_UPSETS
