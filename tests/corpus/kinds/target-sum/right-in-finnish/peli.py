luku = int(input("Pelaaja 1, anna luku: "))
summa = 0
kerrat = 0
while kerrat < 5:
    summa += int(input("Pelaaja 2, anna luku: "))
    kerrat += 1
if summa - luku in range(-3, 4):
    print("Toinen pelaaja voittaa")
else:
    print("Ensimmäinen pelaaja voittaa")
