from random import randrange


def ask(text, low, high):
    while True:
        s = input(text).strip()
        if s.isdigit() and low <= int(s) <= high:
            return int(s)
        print("Invalid, try once more.")


def evens(nums):
    return len([n for n in nums if n % 2 == 0])


print("1) Practice mode (you get a head start of three points)")
print("2) Normal rules")
start = 3 if ask("Select a mode: ", 1, 2) == 1 else 0
records = []
while True:
    side = ask("Press 1 to be Odds or 2 to be Evens: ", 1, 2)
    human, machine = start, 0
    hs, ms = [], []
    wins = bonus = 0
    while human < 6 and machine < 6:
        h = ask("Fingers to show, 1 to 10: ", 1, 10)
        m = randrange(1, 11)
        hs.append(h)
        ms.append(m)
        print(f"Computer's choice: {m}")
        if (h + m) % 2 == side % 2:
            human += 2
            wins += 1
            print("Round winner: Human")
        else:
            machine += 2
            print("Round winner: Computer")
        if h > m:
            human += 1
            bonus += 1
        if m > h:
            machine += 1
        print(f"Score: Human {human}, Computer {machine}")
    if human == machine:
        print("This game is a tie")
    else:
        print("Game winner:", "Human" if human > machine else "Computer")
    print("Human fingers:", hs)
    print("Computer fingers:", ms)
    records.append([wins, bonus, hs, ms])
    if input("Play another game? (y/n) ").strip().lower() != "y":
        break
print("HISTORY")
for n, (wins, bonus, hs, ms) in enumerate(records):
    print(f"Game {n + 1}: {wins} rounds won, {len(hs) - wins} rounds lost, {bonus} extra points")
    print(f"Human evens: {evens(hs)}, Human odds: {len(hs) - evens(hs)}")
    print(f"Computer evens: {evens(ms)}, Computer odds: {len(ms) - evens(ms)}")
