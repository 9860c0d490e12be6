"""Judge how a program talks to its player: `runs`, `opening` and `wording`."""

from collections.abc import Iterator

from api.grader.dialogue.exchanges import broke_down, lines_of
from api.grader.dialogue.options import meanings_in
from api.grader.evidence import Breach, Held, NothingShown, Observation, Question
from api.grader.extract.announcements import speaks_of_winning
from api.grader.extract.text import parse
from api.grader.extract.thresholds import (
    LETTERS_OF_A_WORD,
    WORDS_OF_A_TITLE,
    WORDS_OF_AN_EXPLANATION,
)
from api.grader.games.dice_health.extract.facts import DiceFacts
from api.grader.games.shared import breakdown
from domain.words import counted


def runs(facts: DiceFacts) -> Iterator[Observation]:
    for game in facts.played:
        # What follows a game's end belongs to another game, which no one asked for.
        if broke_down(exchanges := game.played.exchanges) and not game.is_left:
            when = f"with {counted(len(game.turns), 'turn')} played"
            yield breakdown(exchanges, when, guessed=game.played.guessed)
    yield Held(f"Your program took every answer in {counted(len(facts.played), 'run')}.")


def opening(facts: DiceFacts) -> Iterator[Observation]:
    game = facts.games[0]
    first, *later = game.turns
    exchanges = game.opening + first.exchanges
    routine = {parse(line).template for turn in later for line in lines_of(turn.exchanges)}
    lines = lines_of(game.opening) + lines_of(first.exchanges)[: first.dice_row]
    prompts = {one.asked for one in exchanges}
    lengths = [(line, _words_in(line)) for line in lines if parse(line).template not in routine]
    words = sum(n for line, n in lengths if line not in prompts or n >= WORDS_OF_AN_EXPLANATION)
    if words >= WORDS_OF_AN_EXPLANATION:
        yield Held("Your program has an explanation before the first roll.")
    elif words > WORDS_OF_A_TITLE or _hints_at_the_rules(" ".join(lines)):
        statement = "Your program says little before the first roll."
        yield Question(statement, "Does it explain the game?", exchanges)
    else:
        statement = "Your program does not explain the game before the first roll."
        yield Breach(statement, "How the game is played.", exchanges, line=first.dice[0].line)


def wording(facts: DiceFacts) -> Iterator[Observation]:
    game = facts.with_y_and_n
    if game is None or not game.turns or not game.turns[0].question:
        yield NothingShown("Your program never waits to hear whether to go on.")
        return
    exchanges = game.played.exchanges
    if any(one.output.choices for one in exchanges):
        yield Question("Your program has buttons in place of y and n.", "Accept it?", exchanges)
    elif len(game.turns) == 1 and not game.turns[0].result:
        asks_more = not game.finished and game.played.questions[-1] != game.turns[0].question
        doubt = "It may only be asking something else first." if asks_more else ""
        statement = 'Your program did not roll again for "y".'
        yield Breach(statement, "The next turn.", exchanges, doubt=doubt)
    elif game.closing and not game.finished and not broke_down(exchanges):
        yield Breach('Your program did not stop for "n".', "A tie or a quit.", exchanges)
    elif game.closing:
        yield Held('Your program went on for "y", and stopped for "n".')
    else:
        statement = 'Your program ended the game before "n" could be tried.'
        yield Question(statement, 'Would it stop for "n"?', exchanges)


def _hints_at_the_rules(text: str) -> bool:
    return "help" in meanings_in(text) or speaks_of_winning(parse(text).template)


def _words_in(line: str) -> float:
    """Count its numbers, and its words by their letters, since some languages have no spaces."""
    return sum(map(str.isalpha, line)) / LETTERS_OF_A_WORD + len(parse(line).numbers)
