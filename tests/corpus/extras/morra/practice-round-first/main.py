import random
results=[]
print("First a practice round, it does not count")
u=int(input("Fingers: "))
k=random.randint(1,10)
print("Computer played",k)
print("That adds up to",u+k,"so","Odds" if (u+k)%2 else "Evens","would get the points")
keep="yes"
while keep=="yes":
    role=input("Enter Odds or Evens: ").capitalize()
    user=0; comp=0; U=[]; K=[]; wins=0; extras=0
    while user<6 and comp<6:
        u=int(input("Fingers: "))
        k=random.randint(1,10)
        U+=[u]; K+=[k]
        print("Computer played",k)
        kind="Evens" if (u+k)%2==0 else "Odds"
        if kind==role:
            user+=2; wins+=1; print("User won the round")
        else:
            comp+=2; print("Computer won the round")
        if u>k: user+=1; extras+=1
        if k>u: comp+=1
        print("User",user,"Computer",comp)
    if user>comp: print("User won the game")
    elif comp>user: print("Computer won the game")
    else: print("Tie game")
    print("User history",U); print("Computer history",K)
    results.append((wins,len(U)-wins,sum(1-x%2 for x in U),sum(x%2 for x in U),sum(1-x%2 for x in K),sum(x%2 for x in K),extras))
    keep=input("Again (yes/no): ")
n=0
for r in results:
    n+=1
    print("Game %d: rounds won %d, rounds lost %d, user evens %d, user odds %d, computer evens %d, computer odds %d, extra points %d"%((n,)+r))
