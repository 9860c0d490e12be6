# -*- coding: utf-8 -*-
import random
print("dice health game")
print("roll 2 dice, doubles +4, even +1, odd -2, reach 10 to win or -10 to lose")
print("you can tie after 7 turns")
H = 0
T = 0
ans = 'y'
while ans == 'y':
    D = [random.randrange(1,7), random.randrange(1,7)]
    T += 1
    if D[0] == D[1]: H += 4
    elif sum(D) % 2 == 0: H += 1
    else: H -= 2
    print('dice', D)
    print('health', H)
    print('turns', T)
    if abs(H) >= 10:
        break
    if T >= 7: print('stop now = tie')
    else: print('too soon to tie')
    ans = input('continue y/n ')

if T >= 7:
    print('result: tie')
elif H >= 10:
    print('result: you win')
elif H <= -10:
    print('result: you lose')
else:
    print('result: you quit')
