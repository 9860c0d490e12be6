#include <iostream>
#include <random>
using namespace std;

int main() {
    random_device rd;
    uniform_int_distribution<int> die(1, 6);
    cout << "Brave knight, your health begins at 0. Doubles heal 4, any other even sum heals 1, an odd sum costs 2.\n"
         << "Win at 10, lose at -10. Last 7 turns and you may leave with a tie.\n";
    int health = 0, turns = 0;
    char c = 'n';
    while (true) {
        int a = die(rd), b = die(rd);
        turns++;
        cout << "\nThe dice show [" << a << "] [" << b << "]\n";
        if (a == b) { health += 4; cout << "Doubles! A healer finds you.\n"; }
        else if ((a + b) % 2 == 0) { health++; cout << "You win a scuffle with a rat and find some bread.\n"; }
        else { health -= 2; cout << "A goblin ambush! You lose 2 health.\n"; }
        cout << "Health is now " << health << " after " << turns << " turn(s).\n";
        if (health >= 10) { cout << "You have won the game, noble knight!\n"; return 0; }
        if (health <= -10) { cout << "You have lost the game. The bards will be kind.\n"; return 0; }
        if (turns == 3) {
            cout << "You pass a campfire. Listen to the hermit's tale? (y/n) ";
            cin >> c;
            if (c == 'y') cout << "\"I once beat a dragon at dice. It was a sore loser.\"\n";
        }
        if (turns < 7) cout << "Leaving now is no tie, you need " << 7 - turns << " more for that.\n";
        else cout << "You could stop now with a tie.\n";
        cout << "Ride on for one more turn? (y/n) ";
        if (!(cin >> c) || c == 'n') break;
    }
    cout << (turns >= 7 ? "Your quest ends in a tie.\n" : "You have quit the quest.\n");
}
