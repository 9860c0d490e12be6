t=int(input("Player 1, enter a number: "))
s=0
for i in range(5):
    s+=int(input("Player 2, enter a number: "))
g=int(input("Player 2, for fun, what do you think the secret number is? "))
print("You thought",g,"and it was",t)
if abs(s-t)<=3: print("Player 2 wins")
else: print("Player 1 wins")
