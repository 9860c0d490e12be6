"""A right program for target sum, written apart from the rules that it is judged by."""

from tests.support.students.program import Student


class TargetSum(Student):
    game = "target-sum"
    count = 5
    legal = range(1, 101)
    first_total = 0
    on_one_line = stops_on_the_target = False

    greetings = ()
    easy_prompt = aside = None
    target_prompt = "Player 1, enter a number: "
    number_prompt = "Player 2, enter a number: "
    refusal = "Pick again.\n"
    running = summary = ""
    results = ("Player 1 wins", "Player 2 wins")
    last_prompt = None

    def is_close(self, miss):
        return abs(miss) <= 3

    def main(self):
        for prompt in self.greetings:  # noqa: UP028  # A tuple cannot be sent answers.
            yield prompt
        is_easy = self.easy_prompt and (yield self.easy_prompt) == "y"
        target = int((yield self.target_prompt))
        while target not in self.legal:
            target = int((yield self.refusal + self.target_prompt))
        if self.aside:
            yield self.aside
        total = self.first_total
        if self.on_one_line:
            a, b, c, d, e = map(int, (yield self.number_prompt).split())
            total = a + b + c + d + e
        for _ in range(0 if self.on_one_line else self.count):
            total += int((yield self.number_prompt))
            self.say(self.running.format(total=total))
            if self.stops_on_the_target and total == target:
                break
        self.say(self.summary.format(total=total, target=target, gap=abs(total - target)))
        self.say(self.results[bool(is_easy) or self.is_close(total - target)])
        if self.last_prompt:
            yield self.last_prompt
