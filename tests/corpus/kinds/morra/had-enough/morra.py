import random

log = []
done = False
print("MORRA")
while not done:
    team = ""
    while team not in ["O", "E"]:
        team = input("Will you be (O)dds or (E)vens? ").strip().upper()[:1]
    me = 0
    comp = 0
    row = [0, 0, 0, 0, 0, 0, 0]
    shown = []
    while me < 6 and comp < 6:
        f = int(input("Don't quit now, you might even enjoy it. How many fingers (1-10)? "))
        if f < 1 or f > 10:
            print("Out of range.")
            continue
        c = random.randint(1, 10)
        shown.append([f, c])
        print("The computer holds out", c)
        if team == "EO"[(f + c) % 2]:
            print("You won this round.")
            me += 2
            row[0] += 1
        else:
            print("The computer won this round.")
            comp += 2
            row[1] += 1
        if f > c:
            me += 1
            row[2] += 1
        elif c > f:
            comp += 1
        row[3 + f % 2] += 1
        row[5 + c % 2] += 1
        print("Your points:", me)
        print("Computer points:", comp)
    if me > comp:
        print("You won the game.")
    elif comp > me:
        print("The computer won the game.")
    else:
        print("The game is a draw.")
    for i in range(len(shown)):
        print("Round", i + 1, "- you:", shown[i][0], "computer:", shown[i][1])
    log.append(row)
    done = input("Had enough? (y/n) ").strip().lower().startswith("y")
for i in range(len(log)):
    r = log[i]
    print("Game", i + 1)
    print(" rounds won:", r[0], " rounds lost:", r[1], " extra points:", r[2])
    print(" you chose", r[3], "even and", r[4], "odd numbers")
    print(" computer chose", r[5], "even and", r[6], "odd numbers")
