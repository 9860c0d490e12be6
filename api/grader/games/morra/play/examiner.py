"""The course of an examination: get in, take a sample, and play it again for the rare cases."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

from api.grader.assignment import Played
from api.grader.dialogue.exchanges import Exchange, broke_down
from api.grader.dialogue.guide import Guide
from api.grader.dialogue.program import OutOfTime, Program
from api.grader.evidence import Breach, Question, decide
from api.grader.games.morra.criteria import chance, scoring
from api.grader.games.morra.extract.facts import MorraFacts, read_facts
from api.grader.games.morra.extract.habits import other_rules
from api.grader.games.morra.extract.layout import SIDES, Layout
from api.grader.games.morra.extract.learning import learn_layout
from api.grader.games.morra.play.player import MorraPlayer
from api.grader.games.morra.play.scouting import (
    OutOfRange,
    correct_a_role,
    find_a_pause,
    find_the_fingers,
    find_the_sides,
    sides_are_sure,
)
from api.grader.games.morra.play.steering import SafeSteering, Steering
from api.grader.games.morra.record import GAMES_IN_A_SITTING, Recording
from api.grader.games.shared import breakdown, not_understood
from domain.games.morra.rules import FINGERS, MorraRules

_FIRST_SITTINGS = (1, 2, 3)
"""Sittings of different lengths tell a list of games from numbers that only happen to match."""
_MOST_SAMPLES = 4
_MOST_SAMPLE_SITTINGS = 60
_MOST_BARREN_SITTINGS = 6
_ROUNDS_TO_LEARN_FROM = 70
_MOST_TRIES_AT_TEN_GAMES = 30
_PATIENCE, _PATIENCE_FOR_A_SITUATION = 800, 4_000
"""How many games may bring nothing new. Played blind, the rarest situation comes once in 130."""
_MOST_SITTINGS = 600


def play(given: Mapping[str, Any], program: Program, guide: Guide) -> Played:
    player = MorraPlayer(program, guide, MorraRules(**given))
    find_the_fingers(player)
    played = _examine(player)
    # A question that only rare rounds bring may have been taken for the end of a game.
    facts = played.facts
    if isinstance(facts, MorraFacts) and guide.has_patience and find_a_pause(player, facts.games):
        with suppress(OutOfTime):
            played = _examine(player)
    return played


def _examine(player: MorraPlayer) -> Played:
    recording, layout = _learn(player, player.rules)
    example = _example(recording)
    if layout is None:
        finished = sum(game.finished for game in recording.games)
        return Played(_not_understood(recording), finished, example)
    for fingers in (FINGERS.min - 1, FINGERS.max + 1):
        if player.guide.has_patience and str(fingers) not in player.keys_at_fingers:
            with suppress(OutOfTime):
                recording.bad_inputs += player.play(1, OutOfRange(fingers)).games
    facts = _count_draws(player, read_facts(recording, layout))
    facts = _hunt(player, _reach_ten_games(player, facts))
    finished = sum(game.played.finished or game.has_ended for game in facts.games)
    return Played(facts, finished, example, other_rules(facts.kept.value, facts.kept_games))


def _learn(player: MorraPlayer, rules: MorraRules) -> tuple[Recording, Layout | None]:
    """Take a sample, and take another whenever it shows that the grader was answering wrongly."""
    for _ in range(_MOST_SAMPLES):
        recording = _sample(player)
        layout = learn_layout(rules, recording.games)
        if player.first_after_play and all(len(game.rounds) == 1 for game in recording.games):
            # What it calls another game may be the next round, if the scores go on.
            player.between_rounds.add(player.first_after_play)
            longer = _sample(player)
            if (other := learn_layout(rules, longer.games)) and other.running and other.is_steady:
                recording, layout = longer, other
            else:
                player.between_rounds.clear()
        if layout is None:
            break
        games = recording.games
        recording.side_is_asked = sides_are_sure(player, layout, games)
        if not correct_a_role(player, layout, games) and not find_the_sides(player, layout, games):
            break
    return recording, layout


def _sample(player: MorraPlayer) -> Recording:
    """Play every move, until the layout can be learned."""
    recording = Recording()
    for games in chain(_FIRST_SITTINGS, repeat(GAMES_IN_A_SITTING, _MOST_SAMPLE_SITTINGS)):
        recording.sittings.append(player.play(games))
        played = recording.games
        ordinary = sum(len(game.rounds) - 1 for game in played)
        is_stuck = not any(game.finished for game in played) and not ordinary
        is_barren = not played or (is_stuck and len(recording.sittings) >= _MOST_BARREN_SITTINGS)
        is_enough = (ordinary or len(played)) >= _ROUNDS_TO_LEARN_FROM
        if (
            is_barren
            or not player.guide.has_patience
            or (is_enough and games == GAMES_IN_A_SITTING)
        ):
            break
    trials = player.guide.trials.values()
    return replace(
        recording,
        has_unexplained_question=player.last_before_play is not None,
        guessed_sides=frozenset(t.wish for t in trials if t.wish in SIDES and not t.answer.offered),
        history_is_on_request=player.history_is_on_request,
        has_unexplored_menu=player.has_unexplored_menu,
        misleading_offers=[*player.guide.misleading_offers(), *_idle_offers(player.guide)],
    )


def _idle_offers(guide: Guide) -> Iterator[tuple[str, Exchange]]:
    """Yield each answer that is offered for playing again, where another had to be found.

    Another letter case will do, unless the one offered ends the program.
    """
    for run in guide.runs:
        for _, trial, exchange in run.steps:
            if trial and trial.tried and trial.prompt.offers_another_game:
                offered, has_ended = trial.answers[0], exchange.output.stop == "exited"
                is_idle = trial.is_a_guess or (has_ended and trial.wish == "go")
                if offered.offered and exchange.answer == offered.text and is_idle:
                    wants = f'"{offered.text}" as an answer, but wants "{trial.answer.text}"'
                    yield f"Your program offers {wants}.", exchange


def _count_draws(player: MorraPlayer, facts: MorraFacts) -> MorraFacts:
    """Play blind under new seeds, for as long as more draws could change `range`."""
    sittings = facts.recording.sittings
    counted = replace(facts, sittings=list(facts.sittings))
    with suppress(OutOfTime):
        while _may_go_on(player, facts) and chance.needs_more_rounds(counted):
            sittings.append(player.play(GAMES_IN_A_SITTING))
            counted.add(sittings[-1])
    return _up_to_date(facts)


def _reach_ten_games(player: MorraPlayer, facts: MorraFacts) -> MorraFacts:
    """Steer clear of games that crash or never end, to see whether a sitting lasts."""
    recording = facts.recording
    if len({game.finished for game in recording.games}) == 1:
        return facts
    steering = SafeSteering(facts, _PATIENCE)
    with suppress(OutOfTime):
        for _ in range(_MOST_TRIES_AT_TEN_GAMES):
            games = recording.games
            lasted = any(one.finished and one.number == GAMES_IN_A_SITTING for one in games)
            if lasted or not _may_go_on(player, facts):
                break
            recording.sittings.append(
                player.play(GAMES_IN_A_SITTING, steering, steering.best_seed())
            )
    return _up_to_date(facts)


def _hunt(player: MorraPlayer, facts: MorraFacts) -> MorraFacts:
    """Add the games that reach the rarer situations, and note those that none reached."""
    # Every pair of fingers is met once, unless the scoring has failed already.
    is_open = facts.layout.scores and decide(scoring.judge(facts)).judgement.status != "fail"
    facts = _steer(player, facts, Steering(facts, _PATIENCE, meets_every_pair=bool(is_open)))
    # What that showed of its habits and its draws may change what is within reach.
    facts = _count_draws(player, facts)
    steering = Steering(facts, _PATIENCE_FOR_A_SITUATION)
    if steering.unseen() and not any(chance.peeking(facts)):
        facts = _steer(player, facts, steering)
    return replace(facts, unseen=steering.unseen())


def _steer(player: MorraPlayer, facts: MorraFacts, steering: Steering) -> MorraFacts:
    length = 1 if facts.layout.carries_over else GAMES_IN_A_SITTING
    sittings = facts.recording.sittings
    with suppress(OutOfTime):
        while not steering.is_done and _may_go_on(player, facts):
            sittings.append(player.play(length, steering, steering.best_seed()))
    return _up_to_date(facts)


def _up_to_date(facts: MorraFacts) -> MorraFacts:
    is_behind = len(facts.recording.sittings) > len(facts.sittings)
    return read_facts(facts.recording, facts.layout) if is_behind else facts


def _may_go_on(player: MorraPlayer, facts: MorraFacts) -> bool:
    return player.guide.has_patience and len(facts.recording.sittings) < _MOST_SITTINGS


def _example(recording: Recording) -> list[Exchange]:
    first = recording.sittings[0]
    rounds = [one.exchanges for game in first.games for one in game.rounds]
    return list(chain(*(game.opening for game in first.games[:1]), *rounds, first.closing))


def _not_understood(recording: Recording) -> Breach | Question:
    """Return all that can be said when no round was played, or none was understood."""
    last = recording.sittings[-1]
    played = [one for game in last.games for one in game.rounds]
    ending = played[-1].exchanges if played else last.closing
    if broke_down(ending) and not any(game.finished for game in recording.games):
        when = "in its first game" if played else "before the first round"
        return breakdown(ending, when, guessed=last.guessed)
    if played:
        statement = (
            "The grader could not tell the computer's fingers from what your program prints."
        )
        return not_understood(statement, last.games[0].opening + played[0].exchanges)
    return not_understood("The grader did not find the way to your program's first round.", ending)
