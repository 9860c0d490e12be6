import random
print("Two dice are rolled each turn. Doubles give 4, other evens give 1, odds take 2. Reach 10 to win, and -10 loses.")
h=t=0
while True:
    a=random.randint(1,6);b=random.randint(1,6);t+=1
    h+=4 if a==b else 1 if (a+b)%2==0 else -2
    print(f"Roll {t}: {a} and {b}. You now have {h} points.")
    print(f"Health bar: {h+10}/20 ({(h+10)*5}%)")
    if h>=10: print("You win");break
    if h<=-10: print("You lose");break
    print("You can stop with a tie" if t>=7 else "No tie yet")
    if input("Go on? (y/n) ")=="n":
        print("Tie" if t>=7 else "You quit");break
