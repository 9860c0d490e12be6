from random import randrange

results = []
rude = input("Turn OFF trash talk? (y/n): ").lower() != "y"


def game():
    side = input("Pick your side, O for odds or E for evens: ").upper()[:1]
    human = 0
    machine = 0
    won = lost = extra = evens = odds = 0
    shown = []
    while human < 6 and machine < 6:
        h = int(input("Your fingers (1-10): "))
        while h < 1 or h > 10:
            h = int(input("Can't you count? 1-10: "))
        m = randrange(1, 10)
        shown.append((h, m))
        print("Computer shows", m)
        if ("E" if (h + m) % 2 == 0 else "O") == side:
            human += 2
            won += 1
            print("Human wins the round.")
            if rude:
                print('"Enjoy it, I always win in the end."')
        else:
            machine += 2
            lost += 1
            print("Computer wins the round.")
            if rude:
                print('"Are you even trying?"')
        if h > m:
            human += 1
            extra += 1
            print("Bonus point: Human")
        else:
            machine += 1
            print("Bonus point: Computer")
        if h % 2 == 0:
            evens += 1
        else:
            odds += 1
        print("Points: Human =", human, " Computer =", machine)
    if human == machine:
        print("The game is a draw.")
    else:
        print("Human" if human > machine else "Computer", "wins the game!")
    for i, (h, m) in enumerate(shown):
        print(f"Round {i + 1} - Human {h}, Computer {m}")
    results.append([won, lost, evens, odds, extra])


game()
while input("Dare to play again? (y/n): ").lower() == "y":
    game()
for i, r in enumerate(results):
    print(f"Game {i + 1}: rounds won {r[0]}, rounds lost {r[1]}, your evens {r[2]}, your odds {r[3]}, extra points {r[4]}")
