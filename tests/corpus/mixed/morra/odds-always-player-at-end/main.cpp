#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(0));
    int stats[50][7] = {};
    int games = 0;
    char again;
    do {
        int side, odds = 0, evens = 0, n = 0, you[10], pc[10];
        cout << "Which team are you on? 1 = Odds, 2 = Evens: ";
        cin >> side;
        while (odds < 6 && evens < 6) {
            cout << "Fingers (1-10): ";
            if (!(cin >> you[n])) return 0;
            pc[n] = rand() % 10 + 1;
            cout << "The computer put out " << pc[n] << endl;
            int sum = you[n] + pc[n];
            if (sum % 2 == 1) odds += 2; else evens += 2;
            if (sum % 2 == side % 2) { cout << "Your team wins the round!\n"; stats[games][0]++; }
            else { cout << "The computer's team wins the round!\n"; stats[games][1]++; }
            if (you[n] > pc[n]) {
                if (side == 1) odds++; else evens++;
                stats[games][6] = 1;
            } else if (pc[n] > you[n]) {
                if (side == 1) evens++; else odds++;
            }
            stats[games][2 + you[n] % 2]++;
            stats[games][4 + pc[n] % 2]++;
            cout << "Odds: " << odds << " points, Evens: " << evens << " points\n";
            n++;
        }
        if (odds > evens) cout << "Congratulations, you won the game!\n";
        else if (evens > odds) cout << "Sorry, the computer won the game.\n";
        else cout << "The game was a tie.\n";
        for (int i = 0; i < n; i++) cout << "Round " << i + 1 << ": you " << you[i] << " computer " << pc[i] << endl;
        games++;
        cout << "(P)lay again or (Q)uit? ";
    } while (cin >> again && toupper(again) == 'P');
    for (int i = 0; i < games; i++) {
        int *s = stats[i];
        cout << "Game " << i + 1 << ": rounds won " << s[0] << ", rounds lost " << s[1] << ", extra points " << s[6]
             << "\n you: " << s[2] << " even, " << s[3] << " odd\n computer: " << s[4] << " even, " << s[5] << " odd\n";
    }
}
