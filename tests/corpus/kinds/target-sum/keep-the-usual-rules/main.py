def play(slack):
    goal = int(input("Player 1, enter a number: "))
    left = goal
    for turn in range(5):
        left = left - int(input("Player 2, enter a number: "))
    if -slack <= left <= slack:
        print("Player 2 wins")
    else:
        print("Player 1 wins")


reply = input("Keep the usual rules? If not, only an exact hit counts. (yes/no) ")
if reply.strip().lower() in ("n", "no"):
    play(0)
else:
    play(3)
