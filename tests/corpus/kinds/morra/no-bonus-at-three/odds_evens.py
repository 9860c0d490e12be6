import random as r

hist = []
while True:
    print("*** New game ***")
    ch = input("odds or evens: ").strip().lower()
    ps = cs = pw = px = 0
    pf, cf = [], []
    while not (ps >= 6 or cs >= 6):
        p = int(input("number between 1 and 10: "))
        if p < 1 or p > 10:
            print("invalid")
            continue
        c = r.randint(1, 10)
        pf.append(p)
        cf.append(c)
        print("computer's number is", c)
        if (p + c) % 2 == int(ch.startswith("o")):
            ps += 2
            pw += 1
            print("player wins round")
        else:
            cs += 2
            print("computer wins round")
        if p > c and ps != 3:  # 3 is the most for a round
            ps += 1
            px += 1
        if c > p:
            cs += 1
        print("player score", ps)
        print("computer score", cs)
    if ps > cs:
        print("player wins game")
    if cs > ps:
        print("computer wins game")
    if cs == ps:
        print("game is a tie")
    print("player numbers were", pf)
    print("computer numbers were", cf)
    hist.append([pw, px, pf, cf])
    if input("play again? y/n: ").strip().lower() != "y":
        break
g = 0
for pw, px, pf, cf in hist:
    g += 1
    print("game", g)
    print("rounds won", pw)
    print("rounds lost", len(pf) - pw)
    print("extra points", px)
    for name, f in [["player", pf], ["computer", cf]]:
        print(name, "evens", len([v for v in f if v % 2 == 0]))
        print(name, "odds", len([v for v in f if v % 2 == 1]))
