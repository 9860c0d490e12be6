secret = int(input("Player 1, enter a number (no peeking, yes I mean you over there): "))
while True:
    nums = []
    while len(nums) < 5:
        nums.append(int(input("Player 2, don't stop now, enter a number: ")))
    fix = input("Did you make a typo and need to retype them? (y/n) ")
    if not fix.strip().lower().startswith("y"):
        break
if secret - 3 <= sum(nums) <= secret + 3:
    print("Player 2 wins")
else:
    print("Player 1 wins")
