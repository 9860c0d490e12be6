import json

import pytest

from tests.support.api import complaint, parlour


def morra(human, computer, human_score, computer_score, **claims):
    fingers = {"human_fingers": human, "computer_fingers": computer}
    scores = {"human_score": human_score, "computer_score": computer_score}
    return {"side": "odds", "rounds": [fingers | scores], **claims}


RIGHT = {"games": [morra(3, 4, 2, 1)]}
THREE_BUGS = {
    "games": [morra(2, 1, 3, 1)] * 250
    + [morra(5, 5, 0, 3)] * 9
    + [morra(3, 4, 2, 1, outcome="draw")]
}


def check(request, *options, game="morra"):
    return parlour("check", game, "-", *options, input=json.dumps(request))


@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "utf-8"), *(("\ufeff", f"utf-{n}") for n in (8, "16-le", "16-be"))]
)
def test_a_file_is_read_as_people_save_it_with_no_database(tmp_path, mark, encoding):
    text = json.dumps(RIGHT, indent=2).replace("\n", "\r\n")
    (tmp_path / "run.json").write_bytes(f"{mark}{text}".encode(encoding))
    result = parlour("check", "morra", "run.json", cwd=tmp_path, database_url="nonsense")
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "PASS: 2 claims checked.")
    assert [file.name for file in tmp_path.iterdir()] == ["run.json"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file or directory."),
        ("", "It is empty."),
        ('{"games":\n  [}', "Not JSON in UTF-8: expected value at line 2 column 4."),
        ('{"games": [{"side": "up"}]}', "games[0].side must be 'odds' or 'evens'."),
    ],
)
def test_unreadable_input_names_the_file_the_place_and_the_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "run.json").write_text(content)
    assert complaint(parlour("check", "morra", "run.json", cwd=tmp_path)) == f"run.json: {cause}"


def test_the_text_report_reads_three_bugs_as_three_problems():
    result = check(THREE_BUGS)
    assert result.returncode == 1
    assert [
        line for line in result.stdout.splitlines() if line.startswith(("FAIL", "Prob", "  G"))
    ] == [
        "FAIL: 3 problems (260 findings), 521 claims checked.",
        "Problem 1: scoring, 250 times",
        "  Game 1, round 1 (and 249 more like it):",
        "Problem 2: equal_fingers, 9 times",
        "  Game 251, round 1 (and 8 more like it):",
        "Problem 3: game_end, 1 time",
        "  Game 260, round 1:",
    ]
    assert "Warning: 10 never came up in 260 draws." in result.stdout


def test_the_commands_give_what_the_routes_give(http):
    report = json.loads(check(THREE_BUGS, "--format=json").stdout)
    assert report == http.post("/v1/morra/check", json=THREE_BUGS).json()
    cases = json.loads(parlour("cases", "dice-health", "--rules", '{"odd_change": -3}').stdout)
    assert cases == http.post("/v1/dice-health/cases", json={"rules": {"odd_change": -3}}).json()


def test_gradescope_gets_one_equal_test_for_each_rule():
    results = json.loads(check(THREE_BUGS, "--format=gradescope", "--max-score=14").stdout)
    scores = {test["name"].partition(":")[0]: test["score"] for test in results["tests"]}
    assert scores == {
        "range": 2, "scoring": 0, "equal_fingers": 0, "game_end": 0,
        "outcome": 2, "tally": 2, "missing": 2,
    }  # fmt: skip
    assert (results["score"], {test["max_score"] for test in results["tests"]}) == (8, {2})
    assert "should be 0, but the program said 1" in " ".join(results["tests"][1]["output"].split())


@pytest.mark.parametrize("require", [[], ["health"]], ids=["inconclusive", "all missing"])
def test_a_program_that_claims_nothing_earns_nothing(require):
    request = {"require": require, "games": [{"rounds": [{"dice": [1, 2]}]}]}
    result = check(request, "--format=gradescope", game="dice-health")
    results = json.loads(result.stdout)
    assert (result.returncode, results["score"]) == (1, 0)
    assert [test["score"] for test in results["tests"]] == [0] * 5
    assert "No claim could be checked" in results["output"]


@pytest.mark.parametrize("game", [morra(3, 4, 2, 1), morra(3, 4, 2, 0)], ids=["right", "wrong"])
def test_games_that_all_stop_before_a_required_claim_earn_nothing(game):
    result = check({"require": ["outcome"], "games": [game]}, "--format=gradescope")
    results = json.loads(result.stdout)
    assert (result.returncode, results["score"]) == (1, 0)
    assert "required claims to be checked: outcome." in results["output"]


def test_bad_rules_for_the_cases_are_named():
    line = complaint(parlour("cases", "morra", "--rules", '{"winning_score": 0}'))
    assert line == "--rules: winning_score must be a whole number from 1 to 100."
