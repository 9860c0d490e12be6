#include <iostream>
#include <iomanip>
#include <string>
#include <random>
using namespace std;

int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> die(1, 6);
    cout << "Welcome to Dice General Hospital. Your health starts at 0.\n"
         << "Each turn I roll two dice: doubles give 4, another even sum gives 1, an odd sum costs 2.\n"
         << "At 10 you win and at -10 you lose. Stop after 7 or more turns for a tie, or quit earlier.\n\n";
    string style, ans;
    cout << "Pick your nurse:\n  1 - Gentle\n  2 - Grumpy\nChoice: ";
    cin >> style;
    int health = 0, turn = 0;
    while (true) {
        int a = die(gen), b = die(gen);
        int change = a == b ? 4 : (a + b) % 2 == 0 ? 1 : -2;
        health += change;
        turn++;
        cout << "\n| Turns done | Die A | Die B | Change | Health |\n";
        cout << "|" << setw(11) << turn << " |" << setw(6) << a << " |" << setw(6) << b << " |"
             << setw(7) << showpos << change << noshowpos << " |" << setw(7) << health << " |\n";
        if (health >= 10) { cout << "Fully recovered. You have won!\n"; break; }
        if (health <= -10) { cout << "Off to intensive care. You have lost.\n"; break; }
        if (style == "2") cout << "Nurse: I should have quit this job years ago.\n";
        else cout << "Nurse: Don't lose hope, dear.\n";
        if (turn >= 7) cout << "If you stop now it is a tie.\n";
        else cout << "No tie if you stop now, that takes " << 7 - turn << " more turn(s).\n";
        cout << "Stay on the ward for one more turn? (y/n): ";
        if (!(cin >> ans)) break;
        if (ans == "n") {
            if (turn >= 7) cout << "Discharged with a tie.\n";
            else cout << "You quit against medical advice: no win, no loss, no tie.\n";
            break;
        }
    }
    cout << "Your bill is $250. Get well soon!\n";
}
