import random

summary = []
answer = "y"
while answer == "y":
    isOdd = input("Are you Odds or Evens? ").strip().lower()[:1] == "o"
    p = c = w = l = x = 0
    pList = []
    cList = []
    while p < 6 and c < 6:
        n = int(input("Enter your fingers (1-10): "))
        while n < 1 or n > 10:
            n = int(input("Invalid. Enter your fingers (1-10): "))
        k = random.choice(range(1, 11))
        pList += [n]
        cList += [k]
        print("Computer chose " + str(k))
        if ((n + k) % 2 != 0) == isOdd:
            p += 2
            w += 1
            print("User wins the round")
        else:
            c += 2
            l += 1
            print("Computer wins the round")
        if n > k:
            p += 1
            x += 1
        elif k > n:
            c += 1
        print("User has " + str(p) + " points. Computer has " + str(c) + " points.")
    champion = ""
    if p > c:
        champion = "User"
    elif c > p:
        champion == "Computer"
    if p == c:
        print("The game is a draw")
    else:
        print("The winner of the game is: " + champion)
    print("--- fingers per round ---")
    for i in range(len(pList)):
        print("Round {}: User {} Computer {}".format(i + 1, pList[i], cList[i]))
    po = sum(v % 2 for v in pList)
    co = sum(v % 2 for v in cList)
    summary.append([w, l, x, w + l - po, po, w + l - co, co])
    answer = input("Would you like another game (y/n)? ").strip().lower()
for i in range(len(summary)):
    print("Game", i + 1)
    print("Rounds won {}\nRounds lost {}\nExtra points {}\nUser evens {}\nUser odds {}\nComputer evens {}\nComputer odds {}".format(*summary[i]))
