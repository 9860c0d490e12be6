import random

print("Welcome! Every turn I roll two dice for you.")
print("Doubles heal 4, other even totals heal 1, odd totals hurt 2. 10 wins, -10 loses.")
hp = 0
turns = 0
offered = False
going = "y"
while going == "y":
    dice = random.choices([1, 2, 3, 4, 5, 6], k=2)
    turns += 1
    if dice[0] == dice[1]:
        hp += 4
    elif sum(dice) % 2 == 0:
        hp += 1
    else:
        hp -= 2
    print("Turn %d: you rolled %d and %d, health is now %d" % (turns, dice[0], dice[1], hp))
    if hp >= 10 or hp <= -10:
        break
    if hp <= -4 and not offered:
        offered = True
        if input("Optional extra, outside the normal rules: drink a healing potion? (y/n) ") == "y":
            hp += 3
            print("Glug glug. Health is now", hp)
    if turns >= 7:
        print("You can take a tie if you stop now.")
    going = input("Keep going for one more turn? (y/n) ")
if hp >= 10:
    print("You win the game!")
elif hp <= -10:
    print("You lose the game!")
elif turns >= 7:
    print("You finished with a tie.")
else:
    print("You chose to quit.")
