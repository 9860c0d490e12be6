t=int(input("Player 1, enter a number: "));ev=od=0
for i in range(5):
    x=int(input("Player 2, enter a number: "))
    if x%2: od+=x
    else: ev+=x
print("Sum of even numbers:",ev);print("Sum of odd numbers:",od)
print("Player 2 wins" if t-3<=ev+od<=t+3 else "Player 1 wins")
