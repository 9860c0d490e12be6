import random

print("Two dice per turn: doubles +4, even sum +1, odd sum -2. You need 10, and -10 is the end.")
elet = 0
kor = 0
while -10 < elet < 10:
    k1 = random.randint(1, 6)
    k2 = random.randint(1, 6)
    kor = kor + 1
    if (k1 + k2) % 2 == 1:
        elet = elet - 2
    elif k1 == k2:
        elet = elet + 4
    else:
        elet = elet + 1
    print("dice =", k1, k2)
    print("health =", elet)
    print("turns =", kor)
    if elet <= -10:
        print("Gratulálok, nyertél!")
    elif elet >= 10:
        print("Sajnos vesztettél!")
    else:
        if kor >= 7:
            print("If you stop now it is a tie.")
        if input("Next turn? (y/n) ") == "n":
            print("Döntetlen." if kor >= 7 else "Kiléptél.")
            break
