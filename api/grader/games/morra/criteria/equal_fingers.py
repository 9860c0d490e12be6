"""Judge the rounds in which both players show the same number: `equal_fingers`."""

from collections.abc import Callable, Iterator

from api.grader.evidence import Breach, Held, Observation, Question
from api.grader.extract.columns import share
from api.grader.extract.thresholds import NEARLY_ALWAYS
from api.grader.games.morra.criteria.scoring import wrong_score
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.layout import PLAYERS, Layout, Pair, points_due, readings
from api.grader.games.morra.extract.shown import ShownRound
from api.grader.games.morra.extract.winners import said_to_win
from domain.games.morra.rules import MorraRules
from domain.words import counted

_LEEWAY = " It is fair to give the bonus to nobody or to both, if every such round does the same."


def judge(facts: MorraFacts) -> Iterator[Observation]:
    # Scores that follow no rule may only be printed wrongly.
    games = facts.games if facts.layout.is_steady else facts.kept_games or facts.games
    layout = games[0].layout
    known = [
        (game, one)
        for game in games
        for one in game.rounds[layout.carries_over and game.played.number > 1 :]
        if not game.unread and (one.starts_known or not one.score_lines)
    ]
    rounds = [(game, one) for game, one in known if one.is_equal]
    if not rounds:
        yield Question(
            "In your program the computer never showed the same number as the human.",
            "Would such a round be scored fairly?",
        )
        return
    allowed = readings(layout.rules, "equal_fingers_bonus")
    # A program that scores other rounds wrongly may still treat these as fairly as it does those.
    ways = [(rules, by_habit) for by_habit in (False, True) for rules in allowed]
    misses = {
        way: [(game, one) for game, one in rounds if one.points != _due(layout, one, *way)]
        for way in ways
    }
    best = min(ways, key=lambda way: (len(misses[way]), not way[1]))
    if not misses[best] and (layout.scores or layout.is_steady):
        yield from _unreported(facts)
        yield Held(
            f"Your program treated {counted(len(rounds), 'round')} with equal fingers fairly."
        )
        return
    game, shown = (misses[best] or rounds)[0]
    if (
        not layout.is_steady
        and layout.scores
        and any(
            all(sorted(one.points) == sorted(_due(layout, one, rules, False)) for _, one in rounds)
            for rules in allowed
        )
    ):
        yield Held("Whoever your program took to have won, its bonus for equal fingers was fair.")
    elif not layout.is_steady or any(_is_a_slip(layout, one) for _, one in known):
        statement = "Your program's scores follow no rule that the grader found."
        yield Question(statement, "Are equal fingers treated fairly?", game.up_to(shown))
    elif len(allowed) > 1 and all(_rewards_the_winner(layout, one) for _, one in rounds):
        statement = "With equal fingers, your program gives the bonus to the round's winner."
        yield Question(statement, "Accept it?", game.up_to(shown))
    elif not shown.score_lines:
        gains = "gives the human {} and the computer {}".format(*shown.points)
        statement = f"With equal fingers your program {gains}, going by how the game went on."
        if not any(shown.points):
            statement = "With equal fingers your program gives no points, and has no winner."
        doubt = "" if layout.scores or layout.replays_equal else "It shows no scores."
        should_say = "The points for the round, as in any other."
        yield Breach(statement, should_say, game.up_to(shown), [shown.computer], doubt)
    else:
        fault = wrong_score(facts, game, shown, _due(layout, shown, *best))
        yield fault._replace(statement=fault.statement + (_LEEWAY if len(allowed) > 1 else ""))


def _unreported(facts: MorraFacts) -> Iterator[Question]:
    """Yield a question if equal fingers give points, but lack what other rounds say of theirs."""
    rounds = [(game, one) for game in facts.games for one in game.ordinary_rounds]
    equal = [(game, one) for game, one in rounds if one.is_equal and any(one.points)]
    others = [one for _, one in rounds if not one.is_equal]
    reports: dict[str, Callable[[ShownRound], bool]] = {
        "name the round's winner": lambda one: said_to_win(facts.layout, one) == one.kind.winner,
        "show the scores": lambda one: one.score_lines is not None,
    }
    for report, is_given in reports.items():
        is_usual = share(map(is_given, others)) > NEARLY_ALWAYS
        if equal and is_usual and not any(is_given(one) for _, one in equal):
            game, shown = equal[0]
            statement = f"With equal fingers, your program was not seen to {report}."
            yield Question(statement, "Accept it?", game.up_to(shown))


def _due(layout: Layout, shown: ShownRound, rules: MorraRules, by_habit: bool) -> Pair:
    """Return the points that are fair. By habit, both count as closer, or neither does."""
    habits = [layout.habits.get(shown.kind._replace(closer=player)) for player in PLAYERS]
    ahead, behind = habits if rules.equal_fingers_bonus == "both" else habits[::-1]
    if by_habit and ahead and behind:
        return ahead[0], behind[1]
    return points_due(rules, shown.kind.side, shown.played.fingers, shown.computer.value)


def _is_a_slip(layout: Layout, shown: ShownRound) -> bool:
    """Say whether a round with unequal fingers departs from the program's own habits."""
    return not shown.is_equal and shown.points != layout.habits.get(shown.kind, shown.points)


def _rewards_the_winner(layout: Layout, shown: ShownRound) -> bool:
    return shown.points == layout.habits.get(shown.kind._replace(closer=shown.kind.winner))
