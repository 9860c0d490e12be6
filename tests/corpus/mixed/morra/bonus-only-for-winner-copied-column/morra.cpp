#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int won[40], lost[40], extra[40], pOdd[40], cOdd[40];

int main() {
    srand(time(NULL));
    string s;
    int g = 0;
    cout << "Want a good luck message before we start? (y/n) ";
    cin >> s;
    if (s == "y") cout << "Win or lose, you are doing great today :)\n";
    do {
        cout << "Odds or evens (o/e)? ";
        cin >> s;
        int target = (s[0] == 'o' || s[0] == 'O') ? 1 : 0;
        int player[10], computer[10], n = 0, ps = 0, cs = 0;
        while (ps < 6 && cs < 6) {
            int p, c = rand() % 10 + 1;
            cout << "Show 1-10 fingers: ";
            if (!(cin >> p)) return 0;
            if (p < 1 || p > 10) continue;
            cout << "Computer showed " << c << " fingers\n";
            if ((p + c) % 2 == target) {
                cout << "You won this round :)\n";
                ps += 2;
                won[g]++;
                if (p > c) { ps++; extra[g]++; }
            } else {
                cout << "Computer won this round :(\n";
                cs += 2;
                lost[g]++;
                if (c > p) cs++;
            }
            pOdd[g] += p % 2;
            cOdd[g] += c % 2;
            player[n] = p;
            computer[n] = p;
            n++;
            cout << "Score - You: " << ps << " Computer: " << cs << endl;
        }
        cout << (ps >= 6 ? "You are the winner of the game!" : "Computer is the winner of the game!") << endl;
        for (int i = 0; i < n; i++)
            cout << "Round " << i + 1 << " You: " << player[i] << " Computer: " << computer[i] << endl;
        g++;
        cout << "One more game? (y/n) ";
    } while (cin >> s && s == "y");
    for (int i = 0; i < g; i++) {
        int n = won[i] + lost[i];
        cout << "Game " << i + 1 << "\nRounds won: " << won[i] << " Rounds lost: " << lost[i] << "\nYour odds: " << pOdd[i]
             << " Your evens: " << n - pOdd[i] << "\nComputer odds: " << cOdd[i] << " Computer evens: " << n - cOdd[i]
             << "\nYour extra points: " << extra[i] << endl;
    }
}
