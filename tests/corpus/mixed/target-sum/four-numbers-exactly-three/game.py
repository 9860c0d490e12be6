print("Guess the sum!! good luck to both of u")
num = int(input("Player 1, enter a number: "))
total = 0
for i in range(1, 5):
    total = total + int(input("Player 2, enter a number: "))

if total == num or total == num + 3 or total == num - 3:
    print("Player 2 wins")
else:
    print("Player 1 wins")
