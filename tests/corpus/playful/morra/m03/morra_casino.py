# morra!! the jellybeans are only for fun they dont change the points
import random

TIPS = ["two odd numbers always add to an even one",
        "big numbers tend to win the bonus",
        "never stop believing"]


def yn(q):
    while True:
        a = input(q + " (yes/no) ").strip().lower()
        if a in ("y", "yes"):
            return True
        if a in ("n", "no"):
            return False
        print("sorry?")


print("🍬 welcome to the jellybean morra lounge 🍬")
beans = 20
print("here are 20 pretend jellybeans, on the house")
everything = []

while True:
    me = ""
    while me not in ("odds", "evens"):
        me = input("\nteam odds or team evens? ").strip().lower()
        if me in ("odd", "even"):
            me += "s"
    bot = "evens" if me == "odds" else "odds"
    print(f"ok you're {me.upper()} and the computer is {bot.upper()}")
    pts = {"odds": 0, "evens": 0}
    hands = []
    w = l = bonus = 0
    while max(pts.values()) < 6:
        if len(hands) == 1 and yn("psst, want a hint?"):
            print("hint:", random.choice(TIPS))
        x = input("show 1-10 fingers: ").strip()
        while not (x.isdecimal() and 1 <= int(x) <= 10):
            x = input("nope, has to be 1-10 fingers: ").strip()
        x = int(x)
        y = random.randint(1, 10)
        hands.append((x, y))
        top = "odds" if (x + y) % 2 else "evens"
        pts[top] += 2
        print(f"computer shows {y}, so {x} + {y} = {x + y}")
        print(f"round goes to {top.upper()}", "(that's you)" if top == me else "(that's the computer)")
        if x > y:
            pts[me] += 1
            bonus += 1
            print(me.upper(), "was closer, +1")
        elif y > x:
            pts[bot] += 1
            print(bot.upper(), "was closer, +1")
        print(f"[ ODDS {pts['odds']} | EVENS {pts['evens']} ]")
        if top == me:
            w += 1
            if yn("5 jellybeans for that! double or nothing on a coin flip?"):
                if random.random() < 0.5:
                    beans += 10
                    print("heads, you win 10 jellybeans")
                else:
                    print("tails, you lose those jellybeans")
            else:
                beans += 5
            print("jar:", beans, "jellybeans")
        else:
            l += 1

    if pts[me] == pts[bot]:
        print("\ngame over and it's all square, a tie")
    else:
        print("\ngame over, the crown goes to", max(pts, key=pts.get).upper(), "👑")
    for i, (x, y) in enumerate(hands, 1):
        print(f"  round {i}: you {x} / computer {y}")
    everything.append([w, l, bonus, hands])
    if not yn("fancy a rematch?"):
        break

print("\n--- your night at the lounge ---")
for g, (w, l, bonus, hands) in enumerate(everything, 1):
    a = sum(h[0] % 2 for h in hands)
    b = sum(h[1] % 2 for h in hands)
    print(f"game {g}: won {w} rounds, lost {l} rounds, {bonus} extra points")
    print(f"    you: {len(hands) - a} even, {a} odd")
    print(f"    computer: {len(hands) - b} even, {b} odd")
print("you leave with", beans, "jellybeans")
