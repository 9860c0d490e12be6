import random
print("Roll two dice. Doubles +4, even +1, odd -2. Get 10 to win, -10 loses. After 7 turns you can tie.")
hp=0
t=0
while True:
    a=random.randint(1,6); b=random.randint(1,6)
    t+=1
    old=hp
    if a==b: hp+=4
    elif (a+b)%2==0: hp+=1
    else: hp-=2
    print(f"\nYou rolled {a} + {b} = {a+b}")
    print(f"Health: {old} -> {hp}")
    print(f"Turns done: {t}")
    if hp>=10:
        print("You win!"); break
    if hp<=-10:
        print("You lose!"); break
    print(f"You are {10-hp} away from winning and {hp+10} away from losing.")
    if t<7: print(f"Survive {7-t} more and you can stop with a tie.")
    else: print("You can stop with a tie.")
    if input("Keep going? (y/n) ")=="n":
        print("It's a tie." if t>=7 else "You quit before you could get a tie.")
        break
