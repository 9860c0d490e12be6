// Morra Match Day - Programming Fundamentals, project 2
#include <iostream>
#include <iomanip>
#include <random>
#include <string>
#include <vector>
using namespace std;

struct Match { int won = 0, lost = 0, extra = 0, you[2] = {0, 0}, cpu[2] = {0, 0}; };

string ask(string q)
{
    string s;
    cout << q;
    if (!getline(cin, s)) exit(0);
    return s;
}

char letter(string q, string ok)
{
    for (;;) {
        string s = ask(q);
        if (!s.empty() && ok.find(tolower(s[0])) != string::npos) return tolower(s[0]);
        cout << "The ref didn't catch that.\n";
    }
}

int main()
{
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> hand(1, 10);
    string shouts[] = {"You couldn't win a raffle with every ticket!", "My nan's toaster plays better!", "Nice odd socks!"};
    vector<Match> season;

    cout << "====== MORRA MATCH DAY: a cup tie for the ages ======\n";
    letter("Weather for today - (s)un, (r)ain or (f)og? ", "srf");
    cout << "Good thing the roof is closed.\n";
    do {
        int parity = letter("Kick off as odds or evens? (o/e): ", "oe") == 'o' ? 1 : 0;
        int h[10], c[10], n = 0, hs = 0, cs = 0;
        Match m;
        while (hs < 6 && cs < 6) {
            int f = atoi(ask("\nRound " + to_string(n + 1) + " - your fingers (1 to 10): ").c_str());
            if (f < 1 || f > 10) { cout << "Foul! Out of range, take it again.\n"; continue; }
            h[n] = f;
            c[n] = hand(gen);
            cout << "Computer answers with " << c[n] << " (total " << f + c[n] << ")\n";
            if ((f + c[n]) % 2 == parity) { hs += 2; m.won++; cout << "GOAL! You beat the computer this round.\n"; }
            else { cs += 2; m.lost++; cout << "Ouch! The computer beats you this round.\n"; }
            if (f > c[n]) { hs++; m.extra++; cout << "Closest to the total: you (+1)\n"; }
            if (f < c[n]) { cs++; cout << "Closest to the total: computer (+1)\n"; }
            m.you[f % 2]++;
            m.cpu[c[n] % 2]++;
            n++;
            cout << "    YOU  " << hs << " - " << cs << "  COMPUTER\n";
            if (hs < 6 && cs < 6 && letter("Taunt the computer? (y/n): ", "yn") == 'y')
                cout << "You shout: \"" << shouts[hand(gen) % 3] << "\" It hums politely.\n";
        }
        cout << "\nFULL TIME. ";
        if (hs > cs) cout << "You lift the cup!\n";
        else if (cs > hs) cout << "The computer lifts the cup!\n";
        else cout << "Honours even, the match is drawn.\n";
        cout << "Highlights (fingers)\nRound   ";
        for (int i = 0; i < n; i++) cout << setw(4) << i + 1;
        cout << "\nYou     ";
        for (int i = 0; i < n; i++) cout << setw(4) << h[i];
        cout << "\nComputer";
        for (int i = 0; i < n; i++) cout << setw(4) << c[i];
        cout << endl;
        season.push_back(m);
    } while (letter("Play another match? (y/n): ", "yn") == 'y');

    cout << "\nSEASON REVIEW\n";
    for (size_t i = 0; i < season.size(); i++) {
        Match m = season[i];
        cout << "Match " << i + 1 << "\n  Rounds won/lost ......... " << m.won << "/" << m.lost
             << "\n  Your even/odd picks ..... " << m.you[0] << "/" << m.you[1]
             << "\n  Computer even/odd picks . " << m.cpu[0] << "/" << m.cpu[1]
             << "\n  Your extra points ....... " << m.extra << "\n";
    }
    return 0;
}
