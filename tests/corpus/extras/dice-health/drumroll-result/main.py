import random
print("Roll for health. 10 to win, -10 to lose, 7 turns to tie.")
h=t=0;r=""
while not r:
    a=random.randint(1,6);b=random.randint(1,6);t+=1
    h+=4 if a==b else 1 if (a+b)%2==0 else -2
    print(f"Turn....{t}\nDice....{a},{b}\nHealth....{h}")
    if h>=10:r="WON"
    elif h<=-10:r="LOST"
    else:
        print("If you stop now you will have...");print("TIED" if t>=7 else "QUIT")
        if input("Keep going? y/n ")=="n": r="TIED" if t>=7 else "QUIT"
print("Did you win?");print("You have...");print(r)
