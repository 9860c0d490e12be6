import random
print("Each turn two dice are rolled. Doubles +4, even +1, odd -2.")
print("Reach 10 to win, -10 to lose. After 7 turns you may stop with a tie.")
health = 0
turns = 0
while True:
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    turns += 1
    if a == b:
        health += 4
    elif (a + b) % 2 == 0:
        health += 1
    else:
        health -= 2
    print("You rolled", a, "and", b, "on turn", turns)
    if health < 0:
        print("Your health is", abs(health), "below zero")
    else:
        print("Your health is", health)
    if health >= 10:
        print("You win!")
        break
    if health <= -10:
        print("You lose!")
        break
    if turns >= 7:
        print("You can stop now with a tie.")
    else:
        print("You cannot tie yet.")
    ans = input("Keep going? (y/n) ")
    if ans == "n":
        if turns >= 7:
            print("It is a tie.")
        else:
            print("You decided to quit.")
        break

