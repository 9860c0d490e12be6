"""Play a program's dice health until enough has been seen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, product
from typing import Any

from api.grader.assignment import Played
from api.grader.dialogue.exchanges import broke_down, lines_of
from api.grader.dialogue.guide import Guide
from api.grader.dialogue.program import OutOfTime, Program
from api.grader.evidence import Breach, Question
from api.grader.games.dice_health.corners import corners_in, reachable
from api.grader.games.dice_health.criteria.ending import game_end
from api.grader.games.dice_health.criteria.scoring import draws
from api.grader.games.dice_health.extract.facts import DiceFacts, learn_layout, read_facts
from api.grader.games.dice_health.extract.shown import ShownGame, Turn
from api.grader.games.dice_health.player import DicePlayer
from api.grader.games.dice_health.record import DiceGame
from api.grader.games.draws import has_one_seed, needs_more_draws
from api.grader.games.shared import breakdown, not_understood
from domain.games.dice_health.checking import CHECKER
from domain.games.dice_health.rules import DIE, DiceHealthRules

_MOST_SAMPLES = 4
_FEWEST_SAMPLE_GAMES = 4
_MOST_SAMPLE_GAMES = 50
_TURNS_TO_LEARN_FROM = 60
_MOST_TRIES_AT_A_STOP = 10
_MOST_GAMES = 400
"""The rarest corner comes once in twenty games, and is then missed once in a billion."""


def play(given: Mapping[str, Any], program: Program, guide: Guide) -> Played:
    rules, player = DiceHealthRules(**given), DicePlayer(program, guide)
    played = _examine(player, rules)
    # A question that only rare turns bring may have been missed by the sample.
    with suppress(OutOfTime):
        if isinstance(played.facts, DiceFacts) and _correct_a_role(player, played.facts.played):
            played = _examine(player, rules)
    return played


def _examine(player: DicePlayer, rules: DiceHealthRules) -> Played:
    guide = player.guide
    for _ in range(_MOST_SAMPLES):
        sample = _sample(player)
        layout = learn_layout(rules, sample)
        games = [ShownGame(layout, game).catch_up() for game in sample] if layout else []
        if not _correct_a_role(player, games):
            break
    if layout is None or read_facts(games) is None:
        finished = sum(game.finished for game in sample)
        return Played(_not_understood(sample), finished, sample[0].exchanges)
    literal = None
    with suppress(OutOfTime):
        _stop_some(player, games)
        if guide.has_patience:
            seed = _seed_that_lasts(games, 2) or guide.new_seed()
            literal = player.play_and_read(layout, seed, stop_after=2, answers="yn")
    facts = replace(
        _hunt(player, games), with_y_and_n=literal, misleading_offers=guide.misleading_offers()
    )
    finished = sum(game.finished or bool(game.turns[-1].result) for game in facts.games)
    return Played(facts, finished, sample[0].exchanges)


def _sample(player: DicePlayer) -> list[DiceGame]:
    """Play whole games, until the layout can be learned."""
    games: list[DiceGame] = []
    while len(games) < _MOST_SAMPLE_GAMES and (player.guide.has_patience or not games):
        games.append(player.play(player.guide.new_seed()))
        turns = sum(max(1, len(game.parts) - 2) for game in games)
        varies = len({tuple(lines_of(game.exchanges)) for game in games}) > 1
        if len(games) >= _FEWEST_SAMPLE_GAMES and (turns >= _TURNS_TO_LEARN_FROM or not varies):
            break
    return games


def _correct_a_role(player: DicePlayer, games: Sequence[ShownGame]) -> bool:
    return _find_a_question(player, games) or _find_an_aside(player, games)


def _find_a_question(player: DicePlayer, games: Sequence[ShownGame]) -> bool:
    """Find a prompt that was taken to offer another game, and only rolls on. True if one was."""
    open_ended = (game for game in games if game.turns and not game.turns[-1].result)
    for prompt, game in {game.played.ended_at: game for game in open_ended}.items():
        if prompt and player.guide.has_patience:
            player.between_turns.add(prompt)
            longer = player.play_and_read(game.layout, game.played.seed, len(game.turns) + 2)
            turns = longer.turns[len(game.turns) - 1 :]
            if len(turns) > 1 and all(map(_follows, turns, turns[1:])):
                return True
            player.between_turns.remove(prompt)
    return False


def _find_an_aside(player: DicePlayer, games: Sequence[ShownGame]) -> bool:
    """Find a question after which, whatever the answer, comes the real one. True if one was."""
    suspects = {}
    for game in games:
        asked = zip(pairwise(game.played.questions), game.played.parts[1:], strict=False)
        unrolled = {pair for pair, part in asked if not game.layout.dice[0].find(lines_of(part))}
        for turn, pair in product(game.turns, sorted(unrolled)):
            if turn.question == pair[0] != pair[1]:
                suspects[pair] = game.played.seed, turn.number
    for pair, (seed, number) in suspects.items() if player.guide.has_patience else ():
        player.play_and_read(games[0].layout, seed, stop_after=number)
        trials = (step.trial for step in player.guide.runs[-1].steps)
        stops = [trial.prompt.signature for trial in trials if trial and trial.wish == "stop"]
        if tuple(stops[:2]) == pair:
            player.guide.recast(pair[0], "aside")
            return True
    return False


def _follows(before: Turn, turn: Turn) -> bool:
    if before.count and turn.count:
        return turn.count.value == before.count.value + 1
    return turn.health.line is not None and abs(turn.health.value - before.health.value) <= DIE.max


def _stop_some(player: DicePlayer, games: list[ShownGame]) -> None:
    """Add games that are stopped around the first turn that ties, and well before and after it."""
    layout = games[0].layout
    tie = layout.rules.tie_after_turns
    for turn in (1, 2, 3, 4, tie - 1, tie, tie + 1, tie + 2, tie + 2, tie + 3):
        # One try is enough, unless the program's chance is not held.
        for _ in range(_MOST_TRIES_AT_A_STOP):
            seed = _seed_that_lasts(games, turn)
            if turn < 1 or not seed or not player.guide.has_patience:
                break
            games.append(player.play_and_read(layout, seed, stop_after=turn))
            if games[-1].closing or len(games[-1].turns) >= turn:
                break


def _stop_at_far_healths(player: DicePlayer, games: list[ShownGame]) -> None:
    """Add games that are stopped for a tie as near as was seen to a win, to a loss and to 0."""
    layout = games[0].layout
    rules = layout.rules
    late = [
        (turn.health.value, turn.number, game.played.seed)
        for game in games
        if not game.unread
        for turn in game.open_turns[rules.tie_after_turns :]
    ]
    for aim in (rules.winning_health, rules.losing_health, 0) if late else ():
        _, number, seed = min((abs(health - aim), number, seed) for health, number, seed in late)
        if player.guide.has_patience:
            games.append(player.play_and_read(layout, seed, stop_after=number))


def _seed_that_lasts(games: Sequence[ShownGame], turn: int) -> int | None:
    """Return the least used seed whose game asks a question after this turn."""
    uses = Counter(game.played.seed for game in games)
    lasting = [
        game.played.seed
        for game in games
        if any(one.question and not one.result for one in game.turns[turn - 1 : turn])
    ]
    return min(lasting, key=uses.__getitem__, default=None)


def _hunt(player: DicePlayer, games: list[ShownGame]) -> DiceFacts:
    """Play on until every face, and every corner that the program can reach, has been seen."""
    facts = read_facts(games)
    assert facts is not None
    layout = facts.kept_games[0].layout
    wanted = reachable(layout)
    if has_one_seed([game.rolled for game in facts.games_by_seed], DIE):
        wanted = set()  # It has only one game to play.
    elif any(isinstance(one, Breach) for one in game_end(facts)):
        wanted = set()  # Its games end elsewhere than at the corners.
    wanted = wanted.difference(*map(corners_in, facts.kept_games))
    with suppress(OutOfTime):
        while len(games) < _MOST_GAMES and player.guide.has_patience:
            if not wanted and not needs_more_draws(draws(facts)):
                break
            games.append(game := player.play_and_read(games[0].layout, player.guide.new_seed()))
            kept = game if layout is game.layout else ShownGame(layout, game.played).catch_up()
            wanted -= corners_in(kept)
        _stop_at_far_healths(player, games)
    names = {name for name, _ in wanted}
    unseen = [text for name, text in CHECKER.situations.items() if name in names]
    return replace(read_facts(games) or facts, unseen=unseen)


def _not_understood(games: Sequence[DiceGame]) -> Breach | Question:
    """Return all that can be said when no turn was played, or none was understood."""
    if all(broke_down(game.exchanges) for game in games):
        game = min(games, key=lambda game: game.guessed)
        return breakdown(game.exchanges, "in its first game", guessed=game.guessed)
    statement = "The grader could not tell your program's turns and their dice."
    return not_understood(statement, games[-1].exchanges[:4])
