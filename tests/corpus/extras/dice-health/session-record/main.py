import random
w=l=ti=q=0
print("DICE HEALTH: doubles +4, even +1, odd -2. 10 wins and -10 loses, you may tie after 7 turns")
again="y"
while again=="y":
    health=0; turns=0
    while True:
        d1=random.randint(1,6); d2=random.randint(1,6); turns+=1
        if d1==d2:
            health+=4; print("Doubles! You win 4 health")
        elif (d1+d2)%2==0:
            health+=1; print("Even. You win 1 health")
        else:
            health-=2; print("Odd. You lose 2 health")
        print("Dice:",d1,d2,"Health:",health,"Turns:",turns)
        if health>=10:
            print("You win"); w+=1; break
        if health<=-10:
            print("You lose"); l+=1; break
        if turns>=7: print("Stopping now = tie")
        else: print("Stopping now = no tie")
        if input("Roll again? y/n ")=="n":
            if turns>=7: print("You tie"); ti+=1
            else: print("You quit"); q+=1
            break
    print("Wins:",w,"Losses:",l,"Ties:",ti,"Quits:",q)
    again=input("Roll a new game? y/n ")
