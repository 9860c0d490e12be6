"""Judge when each game ends and what result is given: `game_end` and `outcome`."""

from collections.abc import Iterator

from api.grader.dialogue.exchanges import broke_down
from api.grader.evidence import Breach, Held, NothingShown, Observation, Question
from api.grader.games.dice_health.extract.facts import DiceFacts
from api.grader.games.dice_health.extract.results import DueEnding, results_of
from api.grader.games.shared import (
    GUESSED,
    NO_WHOLE_GAME,
    DueResult,
    judge_results,
    misleading,
    never_reached,
)
from domain.games.dice_health.rules import stopping_ties
from domain.words import counted

_RESULTS = {result: f"a {result}" for result in ("win", "loss", "tie", "quit")}
_SHOULD_SAY = {"win": "You win.", "loss": "You lose.", "tie": "It is a tie.", "quit": "You quit."}


def game_end(facts: DiceFacts) -> Iterator[Observation]:
    unsure = facts.doubt_of_health
    for game in facts.kept_games:
        last, doubt = game.turns[-1], GUESSED if game.played.guessed else ""
        for turn in game.turns:
            is_asked = turn is not last or (turn.question and not game.is_left)
            if turn.result and is_asked:
                statement = (
                    f"A health of {turn.health.value} is a {turn.result}, which ends the game. "
                    "Yet your program went on."
                )
                health = turn.health.doubted(unsure)
                yield Breach(statement, "The result, and the end.", game.up_to(turn), [health])
        if game.closing and not game.finished and not broke_down(game.closing):
            answer = game.closing[0].answer
            statement = f'The player chose to stop, with "{answer}". Yet your program went on.'
            exchanges = last.exchanges + game.closing[:1]
            yield Breach(statement, "End the game as a tie or a quit.", exchanges, doubt=doubt)
        elif game.finished and not (last.result or game.closing or game.hides_its_last_turn):
            statement = (
                f"After turn {last.number} the health was {last.health.value}, and the player "
                "had not chosen to stop. Yet your program ended the game."
            )
            health = last.health.doubted(unsure)
            yield Breach(statement, "Go on with the game.", game.ending, [health], doubt)
    yield from misleading(facts.misleading_offers)
    yield from never_reached(facts.unseen)
    ended = sum(game.finished or bool(game.turns[-1].result) for game in facts.kept_games)
    on_time = f"Your program ended {counted(ended, 'game')} on time.{facts.by_own_health}"
    yield Held(on_time) if ended else NO_WHOLE_GAME


def outcome(facts: DiceFacts) -> Iterator[Observation]:
    turns = (one for game in facts.kept_games for one in game.open_turns)
    offered = {one.number for one in turns if facts.offers.made_in(one).value}
    due, given, results, unsure = set(), set(), [], facts.doubt_of_health
    for ending, said in results_of(facts.kept_games):
        game, turn, result, sentences = ending
        due.add(result)
        if not said.results and not (game.finished and turn is game.turns[-1]):
            continue  # It went on or broke down, which another criterion has charged.
        given.add(result)
        how = "The player stopped" if result in ("tie", "quit") else "The game ended"
        only_says_goodbye = result == "quit" and sentences and not said.results
        results.append(
            DueResult(
                said,
                _fair(ending, offered),
                f"{how} after turn {turn.number} with health {turn.health.value}, which is a "
                f"{result}",
                _SHOULD_SAY[result],
                game.ending if turn is game.turns[-1] else game.up_to(turn),
                [turn.health.doubted(unsure if result in ("win", "loss") else "")],
                "Its farewell may be enough." if only_says_goodbye else "",
            )
        )
    if not results:
        yield NothingShown("Your program never came to a result.")
        return
    yield from judge_results(results, _RESULTS)
    for result in sorted(due - given):
        statement = (
            f"Your program never got as far as announcing a {result}, because of another fault."
        )
        yield Question(statement, "Would it announce one rightly?")
    yield from never_reached(facts.unseen)
    games = counted(len(results), "game")
    yield Held(f"Your program named the right result in {games}.{facts.by_own_health}")


def _fair(ending: DueEnding, offered: set[int]) -> set[str]:
    """Return the results that pass. One that miscounts, or offers a tie wrongly, may keep to it."""
    game, turn, due, _ = ending
    if due in ("win", "loss"):
        return {due}
    ties = {turn.number in offered} if offered and 1 not in offered else set()
    if turn.count:
        ties.add(stopping_ties(game.layout.rules, int(turn.count.value)))
    return {due, *("tie" if can_tie else "quit" for can_tie in ties)}
