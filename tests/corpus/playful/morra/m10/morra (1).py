from random import *
allgames=[]
go="y"
while go=="y":
  t=input("Type odd or even: ").lower()
  while t not in ["odd","even","odds","evens"]:
    t=input("Type odd or even: ").lower()
  s1=0
  s2=0
  list1=[]
  list2=[]
  wins=0
  ex=0
  while s1<6 and s2<6:
    a=int(input("Your number of fingers: "))
    if a>10 or a<1:
      print("thats not 1-10 try again")
      continue
    b=randint(1,10)
    print("Computers number is",b)
    list1.append(a)
    list2.append(b)
    if t[0]=="o":
      if (a+b)%2==1:
        print("You win this round :)")
        s1=s1+2
        wins=wins+1
      else:
        print("You lose this round :(")
        s2=s2+2
      if a>b:
        s1=s1+1
        ex=ex+1
      if b>a:
        s2=s2+1
    else:
      #same as above but flipped
      if (a+b)%2==0:
        print("You win this round :)")
        s1=s1+2
        wins=wins+1
      else:
        print("You lose this round :(")
        s2=s2+2
      if a<b:
        s1=s1+1
        ex=ex+1
      if b<a:
        s2=s2+1
    print("You:",s1,"Computer:",s2)
  if s1>s2:
    print("YOU WIN THE GAME")
  elif s2>s1:
    print("COMPUTER WINS THE GAME")
  else:
    print("TIE GAME")
  print("fingers history")
  for i in range(1,len(list1)):
    print("round",i,"you",list1[i-1],"computer",list2[i-1])
  o1=len([x for x in list1 if x%2==1])
  o2=len([x for x in list2 if x%2==1])
  n=len(list1)
  allgames.append([wins,n-wins,n-o1,o1,n-o2,o2,ex])
  go=input("play again y or n ").lower()
k=1
for x in allgames:
  print("game",k)
  print("rounds won",x[0],"rounds lost",x[1])
  print("your evens",x[2],"your odds",x[3])
  print("computer evens",x[4],"computer odds",x[5])
  print("your extra points",x[6])
  k=k+1
