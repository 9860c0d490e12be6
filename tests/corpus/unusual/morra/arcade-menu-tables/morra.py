import random

history = []
border = "-"


def table(head, rows):
    line = "+" + "+".join(border * (len(h) + 2) for h in head) + "+"
    print(line)
    print("| " + " | ".join(head) + " |")
    print(line)
    for row in rows:
        print("| " + " | ".join(str(row[i]).center(len(head[i])) for i in range(len(head))) + " |")
    print(line)


def play():
    side = ""
    while side not in ("O", "E"):
        side = input("SELECT TEAM  [O]dds / [E]vens > ").strip().upper()[:1]
    p1 = cpu = won = extra = 0
    rounds = []
    while p1 < 6 and cpu < 6:
        text = input("\nROUND %d - FINGERS (1-10) > " % (len(rounds) + 1)).strip()
        if not text.isdigit() or not 1 <= int(text) <= 10:
            print("INVALID MOVE")
            continue
        a = int(text)
        b = random.randint(1, 10)
        rounds.append([len(rounds) + 1, a, b])
        if ((a + b) % 2 == 1) == (side == "O"):
            p1 += 2
            won += 1
            winner = "P1"
        else:
            cpu += 2
            winner = "CPU"
        bonus = "none"
        if a > b:
            p1 += 1
            extra += 1
            bonus = "P1"
        elif b > a:
            cpu += 1
            bonus = "CPU"
        table(["P1 fingers", "CPU fingers", "Sum", "Round winner", "Bonus", "P1 points", "CPU points"],
              [[a, b, a + b, winner, bonus, p1, cpu]])
    print("\nGAME OVER")
    if p1 == cpu:
        print("DOUBLE K.O. - IT'S A DRAW")
    elif p1 > cpu:
        print("WINNER: P1")
    else:
        print("WINNER: CPU")
    table(["Round", "P1 fingers", "CPU fingers"], rounds)
    n = len(rounds)
    odd1 = sum(r[1] % 2 for r in rounds)
    odd2 = sum(r[2] % 2 for r in rounds)
    history.append([len(history) + 1, won, n - won, n - odd1, odd1, n - odd2, odd2, extra])


print("***** MORRA ARCADE *****  (you are P1)")
while True:
    print("\n1) How to win")
    print("2) Change table style")
    print("3) Play another game" if history else "3) Start game")
    print("4) Exit")
    pick = input("> ").strip()
    if pick == "1":
        print("Show 1-10 fingers. If the sum matches your team you get 2 points.")
        print("Closest to the sum gets 1 bonus point. Reach 6 to win.")
    elif pick == "2":
        border = "=" if border == "-" else "-"
        print("Style changed.")
    elif pick == "3":
        play()
    elif pick == "4":
        break
    else:
        print("Not on the menu")
print("\nHALL OF FAME")
table(["Game", "Rounds won", "Rounds lost", "P1 evens", "P1 odds", "CPU evens", "CPU odds", "P1 extra points"], history)
print("INSERT COIN TO CONTINUE... just kidding, bye")
