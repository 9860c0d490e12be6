from random import randint
print("Get 10 health to win, -10 to lose")
def turn(h):
    one=randint(1,6);two=randint(1,6)
    print("Die one is",one,"and die two is",one,"total",one+two)
    if one==two: return h+4
    if (one+two)%2==0: return h+1
    return h-2
h=0
for i in range(1000):
    h=turn(h)
    print("Health",h,"after",i,"turns")
    if h>9:
        print("You win");break
    if h<-9:
        print("You lose");break
    if input("Another? (y/n) ")=="n":
        if i>=6: print("You tie")
        else: print("You quit")
        break
