print(">>>---> NUMBER ARCHERY <---<<<")
if input("Have you played before? (y/n) ").strip().lower() == "n":
    print("Player 1 places the target. Player 2 shoots 5 numbers and wins if they add up to within 3 of it.")

target = int(input("Player 1, place the target (1-100): "))
while target < 1 or target > 100:
    target = int(input("That is off the field! Place the target (1-100): "))

total = 0
for arrow in range(5):
    total += int(input("Player 2, arrow " + str(arrow + 1) + " of 5, shoot a number to win: "))
    print("Thwack! Total so far:", total)

if total in range(target - 3, target + 3):
    print("Bullseye! Player 2 wins")
else:
    print("Missed! Player 1 wins")
print("Good shooting, both of you.")
