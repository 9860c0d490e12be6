"""Read in which turns a program says that stopping would be a tie."""

from collections.abc import Sequence

from domain.games.dice_health.reading.shown import ShownGame, Turn
from domain.games.dice_health.rules import judge
from domain.grading.reading.parties import DRAWS, NEGATIONS
from domain.grading.reading.text import NUMBER, vocabulary

_NOT_YET = NEGATIONS | vocabulary("yet until till before need early left unavailable locked")


class Offers:
    """An offer is a sentence that comes with the turns that can tie. Words explain the rest."""

    def __init__(self, games: Sequence[ShownGame]) -> None:
        rules = games[0].layout.rules
        early: list[set[str]] = []
        late: list[set[str]] = []
        for game in games:
            for number, turn in enumerate(game.open_turns, 1):
                (late if judge(rules, 0, number)[1] else early).append(_said(turn))
        ever_early, ever_late = set().union(*early), set().union(*late)
        only_early, only_late = ever_early - ever_late, ever_late - ever_early
        of_ties = {words for words in ever_early | ever_late if DRAWS & set(words.split())}
        affirming = {words for words in of_ties if not _NOT_YET & set(words.split())}
        is_reversed = bool(only_early & affirming) and not only_late & affirming
        constant = {words for words in of_ties if all(words in said for said in early + late)}

        self.sure = True
        """Whether an offer that is missing or misplaced is certain enough to take a mark away."""
        if (
            late
            and all(said & only_late for said in late)
            and not (is_reversed and only_late & of_ties)
        ):
            self._offers = only_late
            return
        # A standing reminder of the rule, such as "7 turns earn a tie", offers nothing by itself.
        reminders = {words for words in constant if NUMBER in words.split()}
        self._offers = affirming - reminders - (constant if of_ties - constant else set())
        if not late:
            self._offers = {words for words in self._offers if NUMBER not in words.split()}
        self.sure = bool(self._offers) or not (reminders or only_late or of_ties & only_early)

    def line_in(self, turn: Turn) -> str | None:
        return next((line for words, line in turn.sentences if words in self._offers), None)


def _said(turn: Turn) -> set[str]:
    return {sentence.words for sentence in turn.sentences}
