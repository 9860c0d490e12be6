n = int(input("Player 1, enter a number: "))
a = int(input("Player 2, enter a number: "))
b = int(input("Player 2, enter a number: "))
c = int(input("Player 2, enter a number: "))
d = int(input("Player 2, enter a number: "))
e = int(input("Player 2, enter a number: "))
good = [n, n + 1, n - 1, n + 2, n + 2, n + 3, n - 3]
if a + b + c + d + e in good:
    print("Player 2 wins")
else:
    print("Player 1 wins")
