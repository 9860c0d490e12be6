#include <iostream>
using namespace std;
int main(){
    int num, guess, sum=0;
    cout<<"Player 1, enter a number: ";
    cin>>num;
    while(cin && (num<1 || num>100)){
        cout<<"must be 1-100"<<endl<<"Player 1, enter a number: ";
        cin>>num;
    }
    for(int i=0;i<5;i++){
        cout<<"Player 2, enter a number: ";
        cin>>guess;
        sum+=guess;
        if(sum==num) break; //got it
    }
    if(sum-num<=3 && num-sum<=3) cout<<"Player 2 wins"<<endl;
    else if(sum<num) cout<<"Player 1 wins"<<endl;
    //system("pause");
    return 0;
}
