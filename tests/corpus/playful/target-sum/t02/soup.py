# the sum game but it's a cooking show

def number(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("The judges only accept whole numbers.")

print("=" * 34)
print("   THE GREAT SOUP-OFF")
print("=" * 34)
soup = input("First, which soup are we making? ").strip() or "mystery"
print("Ooh,", soup, "- an odd choice but it could be a winner.")

order = number("Player 1 (critic), secretly order 1-100 grams of spice: ")
while order < 1 or order > 100:
    order = number("Not on the menu. Player 1, order 1-100 grams: ")

spoons = []
for word in ["first", "second", "third", "fourth", "last"]:
    if word == "fourth":
        if input("Want to peek at the pot so far? (y/n) ").lower().startswith("y"):
            print("So far the pot holds", sum(spoons), "grams. Don't stop now!")
    spoons.append(number("Player 2 (chef), grams in your " + word + " spoon: "))

print()
print("Recipe:", " + ".join(str(s) for s in spoons), "=", sum(spoons))
print("Ordered:", order)
if order - 3 <= sum(spoons) <= order + 3:
    print("Delicious! Player 2 takes home the golden ladle.")
else:
    print("Yuck! Player 1 takes home the golden ladle.")
