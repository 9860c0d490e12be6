"""`overrides.csv` is read as spreadsheets save it, and nothing typed into it is lost."""

from itertools import product

import pytest

from api.grader.results.marks import Override
from api.grader.results.overrides import read_overrides
from api.grader.results.overrides_sheet import OverridesSheet
from api.grader.results.scheme import Scheme
from api.grader.results.student_index import StudentIndex
from api.process.errors import CommandError
from tests.support.marking import submission

FORMULA, ANN = submission("=s3"), submission("11", "Ann Lee", former_ids=("lee_11", "anon", "007"))
STUDENTS = StudentIndex(
    [submission("007"), submission("Café"), FORMULA, ANN, submission("12", former_ids=("anon",))]
)
SCHEME = Scheme.of("target-sum", max_score=50)
NAMED = "id,criterion,status,comment,name\n"
CLEAN = "id,criterion,status,comment\n007,runs,pass,Très bien\nCafé,game_end,fail,\n"
HEADER = "id,criterion,status,comment\n"


def decisions(sheet):
    return read_overrides(sheet, STUDENTS, SCHEME)


def with_looks(sheet, *looks):
    rewritten = sheet.with_looks(looks, STUDENTS, SCHEME.criteria)
    return rewritten and rewritten.decode("utf-8-sig")


@pytest.fixture
def sheet(tmp_path):
    def saved(contents):
        file = tmp_path / "overrides.csv"
        file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return OverridesSheet.read(file)

    return saved


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("é", "e\N{COMBINING ACUTE ACCENT}"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("007", "7.0"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\n,,,\n\n"),
        f"sep=;\n{CLEAN.replace(',', ';')}",
        f"Week 3,,,\n\n{CLEAN}",
        CLEAN.replace("007", "7").replace("pass", "Pass").replace("game_end", "Game End"),
        'Status,Who,ID,Criterion,Comments\nPASS,me,007,runs,"Très bien"\nfail,,café,game_end\n',
    ],
)
def test_it_reads_the_same_however_it_was_saved(sheet, contents):
    expected = [
        Override("007", "runs", "pass", "Très bien"),
        Override("Café", "game_end", "fail", ""),
    ]
    assert decisions(sheet(contents)) == (expected, [])


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        *product(["ñ 5€", "é", "Grüße…"], ["utf-8", "utf-8-sig", "utf-16"]),
        *product(["é", "Grüße…", "Très bien", "¿Por qué?"], ["cp1252"]),
        ("Źle liczy punkty. Proszę poprawić", "cp1250"),
        ("Хорошая работа", "cp1251"),
        ("合計のゲーム", "shift_jis"),
    ],
)
def test_a_short_comment_is_not_garbled(sheet, comment, encoding):
    saved = sheet(f"{HEADER}007,runs,pass,{comment}\r\n".encode(encoding))
    assert decisions(saved) == ([Override("007", "runs", "pass", comment)], [])


@pytest.mark.parametrize("row", ["007,pass", "007,runs,,Fail", "007;runs;pass;", "007\truns\tpass"])
def test_a_misplaced_decision_is_pointed_out_and_kept(sheet, row):
    saved = sheet(HEADER + row)
    overrides, [warning] = decisions(saved)
    assert overrides == []
    assert "line 2: Pass or fail is not under status" in warning
    assert with_looks(saved) is None


def test_a_note_in_the_criterion_column_is_kept(sheet):
    assert with_looks(sheet(f"{HEADER}007,ask the lecturer")) is None


def test_a_comment_keeps_its_unquoted_commas(sheet):
    [override], _ = decisions(sheet(f"{HEADER}007,runs,pass,slow, but right"))
    assert override.comment == "slow, but right"


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (f"{HEADER}007,runs,ok,", 'line 2: The status must be pass, fail, marks .* not "ok"'),
        (f"{HEADER}\n007,run,pass,", "line 3: The criterion must be one of runs, game_end"),
        (f"{HEADER}007,runs,pass,\n7,runs,fail,", "line 3: It contradicts line 2"),
        (f'{HEADER}007,runs,pass,"open\nCafé,runs,fail,', "line 2: Check its quotation marks"),
        (f"{HEADER}007,runs,5,\n7,runs,6,", "line 3: It contradicts line 2"),
        (f"{HEADER}007,runs,10.01,", "line 2: 10.01 is more than runs is worth, which is 10"),
        (f"{HEADER}007,rest,101%,", "line 2: 101% is more than rest is worth"),
        (f"{HEADER}007,bad_input,1,", "line 2: 1 is more than bad_input is worth, which is 0"),
        (f"{HEADER}007,runs,-1,", "line 2: -1 is less than nothing"),
        (f"{HEADER}007,runs,7,5", "line 2: The comma splits 7,5 into two cells. Write 7.5"),
        (f"{NAMED}007,runs,7,5,Good,", "line 2: The comma splits 7,5"),
        (f"{HEADER}007,adjust,-2,5%,Late", "line 2: The comma splits -2,5%"),
        ("id,criterion,status\n007,runs,7,5", "line 2: The comma splits 7,5"),
        (f'{HEADER}007,runs,"1,000",', 'line 2: The status must be .* not "1,000"'),
        (f"{HEADER}007,runs,0 5,", "line 2: The status must be"),
        (f"{HEADER}007,runs,7/10,", "line 2: The status must be"),
        (f"{HEADER}007,rest,5,", "line 2: The status of rest must be"),
        (f"{HEADER}007,adjust,fail,", "line 2: The status of adjust must be"),
        (f"{HEADER}007,,pass,", "line 2: The criterion must be"),
        (f"{HEADER}007,style,note,Tidy.", "line 2: The criterion must be .* needs --scheme"),
        ("007,runs,pass,", "needs a header row"),
        (b"PK\x03\x04\x00\xff\x81", "saved as CSV"),
    ],
)
def test_a_mistake_is_named(sheet, contents, words):
    with pytest.raises(CommandError, match=words):
        decisions(sheet(contents))


def test_a_row_about_no_one_is_pointed_out(sheet):
    overrides, [warning] = decisions(sheet(f"{HEADER}008,runs,pass,"))
    assert overrides == []
    assert 'line 2: No submission has the id "008"' in warning


def test_only_untouched_rows_are_ever_removed(sheet):
    typed = "Title\r\nid;criterion;status;comment;by\r\n"
    typed += "7;runs;Pass;;me\r\ngone;runs;;;\r\n7;game_end;;;ask\r\n"
    rewritten = with_looks(sheet(f"{typed}Café;runs;;;\r\n"), (FORMULA, "runs"))
    assert rewritten == f"{typed}'=s3;runs;;;\r\n"
    assert with_looks(sheet(rewritten), (FORMULA, "runs")) is None


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ("runs;7,5;", "7.5"),
        ("runs;7.50;", "7.5"),
        ("runs;7;5", "7"),
        ("runs;50,00\N{NO-BREAK SPACE}%;", "50%"),
        ("Rest;50%;", "50%"),
        ("adjust;+1;", "1"),
        ("adjust;'-2;", "-2"),
        ("adjust;\N{MINUS SIGN} 10%;", "-10%"),
        (";Note;Well done", "note"),
    ],
)
def test_a_status_is_read_as_spreadsheets_write_it(sheet, row, status):
    [override], [] = decisions(sheet(f"{HEADER.replace(',', ';')}007;{row}"))
    assert override.status == status


@pytest.mark.parametrize(
    "contents",
    [f"{HEADER}007,runs,7,5 rounds were wrong", "id,criterion,status,week\n007,runs,7,5"],
)
def test_a_number_after_a_whole_mark_is_not_always_its_decimals(sheet, contents):
    assert decisions(sheet(contents))[0][0].status == "7"


def test_adjustments_and_notes_may_repeat_and_a_decision_counts_once(sheet):
    rows = "11,adjust,-1,\n11,runs,note,Slow.\n11,runs,pass,\n11,,note,\n" * 2
    overrides, _ = decisions(sheet(HEADER + rows))
    assert [each.status for each in overrides] == ["-1", "note", "pass", "-1", "note"]


def test_a_row_with_no_status_is_a_private_remark(sheet):
    assert decisions(sheet(f"{HEADER}11,runs,,Copied?\n11,,,Ask her\n")) == ([], [])


@pytest.mark.parametrize("row", ["11,adjust,,Late", "11,runs,,7"])
def test_a_mark_that_is_not_under_status_is_pointed_out(sheet, row):
    assert "line 2: There is no mark under status" in decisions(sheet(HEADER + row))[1][0]


def test_an_id_from_an_earlier_release_still_applies_unless_it_is_in_doubt(sheet):
    rows = "LEE_11,runs,pass,\n007,runs,fail,\nanon,outcome,pass,"
    overrides, [warning] = decisions(sheet(HEADER + rows))
    assert [each[:3] for each in overrides] == [("11", "runs", "pass"), ("007", "runs", "fail")]
    assert 'line 4: "anon" could be 11 or 12' in warning


@pytest.mark.parametrize(
    "ending", ["", ",", ",Ann Lee", ", Ann Lee", ",Ann Lee,,", ",Ann"], ids=lambda end: f"<{end}>"
)
def test_a_name_is_no_part_of_the_comment_before_it(sheet, ending):
    [override], [] = decisions(sheet(f"{NAMED}11,runs,pass,slow, but right{ending}"))
    assert override.comment == "slow, but right"


def test_another_students_name_is_pointed_out_and_not_shown(sheet):
    [override], [warning] = decisions(sheet(f"{NAMED}11,runs,pass,Good,Bo Chen"))
    assert override.comment == "Good"
    assert "line 2: 11 is Ann Lee" in warning


def test_rows_gain_names_where_an_id_is_not_one(sheet):
    before = f"{HEADER}11,runs,pass,slow,but right\n11,outcome,note\n"
    after = with_looks(sheet(before), (ANN, "outcome"))
    assert after.splitlines() == [
        NAMED.strip(),
        '11,runs,pass,"slow,but right",Ann Lee',
        "11,outcome,note,,Ann Lee",
        "11,outcome,,,Ann Lee",
    ]
    assert decisions(sheet(after)) == decisions(sheet(before))
    assert with_looks(sheet(after)).splitlines() == after.splitlines()[:-1]
