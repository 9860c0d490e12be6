import random


def change(a, b):
    if a == b:
        return 4
    return -2 if (a + b) % 2 else 1


def main():
    print("This game rolls two dice. Doubles: +4. Even: +1. Odd: -2. Win with 10, lose with -10.")
    level = 0
    done = 0
    while True:
        a = random.randint(1, 6)
        b = random.randint(1, 6)
        level += change(a, b)
        done += 1
        print(f"[turn {done}] rolled {a} & {b} -> health {level}")
        if level in (10, 11, 12):
            return "YOU WIN"
        if level <= -10:
            return "YOU LOSE"
        if done >= 7:
            print("(you could stop here with a tie)")
        if input("keep going? y/n ") != "y":
            return "TIE GAME" if done >= 7 else "YOU QUIT"


print(main())
