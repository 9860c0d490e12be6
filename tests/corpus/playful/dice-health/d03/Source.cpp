#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

bool yesNo(string text)
{
	string s;
	while (true)
	{
		cout << text << " y/n: ";
		if (!(cin >> s)) exit(0);
		if (s == "y" || s == "Y") return true;
		if (s == "n" || s == "N") return false;
	}
}

int main()
{
	srand((unsigned int)time(NULL));
	int health = 0, turn = 0, tokens = 12;
	cout << "$$$ STEP RIGHT UP TO THE DICE BOOTH $$$\n"
		<< "Two dice a turn, health starts at 0. Doubles +4, other evens +1, odds -2.\n"
		<< "Hit 10 to win, hit -10 to lose. Last 7 turns and you may walk off with a tie.\n"
		<< "The arcade tokens are make-believe and never touch your health.\n";
	while (true)
	{
		int d1 = rand() % 6 + 1;
		int d2 = rand() % 6 + 1;
		turn++;
		if (d1 == d2) health += 4;
		else if ((d1 + d2) % 2) health -= 2;
		else health++;
		cout << "\n TURN | DIE 1 | DIE 2 | HEALTH\n";
		cout << "  " << turn << "   |   " << d1 << "   |   " << d2 << "   |  " << health << "\n";
		if (health >= 10) { cout << "DING DING DING, we have a winner! Take the giant teddy!\n"; break; }
		if (health <= -10) { cout << "Womp womp. The booth wins and you lose.\n"; break; }
		if (d1 == d2 && tokens > 0 && yesNo("Doubles unlock the wheel! Double or nothing on your " + to_string(tokens) + " tokens?"))
		{
			if (rand() % 2) { tokens *= 2; cout << "Green! The wheel doubles your tokens.\n"; }
			else { tokens = 0; cout << "Red! You lost your tokens, but the game goes on.\n"; }
		}
		cout << (turn >= 7 ? "Walk away now and it's a tie, friend.\n" : "Too early for a tie, friend.\n");
		if (!yesNo("Roll 'em again?"))
		{
			cout << (turn >= 7 ? "Fair and square, the game ends in a tie.\n" : "You quit early. No hard feelings!\n");
			break;
		}
	}
	cout << "Tokens in your pocket: " << tokens << endl;
	return 0;
}
