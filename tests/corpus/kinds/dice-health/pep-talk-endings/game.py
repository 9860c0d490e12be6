import random

ENDINGS = {
    "w": "You won!\nThose dice never had a chance, you just could not lose today.",
    "l": "You lost.\nDon't be sad, champion. You will win next time.",
    "t": "It's a tie.\nHalf a victory is better than a defeat.",
    "q": "You quit the game.\nKnowing when to go home is its own kind of win.",
}


def run():
    health = 0
    turn = 0
    while True:
        turn += 1
        d1 = random.randrange(6) + 1
        d2 = random.randrange(6) + 1
        if d1 == d2:
            health += 4
        elif d1 % 2 == d2 % 2:
            health += 1
        else:
            health -= 2
        print(f"Roll: {d1}, {d2} | Health: {health} | Turns: {turn}")
        if health > 9:
            return "w"
        if health < -9:
            return "l"
        if turn > 6:
            print("A tie is available if you stop now.")
        if input("One more turn? (y/n): ") == "n":
            return "t" if turn > 6 else "q"


print("Dice of Health: doubles +4, other evens +1, odds -2. Aim for 10 and stay above -10.")
print(ENDINGS[run()])
