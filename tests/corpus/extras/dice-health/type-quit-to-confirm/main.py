import random
print("Two dice are rolled each turn. Doubles gives 4, even gives 1, odd takes 2. Reach 10 to win, -10 to lose.")
health=0
turn=0
playing=True
while playing:
    x=random.randint(1,6)
    y=random.randint(1,6)
    turn+=1
    if x==y: health+=4
    elif (x+y)%2==0: health+=1
    else: health-=2
    print("Roll:",x,"and",y)
    print("Health:",health)
    print("Turns completed:",turn)
    if health>=10:
        print("You won!"); playing=False
    elif health<=-10:
        print("You lost!"); playing=False
    else:
        if turn>=7: print("If you stop now it is a tie.")
        else: print("If you stop now it is not a tie.")
        if input("One more turn? (y/n): ")=="n":
            if turn>=7:
                print("The game is a tie."); playing=False
            elif input("Type QUIT to give up, or just press Enter to carry on: ").upper()=="QUIT":
                print("You decided to quit."); playing=False
