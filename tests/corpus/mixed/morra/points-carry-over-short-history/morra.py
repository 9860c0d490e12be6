import random

points = 0
cpu_points = 0
games = []
if input("show instructions? y/n ") == "y":
    print("win a round = 2 points, closest = 1 point, first to 6 wins")
play = "y"
while play == "y":
    side = input("odd or even? ").lower()
    mine = []
    cpus = []
    wins = 0
    bonus = 0
    while True:
        n = int(input("fingers 1-10: "))
        c = random.randint(1, 10)
        mine.append(n)
        cpus.append(c)
        print("cpu picked", c)
        if ((n + c) % 2 == 1) == side.startswith("o"):
            print("you won the round")
            points += 2
            wins += 1
        else:
            print("cpu won the round lol")
            cpu_points += 2
        if n > c:
            points += 1
            bonus += 1
        elif n < c:
            cpu_points += 1
        print("score: you", points, "cpu", cpu_points)
        if points >= 6 or cpu_points >= 6:
            break
    if points > cpu_points:
        print("YOU WON THE GAME")
    elif points < cpu_points:
        print("CPU WON THE GAME")
    else:
        print("TIE GAME")
    print("history")
    for i in range(1, len(mine)):
        print("round", i, "you:", mine[i], "cpu:", cpus[i])
    games.append([wins, len(mine) - wins, bonus, mine, cpus])
    play = input("again? y/n ")

for i in range(len(games)):
    g = games[i]
    print("game", i + 1, "rounds won:", g[0], "rounds lost:", g[1], "extra points:", g[2])
    print("your evens:", len([x for x in g[3] if x % 2 == 0]), "your odds:", len([x for x in g[3] if x % 2]))
    print("cpu evens:", len([x for x in g[4] if x % 2 == 0]), "cpu odds:", len([x for x in g[4] if x % 2]))
