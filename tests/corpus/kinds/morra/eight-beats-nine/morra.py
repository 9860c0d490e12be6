import random

# for each of my hands, the computer hands that I am closer than
BEATS = {1: [], 2: [1], 3: [1, 2], 4: [1, 2, 3], 5: [1, 2, 3, 4], 6: [1, 2, 3, 4, 5],
         7: [1, 2, 3, 4, 5, 6], 8: [1, 2, 3, 4, 5, 6, 7, 9], 9: [1, 2, 3, 4, 5, 6, 7, 8],
         10: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
table = []
go = True
while go:
    mode = "odd" if input("Select odd or even: ").strip().lower().startswith("o") else "even"
    user = comp = 0
    st = dict(won=0, lost=0, extra=0, ueven=0, uodd=0, ceven=0, codd=0)
    lines = []
    while user < 6 and comp < 6:
        u = int(input("Give a number of fingers (1-10): "))
        if u not in BEATS:
            print("Invalid amount")
            continue
        c = random.randint(1, 10)
        print("The computer picked", c)
        if ["even", "odd"][(u + c) % 2] == mode:
            user += 2
            st["won"] += 1
            print("You take the round")
        else:
            comp += 2
            st["lost"] += 1
            print("The computer takes the round")
        if c in BEATS[u]:
            user += 1
            st["extra"] += 1
            print("Extra point to you")
        elif c != u:
            comp += 1
            print("Extra point to the computer")
        st["uodd" if u % 2 else "ueven"] += 1
        st["codd" if c % 2 else "ceven"] += 1
        lines.append(f"Round {len(lines) + 1}: you showed {u}, computer showed {c}")
        print(f"Your total: {user}   Computer total: {comp}")
    if user == comp:
        print("The match is a draw")
    else:
        print("You win the match" if user > comp else "The computer wins the match")
    print("\n".join(lines))
    table.append(st)
    go = input("Another match? y/n ").strip().lower() == "y"
for n, st in enumerate(table, 1):
    print("Game", n)
    print("rounds won {won} / rounds lost {lost} / extra points {extra}".format(**st))
    print("your evens {ueven} / your odds {uodd}".format(**st))
    print("computer evens {ceven} / computer odds {codd}".format(**st))
