import random
print("Each turn two dice are rolled. Doubles +4, even +1, odd -2.")
print("Reach 10 to win, -10 to lose. After 7 turns you may stop with a tie.")
health = 0
turns = 0
while True:
    input("Press Enter to roll the first die")
    a = random.randint(1, 6)
    print("It is a", a)
    input("Press Enter to roll the second die")
    b = random.randint(1, 6)
    print("It is a", b)
    turns += 1
    if a == b:
        health += 4
    elif (a + b) % 2 == 0:
        health += 1
    else:
        health -= 2
    print("Health:", health)
    print("Turns completed:", turns)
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

