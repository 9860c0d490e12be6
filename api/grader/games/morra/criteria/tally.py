"""Judge the history of all games: `tally`.

A count is shown if one place in the history holds its right value for every game, over sittings of
different lengths. Then its label must not say that it is another count.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, combinations, product

from api.grader.dialogue.exchanges import broke_down
from api.grader.evidence import Breach, Fact, Held, NothingShown, Observation, Question, doubting
from api.grader.extract.columns import ANYWHERE, Spot, share
from api.grader.extract.text import BREAK, NUMBER, numbers_in, parse
from api.grader.extract.thresholds import FEWEST_FOR_A_PATTERN, MOSTLY
from api.grader.games.morra.extract.counts import COUNTS, Count, have_changed_places, measure_marks
from api.grader.games.morra.extract.facts import MorraFacts
from api.grader.games.morra.extract.summary import Place, Summary, places_of
from api.grader.games.morra.record import GAMES_IN_A_SITTING, Sitting
from api.grader.games.shared import FOREIGN_LABELS, breakdown, joined, listed
from domain.words import counted

_MOST_SITTINGS = 30
_SLIPS: dict[str, Callable[[list[float]], list[float]]] = {
    "leaves out the last game": lambda due: due[:-1],
    "leaves out the first game": lambda due: due[1:],
    "keeps adding up, where each game should count from 0": lambda due: [*accumulate(due)],
    "has totals over all games, where it needs each game's counts": lambda due: [sum(due)],
}
"""Each with the values that it makes of a count."""
_SHUFFLED = "But it lists the games in an order of its own."
_ALL_THAT_IT_NEEDS = (
    "For each game it needs the human's rounds won and lost and extra points, and how many even "
    "and odd numbers each player showed."
)


def judge(facts: MorraFacts) -> Iterator[Observation]:
    ended = [
        (sitting, games)
        for sitting, games in facts.sittings
        if games and all(game.is_whole for game in games) and _has_ended(sitting)
    ][:_MOST_SITTINGS]
    if not ended:
        cleared = "game_end" if any(game.is_whole for game in facts.games) else ""
        yield NothingShown(
            "Your program never came to its end, where this history is due.", cleared
        )
        return
    for sitting, games in ended:
        if broke_down(sitting.closing):
            when = f"in the history of {counted(len(games), 'game')}"
            yield breakdown(sitting.closing, when, guessed=sitting.guessed)
    on_leaving = [Summary(one.closing or games[-1].ending.exchanges, games) for one, games in ended]
    observed = list(_observe(facts, on_leaving))
    if not isinstance(observed[0], Held):
        # Some programs bring the history up to date after every game, and so print none on leaving.
        after_each = [Summary(games[-1].ending.exchanges, games) for _, games in ended]
        if isinstance(first := next(_observe(facts, after_each)), Held):
            observed = [first]
    is_shuffled = any(summary.is_shuffled for summary in on_leaving)
    yield from doubting(observed, _SHUFFLED if is_shuffled else facts.doubt_of_games)


def _has_ended(sitting: Sitting) -> bool:
    has_left = any(one.output.stop == "exited" for one in sitting.closing[-1:])
    return sitting.wish is None or has_left or (sitting.wish == "stop" and sitting.obeyed)


def _observe(facts: MorraFacts, summaries: list[Summary]) -> Iterator[Observation]:
    summaries.sort(key=lambda summary: len(summary.games))
    shortest, longest = summaries[0], summaries[-1]
    places = {count: list(places_of(count, summaries)) for count in COUNTS}
    if missing := [count for count in COUNTS if not places[count]]:
        yield from _absence(facts, summaries)
        slip = _slip(missing, longest)
        for one in _missing(facts, missing, summaries):
            is_explained = slip and isinstance(one, Breach)
            yield one._replace(statement=f"{slip} {one.statement}") if is_explained else one
        return
    yield from _mislabellings(places, longest)
    worded = [*longest.lines[:-1], *filter(_names_a_measure, longest.lines[-1:])]
    if not any(parse(line).template.strip("# ") for line in worded):
        statement = "Your program's history has the right numbers, but no words say which is which."
        yield Question(statement, "Accept it?", longest.exchanges)
    if all(_is_padded(places[count][0], shortest) for count in COUNTS):
        statement = "Your program's history is right, but padded with zeros for games never played."
        yield Question(statement, "Accept it?", shortest.exchanges)
    games = counted(sum(len(summary.games) for summary in summaries), "game")
    yield Held(f"Your program's history had every count right for {games}.{facts.by_own_points}")


def _absence(facts: MorraFacts, summaries: Sequence[Summary]) -> Iterator[Breach]:
    """Yield the fault of a history that is not there at all, or has nothing for each game."""
    longest = summaries[-1]
    own = [line for line in longest.lines if parse(line).template not in facts.layout.usual]
    counts = [line for line in own if parse(line).numbers and _names_a_measure(line)]
    sizes = {len(numbers_in(summary.lines)) for summary in summaries}
    if len(longest.games) >= FEWEST_FOR_A_PATTERN:
        if max(sizes) - min(sizes) >= len(longest.games) - len(summaries[0].games):
            return  # It has something for each game.
    elif numbers_in(own) and (counts or not facts.layout.is_english):
        return
    totals = {sum(longest.due[count][0]) for count in COUNTS}
    if counts and not totals.isdisjoint(numbers_in(counts)):
        statement = "Your program's history has only totals, and no counts for each game."
    elif counts:
        statement = "Your program's history has one set of counts, however many games were played."
    else:
        statement = "Your program shows no history of the games at its end."
    line = counts[0] if counts else None
    doubt = _doubt_of_menu(facts)
    yield Breach(f"{statement} {_ALL_THAT_IT_NEEDS}", None, longest.exchanges, (), doubt, line)


def _shows(summary: Summary, count: Count, values: Sequence[float]) -> bool:
    """Say whether it has these values. A lone one is found by chance, so it needs its label."""
    if len(values) > 1:
        return summary.holds(values)
    return list(values) == [spot.value for spot in _entries(count, summary)]


def _slip(missing: Sequence[Count], summary: Summary) -> str:
    """Return a statement of the usual slip that explains some of the wrong counts, if one does."""
    for statement, made in _SLIPS.items() if len(summary.games) == GAMES_IN_A_SITTING else ():
        explained = (
            any(_shows(summary, one, made(due)) for due in summary.due[one]) for one in missing
        )
        if share(explained) > 1 - MOSTLY:
            return f"Your program's history {statement}."
    return ""


def _names_a_measure(line: str) -> bool:
    return bool(set(measure_marks(parse(line).english)) - {NUMBER, BREAK})


def _doubt_of_menu(facts: MorraFacts) -> str:
    recording = facts.recording
    is_unexplored = recording.has_unexplored_menu and not recording.history_is_on_request
    return "Its menu may show it." if is_unexplored else ""


def _mislabellings(places: Mapping[Count, list[Place]], summary: Summary) -> Iterator[Breach]:
    """Yield the counts that have changed places. One odd label may be the grader's misreading."""
    firsts = {count: [place.spots(summary)[0] for place in places[count]] for count in COUNTS}
    labels = {count: set(map(summary.label, firsts[count])) for count in COUNTS}
    for one, other in combinations(COUNTS, 2):
        pairs = product(labels[one], labels[other])
        if all(have_changed_places(one, other, *pair) for pair in pairs):
            # Only a game in which the two differ shows it.
            entries = zip(*(places[count][0].spots(summary) for count in (one, other)), strict=True)
            number, (spot, rival) = max(
                enumerate(entries, 1), key=lambda at: at[1][0].value != at[1][1].value
            )
            statement = (
                f"Your program's history has {one.title} and {other.title} the wrong way round. "
                f"In game {number} they were {spot.value} and {rival.value}."
            )
            entry = _entry(summary, spot.row, "")
            yield Breach(statement, _should_say(one, summary), summary.exchanges, [entry])
    for count in COUNTS:
        if not any(measure == count.measure for _, measure in labels[count]):
            yield from _wrong_entry(count, summary, "But its labels may have been misread.")


def _is_padded(place: Place, summary: Summary) -> bool:
    spots = place.spots(summary, beyond=1)
    return len(spots) > len(summary.games) and spots[-1].value == 0


def _missing(
    facts: MorraFacts, missing: Sequence[Count], summaries: Sequence[Summary]
) -> Iterator[Observation]:
    """Yield a fault for the counts that no one place holds, unless they may be in another form."""
    longest = summaries[-1]
    # In a run of one game, any stray number can pass for an entry.
    several = [summary for summary in summaries if len(summary.games) > 1]
    doubts = {count: _doubt_of_count(facts, count, longest) for count in missing}
    lacking: dict[Count, Summary] = {}
    for count in missing:
        # Two totals are not an entry for each of two games, as a longer run shows.
        if len(_entries(count, longest)) == len(longest.games):
            for summary in several:
                yield from _wrong_entry(count, summary, doubts[count])
        own = [summary for summary in (*several, *summaries) if summary.lacks(count)]
        if not several and not _is_named(facts, count, longest):
            own.append(longest)
        # "Won 2 of 3" leaves the rounds lost to the reader.
        is_implied = count.measure == "rounds_lost" and all(
            summary.holds([len(game.rounds) for game in summary.games]) for summary in summaries
        )
        if own and not is_implied:
            lacking[count] = own[0]
    if counts := [count for count in lacking if not doubts[count]] or list(lacking):
        first, summary = counts[0], lacking[counts[0]]
        titles = joined(count.title for count in counts)
        statement = f"Your program's history does not give these rightly for each game: {titles}."
        rows = (
            line for line in summary.lines if first.measure in measure_marks(parse(line).english)
        )
        should_say = _should_say(first, summary)
        yield Breach(statement, should_say, summary.exchanges, (), doubts[first], next(rows, None))
    statement = f"The grader did not find {missing[0].title} in your program's history."
    yield Question(statement, f"Is it there? {_should_say(missing[0], longest)}", longest.exchanges)


def _is_named(facts: MorraFacts, count: Count, summary: Summary) -> bool:
    return count.measure in summary.measures or not facts.layout.is_english


def _doubt_of_count(facts: MorraFacts, count: Count, summary: Summary) -> str:
    goes_by_points = _is_named(facts, count, summary) and not count.measure.endswith("numbers")
    if goes_by_points and not facts.layout.is_steady:
        return "That may follow from its scoring, for which no rule was found."
    return _doubt_of_menu(facts)


def _entries(count: Count, summary: Summary) -> list[Spot]:
    """Return the numbers that are labelled as this count."""
    owners = (count.player,) if count.player == "computer" else (count.player, None)
    labels = [(owner, count.measure) for owner in owners]
    return [spot for spot in summary.spots.get(ANYWHERE, []) if summary.label(spot) in labels]


def _wrong_entry(count: Count, summary: Summary, doubt: str) -> Iterator[Breach]:
    """Yield the first wrong value among this count's entries, if there is one for each game."""
    spots = _entries(count, summary)
    if len(spots) != len(summary.games) or [spot.value for spot in spots] in summary.due[count]:
        return
    entries = enumerate(zip(spots, summary.due[count][0], strict=True), 1)
    number, (spot, due) = next(entry for entry in entries if entry[1][0].value != entry[1][1])
    statement = (
        f"For game {number} your program's history gives {count.title} as {spot.value}, but the "
        f"rounds that were played make that {due}."
    )
    entry = _entry(summary, spot.row, doubt)
    yield Breach(statement, _should_say(count, summary), summary.exchanges, [entry])


def _entry(summary: Summary, row: int, doubt: str) -> Fact[None]:
    is_english = summary.games[0].layout.is_english
    return Fact(None, summary.lines[row], doubt if is_english else FOREIGN_LABELS)


def _should_say(count: Count, summary: Summary) -> str:
    return f"Game by game, {count.title}: {listed(summary.due[count][0])}."
