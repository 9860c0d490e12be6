import random
games = []
while True:
    side = input("Odds or Evens? (o/e) ").lower()[0]
    you = comp = 0
    won = lost = extra = 0
    mine = []
    its = []
    while you < 6 and comp < 6:
        f = int(input("How many fingers (1-10)? "))
        c = random.randint(1, 10)
        mine.append(f)
        its.append(c)
        print("Computer shows", c)
        total = f + c
        if (total % 2 == 0) == (side == "e"):
            you += 2
            won += 1
            print("You win the round")
        else:
            comp += 2
            lost += 1
            print("Computer wins the round")
        if f > c:
            you += 1
            extra += 1
        elif c > f:
            comp += 1
        print("You:", you, "Computer:", comp)
    if you > comp:
        print("You win the game!")
    elif comp > you:
        print("Computer wins the game!")
    else:
        print("The game is a draw")
    for i in range(len(mine)):
        print("Round", i + 1, "you showed", mine[i], "computer showed", its[i])
    odd = len([x for x in mine if x % 2])
    codd = len([x for x in its if x % 2])
    games.append([won, lost, len(mine) - odd, odd, len(its) - codd, codd, extra])
    if input("Play again? (y/n) ") != "y":
        break
for i, g in sorted(enumerate(games), key=lambda p: -p[1][0]):
    print("Game", i + 1)
    print("Rounds won:", g[0], "Rounds lost:", g[1])
    print("Your evens:", g[2], "Your odds:", g[3])
    print("Computer evens:", g[4], "Computer odds:", g[5])
    print("Your extra points:", g[6])
