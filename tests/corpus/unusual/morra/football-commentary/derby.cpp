#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

bool ask(string q) {
    string a;
    while (true) {
        cout << q << " [yes/no]: ";
        if (!getline(cin, a)) exit(0);
        if (a[0] == 'y' || a[0] == 'Y') return true;
        if (a[0] == 'n' || a[0] == 'N') return false;
    }
}

int main() {
    srand(time(0));
    string talk[4] = {"The bookies had long odds on that one!", "You can't win them all, as they say.",
                      "Neither side will settle for a draw here.", "The crowd is on its feet, even the mascot!"};
    int season[100][7] = {};
    int m = 0;
    string home = "Finger Rovers", away = "Computer United";
    cout << "Good evening and welcome to the Morra Cup!\n";
    if (ask("You manage Finger Rovers. Rename your team?")) {
        cout << "Team name: ";
        getline(cin, home);
    }
    bool quiet = ask("Mute the commentator?");
    do {
        bool odds = ask("Will you play as Odds? Otherwise you get Evens");
        int h = 0, a = 0, n = 0, hf[20], af[20];
        // level scores go to extra time
        while ((h < 6 && a < 6) || h == a) {
            if (h >= 6) cout << "All square, so we go to extra time!\n";
            string line;
            int f = 0;
            while (f < 1 || f > 10) {
                cout << "Over to you boss, fingers for round " << n + 1 << " (1-10): ";
                if (!getline(cin, line)) return 0;
                f = atoi(line.c_str());
                if (f < 1 || f > 10) cout << "Foul! Take it again.\n";
            }
            int c = rand() % 10 + 1;
            hf[n] = f; af[n] = c; n++;
            cout << away << " answer with " << c << ", for a sum of " << f + c << ".\n";
            if (((f + c) % 2 == 1) == odds) { h += 2; season[m][0]++; cout << "Round goes to " << home << "!\n"; }
            else { a += 2; season[m][1]++; cout << "Round goes to " << away << "!\n"; }
            if (f > c) { h++; season[m][6]++; cout << "Extra point: " << home << "\n"; }
            if (c > f) { a++; cout << "Extra point: " << away << "\n"; }
            season[m][2 + f % 2]++;
            season[m][4 + c % 2]++;
            cout << "   " << home << " " << h << " - " << a << " " << away << "\n";
            if (!quiet) cout << "(commentator) " << talk[rand() % 4] << "\n";
        }
        cout << "\nFULL TIME! " << (h > a ? home : away) << " beat " << (h > a ? away : home) << " and lift the cup!\n";
        cout << "Action replay, fingers round by round\n" << home << ":";
        for (int i = 0; i < n; i++) cout << " " << hf[i];
        cout << "\n" << away << ":";
        for (int i = 0; i < n; i++) cout << " " << af[i];
        cout << "\n";
        m++;
    } while (m < 100 && ask("Fancy a rematch?"));
    cout << "\nSEASON REVIEW\n";
    for (int i = 0; i < m; i++) {
        cout << "Match " << i + 1 << "\n  " << home << ": rounds won " << season[i][0] << ", rounds lost " << season[i][1]
             << ", evens " << season[i][2] << ", odds " << season[i][3] << ", extra points " << season[i][6] << "\n  "
             << away << ": evens " << season[i][4] << ", odds " << season[i][5] << "\n";
    }
}
