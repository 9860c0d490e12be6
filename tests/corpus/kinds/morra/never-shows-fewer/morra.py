import random


def one_game():
    want = input("Type odd or even: ").strip().lower()
    target = 1 if want.startswith("o") else 0
    s = {"You": 0, "Computer": 0}
    t = {"won": 0, "lost": 0, "extra": 0, "you": [], "cpu": []}
    while s["You"] < 6 and s["Computer"] < 6:
        mine = int(input("Hold out 1-10 fingers: "))
        if not 0 < mine < 11:
            print("You can't do that.")
            continue
        its = random.randint(mine, 10)
        t["you"].append(mine)
        t["cpu"].append(its)
        print(f"Computer holds out {its}, so the sum is {mine + its}.")
        who = "You" if (mine + its) % 2 == target else "Computer"
        s[who] += 2
        t["won" if who == "You" else "lost"] += 1
        if mine > its:
            s["You"] += 1
            t["extra"] += 1
        elif its > mine:
            s["Computer"] += 1
        print(who, "won the round.")
        print(f"[You: {s['You']} pts] [Computer: {s['Computer']} pts]")
    if s["You"] == s["Computer"]:
        print("Drawn game.")
    else:
        print(max(s, key=s.get), "won the game.")
    print("Your finger history:", t["you"])
    print("Computer finger history:", t["cpu"])
    return t


everything = [one_game()]
while input("Start another game? [y/n] ").strip().lower() == "y":
    everything.append(one_game())
for g, t in enumerate(everything, 1):
    print(f"Game {g} - rounds won: {t['won']}, rounds lost: {t['lost']}, extra points: {t['extra']}")
    for label, key in (("You", "you"), ("Computer", "cpu")):
        odd = sum(v % 2 for v in t[key])
        print(f"   {label} picked {odd} odd and {len(t[key]) - odd} even")
