"""Get through one game of dice health, whatever its prompts, and cut it into turns."""

from api.grader.dialogue.conversation import Conversation, converse
from api.grader.dialogue.exchanges import broke_down
from api.grader.dialogue.guide import Guide
from api.grader.dialogue.program import Program
from api.grader.dialogue.prompts import Prompt
from api.grader.games.dice_health.extract.layout import Layout
from api.grader.games.dice_health.extract.shown import ShownGame
from api.grader.games.dice_health.record import DiceGame, looks_like_a_turn

_LONGEST_GAME = 150


class DicePlayer:
    def __init__(self, program: Program, guide: Guide) -> None:
        self.guide = guide
        self.between_turns: set[str] = set()
        """The prompts that only ask whether to roll on, whatever their words."""
        self._program = program

    def play(self, seed: int) -> DiceGame:
        """Play a whole game, before the program's layout is known."""
        return self._play(seed, None, _LONGEST_GAME, "")[0]

    def play_and_read(
        self, layout: Layout, seed: int, stop_after: int = _LONGEST_GAME, answers: str = ""
    ) -> ShownGame:
        """`answers` has the letters to go on and to stop with, in place of those that it offers."""
        _, shown = self._play(seed, layout, stop_after, answers)
        assert shown is not None
        return shown.catch_up()

    def _play(
        self, seed: int, layout: Layout | None, stop_after: int, answers: str
    ) -> tuple[DiceGame, ShownGame | None]:
        """Start afresh until no answer of the grader's can be to blame for how the game went."""
        while True:
            with converse(self._program, self.guide, seed) as talk:
                game = DiceGame(seed)
                shown = ShownGame(layout, game) if layout else None
                self._roll_on(talk, game, shown, stop_after, answers)
                if answers or not talk.blame_an_answer():
                    game.guessed = talk.guessed
                    return game, shown

    def _roll_on(
        self,
        talk: Conversation,
        game: DiceGame,
        shown: ShownGame | None,
        stop_after: int,
        answers: str,
    ) -> None:
        start = 0
        while len(game.parts) < _LONGEST_GAME:
            while talk.prompt and talk.prompt.role in ("pause", "name", "aside"):
                talk.answer("go")
            part, start = talk.log[start:], len(talk.log)
            is_turn = looks_like_a_turn(part, game.parts[-1] if game.parts else [])
            if talk.is_deaf or is_turn:
                talk.progress()
            game.parts.append(part)
            if talk.prompt is None or talk.is_deaf or self._is_after_the_game(talk.prompt, game):
                game.ended_at = talk.prompt and talk.prompt.signature
                game.finished = talk.prompt is not None or talk.has_exited
                # The last roll may have brought its result and no numbers.
                if game.finished and len(game.parts) > 2 and talk.was_plain:
                    talk.progress()
                return
            game.questions.append(talk.prompt.signature)
            turns = len(shown.catch_up().turns) if shown else 0
            if shown and (shown.is_left or (answers and turns and not is_turn)):
                return
            if shown and turns >= stop_after:
                self._stop(talk, game, shown.layout, answers[1:])
                return
            if answers and turns:
                talk.type(answers[0])
            else:
                talk.answer("go")

    def _stop(self, talk: Conversation, game: DiceGame, layout: Layout, answer: str) -> None:
        start = len(talk.log)
        while talk.prompt and not talk.is_deaf and not self._is_after_the_game(talk.prompt, game):
            if answer and not game.closing:
                talk.type(answer)
            else:
                talk.answer("stop")
            game.closing = talk.log[start:]
            has_rolled = ShownGame(layout, DiceGame(parts=[game.closing])).catch_up().turns
            is_asked_again = talk.prompt and talk.prompt.signature in layout.questions
            if is_asked_again and (has_rolled or answer):
                return
        game.finished = talk.prompt is not None or talk.has_exited
        if game.finished or (broke_down(talk.log) and not talk.guessed):
            talk.progress()

    def _is_after_the_game(self, prompt: Prompt, game: DiceGame) -> bool:
        """Say whether it offers another game, or is the opening menu, and is not for rolling on."""
        first, between_turns = game.questions[:1], game.questions[1:3]
        if prompt.signature in self.between_turns or (len(between_turns) < 2 and not game.closing):
            return False
        is_the_menu = prompt.signature in first and bool(between_turns)
        is_new_start = prompt.offers_another_game or is_the_menu
        return is_new_start and prompt.signature not in (between_turns or first)
