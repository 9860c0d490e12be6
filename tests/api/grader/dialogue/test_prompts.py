"""What a prompt is taken for, and the answer that is tried first."""

import pytest

from api.grader.dialogue.answers import answers_for, other_answers
from api.grader.dialogue.prompts import read_prompt


def read(text):
    return read_prompt(text.split("\n"), ())


@pytest.mark.parametrize(
    ("text", "odds", "evens"),
    [
        ("Odds or Evens?", "Odds", "Evens"),
        ("Enter 1 for Odds or 2 for Evens (1/2):", "1", "2"),
        ("Enter 1 (Odd) or 0 (Even)\nThis cannot be changed without restarting:", "1", "0"),
        ("Odds (2) or evens (1)?", "2", "1"),
        ("Odds or evens? (1) Evens (2) Odds", "2", "1"),
        ("Choose 0 or 1 (1=odds, 0=evens)", "1", "0"),
        ("For evens press 1, for odds press 2", "2", "1"),
        ("Player 1, game 2: odds [3] or evens [4]", "3", "4"),
        ("Enter A to play as Odds or B to play as Evens:", "A", "B"),
        ("(o)dds or (e)vens? ", "o", "e"),
        ("Odds - 1, Evens - 2, or 0 to quit:", "1", "2"),
        ("Pares (1) o impares (2)?", "2", "1"),
        ("Odds or Evens? [O/E] ", "O", "E"),
        ("Pick a side\n1. Evens\n2. Odds\nChoice:", "2", "1"),
        ("1. Evens\n2. Odds\nOdds or evens?", "2", "1"),
        ("u want ods or evans", "ods", "evans"),
        ("Would you like to be evens?\n(y/n)", "n", "y"),
    ],
)
def test_the_sides_are_read_in_any_notation(text, odds, evens):
    prompt = read(text)
    assert prompt.role == "side"
    assert [answers_for(prompt, side)[0].text for side in ("odds", "evens")] == [odds, evens]


@pytest.mark.parametrize(
    ("text", "go", "stop"),
    [
        ("Play again? (Y/N)", "Y", "N"),
        ("Another game, yes or no?", "yes", "no"),
        ("Play again? (1/0)", "1", "0"),
        ("Press 1 to play again or 0 to stop", "1", "0"),
        ("Type y to play again, n otherwise", "y", "n"),
        ("Press Y to continue. Press any other key to exit", "Y", "n"),
        ("Press Enter to play again or q to quit", "", "q"),
        ("Press Enter to roll again, or type STOP to finish:", "", "STOP"),
        ("Type PLAY for another game, or just press Enter to finish:", "PLAY", ""),
        ("Type QUIT to give up, or just press Enter to carry on:", "", "QUIT"),
        ("Type again for another game or history to finish:", "again", "history"),
        ("Type yes to quit or no to play on:", "no", "yes"),
        ("Do you want to quit? (y/n)", "n", "y"),
        ("Do you want to stop?\n1. Yes\n2. No", "2", "1"),
        ("If you quit now it is a tie. Keep going? (y/n)", "y", "n"),
        ("1) How to play\n2) New game\n3) Exit\nOption:", "2", "3"),
        ("[P]lay again or [E]xit?", "P", "E"),
        ("Quer jogar novamente? [S/N]", "S", "N"),
        ("Show the history? (y/n)", "y", "y"),
    ],
)
def test_going_on_and_stopping_are_read_in_any_notation(text, go, stop):
    assert [answers_for(read(text), wish)[0].text for wish in ("go", "stop")] == [go, stop]


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("Round 2, fingers (1-10)?", "number"),
        ("Type your fingers and press Enter", "number"),
        ("You are odds and I am evens. Pick a number:", "number"),
        ("You are odds, the computer is evens.\nYour go:", "unknown"),
        ("Press Enter to see the computer's fingers", "pause"),
        ("Press Enter to start, or type HELP for the rules", "pause"),
        ("Press Enter to see if you won or lost", "pause"),
        ("Enter your student number:", "name"),
        ("Press Enter when ready.\nPlayer 2, enter a number (1-100):", "number"),
        ("Who am I playing against?", "name"),
    ],
)
def test_a_prompt_is_not_taken_for_the_words_around_it(text, role):
    assert read(text).role == role


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Should I be nice or sassy today?", ["nice", "sassy"]),
        ("Pick a level (easy, medium, hard):", ["easy", "hard", "medium"]),
        ("Theme? classic, neon, or retro", ["classic", "neon", "retro"]),
        ("Hello Alex, what mood are we in?", []),
    ],
)
def test_each_word_of_a_list_is_tried_and_cross_examined(text, words):
    answers = answers_for(read(text), "go")
    assert set(words) <= {one.text for one in answers}
    assert sorted(one.text for one in other_answers(read(text), "go", answers[0])) == words
