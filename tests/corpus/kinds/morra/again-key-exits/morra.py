import random

data = []
key = "2"
while key != "1":
    s = input("Choose Odds (o) or Evens (e): ").strip().lower()
    win_on = 1 if s.startswith("o") else 0
    p1 = p2 = 0
    moves = []
    while p1 < 6 and p2 < 6:
        m = int(input("Show between 1 and 10 fingers: "))
        if m < 1 or m > 10:
            print("Out of range!")
            continue
        c = random.randint(1, 10)
        moves.append((m, c))
        print(f"Computer showed {c}.")
        if (m + c) % 2 == win_on:
            p1 += 2
            print("Round to you.")
        else:
            p2 += 2
            print("Round to the computer.")
        p1 += 1 if m > c else 0
        p2 += 1 if c > m else 0
        print(f"You: {p1} points. Computer: {p2} points.")
    print("Game tied." if p1 == p2 else "You win the game." if p1 > p2 else "The computer wins the game.")
    print("Your fingers:", [m for m, c in moves])
    print("Computer's fingers:", [c for m, c in moves])
    data.append((win_on, moves))
    key = ""
    while key not in ("1", "2"):
        key = input("1 = play again, 2 = exit: ").strip()
for i, (win_on, moves) in enumerate(data, 1):
    n = len(moves)
    won = len([1 for m, c in moves if (m + c) % 2 == win_on])
    mo = len([1 for m, c in moves if m % 2])
    co = len([1 for m, c in moves if c % 2])
    print(f"Game {i}. Rounds won: {won}. Rounds lost: {n - won}. Extra points: {len([1 for m, c in moves if m > c])}.")
    print(f"Your odds: {mo}. Your evens: {n - mo}. Computer odds: {co}. Computer evens: {n - co}.")
