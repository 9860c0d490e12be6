#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

struct Record { int n, won, extra, user[10], comp[10]; };
Record rec[100];

char letter(string q, string ok) {
    string s;
    do {
        cout << q;
        if (!(cin >> s)) exit(0);
    } while (ok.find(toupper(s[0])) == string::npos);
    return toupper(s[0]);
}

int main() {
    srand(time(nullptr));
    int games = 0;
    do {
        Record &r = rec[games++];
        bool odds = letter("Please select (O)dds or (E)vens: ", "OE") == 'O';
        bool careful = letter("Should I double-check each move with you? [Y/N]: ", "YN") == 'Y';
        int u = 0, c = 0;
        while (u < 6 && c < 6) {
            int f;
            cout << "Kindly enter your fingers (1 to 10): ";
            if (!(cin >> f)) return 0;
            if (f < 1 || f > 10) { cout << "Sorry, that is not allowed.\n"; continue; }
            if (careful && letter("Do you wish to change that number? [Y/N]: ", "YN") == 'Y') continue;
            int k = rand() % 10 + 1;
            r.user[r.n] = f;
            r.comp[r.n++] = k;
            int du = f > k, dc = k > f;
            r.extra += du;
            cout << "Computer's choice: " << k << endl;
            if ((f + k) % 2 == odds) { du += 2; r.won++; cout << "The computer has lost this round.\n"; }
            else { dc += 2; cout << "I regret that you have lost this round.\n"; }
            u += du;
            c += dc;
            cout << "User points: " << u << " (+" << du << ")\nComputer points: " << c << " (+" << dc << ")\n";
        }
        if (u == c) cout << "This game has no winner, it is a tie.\n";
        else cout << "The winner of the game is the " << (u > c ? "user" : "computer") << ".\n";
        cout << "User's fingers:";
        for (int i = 0; i < r.n; i++) cout << " " << r.user[i];
        cout << "\nComputer's fingers:";
        for (int i = 0; i < r.n; i++) cout << " " << r.comp[i];
        cout << endl;
    } while (letter("Would you like to stop playing now? [Y/N]: ", "YN") == 'N' && games < 100);
    for (int g = 0; g < games; g++) {
        Record &r = rec[g];
        int uo = 0, co = 0;
        for (int i = 0; i < r.n; i++) { uo += r.user[i] % 2; co += r.comp[i] % 2; }
        cout << "GAME " << g + 1 << "\nRounds won: " << r.won << "\nRounds lost: " << r.n - r.won
             << "\nUser odd numbers: " << uo << "\nUser even numbers: " << r.n - uo
             << "\nComputer odd numbers: " << co << "\nComputer even numbers: " << r.n - co
             << "\nUser extra points: " << r.extra << endl;
    }
}
