import random
print("This game rolls two dice each turn and changes your health. Get up to 10 to win, but at -10 you lose.")
health=0;done=0
while True:
    print("=== Turns completed:",done,"Health:",health,"===")
    a=random.randrange(1,6);b=random.randrange(1,6)
    print("Rolling...",a,b)
    if a==b: health+=4
    elif (a+b)%2==0: health+=1
    else: health-=2
    done+=1
    print("=== Turns completed:",done,"Health:",health,"===")
    if health>10: print("You win");break
    if health<-10: print("You lose");break
    if done>=7: print("You can tie")
    if input("Go on? (y/n) ")=="n":
        print("Tie" if done>=7 else "You quit");break
