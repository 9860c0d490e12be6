t=int(input("Player 1, enter a number: "))
s=0
for i in range(5):
    print("Current total:",s)
    s+=int(input("Player 2, enter a number: "))
if abs(s-t)<=3:
    print("Player 2 wins")
    print("Total score:",100-10*abs(s-t))
else:
    print("Player 1 wins")
    print("Total score: 0")

