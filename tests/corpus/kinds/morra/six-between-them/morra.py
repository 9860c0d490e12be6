import random


def play(number):
    print("GAME", number)
    pick = input("Which side are you on, odds or evens? ").strip().lower()
    need = 0 if pick.startswith("e") else 1
    pts = [0, 0]
    hands = [[], []]
    wins = [0, 0]
    extras = [0, 0]
    names = ["Player", "Computer"]
    while pts[0] + pts[1] < 6:
        a = int(input("Player, show your fingers (1-10): "))
        if a < 1 or a > 10:
            print("Must be in range.")
            continue
        b = random.randint(1, 10)
        hands[0].append(a)
        hands[1].append(b)
        print("Computer shows", b, "fingers")
        w = 0 if (a + b) % 2 == need else 1
        pts[w] += 2
        wins[w] += 1
        if a != b:
            k = 0 if a > b else 1
            pts[k] += 1
            extras[k] += 1
        print(names[w], "wins this round")
        for k in (0, 1):
            print(names[k], "points:", pts[k])
    if pts[0] == pts[1]:
        print("This game is a draw")
    else:
        print(names[0 if pts[0] > pts[1] else 1], "wins this game")
    text = f"Game {number}: Player won {wins[0]} rounds and lost {wins[1]} rounds, extra points {extras[0]}"
    for k in (0, 1):
        print(names[k], "fingers by round:", hands[k])
        o = sum(v % 2 for v in hands[k])
        text += f"\n- {names[k]} showed {len(hands[k]) - o} even, {o} odd"
    return text


results = [play(1)]
while input("Continue with another game (y/n)? ").strip().lower() == "y":
    results.append(play(len(results) + 1))
for text in results:
    print(text)
