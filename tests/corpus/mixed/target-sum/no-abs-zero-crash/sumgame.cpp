#include <iostream>
using namespace std;

int main() {
    int secret, sum = 0, n;
    cout << "~ Sum Showdown ~\nPlayer 1, enter a number: ";
    cin >> secret;
    for (int i = 1; i <= 5; i++) {
        cout << "Player 2, enter a number: ";
        cin >> n;
        sum += n;
        // extra feature: how much of the target this number is
        int times = secret / n;
        if (times > 10) cout << "That's a tiny one, are you trying to lose?\n";
    }
    int difference = sum - secret;
    cout << "Your total: " << sum << endl;
    if (difference <= 3) cout << "Player 2 wins" << endl;
    else cout << "Player 1 wins" << endl;
    return 0;
}
