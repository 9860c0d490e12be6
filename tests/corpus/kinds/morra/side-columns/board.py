import random

NAMES = ["EVENS", "ODDS"]


def line(label, a, b):
    print(f"{label:<10}|{a:^7}|{b:^7}|")


past = []
more = "y"
while more == "y":
    u = 1 if input("Choose your side, odds or evens: ").strip().lower().startswith("o") else 0
    c = 1 - u
    print("You are", NAMES[u], "and the computer is", NAMES[c])
    pts = [0, 0]
    rounds = []
    won = extra = 0
    while max(pts) < 6:
        hand = [0, 0]
        while not 1 <= hand[u] <= 10:
            hand[u] = int(input("Show how many fingers (1-10)? "))
        hand[c] = random.randint(1, 10)
        rounds.append(hand)
        w = sum(hand) % 2
        pts[w] += 2
        if w == u:
            won += 1
        if hand[u] > hand[c]:
            pts[u] += 1
            extra += 1
        elif hand[c] > hand[u]:
            pts[c] += 1
        line("", *NAMES)
        line("fingers", *hand)
        line("points", *pts)
        print("Round goes to", NAMES[w], "(you)" if w == u else "(computer)")
    if pts[0] == pts[1]:
        print("The game is drawn")
    else:
        print(NAMES[pts.index(max(pts))], "wins the game")
    print("Fingers shown in this game")
    line("", *NAMES)
    for k in range(len(rounds)):
        line("round " + str(k + 1), *rounds[k])
    past.append([won, len(rounds), extra, sum(h[u] % 2 for h in rounds), sum(h[c] % 2 for h in rounds)])
    more = input("New game? y/n: ").strip().lower()[:1]
for k, (won, n, extra, uo, co) in enumerate(past):
    print(f"Game {k + 1}")
    print(f"You: rounds won {won}, rounds lost {n - won}, extra points {extra}")
    print(f"You: even numbers {n - uo}, odd numbers {uo}")
    print(f"Computer: even numbers {n - co}, odd numbers {co}")
