import random
print("Doubles +4, even +1, odd -2. 10 wins, -10 loses, tie after 7 turns.")
log = []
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
    line = f"Turn {turns}: rolled {a} and {b}, health {health}"
    log.append(line)
    print(line)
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
print("Here is how your game went:")
for line in log:
    print(line)
