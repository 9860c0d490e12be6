"""Judge the dice, and each turn's health, count and offer of a tie: `range` and `scoring`."""

from collections.abc import Iterator

from api.grader.dialogue.exchanges import lines_of
from api.grader.evidence import Breach, Fact, Held, Observation, Question, doubting
from api.grader.games.dice_health.extract.facts import DiceFacts
from api.grader.games.dice_health.extract.shown import ShownGame
from api.grader.games.draws import TOO_FEW, Drawn, Frequency, is_proved, judge_draws
from api.grader.games.shared import BE_PLAIN
from domain.games.dice_health import rules as dice_health
from domain.games.dice_health.rules import DIE, KIND_NAMES, score_roll
from domain.words import counted

_NO_DICE = "The grader did not find two dice among the numbers that your program prints."


def draws(facts: DiceFacts) -> Iterator[Observation]:
    games = facts.games_by_seed
    turns = [turn for game in games for turn in game.turns]
    longest = max(games, key=lambda game: len(game.turns))
    second = longest.turns[:2][-1]
    example = longest.up_to(second), second.dice
    if not longest.layout.shows_its_dice:
        yield Question(_NO_DICE, "Are they shown, and fair?", example[0], BE_PLAIN)
        return
    if all(len(set(turn.roll)) == 1 for turn in turns):
        statement = f"In your program the two dice were the same in all {len(turns):,} turns."
        by_seed = [Frequency.of([(1 / DIE.max, True)] * len(game.turns)) for game in games]
        doubt = "" if is_proved(by_seed) else TOO_FEW
        yield Breach(statement, "Each die rolled by itself.", *example, doubt)
    if len(longest.turns) > 1 and all(len({t.roll for t in game.turns}) == 1 for game in games):
        statement = "In your program the dice are the same in every turn of a game."
        by_seed = [Frequency.of([(DIE.max**-2, True)] * len(game.turns[1:])) for game in games]
        yield Breach(statement, "A new roll.", *example, "" if is_proved(by_seed) else TOO_FEW)
    dice = {
        name: [[Drawn(turn.dice[which], turn.exchanges) for turn in game.turns] for game in games]
        for which, name in enumerate(("the first die", "the second die"))
    }
    doubt = "Another of its numbers may be that die." if longest.layout.has_a_third_die else ""
    yield from doubting(judge_draws(dice, [game.rolled for game in games], DIE), doubt)


def judge(facts: DiceFacts) -> Iterator[Observation]:
    first = facts.games[0]
    layout, example = first.layout, first.up_to(first.turns[:2][-1])
    longest = max(len(game.turns) for game in facts.games)
    if layout.has_a_third_die:
        statement = "Your program seems to roll more than two dice in a turn."
        yield Question(statement, "Does it?", example)
        return
    if not layout.shows_its_dice:
        yield Question(_NO_DICE, "Does its health follow them?", example, BE_PLAIN)
    if longest == 1:
        statement = "Your program ended every game after one turn, which shows too little."
        yield Question(statement, "Would it keep the health and the turns rightly?", example)
    elif layout.health is None:
        statement = "Your program prints no number that follows the health so far."
        yield Breach(statement, "The health, after every turn.", example, doubt=layout.health_doubt)
    elif layout.count is None:
        statement = "Your program prints no number that counts the turns completed."
        should_say = "The number of turns completed, after every turn."
        yield Breach(statement, should_say, example, doubt=layout.count_doubt)
    for game in facts.games:
        yield from _wrong_healths(game)
        yield from _wrong_counts(game)
        if game.hides_its_last_turn:
            statement = "Your program may have ended on a roll that it did not show."
            yield Question(statement, "Did it?", game.ending)
    for game in facts.kept_games:
        yield from _wrong_offers(facts, game)
    for game in facts.played:
        if game.unread:
            statement = "The grader did not understand this turn of your program."
            yield Question(statement, "Is it right?", game.unread, BE_PLAIN)
    if longest < layout.rules.tie_after_turns:
        statement = "No game of your program lasted long enough for the offer of a tie."
        yield Question(statement, "Its health and turns were right. Would the offer be?", example)
    turns = counted(sum(len(game.turns) for game in facts.games), "turn")
    offer = "was right too" if facts.offers.came_to_the_tie else "was never due before a game ended"
    yield Held(
        f"Your program had the health and the count right in {turns}. The offer of a tie {offer}."
    )


def _wrong_healths(game: ShownGame) -> Iterator[Observation]:
    before = Fact[float](0)
    for turn in game.turns if game.layout.health else ():
        first, second = turn.roll
        kind, change = score_roll(game.layout.rules, int(first), int(second))
        due = before.value + change
        if turn.health.line is None and turn.question and not turn.result:
            statement = "The grader did not find the health in this turn of your program."
            yield Question(statement, "Is it shown, and right?", game.up_to(turn))
        elif turn.health.line and turn.health.value != due:
            statement = (
                f"The dice were {first} and {second}, {KIND_NAMES[kind]}, which is {change:+}. "
                f"So the health should go from {before.value} to {due}, but your program said "
                f"{turn.health.value}."
            )
            yield Breach(statement, f"Health: {due}", game.up_to(turn), [turn.health, before])
        before = turn.health


def _wrong_counts(game: ShownGame) -> Iterator[Breach]:
    # A "Turn 1" at the start shows that its count is the heading of the turn to come.
    figure, first = game.layout.count, game.turns[0]
    heading = figure and figure.find(lines_of(game.opening) or lines_of(first.exchanges))
    is_ahead = bool(heading and heading.value == 1 and first.count and first.count.value == 2)
    for turn in game.turns:
        if turn.count and turn.count.value != turn.number + is_ahead:
            statement = (
                f"After turn {turn.number} your program gave the number of turns as "
                f"{turn.count.value}."
            )
            should_say = f"Turns completed: {turn.number}"
            yield Breach(statement, should_say, game.up_to(turn), [turn.count])


def _wrong_offers(facts: DiceFacts, game: ShownGame) -> Iterator[Observation]:
    rules = game.layout.rules
    rule = f"Stopping is a tie from turn {rules.tie_after_turns} on."
    for turn in game.open_turns:
        offer, can_tie = facts.offers.made_in(turn), dice_health.stopping_ties(rules, turn.number)
        if can_tie and not offer.value:
            statement = f"{rule} After turn {turn.number} your program did not offer one."
            yield Breach(statement, "You could stop now with a tie.", game.up_to(turn), [offer])
        elif offer.value and not can_tie:
            statement = f"{rule} Your program offered one after turn {turn.number}."
            doubt = "" if facts.offers.came_to_the_tie else "It may only be stating the rule."
            yield Breach(statement, "No tie yet.", game.up_to(turn), [offer], doubt)
    last = game.turns[-1]
    if last.result and game.finished and not last.question and facts.offers.made_in(last).value:
        statement = f"Your program also offers a tie in a turn that brings a {last.result}."
        yield Question(statement, "Accept it?", game.up_to(last))
