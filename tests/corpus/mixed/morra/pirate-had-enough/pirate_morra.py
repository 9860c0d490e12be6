import random

JEERS = ["Me parrot plays better than that!", "The odds be against ye, matey.",
         "I never lose at sea.", "Even a barnacle could beat ye."]
log = []
print("Arr! I be Captain Bytebeard, and this be Morra.")
while True:
    side = ""
    while side not in ("o", "e"):
        side = input("Be ye Odds or Evens? (o/e) ").lower()[:1]
    ye = capn = won = extra = 0
    hands = []
    while max(ye, capn) < 6:
        try:
            f = int(input("Show yer fingers, 1 to 10, and try not to lose any: "))
        except ValueError:
            f = 0
        if f < 1 or f > 10:
            print("That be no proper hand!")
            continue
        c = random.randint(1, 10)
        hands.append([f, c])
        print("Bytebeard holds up", c)
        if (f + c) % 2 == (1 if side == "o" else 0):
            ye += 2
            won += 1
            print("Blast! You take the round.")
        else:
            capn += 2
            print("Bytebeard takes the round.", random.choice(JEERS))
        if f > c:
            ye += 1
            extra += 1
            print("An extra point for ye.")
        if c > f:
            capn += 1
            print("An extra point for the captain.")
        print(f"Score: You {ye}, Bytebeard {capn}")
    if ye == capn:
        print("The game be a draw!")
    else:
        print("You win the game! Take me ship." if ye > capn else "Bytebeard wins the game! Walk the plank.")
    for n, h in enumerate(hands, 1):
        print(f"  round {n}: You {h[0]}, Bytebeard {h[1]}")
    log.append([won, extra, hands])
    if input("Had enough? (y = go ashore, n = another game) ").lower().startswith("y"):
        break

print("~~~ SHIP'S LOG ~~~")
for n, (won, extra, hands) in enumerate(log, 1):
    print(f"Game {n}: rounds won {won}, rounds lost {len(hands) - won}, extra points {extra}")
    for k, who in enumerate(["You", "Bytebeard"]):
        odd = sum(h[k] % 2 for h in hands)
        print(f"  {who}: evens {len(hands) - odd}, odds {odd}")
