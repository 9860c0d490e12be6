import random
print("Morra Odds and Evens")
games = []
while True:
    side = ""
    while side not in ("odds", "evens"):
        side = input("Odds or Evens? ").lower()
    me = pc = won = lost = ex = 0
    mine = []
    its = []
    while me < 6 and pc < 6:
        f = int(input("How many fingers (1-10)? "))
        while f < 1 or f > 10:
            f = int(input("Invalid. How many fingers (1-10)? "))
        c = random.randint(1, 10)
        print("Computer shows", c)
        mine.append(f)
        its.append(c)
        if ((f + c) % 2 == 0) == (side == "evens"):
            print("You win the round")
            me += 2
            won += 1
        else:
            print("Computer wins the round")
            pc += 2
            lost += 1
        if f > c:
            me += 1
            ex += 1
        elif c > f:
            pc += 1
        print("Your score:", me, "Computer score:", pc)
    if me > pc:
        print("You win the game!")
    elif pc > me:
        print("Computer wins the game!")
    else:
        print("The game is a draw")
    print("Your fingers:", mine)
    print("Computer fingers:", its)
    e = len([x for x in mine if x % 2 == 0])
    ce = len([x for x in its if x % 2 == 0])
    games.append([won, lost, e, len(mine) - e, ce, len(its) - ce, ex])
    if input("Press Enter to play again or type done to see the history: ") == "done":
        break
for i, g in enumerate(games):
    print("Game", i + 1)
    print("  Rounds won:", g[0], "Rounds lost:", g[1])
    print("  Your evens:", g[2], "Your odds:", g[3])
    print("  Computer evens:", g[4], "Computer odds:", g[5])
    print("  Extra points:", g[6])
