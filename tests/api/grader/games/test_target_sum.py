"""Programs for target sum in many voices, right and wrong, played and judged."""

import pytest

from api.grader.dialogue.program import Output
from tests.support.students.target_sum import TargetSum

SUMMARY = "The total is {total}, which is {gap} away from {target}."

RIGHT = {
    "plain": {},
    "no prompts": {"target_prompt": "", "number_prompt": ""},
    "totals": {"running": "Sum so far: {total}", "summary": SUMMARY},
    "names": {
        "greetings": ["First player's name? ", "Second player's name? "],
        "results": ("Alex wins!", "Robin wins!"),
    },
    "a question with no telling words": {"greetings": ["All set? "]},
    "a student number": {"greetings": ["Enter your student number: "]},
    "a number before the target": {"greetings": ["Pick a number for the level: "]},
    "all five on one line": {"on_one_line": True},
    "a bare number for the winner": {"results": ("Winner: 1", "Winner: 2")},
    "a loser named": {"results": ("Player two loses.", "P2 beats P1!")},
    "an extra in plain words": {"easy_prompt": "Do you want to play to 10? (y/n) "},
    "a question after the target": {"aside": "Shall I hide the number from player 2? "},
    "a question with two strange letters": {"aside": "Sembunyikan angka (y/t): "},
    "an extra that must be declined": {"easy_prompt": "Do you want the easy level? (y/n) "},
    "another game on offer": {"last_prompt": "Play again? (y/n) "},
    "a silent wait at the end": {"closes_its_input": False},
}

FAULTY = {
    "refuses a target of 100": ("runs", {"legal": range(1, 100)}),
    "refuses a target of 1": ("runs", {"legal": range(2, 101)}),
    "refuses 100 in its own words": ("runs", {"legal": range(1, 100), "refusal": "Nah. "}),
    "takes four numbers": ("game_end", {"count": 4}),
    "takes six numbers": ("game_end", {"count": 6}),
    "ends once the total is on the target": ("game_end", {"stops_on_the_target": True}),
    "leaves out the edges": ("outcome", {"is_close": lambda miss: abs(miss) < 3}),
    "has no lower bound": ("outcome", {"is_close": lambda miss: miss <= 3}),
    "wants exactly three off": ("outcome", {"is_close": lambda miss: miss in (-3, 0, 3)}),
    "swaps the winners": ("outcome", {"results": TargetSum.results[::-1]}),
    "always names one winner": ("outcome", {"is_close": lambda miss: True}),
    "prints None for a winner": ("outcome", {"results": ("Player 1 wins", "None")}),
    "prints a bare number for a winner": ("outcome", {"results": ("1", "2")}),
    "prints undefined for a winner": ("outcome", {"results": ("Player 1 wins", "undefined wins")}),
    "misses an edge, with or without its extra": (
        "outcome",
        {"easy_prompt": "Easy level? (y/n) ", "is_close": lambda miss: abs(miss) < 3},
    ),
    "names no winner": ("outcome", {"results": ("Thanks", "Thanks")}),
    "prints a wrong total": (
        "outcome",
        {"first_total": 1, "is_close": lambda miss: abs(miss - 1) <= 3, "summary": SUMMARY},
    ),
    "misses an edge, in its own words": (
        "outcome",
        {"results": ("Missed!", "Bullseye!"), "is_close": lambda miss: -3 < miss <= 3},
    ),
}


@pytest.mark.parametrize("voice", RIGHT)
def test_a_right_program_passes(voice):
    assert TargetSum(**RIGHT[voice]).losses() == {}


@pytest.mark.parametrize("fault", FAULTY)
def test_a_faulty_program_loses_the_criterion_that_it_broke_and_no_other(fault):
    criterion, changes = FAULTY[fault]
    assert TargetSum(**changes).losses() == {criterion: "fail"}


@pytest.mark.parametrize("results", [("Missed!", "Bullseye!"), ("Bullseye!", "Missed!")])
def test_results_in_unknown_words_are_left_to_a_person(results):
    assert TargetSum(results=results).losses() == {"outcome": "needs_look"}


def test_a_question_about_a_rare_target_is_not_taken_for_a_refusal():
    student = TargetSum(legal=range(1, 100), refusal="Going for the top? ", target_prompt="")
    assert "fail" not in student.losses().values()


def test_two_results_in_one_game_never_convict():
    kind = [f"Player {n} wins\nPlayer {3 - n}, you are a winner to me" for n in (1, 2)]
    assert TargetSum(results=kind).losses() == {"outcome": "needs_look"}


def test_a_program_that_hangs_after_its_last_number_is_not_said_to_end_its_games():
    class Hanging(TargetSum):
        def answer(self, line):
            output = super().answer(line)
            return Output("", "hung", cause="It hung.") if output.stop == "exited" else output

    assert Hanging().losses() == {"runs": "fail", "game_end": "skipped", "outcome": "skipped"}


def test_the_rules_given_are_the_ones_applied():
    student = TargetSum(count=3, is_close=lambda miss: abs(miss) <= 5)
    assert student.losses(number_count=3, tolerance=5) == {}


@pytest.mark.parametrize(("legal", "status"), [(range(1, 101), "pass"), (range(101), "fail")])
def test_bad_input_is_reported(legal, status):
    assert TargetSum(legal=legal).examined().criteria["bad_input"].status == status


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, "pass"),
        ({"target_prompt": "PLAYER 1,  enter a number : ", "summary": SUMMARY}, "pass"),
        ({"number_prompt": "Player 2, enter your number: "}, "fail"),
        ({"results": ("Player 1 wins", "Player 2 wins!")}, "fail"),
    ],
)
def test_the_wording_is_that_of_the_test_cases(changes, status):
    assert TargetSum(**changes).examined().criteria["wording"].status == status
