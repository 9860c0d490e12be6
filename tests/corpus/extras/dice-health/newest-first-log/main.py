import random
print("Get to 10 health with two dice, and stay above -10.")
log=[];h=0
while True:
    a=random.randint(1,6);b=random.randint(1,6)
    h+=4 if a==b else 1 if (a+b)%2==0 else -2
    log.insert(0,f"Turn {len(log)+1}: rolled {a} and {b}, health {h}")
    print("--- log, newest first ---");print("\n".join(log))
    if h>=10: print("You win");break
    if h<=-10: print("You lose");break
    if len(log)>=7: print("Stopping now is a tie")
    if input("Continue? (y/n) ")=="n":
        print("Tie" if len(log)>=7 else "You quit");break
