import random
turns=0
go="y"
while go=="y":
    health=0
    d1=random.randint(1,6)
    d2=random.randint(1,6)
    turns+=1
    if d1==d2: health+=4
    elif (d1+d2)%2==0: health+=1
    else: health-=2
    print("Roll:",d1,d2)
    print("mod",(d1+d2)%2)
    print("Health:",health,"Turns:",turns)
    if health>=10:
        print("You win");break
    if health<=-10:
        print("You lose");break
    if turns>=7: print("You can stop with a tie")
    go=input("Continue? ")
if turns>=7: print("Tie")
else: print("You quit")
