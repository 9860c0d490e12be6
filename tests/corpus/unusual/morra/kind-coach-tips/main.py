from random import randint, choice

cheers = ["You're doing amazing!", "Every round you lose is a lesson :)", "Believe in yourself and you win!", "Remember to drink water <3"]
all_games = []

print("Hiii! Welcome to Morra :)")
input("Take a deep breath and press Enter when you feel ready...")
tips = input("Would you like a little tip before each round? (yes/no) ").lower().startswith("y")

while True:
    cpu_side = ""
    while cpu_side not in ["odd", "even"]:
        mine = input("Are you feeling odd or even today? ").strip().lower()
        if mine in ["odd", "odds"]:
            cpu_side = "even"
        elif mine in ["even", "evens"]:
            cpu_side = "odd"
        else:
            print("Oopsie, just type odd or even!")
    print("Lovely! Then the computer is", cpu_side)
    you = 0
    cpu = 0
    stats = [0, 0, 0, 0, 0, 0, 0]
    shown = []
    while max(you, cpu) < 6:
        print()
        if tips:
            print("Tip: if you show 10 the computer can never get the extra point!")
        try:
            f = int(input(f"Only {6 - you} more to win! How many fingers (1-10)? "))
        except ValueError:
            f = 0
        if f < 1 or f > 10:
            print("No worries, but it has to be 1 to 10. Try again!")
            continue
        c = randint(1, 10)
        shown.append([f, c])
        result = "even" if (f + c) % 2 == 0 else "odd"
        print("The computer picked", c, "so the total is", f + c, "which is", result)
        if result == cpu_side:
            cpu += 2
            stats[1] += 1
            print("You didn't win this round, the computer did, and that's okay.")
        else:
            you += 2
            stats[0] += 1
            print("Yay, you won this round!")
        if f > c:
            you += 1
            stats[6] += 1
            print("You get the extra point for being closer!")
        elif c > f:
            cpu += 1
            print("The computer gets the extra point.")
        else:
            print("Twins! No extra point this time.")
        stats[2 + f % 2] += 1
        stats[4 + c % 2] += 1
        print("You      [" + ("*" * you).ljust(8) + "]", you, "points")
        print("Computer [" + ("*" * cpu).ljust(8) + "]", cpu, "points")
        print(choice(cheers))
    print()
    if you > cpu:
        print("You are the winner of the game!! So proud!")
    elif cpu > you:
        print("The computer is the winner of the game, but you won my heart.")
    else:
        print("The game is a draw, so nobody has to lose!")
    print("Fingers each round (you, computer):", ", ".join(f"({a}, {b})" for a, b in shown))
    all_games.append(stats)
    if input("Would you like to stop here instead of playing another game? (yes/no) ").lower().startswith("y"):
        break

print("\nLook how far you've come:")
for i in range(len(all_games)):
    s = all_games[i]
    print("Game", i + 1)
    print("  rounds won:", s[0], " rounds lost:", s[1], " extra points:", s[6])
    print("  your evens:", s[2], " your odds:", s[3])
    print("  computer evens:", s[4], " computer odds:", s[5])
input("Last thing, rate my game from 1 to 5 stars: ")
print("Thank you!!")
