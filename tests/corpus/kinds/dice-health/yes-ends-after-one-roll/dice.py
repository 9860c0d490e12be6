import random

print("You start on 0 health. Doubles give +4, even sums +1, odd sums -2. 10 wins, -10 loses.")
health = 0
turns = 0
while True:
    left = random.randint(1, 6)
    right = random.randint(1, 6)
    if left == right:
        health = health + 4
    elif (left + right) % 2 == 0:
        health = health + 1
    else:
        health = health - 2
    turns = turns + 1
    print("Your roll was", left, "and", right)
    print("Health level:", health)
    print("Number of turns:", turns)
    if health >= 10:
        print("You won")
        break
    if health <= -10:
        print("You lost")
        break
    if turns >= 7:
        print("You can stop with a tie")
    if input("Another turn? (y/n) ") == "n":
        print("Tie" if turns >= 7 else "You decided to quit")
    break
