t=int(input("Player 1, enter a number: "));s=0
for i in range(5): s+=int(input("Player 2, enter a number: "))
print("THE WINNER")
print("==========")
print("Player 2" if abs(s-t)<=3 else "Player 1")
