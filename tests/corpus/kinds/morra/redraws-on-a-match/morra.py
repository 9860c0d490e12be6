import random

wonArr, lostArr, extraArr, myArr, pcArr = [], [], [], [], []
playing = True
while playing:
    role = input("Would you like to be Odds or Evens? ").strip().lower()
    rem = 1 if role.startswith("o") else 0
    myPts = pcPts = won = lost = extra = 0
    my, pc = [], []
    while myPts < 6 and pcPts < 6:
        f = 0
        while f < 1 or f > 10:
            f = int(input("Choose your fingers from 1 to 10: "))
        g = random.randint(1, 10)
        while g == f:  # somebody has to be closer
            g = random.randint(1, 10)
        my.append(f)
        pc.append(g)
        print("You chose", f, "and the computer chose", g)
        if (f + g) % 2 == rem:
            myPts += 2
            won += 1
            print("This round is won by you")
        else:
            pcPts += 2
            lost += 1
            print("This round is won by the computer")
        if f > g:
            myPts += 1
            extra += 1
        else:
            pcPts += 1
        print("You have", myPts, "points and the computer has", pcPts, "points")
    if myPts > pcPts:
        print("You are the winner of the game")
    elif pcPts > myPts:
        print("The computer is the winner of the game")
    else:
        print("The game ended in a draw")
    print("Your fingers each round:", *my)
    print("Computer fingers each round:", *pc)
    wonArr.append(won)
    lostArr.append(lost)
    extraArr.append(extra)
    myArr.append(my)
    pcArr.append(pc)
    playing = input("Do you want to play again? (y/n) ").strip().lower() == "y"
for i in range(len(wonArr)):
    a = [v % 2 for v in myArr[i]]
    b = [v % 2 for v in pcArr[i]]
    print("In game", i + 1, "you won", wonArr[i], "rounds and lost", lostArr[i], "rounds")
    print("You had", a.count(0), "even and", a.count(1), "odd numbers")
    print("The computer had", b.count(0), "even and", b.count(1), "odd numbers")
    print("You got", extraArr[i], "extra points")
