import random

print("Würfelspiel! Du startest mit 0 Gesundheit. Pasch: +4, gerade Summe: +1, ungerade Summe: -2.")
print("Bei 10 gewinnst du, bei -10 verlierst du. Ab 7 Zügen darfst du mit Unentschieden aufhören.")
name = input("Wie heißt du? ")
gesundheit = 0
zuege = 0
while True:
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    if a == b:
        gesundheit += 4
    elif (a + b) % 2 == 0:
        gesundheit += 1
    else:
        gesundheit -= 2
    zuege += 1
    print(f"Wurf: {a} und {b} | Gesundheit: {gesundheit} | Züge: {zuege}")
    if gesundheit >= 10:
        print(f"Du hast gewonnen, {name}!")
        break
    if gesundheit <= -10:
        print(f"Du hast verloren, {name}.")
        break
    if zuege >= 7:
        print("Wenn du jetzt aufhörst, ist es ein Unentschieden.")
    else:
        print("Wenn du jetzt aufhörst, ist es noch kein Unentschieden.")
    if input("Noch einmal würfeln? (y/n) ") == "n":
        print("Das Spiel endet unentschieden." if zuege >= 7 else "Du hast aufgegeben.")
        break
