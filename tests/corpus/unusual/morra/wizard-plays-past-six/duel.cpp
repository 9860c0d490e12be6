#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Duel { int won, lost, myEven, myOdd, wizEven, wizOdd, extra; };
Duel book[100];

int main() {
    srand(time(NULL));
    int d = 0;
    char c;
    cout << "The Wizard (computer) challenges you to Morra. First to 6 points!\n";
    cout << "Skip the story? (y/n) ";
    cin >> c;
    if (c == 'n' || c == 'N')
        cout << "For 100 years the Wizard has won against all odds. Even the king lost. Now it is your turn.\n";
    do {
        char side;
        do {
            cout << "Choose your school of magic, o for Odds, e for Evens: ";
            if (!(cin >> side)) return 0;
            side = tolower(side);
            cin.ignore(100, '\n');
        } while (side != 'o' && side != 'e');
        int me = 0, wiz = 0, n = 0, a[20], b[20];
        while (me <= 6 && wiz <= 6) {
            cout << "\nRaise your fingers (1-10): ";
            if (!(cin >> a[n])) return 0;
            if (a[n] < 1 || a[n] > 10) { cout << "The spell fizzles. Invalid number.\n"; continue; }
            b[n] = rand() % 10 + 1;
            int sum = a[n] + b[n];
            cout << "The Wizard conjures " << b[n] << " fingers. The sum is " << sum << ".\n";
            if ((sum % 2 == 0) == (side == 'e')) { me += 2; book[d].won++; cout << "You win the round!\n"; }
            else { wiz += 2; book[d].lost++; cout << "The Wizard wins the round!\n"; }
            if (a[n] > b[n]) { me++; book[d].extra++; cout << "You gain the extra point.\n"; }
            if (b[n] > a[n]) { wiz++; cout << "The Wizard gains the extra point.\n"; }
            if (a[n] % 2) book[d].myOdd++; else book[d].myEven++;
            if (b[n] % 2) book[d].wizOdd++; else book[d].wizEven++;
            cout << "Your points: " << me << " | Wizard's points: " << wiz << endl;
            n++;
        }
        if (me > wiz) cout << "\nYou win the game and the kingdom is saved!\n";
        else if (wiz > me) cout << "\nThe Wizard wins the game. You are now a frog.\n";
        else cout << "\nThe game ends in a draw.\n";
        for (int i = 0; i < n - 1; i++)
            cout << "Round " << i + 1 << " - You: " << a[i] << " Wizard: " << b[i] << endl;
        d++;
        cout << "Dare you duel again? (y/n) ";
    } while (cin >> c && (c == 'y' || c == 'Y') && d < 100);
    cout << "\nThe Book of Duels\n";
    for (int i = 0; i < d; i++)
        cout << "Game " << i + 1 << ": rounds won " << book[i].won << ", rounds lost " << book[i].lost << ", extra points " << book[i].extra
             << "\n  You: " << book[i].myEven << " even, " << book[i].myOdd << " odd\n  Wizard: " << book[i].wizEven << " even, " << book[i].wizOdd << " odd\n";
}
