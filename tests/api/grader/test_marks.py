"""From a record, a scheme and the marker's decisions to a grade."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from api.grader.games import assignment
from api.grader.results.grade import Grade
from api.grader.results.marks import Override
from api.grader.results.scheme import Scheme
from domain.validation.errors import InvalidValues
from tests.support.marking import judged, record

STYLE = {"style": {"title": "It is easy to read", "weight": 100}}
BROKEN = record(runs="fail", game_end=judged("skipped", "runs"), outcome=judged("skipped", "runs"))


def graded(seen, *rows, **scheme):
    """Each row is a criterion, a status and perhaps a comment."""
    overrides = [Override("s1", *[*row.split(",", 2), ""][:3]) for row in rows]
    return Scheme.of("target-sum", **scheme).grade(seen, overrides)


def grade_fields(card):
    return Grade.of(card).model_dump()


def statuses(grade):
    return {mark.name: mark.status for mark in grade.marks if mark.counts}


def test_a_record_becomes_marks_with_no_folder():
    fields = grade_fields(graded(record(outcome="fail"), weights={"outcome": 10}, max_score=10))
    assert (fields["verdict"], fields["score"]) == ("fail", 8)
    assert fields["criteria"]["outcome"] == {
        "title": "The result",
        "rule": assignment("target-sum").criteria["outcome"].rule,
        "status": "fail",
        "reason": "Seen: fail.",
        "feedback": "Told: fail.",
        "expected": None,
        "dialogue": [{"text": "It printed fail.", "typed": False, "marked": False}],
        "marks": 0,
        "out_of": 2,
    }


@pytest.mark.parametrize(
    ("scheme", "pointer"),
    [
        ({"weights": {"tally": 1}}, "#/weights/tally"),
        ({"weights": {"a/b": 1}}, "#/weights/a~1b"),
        ({"weights": {"runs": True}}, "#/weights/runs"),
        ({"weights": {"runs": float("nan")}}, "#/weights/runs"),
        ({"weights": {"runs": 0, "game_end": 0, "outcome": 0}}, "#/weights"),
        ({"weights": []}, "#/weights"),
        ({"max_score": -1}, "#/max_score"),
        ({"max_score": 1_000_001}, "#/max_score"),
    ],
)
def test_a_bad_scheme_points_at_its_fault(scheme, pointer):
    with pytest.raises(InvalidValues) as raised:
        Scheme.of("target-sum", **scheme)
    assert [fault.pointer for fault in raised.value.faults] == [pointer]
    assert "--" not in str(raised.value)


@pytest.mark.parametrize(
    ("given", "status", "score", "verdict"),
    [
        ("7.5", "partial", 15.5, "fail"),
        ("50%", "partial", 14, "fail"),
        ("12", "pass", 20, "pass"),
        ("100%", "pass", 20, "pass"),
        ("0", "fail", 8, "fail"),
    ],
)
def test_part_marks_are_on_the_scale_of_the_maximum(given, status, score, verdict):
    grade = graded(record(outcome="fail"), f"outcome,{given}", max_score=20)
    assert (statuses(grade)["outcome"], grade.score, grade.verdict) == (status, score, verdict)


def test_a_worth_as_it_is_shown_is_all_of_it():
    thirds = {"runs": 1, "game_end": 1, "outcome": 1}
    grade = graded(record(), *(f"{name},33.33" for name in thirds), weights=thirds)
    assert (grade.score, grade.verdict) == (100, "pass")


def test_part_marks_in_what_does_not_count_fail_no_one():
    grade = graded(record(), "bad_input,50%")
    assert (grade.score, grade.verdict) == (100, "pass")
    assert [mark.name for mark in grade.marks if mark.status == "partial"] == ["bad_input"]


def test_a_criterion_by_hand_waits_for_a_status_of_its_own():
    grade = graded(record(), "rest,pass", "style,note,Tidy.", by_hand=STYLE)
    assert (grade.verdict, grade.score, grade.undecided) == ("needs_look", 50, 50)
    assert graded(record(), "style,40", by_hand=STYLE).score == 90


def test_rest_settles_only_what_is_open_and_has_no_row():
    seen = record(runs="fail", game_end=judged("skipped", "runs"), outcome="needs_look")
    assert graded(seen, "rest,50%").score == 40
    assert statuses(graded(seen, "outcome,fail", "game_end,note,Hm.", "rest,pass")) == {
        "runs": "fail",
        "game_end": "pass",
        "outcome": "fail",
    }
    assert graded(record(), "rest,fail").score == 100


def test_a_rest_row_that_passes_a_new_failure_leaves_what_that_hid_for_review():
    grade = Scheme.of("target-sum").grade(BROKEN, [Override("s1", "rest", "pass")], ["runs"])
    assert statuses(grade) == {"runs": "pass", "game_end": "needs_look", "outcome": "needs_look"}


@pytest.mark.parametrize(
    ("amounts", "score", "clamped_by"),
    [(["-2", "-2", "1"], 5, 0), (["-10%"], 6, 0), (["-9"], 0, 1), (["13"], 20, -1)],
)
def test_adjustments_add_up_within_the_bounds(amounts, score, clamped_by):
    grade = graded(record(outcome="fail"), *(f"adjust,{each}" for each in amounts), max_score=20)
    assert (grade.score, grade.clamped_by) == (score, clamped_by)


def test_a_penalty_is_counted_in_the_most_that_is_still_to_be_had():
    grade = graded(record(outcome="needs_look"), "adjust,-50")
    assert (grade.score, grade.highest, grade.verdict) == (0, 50, "needs_look")


def test_a_note_moves_no_mark():
    rows = ("outcome,note,Close.", ",note,Good.", "adjust,note,Be on time.", "rest,note,Hm.")
    fields = grade_fields(graded(record(outcome="needs_look"), *rows))
    assert (fields["score"], fields["undecided"], fields["adjustments"]) == (40, 60, [])
    assert fields["comments"] == ["Good.", "Be on time.", "Hm."]
    assert fields["criteria"]["outcome"]["comments"] == ["Close."]
    assert "comments" not in fields["criteria"]["runs"]


def test_a_skip_stands_while_its_cause_fails_and_counts():
    assert statuses(graded(BROKEN, "runs,fail"))["outcome"] == "skipped"


@pytest.mark.parametrize(
    ("rows", "weights"), [(["runs,pass"], {}), (["runs,50%"], {}), ([], {"runs": 0})]
)
def test_otherwise_it_needs_a_look_with_the_evidence_of_its_cause(rows, weights):
    _, outcome = graded(BROKEN, *rows, weights=weights).waiting
    assert "Seen: fail." in outcome.reason
    assert outcome.judgement.dialogue == judged("fail").dialogue


@pytest.mark.parametrize("causes", [("runs", "game_end"), ()], ids=["named", "from 1.1.0"])
def test_one_cause_of_two_is_enough(causes):
    seen = record(runs="fail", game_end="fail", outcome=judged("skipped", *causes))
    assert statuses(graded(seen, "runs,pass"))["outcome"] == "skipped"
    assert statuses(graded(seen, "runs,pass", "game_end,pass"))["outcome"] == "needs_look"


def test_a_failure_that_is_not_its_cause_explains_no_skip():
    seen = record(runs="fail", game_end="fail", outcome=judged("skipped", "runs"))
    assert statuses(graded(seen, "runs,pass"))["outcome"] == "needs_look"
    unexplained = record(outcome="skipped")
    assert statuses(graded(unexplained, "runs,fail"))["outcome"] == "needs_look"


@pytest.mark.parametrize(
    ("seen", "given", "is_kept"),
    [
        ("needs_look", "fail", False),
        ("fail", "50%", True),
        ("fail", "pass", False),
        ("pass", "fail", False),
    ],
)
def test_evidence_is_kept_only_if_the_marker_agreed_with_it(seen, given, is_kept):
    [mark] = [m for m in graded(record(outcome=seen), f"outcome,{given}").marks if m.override]
    assert mark.evidence == (judged(seen) if is_kept else None)
    assert mark.feedback.startswith("Told: fail." if is_kept else "The marker found that your work")


NAMES = st.sampled_from(["runs", "game_end", "outcome"])


@given(
    st.dictionaries(NAMES, st.sampled_from(["fail", "needs_look", "skipped"])),
    st.dictionaries(NAMES | st.just("rest"), st.sampled_from(["pass", "fail", "30%"])),
    st.lists(st.integers(-30, 30)),
)
def test_every_mark_is_earned_lost_or_undecided(seen, decided, adjustments):
    rows = [*map(",".join, decided.items()), *(f"adjust,{each}" for each in adjustments)]
    grade = graded(record(**seen), *rows, max_score=20)
    lost = sum(mark.lost for mark in grade.marks) - sum(adjustments) - grade.clamped_by
    assert grade.score + grade.undecided + lost == pytest.approx(20)
    assert 0 <= grade.score <= grade.highest <= 20
