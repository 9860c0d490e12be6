import random
print("Welcome! Doubles +4, even +1, odd -2. Win at 10, lose at -10. Tie possible after 7 turns.")
rows=[]
h=0
while True:
    a,b=random.randint(1,6),random.randint(1,6)
    c=4 if a==b else 1 if (a+b)%2==0 else -2
    h+=c
    rows.append((len(rows)+1,a,b,c,h))
    print("Turn  Die1  Die2  Change  Health")
    for r in rows:
        print("%-6d%-6d%-6d%-+8d%d/10"%r)
    if h>=10:
        print("YOU WIN");break
    if h<=-10:
        print("YOU LOSE");break
    print("Tie available:", len(rows)>=7)
    if input("Continue (y/n)? ")=="n":
        print("TIE" if len(rows)>=7 else "YOU QUIT")
        break
