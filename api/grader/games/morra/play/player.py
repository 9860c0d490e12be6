"""Get through one sitting of Morra, whatever its prompts, and cut it into games and rounds."""

import random
from collections.abc import Sequence

from api.grader.dialogue.answers import history_option
from api.grader.dialogue.conversation import Conversation, converse
from api.grader.dialogue.exchanges import broke_down
from api.grader.dialogue.guide import Guide
from api.grader.dialogue.program import Program
from api.grader.dialogue.prompts import Prompt, PromptRole
from api.grader.games.morra.extract.layout import SIDES
from api.grader.games.morra.record import PlayedGame, PlayedRound, Sitting
from domain.games.morra.rules import FINGERS, MorraRules, Side


class EveryMove:
    """Both sides by turns, and every number of fingers in a shuffled order that never varies.

    Other ways to play extend this one.
    """

    def __init__(self, sides: Sequence[Side] = SIDES) -> None:
        self._sides = sides
        self._runs = 0
        self._shuffler = random.Random(0)
        self._waiting: list[int] = []

    def begin(self, seed: int) -> None:
        """Take note that a run starts."""

    def side(self, number: int) -> Side:
        """Return the side to ask for in this game of a sitting."""
        self._runs += number == 1
        return self._sides[(self._runs + number) % len(self._sides)]

    def fingers(self, game: PlayedGame) -> int | None:
        """Return the next fingers to show, or None to give up the sitting."""
        if not self._waiting:
            every = range(FINGERS.min, FINGERS.max + 1)
            self._waiting = self._shuffler.sample(every, len(every))
        return self._waiting.pop()

    def has_seen_enough(self, game: PlayedGame) -> bool:
        """Take note of a game that is over, and say whether to give up the sitting."""
        return False


class MorraPlayer:
    def __init__(self, program: Program, guide: Guide, rules: MorraRules) -> None:
        self.program, self.guide, self.rules = program, guide, rules
        self.side_is_asked = self.side_is_guessed = False
        self.history_is_on_request = self.has_unexplored_menu = False
        self.last_before_play: str | None = None
        """The last unexplained prompt before the first round."""
        self.first_after_play: str | None = None
        """The prompt that last told the grader that a game was over."""
        self.between_rounds: set[str] = set()
        """The prompts that come in the middle of a game. Any other means that it is over."""
        self.keys_at_fingers: set[str] = set()
        """Such as the 0 of "or 0 to quit"."""
        self._blind = EveryMove()
        self._most_rounds = 20 + 3 * rules.winning_score
        self._in_games: set[str] = set()

    def recast(self, signature: str, role: PromptRole) -> None:
        self.guide.recast(signature, role)
        self._in_games.clear()
        self.between_rounds.clear()

    def play(
        self, games: int, strategy: EveryMove | None = None, seed: int | None = None
    ) -> Sitting:
        """Start afresh until no answer of the grader's can be to blame for how the sitting went.

        By default it is played blind, under a new seed.
        """
        seed = seed or self.guide.new_seed()
        while True:
            with converse(self.program, self.guide, seed) as talk:
                sitting = Sitting(seed, is_blind=strategy is None)
                self._sit(talk, sitting, games, strategy or self._blind)
                if sitting.obeyed or not talk.blame_an_answer():
                    sitting.guessed = talk.guessed
                    return sitting

    def _sit(self, talk: Conversation, sitting: Sitting, games: int, strategy: EveryMove) -> None:
        start = 0
        strategy.begin(sitting.seed)
        for number in range(1, games + 1):
            side = strategy.side(number)
            # A program that does not ask again keeps the side that it was given.
            game = PlayedGame(number, sitting.games[-1].side if sitting.games else side)
            while talk.prompt and talk.prompt.role != "number":
                self._answer(talk, talk.prompt, game, side, typed=0)
            if talk.prompt is None:
                sitting.wish, sitting.closing = "go", talk.log[start:]
                return
            game.opening = talk.log[start:] or talk.log[-1:]
            self._play_game(talk, game, side, strategy)
            sitting.games.append(game)
            start = len(talk.log)
            if strategy.has_seen_enough(game):
                sitting.wish, sitting.obeyed = "go", True
                return
            if not game.finished or talk.prompt is None:
                return
        sitting.wish, sitting.obeyed = "stop", self._stop(talk)
        sitting.closing = talk.log[start:]

    def _play_game(
        self, talk: Conversation, game: PlayedGame, side: Side, strategy: EveryMove
    ) -> None:
        while (prompt := talk.prompt) and len(game.rounds) < self._most_rounds:
            self._in_games.add(prompt.signature)
            self.keys_at_fingers.update(key.answer for key in prompt.keys if key.meaning)
            talk.progress()
            if (fingers := strategy.fingers(game)) is None:
                return
            start = len(talk.log)
            talk.type(str(fingers))
            while talk.prompt and self._is_between_rounds(talk.prompt, game):
                self._answer(talk, talk.prompt, game, side, typed=len(game.rounds) + 1)
            game.rounds.append(PlayedRound(prompt.signature, fingers, talk.log[start:]))
            if talk.prompt is None or talk.prompt.role != "number" or talk.is_deaf:
                game.finished = talk.prompt is not None or talk.has_exited
                game.guessed = talk.guessed
                self.first_after_play = game.ended_at = talk.prompt and talk.prompt.signature
                return

    def _is_between_rounds(self, prompt: Prompt, game: PlayedGame) -> bool:
        key = "side" if prompt.role == "side" else prompt.signature
        if prompt.role == "number" or (prompt.offers_another_game and key == "side"):
            return False
        if prompt.role == "pause" or (prompt.role == "choice" and prompt.yes_means == "history"):
            return True
        is_first = game.number == 1 and all(map(game.looks_refused, range(len(game.rounds))))
        if is_first and not prompt.offers_another_game:
            self.between_rounds.add(key)  # A game is not over after its first round.
        return key in self.between_rounds

    def _answer(
        self, talk: Conversation, prompt: Prompt, game: PlayedGame, side: Side, typed: int
    ) -> None:
        if prompt.role == "side":
            self.side_is_asked, game.side = True, side
            game.side_asked_after.add(typed)
            game.times_asked += 1
            self._in_games.add(prompt.signature)
            talk.answer(side)
        else:
            if not self._in_games and prompt.role in ("choice", "unknown"):
                self.last_before_play = prompt.signature
            talk.answer("go")

    def _stop(self, talk: Conversation) -> bool:
        """Decline another game and leave, by way of the history if a menu offers it."""
        seen_history = False
        while (prompt := talk.prompt) and not talk.is_deaf:
            if prompt.signature in self._in_games and not _has_a_way_out(prompt):
                return False
            unexplained = [key for key in prompt.keys if key.meaning is None]
            self.has_unexplored_menu |= bool(unexplained) and len(prompt.keys) > len(SIDES)
            if not seen_history and (key := history_option(prompt)):
                seen_history = self.history_is_on_request = True
                talk.type(key)
            else:
                talk.answer("stop")
        # A crash after an answer that it offered is a fault of the history, not of the answer.
        stopped = talk.has_exited or talk.is_deaf or (broke_down(talk.log) and not talk.guessed)
        if stopped:
            talk.progress()
        return stopped


def _has_a_way_out(prompt: Prompt) -> bool:
    """Say whether a question for the side or the fingers also offers to stop."""
    has_a_spare_key = prompt.role == "side" and len(prompt.keys) > len(SIDES)
    return has_a_spare_key or any(option.meaning == "stop" for option in prompt.options)
