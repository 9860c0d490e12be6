"""A submission with no histories and three bugs: it never shows 10, favours the computer on equal
fingers, and plays on at exactly 6 points."""

import random

answer = "y"
while answer == "y":
    print("Are you odds or evens?")
    side = input()
    you = computer = 0
    while you <= 6 and computer <= 6:
        print("How many fingers?")
        yours, its = int(input()), random.randrange(1, 10)
        you_won = ["evens", "odds"][(yours + its) % 2] == side
        you += 2 * you_won + (yours > its)
        computer += 2 * (not you_won) + (yours <= its)
        print(f"The computer chose {its}. {'You' if you_won else 'Computer'} won the round.")
        print(f"Score: you {you}, computer {computer}")
    if you == computer:
        print("The game ends in a tie.")
    else:
        print(f"{'You' if you > computer else 'Computer'} won the game.")
    answer = input("Another game? ")
