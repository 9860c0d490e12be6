import random

WON, LOST, EXTRA, EVEN, ODD, CEVEN, CODD = range(7)
LABELS = ["Rounds won", "Rounds lost", "Extra points", "Player even numbers",
          "Player odd numbers", "Computer even numbers", "Computer odd numbers"]
archive = []
reply = "yes"
while reply in ("yes", "y"):
    likes_even = input("Even or Odd player? ").strip().lower().startswith("e")
    stat = [0] * 7
    player = computer = 0
    first, second = [], []
    while max(player, computer) < 6:
        p = int(input("Pick your fingers [1-10]: "))
        if p < 1 or p > 10:
            print("Invalid choice.")
            continue
        c = random.randint(1, 10)
        first.append(p)
        second.append(c)
        total = p + c
        print(f"The computer selected {c}. The total is {total}.")
        if (total % 2 == 0) == likes_even:
            player += 2
            stat[WON] += 1
            print("The player wins the round.")
        else:
            computer += 2
            stat[LOST] += 1
            print("The computer wins the round.")
        if total - p > total - c:
            player += 1
            stat[EXTRA] += 1
            print("The player gets the extra point.")
        elif total - c > total - p:
            computer += 1
            print("The computer gets the extra point.")
        stat[ODD if p % 2 else EVEN] += 1
        stat[CODD if c % 2 else CEVEN] += 1
        print(f"Standings: player {player}, computer {computer}")
    if player == computer:
        print("The game is a draw.")
    else:
        print("The", "player" if player > computer else "computer", "wins the game.")
    print("Player fingers:", first)
    print("Computer fingers:", second)
    archive.append(stat)
    reply = input("Play a new game? (yes/no) ").strip().lower()
for n in range(len(archive)):
    print(f"----- Game {n + 1} -----")
    for k in range(7):
        print(f"{LABELS[k]}: {archive[n][k]}")
