"""Judge the list of fingers at the end of each game: `round_history`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import groupby, pairwise
from operator import attrgetter

from api.grader.dialogue.exchanges import lines_of
from api.grader.evidence import Breach, Held, Observation, Question, doubting
from api.grader.extract.columns import ANYWHERE, share, spots_by_context, strides_of
from api.grader.extract.labels import label_of
from api.grader.extract.text import numbers_in, parse
from api.grader.extract.thresholds import FEWEST_FOR_A_PATTERN, MOSTLY, NEARLY_ALWAYS
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.layout import PLAYERS
from api.grader.games.morra.extract.shown import ShownGame
from api.grader.games.shared import FOREIGN_LABELS, NO_WHOLE_GAME, listed
from domain.words import counted

FingersByRound = list[tuple[float, float]]
"""The human's and the computer's, round by round."""

_GAMES_FOR_A_PATTERN = 40
_NO_LIST = "Your program does not list the fingers of a game's rounds at its end."
_OMISSIONS: dict[str, Callable[[FingersByRound], FingersByRound]] = {
    "the last round": lambda rounds: rounds[:-1],
    "the first round": lambda rounds: rounds[1:],
    "the computer's": lambda rounds: [(human, human) for human, _ in rounds],
    "the human's": lambda rounds: [(computer, computer) for _, computer in rounds],
}
"""What a list may leave out, each with what it would then hold."""


def judge(facts: MorraFacts) -> Iterator[Observation]:
    return doubting(_observe(facts), facts.doubt_of_games)


def _observe(facts: MorraFacts) -> Iterator[Observation]:
    # A game that broke down counts only if it came as far as its history.
    games = [one for one in facts.games if one.is_whole or (one.has_ended and _is_listed(one))]
    if not games:
        yield NO_WHOLE_GAME
        return
    doubt = "Its menu may show them." if _may_list_on_request(facts) else ""
    if all(len(game.rounds) == 1 for game in games):
        yield _of_single_rounds(games, doubt)
        return
    unlisted = [game for game in games if not _is_listed(game)]
    if unlisted:
        doubt = "It may draw them." if _typical(unlisted, _draws_them) else doubt
        yield _fault(_what_is_wrong(games, unlisted), max(unlisted[:3], key=_length), doubt)
    some = games[:_GAMES_FOR_A_PATTERN]
    if swapped := _with_swapped_lists(games):
        doubt = "" if facts.layout.is_english else FOREIGN_LABELS
        yield _fault("Your program's list gives each player the other's fingers.", swapped, doubt)
    # Among leftovers, a replayed round may seem to be listed by chance. So each way is tried whole.
    if cluttered := _with_leftovers(some, _fingers) or _with_leftovers(some, _scored_fingers):
        yield _fault("Your program's list also has rounds of the game before.", cluttered, "")
    # A list of one round turns up beside a zero by chance.
    longer = [game for game in some if len(game.rounds) > 1]
    shortest = min((len(game.rounds) for game in longer), default=0)
    if padded := _typical([game for game in longer if len(game.rounds) == shortest], _is_padded):
        statement = "Your program's list is right, but padded with zeros for rounds never played."
        yield Question(statement, "Accept it?", padded.ending.exchanges)
    if overlong := _typical(longer, _has_spare_rows):
        statement = "Your program's list has every round, but more rows than the game had rounds."
        yield Question(statement, "Accept it?", overlong.ending.exchanges)
    yield Held(f"Your program listed both players' fingers after {counted(len(games), 'game')}.")


def _may_list_on_request(facts: MorraFacts) -> bool:
    if not facts.recording.history_is_on_request:
        return facts.recording.has_unexplored_menu
    asked = [(one.closing, games[-1]) for one, games in facts.sittings if one.wish == "stop"]
    lists = (_lists(lines_of(closing), _fingers(game)) for closing, game in asked if game.rounds)
    return share(lists) > MOSTLY


def _what_is_wrong(games: Sequence[ShownGame], unlisted: Sequence[ShownGame]) -> str:
    """Return a statement of the first thing to mend in a list that is wrong, or not there."""
    # A list, however wrong, is longer after a longer game.
    ends = min(games, key=_length), max(games, key=_length)
    fewest, most = (len(numbers_in(_after_the_round(game))) for game in ends)
    if most <= fewest and most < len(ends[1].rounds) * 2:
        return _NO_LIST
    longer = [game for game in unlisted if len(game.rounds) > 2][:_GAMES_FOR_A_PATTERN]
    for lacked, rest in _OMISSIONS.items():
        has_the_rest = (_lists(_after_the_round(game), rest(_fingers(game))) for game in longer)
        if share(has_the_rest) > NEARLY_ALWAYS:
            return f"Your program's list of a game's fingers does not have {lacked}."
    return "Your program does not list both players' fingers for every round of this game."


def _length(game: ShownGame) -> int:
    return len(game.rounds)


def _of_single_rounds(games: Sequence[ShownGame], doubt: str) -> Observation:
    """Return what to make of games of one round, whose list would only say its fingers again."""

    def says_them_again(game: ShownGame) -> bool:
        lines, (only,) = game.ending.lines, game.rounds
        row = next((at for at, line in enumerate(lines) if line is only.computer.line), 0)
        words = (line for line in lines[row + 1 :] if not set("+=") & set(line))
        return set(_fingers(game)[0]) <= set(numbers_in(words))

    if share(map(says_them_again, games)) > NEARLY_ALWAYS:
        statement = "Your program's games have one round."
        return Question(statement, "Does it list the fingers?", games[0].ending.exchanges)
    return _fault(_NO_LIST, games[0], doubt)


def _after_the_round(game: ShownGame) -> list[str]:
    """Return the lines of a game's end that an ordinary round would not have printed."""
    seen: set[str] = set()
    extra = []
    for line in game.ending.lines:
        template = parse(line).template
        if template not in game.layout.usual or template in seen:
            extra.append(line)
        seen.add(template)
    return extra


def _fault(statement: str, game: ShownGame, doubt: str) -> Breach:
    human, computer = zip(*_fingers(game), strict=True)
    should_say = f"Human: {listed(human)}. Computer: {listed(computer)}."
    # The mark is on the list, or else where the list was due.
    firsts = set() if statement == _NO_LIST else {*human[:2], *computer[:2]}
    rows = (line for line in _after_the_round(game) if firsts & set(parse(line).numbers))
    line = next(rows, game.ending.lines[-1])
    fingers = [one.computer for one in game.rounds]
    return Breach(statement, should_say, game.ending.exchanges, fingers, doubt, line)


def _fingers(game: ShownGame) -> FingersByRound:
    return [(one.played.fingers, one.computer.value) for one in game.rounds]


def _scored_fingers(game: ShownGame) -> FingersByRound:
    return [(one.played.fingers, one.computer.value) for one in game.rounds if any(one.points)]


def _rounds_due(game: ShownGame) -> FingersByRound:
    """Return the rounds that its history lists: all of them, or all but those that it replays."""
    every, scored = _fingers(game), _scored_fingers(game)
    return scored if scored and not _has_rounds(game, every) else every


def _is_listed(game: ShownGame) -> bool:
    return _has_rounds(game, _rounds_due(game))


def _has_rounds(game: ShownGame, fingers: FingersByRound) -> bool:
    return _lists(game.ending.lines, fingers) or _lists_line_by_line(game, fingers)


def _lists(lines: Sequence[str], fingers: FingersByRound) -> bool:
    numbers = numbers_in(lines)
    return any(
        all(any(strides_of(numbers, own)) for own in zip(*rounds, strict=True))
        for rounds in (fingers, fingers[::-1])
    )


def _lists_line_by_line(game: ShownGame, fingers: FingersByRound) -> bool:
    """Say whether each round has a row, in order or under its number."""
    rows = [parse(line).numbers for line in game.ending.lines]
    in_order = iter(rows)
    return all(any({*pair} <= {*row} for row in in_order) for pair in fingers) or all(
        any(row[:1] == (number,) and sorted(row[1:]) == sorted(pair) for row in rows)
        for number, pair in enumerate(fingers, 1)
    )


def _draws_them(game: ShownGame) -> bool:
    """Say whether some sign, such as a bar, is printed once for each finger that was shown."""
    signs = Counter(sign for sign in "".join(_after_the_round(game)) if not sign.isalnum())
    return sum(map(sum, _fingers(game))) in signs.values()


def _typical(games: Sequence[ShownGame], test: Callable[[ShownGame], bool]) -> ShownGame | None:
    """Return a game that passes the test, if most do. A short list turns up by chance."""
    passing = [game for game in games if test(game)]
    return passing[0] if len(passing) >= max(FEWEST_FOR_A_PATTERN, MOSTLY * len(games)) else None


def _owners(game: ShownGame) -> list[set[str | None]]:
    """Return whose the labels say that each player's list is, wherever that list is found."""
    lines, marks = game.ending.lines, game.layout.parties.marks
    spots = spots_by_context(lines)[ANYWHERE]
    numbers = [spot.value for spot in spots]
    return [
        {label_of(lines, spots[places[-1]], marks) for places in strides_of(numbers, own)} - {None}
        for own in zip(*_rounds_due(game), strict=True)
    ]


def _with_swapped_lists(games: Sequence[ShownGame]) -> ShownGame | None:
    """Return a game in which each player's list has the other's label, if that is usual."""
    longest = nlargest(_GAMES_FOR_A_PATTERN, games, key=_length)
    owners = {id(game): _owners(game) for game in longest if _length(game) > 1}
    # A short list may be found under both labels by chance, and then tells nothing.
    telling = [one for one in longest if id(one) in owners and max(map(len, owners[id(one)])) < 2]
    swapped = [{player} for player in reversed(PLAYERS)]
    return _typical(telling, lambda game: owners[id(game)] == swapped)


def _is_padded(game: ShownGame) -> bool:
    fingers, lines = _rounds_due(game), _after_the_round(game)
    return _lists(lines, [*fingers, (0, 0)]) or _lists(lines, [(0, 0), *fingers])


def _has_spare_rows(game: ShownGame) -> bool:
    """Say whether each round has a row of one table, and that table has further rows."""
    fingers, lines = _fingers(game), map(parse, _after_the_round(game))
    tables = (
        [set(row.numbers) for row in rows] for _, rows in groupby(lines, attrgetter("template"))
    )
    return any(
        len(rows) > len(fingers) and all(any({*pair} <= row for row in rows) for pair in fingers)
        for rows in tables
    )


def _with_leftovers(
    games: Sequence[ShownGame], rounds_of: Callable[[ShownGame], FingersByRound]
) -> ShownGame | None:
    """Return a game whose list has the last game's rounds too, if that is usual."""
    pairs = [
        (rounds_of(before), rounds_of(game), game)
        for before, game in pairwise(games)
        if game.played.number == before.played.number + 1
    ]
    appended = [(old + new, game) for old, new, game in pairs]
    overwritten = [(new + old[len(new) :], game) for old, new, game in pairs if len(old) > len(new)]
    for cases in (appended, overwritten):
        cluttered = [game for both, game in cases if _lists(game.ending.lines, both)]
        if len(cluttered) >= max(FEWEST_FOR_A_PATTERN, MOSTLY * len(cases)):
            return cluttered[0]
    return None
