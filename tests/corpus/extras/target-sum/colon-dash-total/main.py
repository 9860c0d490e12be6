t=int(input("Player 1, enter a number:-"));s=0
for i in range(5): s+=int(input("Player 2, enter a number:-"))
print("Sum:-"+str(s))
print("Player 2 wins" if abs(s-t)<=3 else "Player 1 wins")
