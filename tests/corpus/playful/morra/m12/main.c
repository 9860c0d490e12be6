//
//  main.c
//  morra
//
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int won[60],lost[60],ex[60],ue[60],uo[60],ce[60],co[60];

int main(int argc, const char * argv[]) {
    int g=0,side,u,c,us,cs,r,i;
    int A[20],B[20];
    char yn='y';
    srand(time(0));
    while(yn=='y'||yn=='Y'){
        printf("Enter 1 to be odds or 0 to be evens: ");
        scanf("%d",&side);
        us=0;cs=0;r=0;
        while(us<6 && cs<6){
            do{
            printf("Fingers (1-10): ");
            if(scanf("%d",&u)!=1) return 0;
            }while(u<1||u>10);
            c=rand()%10+1;
            // was too easy
            if(us>=3){
                while((u+c)%2==side) c=rand()%10+1;
            }
            printf("Computer played %d\n",c);
            A[r]=u;B[r]=c;r++;
            if((u+c)%2==side){printf("Round won by you\n");us+=2;won[g]++;}
            else{printf("Round won by computer\n");cs+=2;lost[g]++;}
            if(u>c){us++;ex[g]++;}
            else if(c>u)cs++;
            if(u%2)uo[g]++;else ue[g]++;
            if(c%2)co[g]++;else ce[g]++;
            printf("Score: you %d computer %d\n",us,cs);
        }
        if(us>=6){
            if(us>cs) printf("You won the game!\n");
            else if(us==cs) printf("Game drawn\n");
        else printf("Computer won the game!\n");
        }
        for(i=0;i<r;i++) printf("Round %d: you %d, computer %d\n",i+1,A[i],B[i]);
        g++;
        printf("Another game (y/n)? ");
        if(scanf(" %c",&yn)!=1) break;
    }
    for(i=0;i<g;i++){
        printf("Game %d - rounds won %d, rounds lost %d, extra points %d\n",i+1,won[i],lost[i],ex[i]);
        printf("  you: %d even %d odd\n  computer: %d even %d odd\n",ue[i],uo[i],ce[i],co[i]);
    }
    return 0;
}
