import random

print("Welcome to Morra Odds and Evens")
games = []
again = "y"
while again == "y":
    side = input("Do you want to be odds or evens? ").lower()
    while side != "odds" and side != "evens":
        side = input("Please type odds or evens: ").lower()
    me = 0
    pc = 0
    won = 0
    lost = 0
    extra = 0
    mine = []
    theirs = []
    while me < 6 and pc < 6:
        f = int(input("How many fingers (1-10)? "))
        while f < 1 or f > 10:
            f = int(input("Invalid. How many fingers (1-10)? "))
        c = random.randint(1, 10)
        mine.append(f)
        theirs.append(c)
        total = f + c
        print("Computer shows", c)
        print("The sum is", total)
        if (total % 2 == 0 and side == "evens") or (total % 2 == 1 and side == "odds"):
            print("You win this round")
            me += 2
            won += 1
        else:
            print("Computer wins this round")
            pc += 2
            lost += 1
        if f > c:
            print("You get the extra point")
            me += 1
            extra += 1
        elif c > f:
            print("Computer gets the extra point")
            pc += 1
        if me < 6 and pc < 6:
            print("Your score:", me, " Computer score:", pc)
    if me > pc:
        print("You won the game!")
    elif pc > me:
        print("The computer won the game!")
    else:
        print("The game is a draw")
    for i in range(len(mine)):
        print("Round", i + 1, "- you:", mine[i], "computer:", theirs[i])
    ev = 0
    cev = 0
    for n in mine:
        if n % 2 == 0:
            ev += 1
    for n in theirs:
        if n % 2 == 0:
            cev += 1
    games.append([won, lost, ev, len(mine) - ev, cev, len(theirs) - cev, extra])
    again = input("Play again? (y/n) ").lower()

print("History of games")
for i in range(len(games)):
    g = games[i]
    print("Game", i + 1)
    print("  Rounds won:", g[0], " Rounds lost:", g[1])
    print("  Your evens:", g[2], " Your odds:", g[3])
    print("  Computer evens:", g[4], " Computer odds:", g[5])
    print("  Your extra points:", g[6])
