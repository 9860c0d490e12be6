import random
print("Welcome to the dice game. Each turn two dice are rolled. Doubles add 4 to your health,")
print("an even sum adds 1 and an odd sum takes 2. Reach 10 to win. At -10 you lose.")
print("After 7 turns you may stop with a tie.")
health = 0
turns = 0
while True:
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    turns += 1
    if d1 == d2:
        health += 4
    elif (d1 + d2) % 2 == 0:
        health += 1
    else:
        health -= 2
    print("You rolled", d1, "and", d2)
    print("Health:", health)
    print("That was your", ["first","second","third","fourth","fifth","sixth","seventh"][turns-1] if turns <= 7 else str(turns) + "th", "turn")
    if health >= 10:
        print("You win!")
        break
    if health <= -10:
        print("You lose!")
        break
    if turns >= 7:
        print("You can stop now with a tie.")
    else:
        print("Stopping now is not a tie.")
    ans = input("Keep going? (y/n) ")
    if ans == "n":
        if turns >= 7:
            print("You tied.")
        else:
            print("You quit.")
        break
