#include <iostream>
#include <cstdlib>
using namespace std;

int main() {
    int code, n, sum = 0;
    bool cracked = false;
    char c;
    cout << "THE BANK JOB: Player 1 is the banker, Player 2 is the robber.\n";
    cout << "Turn off sound effects? (y/n) ";
    cin >> c;
    cout << "Player 1, set the vault number (1-100): ";
    while (cin >> code && (code < 1 || code > 100))
        cout << "Invalid, 1-100 only: ";
    for (int i = 1; i <= 5; i++) {
        cout << "Player 2, no time to lose, enter number " << i << ": ";
        cin >> n;
        sum += n;
        if (c != 'y') cout << "*click*\n";
        if (abs(sum - code) <= 3) {
            cracked = true;
            break;
        }
    }
    cout << "Sum on the dial: " << sum << endl;
    if (cracked) cout << "The vault swings open. Player 2 wins\n";
    else cout << "The alarm goes off. Player 1 wins\n";
    return 0;
}
