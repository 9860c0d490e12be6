#include<stdio.h>
#include<stdlib.h>
int main()
{
int h=0,t=0,a,b;
char c;
printf("DICE GAME\nTwo dice get rolled. Doubles add 4 health, even adds 1, odd takes 2.\n10 wins, -10 loses, and after 7 turns you may stop with a tie.\n");
start:
a=rand()%6+1;
b=rand()%6+1;
t=t+1;
if(a==b)
h=h+4;
else if((a+b)%2==0)
h=h+1;
else
h=h-2;
printf("Dice: %d %d\nHealth: %d\nTurns: %d\n",a,b,h,t);
if(h>=10){printf("You won.\n");return 0;}
if(h<=-10){printf("You lost.\n");return 0;}
if(t>=7)
printf("If you stop now you will tie.\n");
else
printf("If you stop now you will not tie.\n");
printf("One more turn (y/n)? ");
if(scanf(" %c",&c)==1 && c=='y')
goto start;
if(t>7)
printf("You have a tie.\n");
else
printf("You decided to quit.\n");
return 0;
}
