import random
print("HEALTH GAME\nDoubles +4, even +1, odd -2. 10 wins. -10 loses. 7 turns lets you tie.")
h=0;t=0;last=None
while True:
    if last: print(f"(Last time, turn {t}: dice {last[0]} and {last[1]}, health {h})")
    a=random.randint(1,6);b=random.randint(1,6);t+=1;last=(a,b)
    h+=4 if a==b else 1 if (a+b)%2==0 else -2
    print(f"Now, turn {t}: dice {a} and {b}, health {h}")
    if h>=10: print("You won!");break
    if h<=-10: print("You lost!");break
    print("You can tie." if t>=7 else "You can't tie.")
    if input("More? y/n ")=="n":
        print("You tied." if t>=7 else "You quit.");break
