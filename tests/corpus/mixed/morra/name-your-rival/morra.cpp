#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
    random_device rd;
    mt19937 gen(rd());
    string name, rival = "Robo", s;
    int t[100][7] = {}, g = 0;
    cout << "LIVE from the Morra Arena! What's your name, challenger? ";
    getline(cin, name);
    if (name == "") name = "Challenger";
    cout << "Your opponent is Robo. Give it a different name? (y/n) ";
    getline(cin, s);
    if (s == "y") {
        cout << "New name: ";
        getline(cin, rival);
    }
    do {
        do {
            cout << name << ", odds or evens? ";
            if (!(cin >> s)) return 0;
        } while (tolower(s[0]) != 'o' && tolower(s[0]) != 'e');
        int want = tolower(s[0]) == 'o', a = 0, b = 0, n = 0, x[10], y[10];
        while (a < 6 && b < 6) {
            cout << "Fingers to win round " << n + 1 << " (1-10): ";
            if (!(cin >> x[n])) return 0;
            if (x[n] < 1 || x[n] > 10) { cout << "Foul! Try again.\n"; continue; }
            y[n] = gen() % 10 + 1;
            cout << name << " throws " << x[n] << " and " << rival << " answers with " << y[n] << "!\n";
            bool w = (x[n] + y[n]) % 2 == want;
            cout << (w ? name : rival) << " wins the round!\n";
            if (w) a += 2; else b += 2;
            if (x[n] > y[n]) { a++; t[g][6]++; }
            if (y[n] > x[n]) b++;
            t[g][w ? 0 : 1]++;
            t[g][2 + x[n] % 2]++;
            t[g][4 + y[n] % 2]++;
            cout << "Scoreboard: " << name << " " << a << " | " << rival << " " << b << "\n";
            if (a == b && a < 6) cout << "All tied up folks, anyone could win this game!\n";
            else if (a < 6 && b < 6) cout << (a > b ? name : rival) << " is winning for now...\n";
            n++;
        }
        if (a == b) cout << "Incredible, the match ends in a draw!\n";
        else cout << (a > b ? name : rival) << " is the CHAMPION!\n";
        cout << "Action replay\n";
        for (int i = 0; i < n; i++)
            cout << "Round " << i + 1 << ": " << name << " " << x[i] << ", " << rival << " " << y[i] << "\n";
        g++;
        cout << "The crowd wants more. Play again? (y/n) ";
    } while (cin >> s && tolower(s[0]) == 'y' && g < 100);
    for (int i = 0; i < g; i++) {
        cout << "Game " << i + 1 << "\n " << name << ": rounds won " << t[i][0] << ", rounds lost " << t[i][1]
             << ", evens " << t[i][2] << ", odds " << t[i][3] << ", extra points " << t[i][6] << "\n "
             << rival << ": evens " << t[i][4] << ", odds " << t[i][5] << "\n";
    }
}
