import random
games = []
print("yo its morra time")
if input("want trash talk on? y/n ") == "y":
    trash = ["lol u always lose", "my toaster could win this", "cant even rn"]
else:
    trash = []
go = "y"
while go == "y":
    side = ""
    while side != "odds" and side != "evens":
        side = input("u want odds or evens? ").lower().strip()
    u = 0
    pc = 0
    w = 0
    l = 0
    bonus = 0
    ulist = []
    pclist = []
    while u < 6 and pc < 6:
        f = int(input("gimme fingers 1-10: "))
        if f not in range(1, 11):
            print("bruh. invalid")
            continue
        c = random.randint(1, 10)
        ulist.append(f)
        pclist.append(c)
        print("pc threw", c, "so sum =", f + c)
        if (side == "evens" and (f + c) % 2 == 0) or (side == "odds" and (f + c) % 2 == 1):
            print("u won the round")
            u += 2
            w += 1
            if f > c:
                print("and ur closer, +1")
                u += 1
                bonus += 1
        else:
            print("pc won the round")
            pc += 2
            l += 1
            if c > f:
                print("and pc is closer, +1")
                pc += 1
        print("score -> u:", u, "pc:", pc)
        if trash:
            print("pc says:", random.choice(trash))
    if u >= 6:
        print("gg u won the game")
    else:
        print("gg pc won the game")
    print("ur fingers:", ulist)
    print("pc fingers:", pclist)
    ev = len([x for x in ulist if x % 2 == 0])
    games.append([w, l, ev, len(ulist) - ev, bonus])
    go = input("run it back? y/n ").lower()
print("the receipts:")
for i, g in enumerate(games):
    print("game", i + 1, "| rounds won", g[0], "| rounds lost", g[1], "| ur evens", g[2], "| ur odds", g[3], "| ur extra points", g[4])
