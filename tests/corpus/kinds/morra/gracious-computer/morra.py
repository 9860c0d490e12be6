import random


class Player:
    def __init__(self):
        self.score = 0
        self.rounds = 0
        self.extra = 0
        self.hands = []

    def counts(self):
        odd = len([h for h in self.hands if h % 2 == 1])
        return "even: " + str(len(self.hands) - odd) + ", odd: " + str(odd)


matches = []
while True:
    you, cpu = Player(), Player()
    parity = 0 if input("Pick even or odd > ").strip().lower().startswith("e") else 1
    while you.score < 6 and cpu.score < 6:
        a = int(input("Number of fingers (1-10) > "))
        if a not in range(1, 11):
            print("That is not possible.")
            continue
        b = random.randint(1, 10)
        you.hands.append(a)
        cpu.hands.append(b)
        print("Computer played", b)
        w = you if (a + b) % 2 == parity else cpu
        w.score += 2
        w.rounds += 1
        if a != b:
            near = you if a > b else cpu
            near.score += 1
            near.extra += 1
        if w is you:
            print("You win the round. The poor computer was so sure it had won.")
        else:
            print("Computer wins the round. You deserved to win that one!")
        print("Points: you", you.score, "/ computer", cpu.score)
    if you.score > cpu.score:
        print("You win the game.\nThe computer is a good loser and draws you a smiley :)")
    elif you.score < cpu.score:
        print("Computer wins the game.\nBut you win the prize for best effort!")
    else:
        print("The game is tied.\nEverybody is a winner here!")
    print("You showed:", ", ".join(map(str, you.hands)))
    print("Computer showed:", ", ".join(map(str, cpu.hands)))
    matches.append((you, cpu))
    if input("Shall we play again? (yes/no) > ").strip().lower() not in ("y", "yes"):
        break
for i, (you, cpu) in enumerate(matches):
    print("== Game", i + 1, "==")
    print("Rounds won:", you.rounds)
    print("Rounds lost:", cpu.rounds)
    print("Your extra points:", you.extra)
    print("Your numbers -", you.counts())
    print("Computer numbers -", cpu.counts())
