"""Programs for Morra in many voices, right and wrong, played and judged."""

import re

import pytest

from api.grader.dialogue.program import OutOfTime, Output
from tests.support.students.morra import Morra

LONG = pytest.mark.slow(reason="plays games that go on and on")
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
COUNTS = ["won", "lost", "he", "ho", "ce", "co", "extra"]
TITLES = ["Won", "Lost", "Your evens", "Your odds", "CPU evens", "CPU odds", "Extra"]


def by_digits(odds, evens):
    return (odds, "odds"), (evens, "evens")


def lists(rounds):
    return f"You: {[h for h, _, _ in rounds]}\nComputer: {[c for _, c, _ in rounds]}"


def a_list_for_each_count(games):
    rows = zip(TITLES, COUNTS, strict=True)
    return "\n".join(f"{title}: {[game[count] for game in games]}" for title, count in rows)


def leader_first(hs, cs, **_):
    return f"You lead {hs}-{cs}" if hs >= cs else f"Computer leads {cs}-{hs}"


RIGHT = {
    "plain": {},
    "a number in the prompt": {"fingers_prompt": "Round {n}, fingers (1-10)? "},
    "a title, then the prompt": {"side_prompt": "Morra Odds and Evens:\nType odds or evens\n> "},
    "prompts with no telling words": {
        "greetings": [("And you are...? ", None)],
        "fingers_prompt": "Your go: ",
        "again_prompt": "More? ",
    },
    "a name, a menu and a confirmation": {
        "greetings": [
            ("What is your name? ", None),
            ("1) How to play\n2) Start\n3) Exit\nChoice: ", ["2"]),
            ("Are you sure? (Y/N) ", ["Y"]),
        ]
    },
    "sides by digit": {"side_prompt": "0 for evens, 1 for odds: ", "sides": by_digits("1", "0")},
    "sides by digits that it does not explain": {
        "side_prompt": "Odds or evens? ",
        "sides": by_digits("2", "1"),
    },
    "a side by yes or no": {
        "side_prompt": "Do you want to be evens? (y/n) ",
        "sides": by_digits("n", "y"),
    },
    "one spelling of a side, and any other is evens": {
        "sides": [("Odd", "odds")],
        "otherwise": "evens",
    },
    "buttons": {
        "side_prompt": ("Pick a team", ["Evens", "Odds"]),
        "sides": by_digits("Odds", "Evens"),
        "again_prompt": ("Another?", ["Yes", "No", "Cancel"]),
        "yes": "Yes",
        "no": "No",
    },
    "the side asked once": {"asks_side": "once"},
    "the side asked each round": {"asks_side": "before the fingers"},
    "the side asked after the fingers": {"asks_side": "after the fingers"},
    "a pause each round": {"pause": "Press Enter to continue..."},
    "a question in close games": {"pause": "Nervous? (y/n) ", "pause_if": lambda *s: s == (3, 3)},
    "an offer with a stray side in it": {"again_prompt": "Still like your odds? (y/n) "},
    "an offer that is put the other way": {"again_prompt": "Bored? (y/n) ", "yes": "n", "no": "y"},
    "a confirmation on leaving": {"confirmation": "Are you sure? (y/n) "},
    "scores by side": {"score": "Odds score: {odds}\nEvens score: {evens}"},
    "a winner after its heading": {"winners": ("Winner of round: {parity}",) * 2},
    "a table by side": {"score": "Evens | Odds\n{evens} | {odds}"},
    "chance that is not held": {"is_held": False},
    "a question each round": {"pause": "Ready for the next round? "},
    "an offer to quit": {"again_prompt": "Do you want to quit? (y/n) ", "yes": "n", "no": "y"},
    "input that is never closed": {"closes_its_input": False},
    "room for just ten games": {"room_for_games": 10},
    "numbers as words": {"drawn": lambda c, **_: f"I hold up {WORDS[c]}."},
    "its own names": {
        "drawn": "Captain throws {h}. HAL throws {c}.",
        "winners": ("Captain takes it.", "HAL takes it."),
        "score": "HAL {cs} / Captain {hs}",
        "results": ("The captain wins!", "HAL wins!", "The winner is nobody."),
        "history_row": "HAL {c} / Captain {h}",
    },
    "another language": {
        "drawn": "Der Rechner zeigt {c}, Summe {sum}",
        "winners": ("Runde gewonnen", "Runde verloren"),
        "score": "Stand {hs}:{cs}",
        "results": ("Sieg!", "Niederlage!", "Unentschieden"),
    },
    "a winner named by its side": {"winners": ("{parity} wins!", "{parity} wins!")},
    "the same words for a round and a game": {
        "winners": ("You win!", "You lose!"),
        "results": ("You win!", "You lose!", "Draw!"),
    },
    "numbered players": {
        "winners": ("Player 1 wins the round", "Player 2 wins the round"),
        "score": "Player 1: {hs}  Player 2: {cs}",
        "results": ("Player 1 wins the game", "Player 2 wins the game", "No winner"),
    },
    "a whole round on one line": {
        "drawn": "",
        "winners": ("{h}+{c}={sum} you win ({hs}-{cs})", "{h}+{c}={sum} cpu wins ({hs}-{cs})"),
        "score": "",
    },
    "the leader's score first": {"score": leader_first},
    "the round's points beside the scores": {"score": "You +{hp} = {hs}, CPU +{cp} = {cs}"},
    "both get the bonus": {
        "points": lambda won, h, c: (2 * won + (h >= c), 2 * (not won) + (c >= h))
    },
    "level scores play on": {"is_over": lambda hs, cs: max(hs, cs) >= 6 and hs != cs},
    "a joint finish is a draw": {"result": lambda hs, cs: 2 if min(hs, cs) >= 6 else int(cs > hs)},
    "a side prompt that mentions the range": {
        "side_prompt": "Each shows 1 to 10 fingers. Enter 1 for odds or 2 for evens: ",
        "sides": by_digits("1", "2"),
    },
    "a side prompt in another language": {
        "side_prompt": "1 - Par\n2 - Impar\nEscolha: ",
        "sides": by_digits("2", "1"),
    },
    "an offer to go on that sounds like fingers": {
        "again_prompt": "How many more? 1 or 0",
        "yes": "1",
        "no": "0",
    },
    "a winner told by the points": {"winners": ("You get 2 points", "The CPU gets 2 points")},
    "winners in the history": {
        "history": lambda rounds: "\n".join(
            f"you {h}, cpu {c} - {'you' if won else 'cpu'} won" for h, c, won in rounds
        )
    },
    "counts in a sentence that starts with the game": {
        "tally_row": "in game {n} you won {won} and lost {lost} and got {extra} extra points\n"
        "you pick {he} even and {ho} odd, computor pick {ce} even and {co} odd"
    },
    "lists": {"history": lists, "tally": a_list_for_each_count},
    "tables": {
        "history_heading": "Round | CPU | You",
        "history_row": "{n} | {c} | {h}",
        "tally_heading": "Game | " + " | ".join(TITLES),
        "tally_row": "{n} | " + " | ".join(f"{{{count}}}" for count in COUNTS),
    },
}

SWAPPED_COUNTS = Morra.tally_row.replace("won {won}, lost {lost}", "won {lost}, lost {won}")
SWAPPED_WINNERS = Morra.tally_row.replace("won {won}, lost {lost}", "you won {lost}, CPU won {won}")
SWAPPED_PLAYERS = Morra.tally_row.replace("You:", "CPU:").replace("Computer:", "You:")

FAULTY = {
    "refuses ten": ("runs", {"legal": range(1, 10)}),
    "never draws ten": ("range", {"draws": range(1, 10)}),
    "never draws one": ("range", {"draws": range(2, 11)}),
    "refuses one": ("runs", {"legal": range(2, 11)}),
    "never draws seven": ("range", {"draws": [1, 2, 3, 4, 5, 6, 8, 9, 10]}),
    "shows only the sum": ("range", {"drawn": "The sum is {sum}."}),
    "draws zero": ("range", {"draws": range(11)}),
    "always draws five": ("range", {"draws": [5]}),
    "draws the same in every run": ("range", {"seeds_its_generator": False}),
    "shows 2.5 for 2": (
        "scoring",
        {"score": lambda hs, cs, **_: f"You {2.5 if hs == 2 else hs}, computer {cs}"},
    ),
    "gives the bonus to fewer fingers": (
        "scoring",
        {"points": lambda won, h, c: (2 * won + (h < c), 2 * (not won) + (c < h))},
    ),
    "scores one pair wrongly": (
        "scoring",
        {"points": lambda won, h, c: (2 * won + (h > c), 2 * (not won) + (c > h and h * c != 28))},
    ),
    "gives no bonus": ("scoring", {"points": lambda won, h, c: (2 * won, 2 * (not won))}),
    "has the sides the wrong way round": (
        "scoring",
        {"side_prompt": "1 for odds, 2 for evens: ", "sides": by_digits("2", "1")},
    ),
    "ignores the side": ("scoring", {"sides": (), "otherwise": "evens"}),
    "always says you won": ("scoring", {"winners": ("You won the round.",) * 2}),
    "names the loser of a round": ("scoring", {"winners": Morra.winners[::-1]}),
    "names no winner of a round": ("scoring", {"winners": ("", "")}),
    "labels each score as the other": ("scoring", {"score": "Score: you {cs}, computer {hs}"}),
    "shows the scores before the bonus": (
        "scoring",
        {"score": lambda h, c, hs, cs, **_: f"You {hs - (h > c)}, computer {cs - (c > h)}"},
    ),
    "shows no scores": ("scoring", {"score": ""}),
    "never resets the scores": ("scoring", {"keeps_scores": True}),
    "favours the human on equal fingers": (
        "equal_fingers",
        {"points": lambda won, h, c: (2 * won + (h >= c), 2 * (not won) + (c > h))},
    ),
    "ends at five": ("game_end", {"goal": 5}),
    "ends at seven": ("game_end", {"goal": 7}),
    "ends only on exactly six": ("game_end", {"is_over": lambda hs, cs: 6 in (hs, cs)}),
    "waits for both to reach six": ("game_end", {"is_over": lambda hs, cs: min(hs, cs) >= 6}),
    "names the loser of a game": (
        "outcome",
        {"result": lambda hs, cs: 2 if hs == cs else int(hs > cs)},
    ),
    "always says you win the game": ("outcome", {"result": lambda hs, cs: 0}),
    "says nothing of a draw": ("outcome", {"results": (*Morra.results[:2], "")}),
    "gives no result": ("outcome", {"results": ("Game over.",) * 3}),
    "lists no fingers": ("round_history", {"history": lambda rounds: ""}),
    "leaves out the last round": ("round_history", {"history": lambda rounds: lists(rounds[:-1])}),
    "swaps the players' fingers": ("round_history", {"history_row": "{n}: you {c}, computer {h}"}),
    "never clears the history": ("round_history", {"keeps_history": True}),
    "plays a single game": ("play_again", {"again_prompt": None}),
    "takes yes for no": ("play_again", {"yes": "n", "no": "y"}),
    "has room for five games": ("play_again", {"room_for_games": 5}),
    "has no history of games": ("tally", {"tally": lambda games: "Bye"}),
    "leaves out the last game": (
        "tally",
        {"tally": lambda games: a_list_for_each_count(games[:-1])},
    ),
    "swaps the rounds won by each": ("tally", {"tally_row": SWAPPED_WINNERS}),
    "swaps won and lost": ("tally", {"tally_row": SWAPPED_COUNTS}),
    "swaps the players' counts": ("tally", {"tally_row": SWAPPED_PLAYERS}),
}

JUDGEMENT_CALLS = {
    "points but no running score": ("scoring", {"score": "You get {hp}, the computer gets {cp}"}),
    "an offered letter that ends it": (
        "play_again",
        {"again_prompt": "Play again? (Y/N) ", "stops_on_any_other": True},
    ),
    "no last score, and a history that looks like one": (
        "scoring",
        {
            "score": lambda hs, cs, **_: "" if max(hs, cs) >= 6 else f"You: {hs} CPU: {cs}",
            "history_row": "You: {h} CPU: {c}",
        },
    ),
    "a padded history": (
        "round_history",
        {"history": lambda rounds: lists(rounds + [(0, 0, 0)] * (9 - len(rounds)))},
    ),
}


@pytest.mark.parametrize("voice", RIGHT)
def test_a_right_program_passes(voice):
    assert Morra(**RIGHT[voice]).losses() == {}


@pytest.mark.parametrize("fault", FAULTY)
def test_a_faulty_program_loses_the_criterion_that_it_broke_and_no_other(fault):
    criterion, changes = FAULTY[fault]
    losses = Morra(**changes).losses()
    assert {name: status for name, status in losses.items() if status != "skipped"} == {
        criterion: "fail"
    }


@pytest.mark.parametrize("call", JUDGEMENT_CALLS)
def test_a_judgement_call_is_left_to_a_person(call):
    criterion, changes = JUDGEMENT_CALLS[call]
    assert Morra(**changes).losses() == {criterion: "needs_look"}


@pytest.mark.parametrize("seed", range(3))
def test_a_7_6_finish_given_to_the_wrong_player_fails_every_time(seed):
    def result(hs, cs):
        return 1 if (hs, cs) == (7, 6) else Morra().result(hs, cs)

    assert Morra(seed, result=result).losses() == {"outcome": "fail"}


def test_a_history_that_is_never_cleared_fails_even_if_it_leaves_out_replayed_rounds():
    assert Morra(replays_equal_fingers=True).losses() == {"equal_fingers": "fail"}
    losses = Morra(replays_equal_fingers=True, keeps_history=True).losses()
    assert losses == {"equal_fingers": "fail", "round_history": "fail"}


def test_scores_that_may_be_by_side_never_convict():
    losses = Morra(score="Board {odds}:{evens}").losses()
    assert losses == {"scoring": "needs_look", "equal_fingers": "needs_look"}


def test_a_crash_in_place_of_a_result_is_charged_once():
    assert Morra(results=Morra.results[:2]).losses() == {"runs": "fail", "outcome": "needs_look"}


def test_a_crash_in_long_games_leaves_the_results_of_the_others_to_be_judged():
    class RoomForFourRounds(Morra):
        def result(self, hs, cs):
            if len(self.rounds) > 4:
                raise IndexError(4)
            return super().result(hs, cs)

    assert RoomForFourRounds().losses() == {"runs": "fail"}


def test_finishes_that_a_full_array_rules_out_are_not_sought():
    losses = Morra(room_for_rounds=3).losses()
    assert losses.pop("runs") == "fail"
    # Ten games in a row that are all short come only by luck.
    assert losses in ({}, {"play_again": "needs_look"})


def test_totals_over_all_games_are_not_quoted_as_the_counts_of_two_games():
    def totals(games):
        won, extra = (sum(game[count] for game in games) for count in ("won", "extra"))
        return f"Rounds won: {won}\nBonus points won: {extra}"

    judged = Morra(tally=totals).examined().criteria["tally"]
    assert judged.status == "fail"
    assert judged.feedback.startswith("Your program's history has only totals")


def test_a_wrong_result_is_seen_even_if_every_game_ends_late():
    student = Morra(goal=12, result=lambda hs, cs: 0)
    assert student.losses() == {"game_end": "fail", "outcome": "fail"}


def test_a_program_that_prints_numbers_and_applies_no_rule_earns_no_mark_for_the_rules():
    student = Morra(
        winners=("", ""),
        points=lambda *_: (student.random.randint(0, 3), student.random.randint(0, 3)),
        is_over=lambda *_: student.random.random() < 0.3,
        results=("Game over",) * 3,
        history=lambda _: "1 2 3",
        tally=lambda _: "4 5 6",
    )
    rules = {"scoring", "equal_fingers", "game_end", "outcome", "round_history", "tally"}
    assert set(student.losses()) == rules


def test_a_program_that_is_not_understood_loses_nothing_and_earns_nothing():
    losses = Morra(drawn=lambda c, **_: "I show " + "|" * c).losses()
    assert len(losses) == 9
    assert set(losses.values()) == {"needs_look"}


def test_a_program_that_goes_quiet_without_reading_needs_a_look():
    class Quiet(Morra):
        def answer(self, line):
            self.is_quiet = line is not None and (self.is_quiet or line == "n")
            return Output("", "idle") if self.is_quiet else super().answer(line)

    losses = Quiet().losses()
    assert losses["runs"] == "needs_look"
    assert "fail" not in losses.values()


def test_a_failure_quotes_the_line_and_says_what_was_due():
    student = Morra(points=lambda won, h, c: (3 * won + (h > c), 2 * (not won) + (c > h)))
    scoring = student.examined().criteria["scoring"]
    due = int(scoring.should_say.split()[3])
    assert scoring.should_say == f"A score of {due} for the human."
    assert scoring.reason.endswith(f" to {due}, but the program said {due + 1}.")
    assert scoring.feedback.endswith(f" to {due}, but your program said {due + 1}.")
    assert "earns 2 points for winning the round" in scoring.feedback
    [marked] = [line.text for line in scoring.dialogue if line.marked]
    assert marked.startswith(f"Score: you {due + 1},")


def test_a_wrong_result_at_a_joint_finish_names_every_result_that_would_pass():
    outcome = Morra(result=lambda hs, cs: int(cs >= 6)).examined().criteria["outcome"]
    assert outcome.status == "fail"
    assert outcome.should_say in {
        "A draw or a win for the human.",
        "A win for the human or a draw.",
    }


def test_a_wrong_count_is_marked_on_the_line_of_its_own_game():
    def tally(games):
        rows = [game | {"extra": game["extra"] + (n == 2)} for n, game in enumerate(games, 1)]
        return Morra().tally(rows)

    judged = Morra(tally=tally).examined().criteria["tally"]
    assert judged.reason.startswith("For game 2 the program's history gives the human's extra")
    [marked] = [line.text for line in judged.dialogue if line.marked]
    assert marked.startswith("Game 2:")


def test_counts_that_have_changed_places_are_marked_in_a_game_where_they_differ():
    judged = Morra(tally_row=SWAPPED_COUNTS).examined().criteria["tally"]
    [marked] = [line.text for line in judged.dialogue if line.marked]
    _, won, lost, _ = re.findall(r"\d+", marked)
    assert won != lost


def test_a_program_with_no_history_is_told_all_that_one_needs():
    feedback = Morra(tally=lambda games: "Bye").examined().criteria["tally"].feedback
    assert feedback.startswith("Your program shows no history of the games")
    assert all(need in feedback for need in ("won and lost", "extra points", "even and odd"))


@pytest.mark.parametrize(
    ("criterion", "changes", "words"),
    [
        ("tally", FAULTY["leaves out the last game"][1], "leaves out the last game"),
        ("round_history", FAULTY["leaves out the last round"][1], "not have the last round"),
        ("round_history", {"history_row": "Round {n}: you {h}"}, "not have the computer's"),
        ("round_history", FAULTY["lists no fingers"][1], "does not list the fingers"),
        ("scoring", FAULTY["never resets the scores"][1], "back to 0"),
        ("scoring", {"score": lambda hs, cs, **_: f"You {hs + 2**32}, CPU {cs}"}, "said 42949672"),
    ],
)
def test_a_student_is_told_the_first_thing_to_mend(criterion, changes, words):
    assert words in Morra(**changes).examined().criteria[criterion].feedback


def test_a_pass_by_the_programs_own_points_says_so():
    criteria = Morra(sides=(), otherwise="evens", score="").examined().criteria
    assert (criteria["scoring"].status, criteria["outcome"].status) == ("fail", "pass")
    assert all("ignores the side" in criteria[name].feedback for name in ("scoring", "outcome"))


def test_a_stop_key_that_is_refused_is_the_one_quoted():
    judged = Morra(again_prompt="Again?\n1 - yes\n2 - no", yes="1", no=2).examined()
    assert [line.text for line in judged.criteria["play_again"].dialogue if line.typed] == ["2"]


def test_a_game_of_one_round_has_no_list_and_is_no_other_edition():
    student = Morra(is_over=lambda *_: True, again_prompt=None, history=lambda _: "")
    student.tally = lambda _: ""
    examination = student.examined()
    assert examination.criteria["round_history"].status == "fail"
    assert examination.other_rules is None


def test_a_bonus_for_the_rounds_winner_is_not_charged_again_for_the_counts():
    student = Morra(points=lambda won, h, c: (3 * won, 3 * (not won)))
    assert "tally" not in student.losses()


@pytest.mark.parametrize("how_often", [0.5, pytest.param(0.25, marks=LONG)])
def test_a_computer_that_looks_at_the_humans_fingers_fails(how_often):
    class Peeking(Morra):
        def draw(self, h):
            winning = [c for c in self.draws if (h + c) % 2 != (self.side == "odds")]
            return self.random.choice(winning if self.random.random() < how_often else self.draws)

    assert Peeking().losses() == {"range": "fail"}


def test_a_computer_that_draws_again_on_equal_fingers_is_not_said_to_look():
    class DrawingAgain(Morra):
        def draw(self, h):
            return c if (c := super().draw(h)) != h else self.draw(h)

    assert DrawingAgain().losses() == {"equal_fingers": "needs_look"}


def test_the_same_program_gets_the_same_record_and_one_that_varies_gets_a_note():
    first, second = Morra().examined(), Morra().examined()
    assert (first, first.notes) == (second, ())
    [note] = Morra(is_held=False).examined().notes
    assert "played again" in note


def test_a_job_that_runs_out_of_time_keeps_the_faults_that_it_has_seen():
    class Slow(Morra):
        def answer(self, line):
            if self.starts > 8:
                raise OutOfTime
            return super().answer(line)

    examination = Slow(tally_row=SWAPPED_COUNTS).examined()
    statuses = {name: one.status for name, one in examination.criteria.items()}
    assert (statuses["tally"], statuses["round_history"]) == ("fail", "pass")
    assert statuses["outcome"] == "needs_look"
    assert examination.notes[0].startswith("Time ran out")


def test_a_fixed_seed_is_not_told_to_seed_the_generator():
    should_say = Morra(seeds_its_generator=False).examined().criteria["range"].should_say
    assert should_say.startswith("Other numbers in each run")


@LONG
@pytest.mark.parametrize(
    ("one", "other", "seed"),
    [
        ("shows the scores before the bonus", "ends only on exactly six", 13),
        ("shows the scores before the bonus", "always says you won", 26),
        ("has the sides the wrong way round", "labels each score as the other", 39),
        ("shows 2.5 for 2", "ends only on exactly six", 70),
    ],
)
def test_scores_that_are_printed_wrongly_convict_no_other_criterion(one, other, seed):
    (first, changes), (second, more) = FAULTY[one], FAULTY[other]
    losses = Morra(seed, **changes, **more).losses()
    assert {name for name, status in losses.items() if status != "needs_look"} <= {first, second}


@pytest.mark.parametrize("seed", range(4))
def test_a_replayed_round_gives_no_points_however_the_others_are_scored(seed):
    def points(won, h, c):  # As if the fingers were joined as text, and not added.
        return Morra().points(won != h % 2, h, c)

    losses = Morra(seed, replays_equal_fingers=True, points=points).losses()
    assert losses["scoring"] == "fail"
    assert not {"game_end", "round_history"} & losses.keys()


@pytest.mark.parametrize("seed", range(4))
def test_a_replayed_round_after_bad_input_is_no_second_refusal(seed):
    often_equal = [*range(1, 11), *[6, 7] * 4]
    student = Morra(seed, replays_equal_fingers=True, draws=often_equal)
    assert student.examined().criteria["bad_input"].status == "pass"


@LONG
def test_a_skip_names_the_failure_behind_it():
    criteria = Morra(is_over=lambda *_: False).examined().criteria
    assert criteria["game_end"].status == "fail"
    assert (criteria["tally"].status, criteria["tally"].causes) == ("skipped", ("game_end",))


@pytest.mark.parametrize(
    ("asks_side", "status"),
    [("each game", "pass"), ("once", "fail"), ("before the fingers", "fail")],
)
def test_the_side_is_asked_once_in_each_game(asks_side, status):
    assert Morra(asks_side=asks_side).examined().criteria["side"].status == status


def test_another_edition_is_pointed_out_and_passes_under_its_own_rules():
    def student():
        return Morra(
            goal=12,
            points=lambda won, h, c: (3 * won + 2 * (h > c), 3 * (not won) + 2 * (c > h)),
            extra_among=lambda points: points % 3,
        )

    rules = student().examined().other_rules
    assert rules == {"round_points": 3, "bonus_points": 2, "winning_score": 12}
    assert student().losses(**rules) == {}


def test_an_open_rule_that_is_set_must_be_kept():
    assert Morra().losses(equal_fingers_bonus="both") == {"equal_fingers": "fail"}


@pytest.mark.parametrize(("legal", "status"), [(range(1, 11), "pass"), (range(11), "fail")])
def test_bad_input_is_reported(legal, status):
    assert Morra(legal=legal).examined().criteria["bad_input"].status == status
