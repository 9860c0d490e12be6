import random
print("You roll two dice every turn. Doubles add 4 health, an even sum adds 1 and an odd sum takes 2.")
print("You win at 10 and lose at -10. After 7 turns you may stop with a tie.")
h=t=0
while True:
    a=random.randint(1,6);b=random.randint(1,6);t+=1
    h+=4 if a==b else 1 if (a+b)%2==0 else -2
    print(f"You rolled {a} and {b}")
    print(f"Turns completed: {t}")
    print(f"Your health is now...{h}")
    if h>=10: print("You win!");break
    if h<=-10: print("You lose!");break
    if t>=7: print("You could stop now with a tie.")
    if input("Keep going? (y/n) ")=="n":
        print("You tied." if t>=7 else "You quit.");break
