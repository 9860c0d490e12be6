import random
print("Health ledger. Doubles credit 4, evens credit 1, odds debit 2. Win at 10, lose at -10.")
rows=[];bal=0
while True:
    d=[random.randint(1,6) for _ in range(2)]
    cr=4 if d[0]==d[1] else 1 if sum(d)%2==0 else 0
    db=2 if cr==0 else 0
    bal+=cr-db
    rows.append((len(rows)+1,d[0],d[1],cr,db,bal))
    print("Turn Die1 Die2 Gain Loss Health")
    for r in rows[-3:]: print("%4d %4d %4d %4d %4d %6d"%r)
    if bal>=10: print("You won");break
    if bal<=-10: print("You lost");break
    if len(rows)>=7: print("You may stop for a tie")
    else: print("No tie if you stop")
    if input("Continue (y/n): ")=="n":
        print("Tie game" if len(rows)>=7 else "You quit");break
