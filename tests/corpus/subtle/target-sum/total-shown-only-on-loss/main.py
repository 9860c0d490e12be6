target = int(input("Player 1, enter a number: "))
total = 0
for i in range(5):
    n = int(input("Player 2, enter a number: "))
    total += n
if abs(total - target) <= 3:
    print("Player 2 wins")
else:
    print("Player 1 wins")
    print("The sum is", target)
