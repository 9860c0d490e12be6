#include <cstdlib>
#include <iostream>
using namespace std;

int main() {
    int health = 0, turns = 0;
    char c;
    cout << "Roll dice to get your health to 10 before it falls to -10.\nNeed more details? (y/n) ";
    cin >> c;
    if (c == 'y') cout << "Doubles +4, even +1, odd -2. You can tie after 7 turns.\n";
    do {
        int one = rand() % 6 + 1;
        int two = rand() % 6 + 1;
        if (one == two) health += 4;
        else if ((one + two) % 2 == 0) health += 1;
        else health -= 2;
        turns++;
        cout << "Dice: " << one << " and " << two << "\nCurrent health: " << health << "\nTurns completed: " << turns << endl;
        if (health >= 10) { cout << "YOU WIN\n"; return 0; }
        if (health <= -10) { cout << "YOU LOSE\n"; return 0; }
        if (turns >= 7) cout << "Stopping now would be a tie.\n";
        else cout << "Stopping now would not be a tie.\n";
        cout << "Feeling brave? Another turn (y/n): ";
    } while (cin >> c && c == 'y');
    if (turns = 7) cout << "The game ended in a tie.\n";
    else cout << "You chose to quit.\n";
}
