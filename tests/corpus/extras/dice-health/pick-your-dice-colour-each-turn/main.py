import random
print("Each turn two dice are rolled. Doubles +4, even +1, odd -2.")
print("Reach 10 to win, -10 to lose. After 7 turns you may stop with a tie.")
health = 0
turns = 0
while True:
    call = input("Call it for fun - odd or even? ")
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    turns += 1
    if (call == "even") == ((a + b) % 2 == 0):
        print("Good call")
    else:
        print("Bad call")
    if a == b:
        health += 4
    elif (a + b) % 2 == 0:
        health += 1
    else:
        health -= 2
    print("You rolled", a, "and", b)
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

