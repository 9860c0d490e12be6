"""Numbers, their owners, and who a sentence says has won."""

import pytest

from api.grader.extract.columns import ANYWHERE, spots_by_context
from api.grader.extract.labels import label_of
from api.grader.extract.text import parse, sentences_in
from api.grader.games.morra.extract.computer import USUAL_PARTIES

H, C = "human", "computer"


@pytest.mark.parametrize(
    ("line", "numbers"),
    [
        ("Score 2.5 to 2.0.", (2.5, 2)),
        ("Score: 4-2", (4, 2)),
        ("Health: -10 (-2)", (-10, -2)),
        ("---3---", (3,)),
        ("[3,4] in the 2nd round", (3, 4, 2)),
        ("I show seven", (7,)),
    ],
)
def test_numbers_are_read_as_printed(line, numbers):
    assert parse(line).numbers == numbers


@pytest.mark.parametrize(
    ("text", "owners"),
    [
        ("You: 3 Computer: 2", [H, C]),
        ("3 for you and 2 for the CPU", [H, C]),
        ("You 3 x 2 Computer", [H, C]),
        ("Score (computer-you): 2-3", [C, H]),
        ("Your opponent has 2, the human player has 3", [C, H]),
        ("Round 1 you 3 and the computer 2", [None, H, C]),
        ("Rounds: 3 for you / 2 for the computer", [H, C]),
        ("Computer player 2", [C]),
        ("Round | Computer | You\n------\n1 | 2 | 3", [None, C, H]),
        ("As [player, computer]:\n[[3, 2], [5, 4]]", [H, C, H, C]),
        ("Computer's fingers\n2\n4", [C, C]),
    ],
)
def test_a_number_is_owned_by_its_clause_legend_or_column(text, owners):
    lines = text.split("\n")
    spots = spots_by_context(lines)[ANYWHERE]
    assert [label_of(lines, spot, USUAL_PARTIES.marks) for spot in spots] == owners


@pytest.mark.parametrize(
    ("sentence", "winner"),
    [
        ("You win!", H),
        ("You lose, computer wins", C),
        ("Sorry Alex the computer won", C),
        ("And the winner is... YOU", H),
        ("Winner:    CPU", C),
        ("Game won by the computer", C),
        ("The computer beat you", C),
        ("You were beaten by the computer", C),
        ("You have been defeated", C),
        ("You lost to the computer", C),
        ("You win against the computer", H),
        ("This round goes to you", H),
        ("Round to the computer", C),
        ("The round is yours", H),
        ("The winner of our match is NO WINNER DRAWN MATCH", "draw"),
        ("Nobody wins", "draw"),
        ("It's a tie", "draw"),
        ("You win, so try again next time", H),
        ("If you reach 6, you win", None),
        ("Maybe you will win next time", None),
        ("Você ganhou", None),
        ("You didn't win", None),
        ("You need 2 more points to win", None),
        ("Thank you and good luck to the winner", None),
    ],
)
def test_a_winner_is_read_only_from_plain_words(sentence, winner):
    [(words, _)] = sentences_in([sentence])
    said = USUAL_PARTIES.winner(words)
    assert (said.meaning if said and said.is_plain else None) == winner
