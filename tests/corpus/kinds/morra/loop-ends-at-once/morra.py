import random

saved = []
while True:
    odds = input("Do you want odds or evens? ").strip().lower().startswith("o")
    mine = cpus = won = extra = 0
    myHands, cpuHands = [], []
    over = False
    while not over:
        x = 0
        while x not in range(1, 11):
            x = int(input("Put up 1 to 10 fingers: "))
        y = random.randint(1, 10)
        myHands.append(x)
        cpuHands.append(y)
        print("The computer put up", y)
        if bool((x + y) % 2) == odds:
            mine += 2
            won += 1
            print("You won the round")
        else:
            cpus += 2
            print("The computer won the round")
        if x > y:
            mine += 1
            extra += 1
        elif y > x:
            cpus += 1
        print(f"Scoreboard: You {mine}, Computer {cpus}")
        over = mine <= 6 or cpus <= 6
    print("You won the game" if mine > cpus else "The computer won the game" if cpus > mine else "Drawn game")
    print("History of fingers")
    for i in range(len(myHands)):
        print(f"  Round {i + 1}: You {myHands[i]}, Computer {cpuHands[i]}")
    saved.append((len(myHands), won, extra, sum(v % 2 for v in myHands), sum(v % 2 for v in cpuHands)))
    if input("Play one more game? (y/n) ").strip().lower() != "y":
        break
print("History of games")
for i, (n, won, extra, mo, co) in enumerate(saved):
    print(f"Game {i + 1}: rounds won = {won}, rounds lost = {n - won}, extra points = {extra}")
    print(f"  You: odd = {mo}, even = {n - mo}")
    print(f"  Computer: odd = {co}, even = {n - co}")
