"""A submission that follows the rules. It plays on when both players finish level."""

import random


def ask_fingers() -> int:
    while True:
        answer = input("Enter a number from 1 to 10: ").strip()
        if answer.isdecimal() and 1 <= int(answer) <= 10:
            return int(answer)
        print("That is not allowed.")


def evens_and_odds(fingers: list[int]) -> str:
    odd = sum(number % 2 for number in fingers)
    return f"{len(fingers) - odd} even and {odd} odd numbers"


def play_game() -> str:
    """Returns the game's entry for the history."""
    wants_odd = input("Odd or even? ").strip().lower().startswith("o")
    player = cpu = won = lost = extra = 0
    player_fingers, cpu_fingers = [], []
    while max(player, cpu) < 6 or player == cpu:
        mine, theirs = ask_fingers(), random.randint(1, 10)
        player_fingers.append(mine)
        cpu_fingers.append(theirs)
        print("CPU picked", theirs)
        if ((mine + theirs) % 2 == 1) == wants_odd:
            print("Player takes this round")
            player += 2
            won += 1
        else:
            print("CPU takes this round")
            cpu += 2
            lost += 1
        player += mine > theirs
        extra += mine > theirs
        cpu += theirs > mine
        print(f"Points -> Player: {player} | CPU: {cpu}")
    print("Player" if player > cpu else "CPU", "won the match!")
    print("Player's fingers:", *player_fingers)
    print("CPU's fingers:", *cpu_fingers)
    return (
        f"Player won {won} rounds, lost {lost} rounds and had {extra} extra points\n"
        f"Player chose {evens_and_odds(player_fingers)}\n"
        f"CPU chose {evens_and_odds(cpu_fingers)}"
    )


history = [play_game()]
while input("Go again (y/n)? ") == "y":
    history.append(play_game())
for number, entry in enumerate(history, 1):
    print(f"Game {number}\n{entry}")
