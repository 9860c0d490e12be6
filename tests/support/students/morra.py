"""A right program for Morra, written apart from the rules that it is judged by."""

from tests.support.students.program import Student


class Morra(Student):
    game = "morra"
    goal = 6
    room_for_rounds = None
    room_for_games = 1000
    legal = range(1, 11)
    draws = range(1, 11)
    keeps_scores = keeps_history = replays_equal_fingers = False

    greetings = ()
    """Prompts that come first, each with the answers that it takes, or None for any."""
    side_prompt = "Odds or evens? "
    sides = (("odds", "odds"), ("evens", "evens"))
    otherwise = None
    """The side that any other answer gives. None asks again."""
    asks_side = "each game"
    fingers_prompt = "Fingers (1-10): "
    refusal = "That is not allowed."
    pause = None
    pause_if = None
    """Takes the two scores. By default the pause comes after every round."""
    again_prompt = "Play again? (y/n) "
    yes, no = "y", "n"
    confirmation = None
    stops_on_any_other = False

    drawn = "The computer shows {c}."
    winners = ("You win the round.", "The computer wins the round.")
    score = "Score: you {hs}, computer {cs}"
    results = ("You win the game!", "The computer wins the game!", "It is a draw.")
    history_heading, history_row = "", "Round {n}: you {h}, computer {c}"
    tally_heading = ""
    tally_row = (
        "Game {n}: won {won}, lost {lost}, extra points {extra}\n"
        "  You: {he} even, {ho} odd\n  Computer: {ce} even, {co} odd"
    )

    def points(self, won, h, c):
        return 2 * won + (h > c), 2 * (not won) + (c > h)

    def draw(self, h):
        return self.random.choice(self.draws)

    def extra_among(self, points):
        return points % 2

    def is_over(self, hs, cs):
        return max(hs, cs) >= self.goal

    def result(self, hs, cs):
        return 0 if hs > cs else 1 if cs > hs else 2

    def history(self, rounds):
        rows = [self.history_row.format(n=n, h=h, c=c) for n, (h, c, _) in enumerate(rounds, 1)]
        return "\n".join([self.history_heading, *rows])

    def tally(self, games):
        rows = [self.tally_row.format(n=n, **counts) for n, counts in enumerate(games, 1)]
        return "\n".join([self.tally_heading, *rows])

    def main(self):
        for prompt, answers in self.greetings:
            while (yield prompt) not in (answers or [self._last_answer]):
                pass
        games, self.scores, self.rounds = [], (0, 0), []
        while True:
            if self.asks_side == "each game" or (self.asks_side == "once" and not games):
                yield from self.ask_side()
            if len(games) == self.room_for_games:
                raise IndexError(len(games))
            games.append((yield from self.play_game()))
            if self.again_prompt is None:
                break
            while (answer := (yield self.again_prompt)) not in (self.yes, self.no):
                if self.stops_on_any_other:
                    answer = self.no
                    break
            if answer == self.no and (not self.confirmation or (yield self.confirmation) == "y"):
                break
        self.say(self.tally(games))

    def answer(self, line):
        self._last_answer = line
        return super().answer(line)

    def ask_side(self):
        self.side = None
        while self.side is None:
            self.side = dict(self.sides).get((yield self.side_prompt), self.otherwise)

    def play_game(self):
        hs, cs = self.scores if self.keeps_scores else (0, 0)
        rounds, extra = [], 0
        while not rounds or not self.is_over(hs, cs):
            if self.asks_side == "before the fingers":
                yield from self.ask_side()
            while (
                h := int((yield self.fingers_prompt.format(n=len(rounds) + 1)))
            ) not in self.legal:
                self.say(self.refusal)
            if self.asks_side == "after the fingers":
                yield from self.ask_side()
            if len(rounds) == self.room_for_rounds:
                raise IndexError(len(rounds))
            c = self.draw(h)
            if h == c and self.replays_equal_fingers:
                self.say(f"The computer shows {c}.\nThe same number, so go again.")
                continue
            won = self.side == ("odds" if (h + c) % 2 else "evens")
            hp, cp = self.points(won, h, c)
            hs, cs, extra = hs + hp, cs + cp, extra + self.extra_among(hp)
            rounds.append((h, c, won))
            figures = {"h": h, "c": c, "sum": h + c, "hs": hs, "cs": cs, "hp": hp, "cp": cp}
            figures["parity"] = "Odds" if (h + c) % 2 else "Evens"
            figures["odds"], figures["evens"] = (hs, cs) if self.side == "odds" else (cs, hs)
            for line in (self.drawn, self.winners[not won], self.score):
                self.say(line(**figures) if callable(line) else line.format(**figures))
            if self.pause and (not self.pause_if or self.pause_if(hs, cs)):
                yield self.pause
        self.scores, self.rounds = (hs, cs), self.rounds * self.keeps_history + rounds
        self.say(self.results[self.result(hs, cs)])
        self.say(self.history(self.rounds))
        won, ho, co = (sum(one[at] % 2 for one in rounds) for at in (2, 0, 1))
        rest = {"lost": len(rounds) - won, "he": len(rounds) - ho, "ce": len(rounds) - co}
        return {"won": won, "ho": ho, "co": co, "extra": extra, **rest}
