import random


class Game:
    def __init__(self):
        self.health = 0
        self.rolls = []

    def count(self):
        return len(self.rolls)

    def roll(self):
        a, b = random.randint(1, 6), random.randint(1, 6)
        self.rolls.append([a, b])
        if a == b:
            self.health += 4
        elif (a + b) % 2 == 0:
            self.health += 1
        else:
            self.health -= 2
        print("You threw a", a, "and a", b)
        print("Health:", self.health)
        print("Turns completed:", self.count)


print("Throw two dice to reach 10 health before -10. Doubles +4, even +1, odd -2.")
g = Game()
while True:
    g.roll()
    if abs(g.health) >= 10:
        print("You won the game" if g.health > 0 else "You lost the game")
        break
    if g.count() >= 7:
        print("You may now finish with a tie")
    if input("Throw again? y/n: ") != "y":
        print("The game is a tie" if g.count() >= 7 else "You quit the game")
        break
