"""A submission that follows the rules. It plays on when both players finish level."""

import random


def play_game() -> None:
    wants_odd = input("Odd or even? ").strip().lower().startswith("o")
    player = cpu = 0
    while max(player, cpu) < 6 or player == cpu:
        mine, theirs = int(input("Enter a number from 1 to 10: ")), random.randint(1, 10)
        print("CPU picked", theirs)
        if ((mine + theirs) % 2 == 1) == wants_odd:
            print("Player takes this round")
            player += 2
        else:
            print("CPU takes this round")
            cpu += 2
        player += mine > theirs
        cpu += theirs > mine
        print(f"Points -> Player: {player} | CPU: {cpu}")
    print("Player" if player > cpu else "CPU", "won the match!")


play_game()
while input("Go again (y/n)? ") == "y":
    play_game()
