import random
print("Roll two dice. Doubles give 4 health, even gives 1, odd costs 2. Get to 10 before -10.")
hp=0;t=0
while True:
    a=random.randint(1,6);b=random.randint(1,6);t+=1
    if a==b: hp+=4
    elif (a+b)%2==0: hp+=1
    else: hp-=2
    print(f"Turn {t}: you rolled {a} and {b}. Health: {hp}")
    if hp>=10:
        print("You win!");break
    if hp<=-10:
        print("You lose!");break
    print(f"Next roll your health will be {hp+4}, {hp+1} or {hp-2}.")
    if hp>=6: print("Doubles now and you win!")
    if hp<=-8: print("One odd roll and you lose!")
    print("You can stop with a tie." if t>=7 else "You cannot tie yet.")
    if input("Go on? (y/n) ")=="n":
        print("It's a tie." if t>=7 else "You quit.");break
