wanted = int(input("Player 1, enter a number: "))
entries = []
for i in range(1, 5):
    entries.append(int(input("Player 2, enter a number: ")))
gap = max(wanted, sum(entries)) - min(wanted, sum(entries))
print("Player 1 wins" if gap > 3 else "Player 2 wins")
