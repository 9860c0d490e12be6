import random


def computer_move(fingers, parity, points):
    n = random.randint(1, 10)
    if points >= 4 and (n + fingers) % 2 == parity:
        n = n + 1 if n % 2 == 1 else n - 1
    return n


def describe(who, nums):
    e = sum(1 for n in nums if n % 2 == 0)
    return "%s: %d even numbers, %d odd numbers" % (who, e, len(nums) - e)


report = []
while True:
    parity = 1 if input("Side (odds/evens): ").strip().lower().startswith("o") else 0
    a = b = won = extra = 0
    ours, theirs = [], []
    while a < 6 and b < 6:
        f = int(input("Fingers (1-10): "))
        if f > 10 or f < 1:
            print("Wrong number")
            continue
        n = computer_move(f, parity, a)
        ours.append(f)
        theirs.append(n)
        print("Computer put out %d fingers" % n)
        if (f + n) % 2 == parity:
            a += 2
            won += 1
            print("Player won the round!")
        else:
            b += 2
            print("Computer won the round!")
        if f > n:
            a += 1
            extra += 1
        elif f < n:
            b += 1
        print("Totals: Player=%d Computer=%d" % (a, b))
    print("Game is a draw!" if a == b else "Player won the game!" if a > b else "Computer won the game!")
    print("Player moves:", ours)
    print("Computer moves:", theirs)
    report.append("Game %d" % (len(report) // 4 + 1))
    report.append("Rounds won: %d, rounds lost: %d, extra points: %d" % (won, len(ours) - won, extra))
    report.append(describe("Player", ours))
    report.append(describe("Computer", theirs))
    if input("Again (y/n): ").strip().lower() != "y":
        break
print("\n".join(report))
