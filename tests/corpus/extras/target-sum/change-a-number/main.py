target=int(input("Player 1, enter a number: "))
nums=[]
for i in range(5):
    nums.append(int(input("Player 2, enter a number: ")))
print("Your numbers:",nums)
k=int(input("Which number do you want to change (1-5, 0 for none)? "))
if 1<=k<=5:
    nums[k-1]=int(input("New value: "))
if target-3<=sum(nums)<=target+3:
    print("Player 2 wins")
else:
    print("Player 1 wins")
