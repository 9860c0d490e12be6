#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
 int W[30]={0},L[30]={0},E[30]={0},O[30]={0},CE[30]={0},CO[30]={0},X[30]={0};
 int g=0,i; char t,ans;
 do{
  int u[30],m[30],n=0,us=0,ms=0;
  printf("Choose your team, O for odd, E for even: "); scanf(" %c",&t);
  if(t>='a')t-=32;
  do{
   printf("Fingers: "); scanf("%d",&u[n]);
   m[n]=rand()%10+1;
   int s=u[n]+m[n];
   printf("Machine: %d",m[n]);
   printf("Sum %d is %s",s,s%2?"odd":"even");
   if((s%2==1&&t=='O')||(s%2==0&&t=='E')){us+=2;W[g]++;printf("Round won!");}
   else{ms+=2;L[g]++;printf("Round lost!");}
   if(s-u[n]<s-m[n]){us++;X[g]++;}
   if(s-m[n]<s-u[n])ms++;
   if(u[n]%2)O[g]++;else E[g]++;
   if(m[n]%2)CO[g]++;else CE[g]++;
   printf("Player %d - %d Machine",us,ms);
   n++;
  }while(us<6&&ms<6);
  if(us>ms)printf("VICTORY for the player\n");else if(ms>us)printf("VICTORY for the machine\n");else printf("DRAW\n");
  printf("Player  Machine\n");
  for(i=0;i<n;i++)printf("%4d %8d\n",u[i],m[i]);
  g++;
  printf("Continue (Y/N)? "); scanf(" %c",&ans);
 }while(ans=='Y'||ans=='y');
 for(i=0;i<g;i++)printf("Game %d: won %d, lost %d, player even/odd %d/%d, machine even/odd %d/%d, extra %d\n",i+1,W[i],L[i],E[i],O[i],CE[i],CO[i],X[i]);
 return 0;
}
