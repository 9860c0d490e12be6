import random

print("Dice game. You start with 0 health. Doubles give 4, an even sum gives 1, an odd sum takes 2.")
print("Reach 10 to win, -10 and you lose. After 7 turns you may stop with a tie.")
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
    if health > 10:
        health = 10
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
        print("If you stop now you will have a tie.")
    ans = input("Keep going for one more turn? (y/n) ")
    if ans == "n":
        if turns >= 7:
            print("The game is a tie.")
        else:
            print("You decided to quit.")
        break
