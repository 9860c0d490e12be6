import random

FACES = {1: ["     ", "  o  ", "     "], 2: ["o    ", "     ", "    o"], 3: ["o    ", "  o  ", "    o"],
         4: ["o   o", "     ", "o   o"], 5: ["o   o", "  o  ", "o   o"], 6: ["o   o", "o   o", "o   o"]}

print("THE DUNGEON OF DICE")
print("You start with 0 health and each turn two dice are rolled.")
print("Doubles: +4. Other even sums: +1. Odd sums: -2.")
print("Reach 10 and you win, fall to -10 and you lose.")
print("You may quit after any turn. After 7 turns, stopping counts as a tie.")
hero = input("Name your hero: ").strip() or "Hero"
pictures = input("Shall I draw the dice as pictures too? (y/n) ").strip() == "y"

health = 0
turns = 0
while True:
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    turns += 1
    print(f"\nThe bones land on {a} and {b}.")
    if pictures:
        for i in range(3):
            print("|" + FACES[a][i] + "|  |" + FACES[b][i] + "|")
    if a == b:
        health += 4
        print("Doubles! You win a potion from a goblin.")
    elif (a + b) % 2 == 0:
        health += 1
        print("You find some stale bread.")
    else:
        health -= 2
        print("A rat bites you and you lose a little blood.")
    print(f"{hero}'s health: {health}   Turns completed: {turns}")
    if health >= 10:
        print(hero, "climbs out into daylight. You win!")
        break
    if health <= -10:
        print(hero, "collapses in the dark. You lose.")
        break
    if turns >= 7:
        print("You could leave now with a tie.")
    else:
        print("Leaving now would not earn a tie.")
    if input("Victory may be near... go deeper for one more turn? (y/n) ").strip() == "n":
        if turns >= 7:
            print("You and the dungeon call it a tie.")
        else:
            print("You decided to quit. The rats laugh.")
        break
