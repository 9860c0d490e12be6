import random

print("Each turn two dice change your health: doubles +4, even +1, odd -2.")
print("You win on 10 or more and lose on -10 or less.")
rolls = []
healths = [0]
state = "play"
while state == "play":
    if rolls:
        print(f"Reminder: the previous roll was {rolls[-1][0]} and {rolls[-1][1]}, which left health at {healths[-1]}.")
    p, q = random.randint(1, 6), random.randint(1, 6)
    rolls.append((p, q))
    step = -2
    if (p + q) % 2 == 0:
        step = 4 if p == q else 1
    healths.append(healths[-1] + step)
    print(f"New roll: {p} and {q}. New health: {healths[-1]}. Completed turns: {len(rolls)}.")
    if healths[-1] >= 10:
        state = "You win."
    elif healths[-1] <= -10:
        state = "You lose."
    else:
        if len(rolls) >= 7:
            print("You are now able to stop with a tie.")
        if input("Go on? (y/n) ") == "n":
            state = "You tied." if len(rolls) >= 7 else "You quit."
print(state)
