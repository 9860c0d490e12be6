import random


def wants_to_stop():
    return input("Enter y to roll again, n to stop: ").strip().lower() == "y"


print("Rules: two dice a turn, +4 for doubles, +1 for even, -2 for odd. 10 wins; -10 loses.")
h = t = 0
result = None
while result is None:
    d = [random.randint(1, 6) for i in range(2)]
    t += 1
    if d[0] == d[1]:
        h += 4
    else:
        h += [1, -2][sum(d) % 2]
    print("Dice:", d, " Health:", h, " Turn:", t)
    if h >= 10:
        result = "You win!"
    elif h <= -10:
        result = "You lose!"
    else:
        if t >= 7:
            print("You have earned the option of a tie.")
        if wants_to_stop():
            result = "Tie!" if t >= 7 else "You quit!"
print(result)
