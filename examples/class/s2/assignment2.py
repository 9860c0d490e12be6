import random

print("MORRA - odds and evens")
print("first to 6 points wins")

allgames = []
again = "yes"

while again == "yes":
    team = input("do you want to be odds or evens? ").lower()
    while team != "odds" and team != "evens":
        team = input("please type odds or evens ").lower()

    mypoints = 0
    cpupoints = 0
    mylist = []
    cpulist = []
    wins = 0
    losses = 0
    bonus = 0

    while mypoints <= 6 and cpupoints <= 6:
        me = int(input("how many fingers? "))
        cpu = random.randint(1, 10)
        mylist.append(me)
        cpulist.append(cpu)
        print("computer picked", cpu)
        result = "evens" if (me + cpu) % 2 == 0 else "odds"
        if result == team:
            print("you won the round")
            mypoints = mypoints + 2
            wins = wins + 1
        else:
            print("computer won the round")
            cpupoints = cpupoints + 2
            losses = losses + 1
        if me > cpu:
            mypoints = mypoints + 1
            bonus = bonus + 1
        elif cpu > me:
            cpupoints = cpupoints + 1
        print("your points:", mypoints, " computer points:", cpupoints)

    if mypoints > cpupoints:
        print("YOU WON THE GAME")
    elif cpupoints > mypoints:
        print("COMPUTER WON THE GAME")
    else:
        print("ITS A TIE")
    print("your fingers", mylist)
    print("computer fingers", cpulist)

    myeven = 0
    cpueven = 0
    for i in range(len(mylist)):
        if mylist[i] % 2 == 0:
            myeven = myeven + 1
        if cpulist[i] % 2 == 0:
            cpueven = cpueven + 1
    allgames.append(
        [wins, losses, myeven, len(mylist) - myeven, cpueven, len(cpulist) - cpueven, bonus]
    )
    again = input("play again? yes/no ").lower()

n = 1
for g in allgames:
    print("game", n)
    print("  rounds won", g[0], "rounds lost", g[1])
    print("  your evens", g[2], "your odds", g[3])
    print("  computer evens", g[4], "computer odds", g[5])
    print("  your extra points", g[6])
    n = n + 1
