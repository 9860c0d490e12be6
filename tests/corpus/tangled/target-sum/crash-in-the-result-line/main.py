t=int(input("Player 1, enter a number: "))
s=0
for i in range(5):
    s+=int(input("Player 2, enter a number: "))
if abs(s-t)<=3: print("Player 2 wins")
else: print("Player 1 wins")
print("The sum was "+s)
