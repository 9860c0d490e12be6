a=int(input("Player 1, enter a number: "))
b=sum(int(input("Player 2, enter a number: ")) for i in range(5))
w,l=("Player 2","Player 1") if abs(a-b)<=3 else ("Player 1","Player 2")
print("WINNER:");print("  "+w);print("LOSER:");print("  "+l)
