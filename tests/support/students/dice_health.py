"""A right program for dice health, written apart from the rules that it is judged by."""

from tests.support.students.program import Student


class DiceHealth(Student):
    game = "dice-health"
    faces = (range(1, 7), range(1, 7))
    changes = (4, 1, -2)
    first_count = 0
    offers_from = ties_from = 7
    last_turn = last_question = None

    rules = "Reach 10 and you win! Fall to -10 and you lose!\nAfter 7 turns you can take a tie."
    start_prompt = None
    turn = "You rolled {a} and {b}.\nHealth: {health}\nTurns: {turns}"
    offers = ("", "You could stop now with a tie.")
    prompt = "Roll again? (y/n) "
    yes, no = "y", "n"
    results = ("You win!", "You lose!", "It is a tie.", "You quit.")
    last_prompt = None

    def prompt_at(self, turns, health):
        return None

    def aside_at(self, turns):
        return None

    def wins(self, health):
        return health >= 10

    def loses(self, health):
        return health <= -10

    def main(self):
        self.say(self.rules)
        if self.start_prompt:
            yield self.start_prompt
        self.say(self.results[(yield from self.play())])
        if self.last_prompt:
            yield self.last_prompt

    def play(self):
        health, turns = 0, self.first_count
        while True:
            a, b = (self.random.choice(faces) for faces in self.faces)
            health += self.changes[0 if a == b else 1 + (a + b) % 2]
            turns += 1
            self.say(self.turn.format(a=a, b=b, sum=a + b, health=health, turns=turns))
            if self.wins(health) or self.loses(health):
                return int(health < 0)
            if turns == self.last_turn:
                return 2
            self.say(self.offers[turns >= self.offers_from].format(left=7 - turns))
            if aside := self.aside_at(turns):
                yield aside
            prompt = self.prompt_at(turns, health) or self.prompt
            while (answer := (yield prompt)) not in (self.yes, self.no):
                pass
            if answer == self.no or turns == self.last_question:
                return 2 if turns >= self.ties_from else 3
