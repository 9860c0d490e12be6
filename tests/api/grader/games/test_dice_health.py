"""Programs for dice health in many voices, right and wrong, played and judged."""

import pytest

from tests.support.students.dice_health import DiceHealth

RIGHT = {
    "plain": {},
    "a pause before the first roll": {"start_prompt": "Press Enter to roll"},
    "a table, with the sum": {"turn": "Turn  Dice  Sum  HP\n{turns}  {a},{b}  {sum}  {health}"},
    "an opening that looks like a turn": {"rules": "Health: 0\nTurns: 0"},
    "a countdown to the tie": {"offers": ("{left} more turns until a tie.", "A tie is yours.")},
    "an offer by yes and no": {"offers": ("Tie if you stop: no", "Tie if you stop: yes")},
    "an offer to stop": {"prompt": "Do you want to quit? (y/n) ", "yes": "n", "no": "y"},
    "a menu of digits": {"prompt": "1) Roll\n2) Stop\n> ", "yes": "1", "no": "2"},
    "another game on offer": {"last_prompt": "Play again? (y/n) "},
    "input that is never closed": {"closes_its_input": False},
    "results that deny the others": {
        "results": ("You won", "You lost", "You quit. Tie!", "You quit without a win, loss or tie")
    },
    "results after a denial": {
        "results": ("No way, you win", "Oh no, you lose", "No winner, it is a tie", "You quit")
    },
    "results that name both sides": {
        "results": ("You win, the house loses", "The house wins and you lose", "Tie", "You quit")
    },
    "a stray word in the prompt": {"prompt": "Feeling brave, against all odds? (y/n) "},
    "a question that is put the other way": {"prompt": "Tired? (y/n) ", "yes": "n", "no": "y"},
    "keys with their labels": {"prompt": "Enter y to quit or n to roll: ", "yes": "n", "no": "y"},
    "another prompt from the tie on": {
        "prompt_at": lambda turns, _: turns >= 7 and "Stop for a tie, or shake again? (y/n) "
    },
    "a question before the real one": {"aside_at": lambda _: "Would you like a hint? (y/n) "},
    "a question in one turn": {
        "aside_at": lambda turns: turns == 3 and "Hear a tale? (y/n) ",
        "prompt": "You need 10. One more turn? (y/n) ",
    },
    "another prompt in rare turns": {
        "prompt_at": lambda *at: at == (6, 9) and "So close! Try your luck again? (y/n) "
    },
}

FAULTY = {
    "one die never shows six": ("range", {"faces": (range(1, 7), range(1, 6))}),
    "one die never shows three": ("range", {"faces": (range(1, 7), (1, 2, 4, 5, 6))}),
    "dice from zero": ("range", {"faces": (range(7), range(7))}),
    "the same dice in every run": ("range", {"seeds_its_generator": False}),
    "doubles add five": ("scoring", {"changes": (5, 1, -2)}),
    "counts from two": ("scoring", {"first_count": 1}),
    "shows no count": ("scoring", {"turn": "You rolled {a} and {b}. Health: {health}"}),
    "ties a turn late": ("scoring", {"offers_from": 8, "ties_from": 8}),
    "always offers a tie": ("scoring", {"offers_from": 1}),
    "never offers a tie": ("scoring", {"offers": ("", "")}),
    "has the offers the wrong way round": ("scoring", {"offers": ("You can tie.", "No tie yet.")}),
    "wins only above ten": ("game_end", {"wins": lambda health: health > 10}),
    "loses only on exactly minus ten": ("game_end", {"loses": lambda health: health == -10}),
    "loses at minus nine": ("game_end", {"loses": lambda health: health <= -9}),
    "plays on at thirteen": ("game_end", {"wins": lambda health: 10 <= health <= 12}),
    "forces the tie": ("game_end", {"last_turn": 7}),
    "forces the tie after asking": ("game_end", {"last_question": 7}),
    "calls a stop on turn seven a quit": ("outcome", {"ties_from": 8}),
    "swaps a win and a loss": ("outcome", {"results": ("You lose", "You win", "Tie", "You quit")}),
    "says nothing of a loss": ("outcome", {"results": ("You win", "", "Tie", "You quit")}),
}


@pytest.mark.parametrize("voice", RIGHT)
def test_a_right_program_passes(voice):
    assert DiceHealth(**RIGHT[voice]).losses() == {}


@pytest.mark.parametrize("fault", FAULTY)
def test_a_faulty_program_loses_the_criterion_that_it_broke_and_no_other(fault):
    criterion, changes = FAULTY[fault]
    assert DiceHealth(**changes).losses() == {criterion: "fail"}


def test_a_key_that_plainly_does_the_opposite_of_what_it_offers_fails():
    assert DiceHealth(yes="n", no="y").losses()["game_end"] == "fail"


def test_a_key_that_may_do_the_opposite_of_what_it_offers_is_left_to_a_person():
    student = DiceHealth(prompt="Too scared to roll again? (y/n) ", yes="n", no="y")
    assert student.losses() == {"game_end": "needs_look"}


def test_results_in_unknown_words_are_one_question_that_shows_them():
    student = DiceHealth(results=("Hooray!", "R.I.P.", "Honours even.", "Chicken!"))
    assert student.losses() == {"outcome": "needs_look"}
    reason = student.examined().criteria["outcome"].reason
    assert all(use in reason for use in ('"Hooray!" for a win', '"R.I.P." for a loss'))


def test_a_crash_in_place_of_a_result_is_charged_once():
    student = DiceHealth(results=DiceHealth.results[:3])
    assert student.losses() == {"runs": "fail", "outcome": "needs_look"}


def test_impossible_dice_do_not_hide_wrong_health():
    student = DiceHealth(faces=(range(6), range(6)), changes=(4, 1, -1))
    assert student.losses() == {"range": "fail", "scoring": "fail"}


def test_dice_that_are_not_found_leave_the_ending_and_the_result_to_be_judged():
    student = DiceHealth(turn="Health {health} after {turns}", wins=lambda health: health > 10)
    assert student.losses() == {"range": "needs_look", "scoring": "needs_look", "game_end": "fail"}


def test_a_program_with_neither_dice_nor_health_needs_review():
    losses = DiceHealth(turn="Turn {turns} of 99").losses()
    assert list(losses.values()) == ["needs_look"] * 5


@pytest.mark.parametrize(
    ("rules", "status"),
    [
        (DiceHealth.rules, "pass"),
        ("Welcome to my game of dice and of health, have fun", "needs_look"),
        ("DICE HEALTH", "fail"),
    ],
)
def test_the_opening_is_judged_by_its_length(rules, status):
    assert DiceHealth(rules=rules).examined().criteria["opening"].status == status


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, "pass"),
        ({"prompt": "Roll again? (Y/N) ", "yes": "Y", "no": "N"}, "fail"),
        ({"prompt": "Roll again? (y/q) ", "no": "q"}, "fail"),
        (RIGHT["an offer to stop"], "fail"),
    ],
)
def test_y_must_go_on_and_n_must_stop(changes, status):
    assert DiceHealth(**changes).examined().criteria["wording"].status == status


def test_a_game_of_one_turn_does_not_fail_its_scoring():
    losses = DiceHealth(last_turn=1).losses()
    assert (losses["game_end"], losses["scoring"]) == ("fail", "needs_look")
