"""`parlour scheme`, and the scheme that `parlour grade` reads."""

import json
import re

import pytest

from api.cli.scheme import run
from api.grader.games import NAMES, assignment
from api.grader.results.memory import Options
from api.grader.results.scheme_file import as_toml
from api.process.errors import CommandError

CLEAN = """\
max_score = 20

[rules]
winning_score = 12
round_points = 3

[weights]
tally = 10

[by_hand.arrays]
title = "Les données sont en tableaux"
weight = 5
"""


@pytest.fixture
def read(tmp_path):
    def saved(contents, rules="{}", weights="{}", max_score=None, game="morra"):
        file = tmp_path / "scheme.toml"
        file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        given = {"rules": json.loads(rules), "weights": json.loads(weights), "max_score": max_score}
        scheme = Options(scheme=file, **given).read_scheme(game)
        return scheme.given_rules, scheme

    return saved


@pytest.mark.parametrize("game", NAMES)
def test_the_starter_counts_what_the_assignment_asks_and_sets_no_rule(read, capsys, game):
    assert run(game) == 0
    starter = capsys.readouterr().out
    rules, scheme = read(starter, game=game)
    assert rules == {}
    for name, criterion in assignment(game).criteria.items():
        assert f"\n{name} = " in starter
        assert scheme.criteria[name].weight or name == "bad_input"
        assert criterion.starter_weight in (None, scheme.criteria[name].weight)
    assert ("arrays" in scheme.by_hand) == (game == "morra")

    rules, scheme = read(re.sub(r"(?m)^# (?=\w+ = |\[)", "", starter), game=game)
    assert len(rules) >= 2
    assert "style" in scheme.by_hand


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.replace(" = ", "\N{NO-BREAK SPACE}=\t"),
        CLEAN.replace("max_score", "Max-Score").replace("by_hand.arrays", "By_Hand.Arrays"),
    ],
)
def test_it_reads_the_same_however_it_was_saved(read, contents):
    rules, scheme = read(contents)
    assert rules == {"round_points": 3, "winning_score": 12}
    assert (scheme.max_score, scheme.worth["tally"], scheme.worth["arrays"]) == (20, 2, 1)
    assert scheme.criteria["arrays"].title == "Les données sont en tableaux"


def test_a_scheme_that_is_written_reads_the_same(read):
    rules, scheme = read(CLEAN.replace("arrays", '"café"').replace("Les", '\\"Les\\\\'))
    again = read(as_toml(scheme))
    assert (again[0], again[1].criteria, again[1].max_score) == (rules, scheme.criteria, 20)


def test_an_option_replaces_only_the_entries_that_it_names(read):
    rules, scheme = read(CLEAN, '{"winning_score": 9}', '{"arrays": 105}', 0)
    assert rules == {"round_points": 3, "winning_score": 9}
    weights = (scheme.criteria["tally"].weight, scheme.criteria["arrays"].weight)
    assert (weights, scheme.max_score) == ((10, 105), 0)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("max_score = 20", "max_score = '20'", "line 1: max_score must be a number"),
        ("max_score", "maximum", "line 1: maximum is not a known field"),
        ("= 12", "= 0", "line 4: rules.winning_score must be"),
        ("winning_score", "winning", "line 4: rules.winning is not a known field"),
        ("[weights]", "[weights", "line 7: It is not TOML"),
        ("tally = 10", "# tally\ntaly = 10", "line 9: weights.taly is not a criterion"),
        ("tally = 10", "tally = 7,5", "line 8: A number takes a decimal point"),
        ("tally = 10", "tally = 1\nTally = 2", "tally is there twice"),
        ("tally = 10", "max_score = 10", "line 8: weights.max_score goes at the top"),
        ('"Les', "\N{LEFT DOUBLE QUOTATION MARK}Les", "line 11: Text goes between straight"),
        ("weight = 5", "weight = -5", "line 12: by_hand.arrays.weight must be a number"),
        ("weight = 5", "", "line 10: by_hand.arrays.weight is required"),
        ("weight = 5", "weight = 5\nmarks = 5", "line 13: by_hand.arrays.marks is not a known"),
        ("arrays", '"=1+1"', "line 10: by_hand.=1+1 must be a name of"),
        *(
            ("arrays", name, f"line 10: by_hand.{name} is a name that is in use")
            for name in ("rest", "adjust", "tally", "score", "late", "notes")
        ),
        (CLEAN, "", "It is empty"),
        (CLEAN, "rules = 3", "line 1: rules must be a JSON object"),
        (CLEAN, "#" * 50_001, "at most 50,000 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_line(read, old, new, words):
    with pytest.raises(CommandError, match=rf"scheme\.toml.*{re.escape(words)}"):
        read(CLEAN.replace(old, new))


def test_a_mistake_in_an_option_is_not_blamed_on_the_file(read):
    with pytest.raises(CommandError, match=r"^--weights: weights.tally must be"):
        read(CLEAN, weights='{"tally": -1}')
    with pytest.raises(CommandError, match=r"^--rules: rules.winning_score must be"):
        read(CLEAN, rules='{"winning_score": 0}')
