import random

memory = []
while True:
    print("[1] Play as Odds")
    print("[2] Play as Evens")
    option = ""
    while option not in ("1", "2"):
        option = input("Your option: ").strip()
    remainder = int(option) - 1
    you = cpu = w = l = e = 0
    A, B = [], []
    while you < 6 and cpu < 6:
        a = int(input("How many fingers will you show (1-10)? "))
        if not 1 <= a <= 10:
            print("Try a valid amount.")
            continue
        b = random.randint(1, 10)
        A.append(a)
        B.append(b)
        print("Computer's pick:", b)
        print("Sum:", a + b)
        if (a + b) % 2 == remainder:
            you, w = you + 2, w + 1
            print("You win the round!")
        else:
            cpu, l = cpu + 2, l + 1
            print("You lose the round!")
        if a > b:
            you, e = you + 1, e + 1
        elif b > a:
            cpu += 1
        print("Your score is", you, "and the computer's score is", cpu)
    print("You win the game!" if you > cpu else "The computer wins the game!" if cpu > you else "The game is a draw!")
    for i, pair in enumerate(zip(A, B), 1):
        print("Round", i, "-> You:", pair[0], "Computer:", pair[1])
    memory.append((w, l, e, sum(x % 2 for x in A), sum(x % 2 for x in B)))
    if input("Do you fancy another game (y/n)? ").strip().lower() != "y":
        break
for i, (w, l, e, ao, bo) in enumerate(memory, 1):
    print("Game", i, "-> Rounds won:", w, "Rounds lost:", l, "Extra points:", e)
    print("You -> Even:", w + l - ao, "Odd:", ao)
    print("Computer -> Even:", w + l - bo, "Odd:", bo)
