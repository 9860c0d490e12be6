#include <iostream>
using namespace std;

int main() {
    char rules;
    int target, sum = 0;
    cout << "Skip the rules? (y/n): ";
    cin >> rules;
    if (rules == 'n') cout << "Player 2 wins when five numbers add up to within 3 of Player 1's number.\n";
    cout << "Player 1, enter a number: ";
    cin >> target;
    for (int i = 0; i < 5; i++) {
        int n;
        cout << "Player 2, enter a number: ";
        cin >> n;
        sum += n;
        if (sum > target + 3) {
            cout << "BUST! Too greedy.\n";
            break;
        }
    }
    if (sum > target - 3 && sum < target + 3) cout << "Player 2 wins\n";
    else cout << "Player 1 wins\n";
}
