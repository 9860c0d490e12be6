import random

partidas = []
print("¡Bienvenido a Morra: pares o nones!")
if input("¿Quieres leer las reglas? (s/n): ").lower() == "s":
    print("La ronda vale 2 puntos, el más cercano a la suma se lleva 1 más. Gana quien llegue a 6.")
otra = "s"
while otra == "s":
    lado = ""
    while lado not in ("p", "i"):
        lado = input("¿Pares o impares? (p/i): ").lower()[:1]
    yo = pc = ganadas = extra = 0
    mios, suyos = [], []
    while yo < 6 and pc < 6:
        d = input("¿Cuántos dedos sacas? (1-10): ")
        if not d.isdigit() or not 1 <= int(d) <= 10:
            print("Eso no vale.")
            continue
        d = int(d)
        c = random.randint(1, 10)
        mios.append(d)
        suyos.append(c)
        print(f"El ordenador saca {c}. La suma es {d + c}.")
        if ((d + c) % 2 == 0) == (lado == "p"):
            print("¡Ganas la ronda!")
            yo += 2
            ganadas += 1
        else:
            print("El ordenador gana la ronda.")
            pc += 2
        if d > c:
            yo += 1
            extra += 1
        elif c > d:
            pc += 1
        print(f"Puntos -> Tú: {yo}  Ordenador: {pc}")
    if yo > pc:
        print("¡Has ganado la partida!")
    elif pc > yo:
        print("El ordenador ha ganado la partida.")
    else:
        print("La partida acaba en empate.")
    for i in range(len(mios)):
        print(f"Ronda {i + 1}: tú {mios[i]}, ordenador {suyos[i]}")
    partidas.append([ganadas, extra, mios, suyos])
    otra = input("¿Otra partida? (s/n): ").lower()[:1]

for i, (g, e, m, s) in enumerate(partidas):
    im = sum(x % 2 for x in m)
    ip = sum(x % 2 for x in s)
    print(f"Partida {i + 1}: rondas ganadas {g}, rondas perdidas {len(m) - g}, puntos extra {e}")
    print(f"  Tú: {len(m) - im} pares, {im} impares")
    print(f"  Ordenador: {len(s) - ip} pares, {ip} impares")
