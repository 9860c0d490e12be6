from random import randint

DOUBLES = [(1, 1), (2, 2), (3, 3), (4, 4), (6, 6)]
print("HOW TO PLAY: doubles earn 4 health, other even sums earn 1, odd sums cost 2.")
print("10 health wins and -10 loses. After 7 turns you are allowed a tie.")
health, count = 0, 0
while True:
    roll = (randint(1, 6), randint(1, 6))
    if roll in DOUBLES:
        health += 4
    elif sum(roll) in (2, 4, 6, 8, 10, 12):
        health += 1
    else:
        health -= 2
    count += 1
    print("\nFirst die:", roll[0], "\nSecond die:", roll[1])
    print("Current health:", health, "\nTurns played:", count)
    if health >= 10:
        print("Congratulations, you win")
        break
    if health <= -10:
        print("Sorry, you lose")
        break
    if count >= 7:
        print("Stopping now gives a tie")
    if input("Roll once more (y/n)? ") == "n":
        print("You have a tie" if count >= 7 else "You have quit")
        break
