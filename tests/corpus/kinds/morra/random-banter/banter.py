import random

TAUNTS = ["Is that all?", "How predictable.", "My circuits are yawning.", "Bold move.", "Hmm, interesting."]
book = []
while True:
    evens = input("Evens or odds, human? ").strip().lower().startswith("e")
    score = [0, 0]
    pairs = []
    won = extra = 0
    while max(score) < 6:
        h = int(input("Your fingers, 1 to 10? "))
        if h < 1 or h > 10:
            print("Not allowed.")
            continue
        if h > 5:
            random.shuffle(TAUNTS)
            print('"' + TAUNTS[0] + " Show-off" + "!" * random.randint(1, 3) + '"')
        elif random.randint(1, 10) <= 4:
            print('"' + random.choice(TAUNTS) + '"')
        c = random.randint(1, 10)
        pairs.append((h, c))
        print("Computer throws", c)
        if ((h + c) % 2 == 0) == evens:
            score[0] += 2
            won += 1
            print("Human wins the round")
        else:
            score[1] += 2
            print("Computer wins the round")
        if h != c:
            score[0 if h > c else 1] += 1
        if h > c:
            extra += 1
        print("Human score:", score[0], "| Computer score:", score[1])
    if score[0] == score[1]:
        print("GAME OVER. It is a draw")
    else:
        print("GAME OVER.", "Human" if score[0] > score[1] else "Computer", "wins the game")
    print("Round  Human  Computer")
    for i, (h, c) in enumerate(pairs, 1):
        print(f"{i:5}  {h:5}  {c:8}")
    book.append((won, extra, pairs))
    if not input("Dare to play again? (y/n) ").strip().lower().startswith("y"):
        break
for i, (won, extra, pairs) in enumerate(book, 1):
    n = len(pairs)
    ho = sum(p[0] % 2 for p in pairs)
    co = sum(p[1] % 2 for p in pairs)
    print(f"Game {i}: Human won {won} rounds, lost {n - won} rounds, earned {extra} extra points")
    print(f"Human odd numbers: {ho}, even numbers: {n - ho}")
    print(f"Computer odd numbers: {co}, even numbers: {n - co}")
