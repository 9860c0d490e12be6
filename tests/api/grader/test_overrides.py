"""`overrides.csv` is read as spreadsheets save it, and nothing typed into it is lost."""

from itertools import product

import pytest

from api.grader.results.decisions import Decisions
from api.grader.results.folder import GradingFolder
from api.grader.results.marks import Override
from api.grader.results.scheme import Scheme
from api.process.errors import CommandError
from tests.support.marking import HEADER, entry

STUDENTS = [
    *map(entry, ("007", "Café", "=s3")),
    entry("11", "Ann Lee", former_ids={"lee_11", "anon", "007"}),
    entry("12", "Ann Chen", former_ids={"anon"}),
]
SCHEME = Scheme.of("target-sum", max_score=50)
NAMED = "id,criterion,status,comment,name\n"
CLEAN = "id,criterion,status,comment\n007,runs,pass,Très bien\nCafé,game_end,fail,\n"


def counting(decisions):
    return [override for decided in decisions.of.values() for override in decided.counting]


def written(decisions):
    decisions.sheet.save()
    return decisions.sheet.file.read_bytes().decode("utf-8-sig")


def asked(decisions, **wanted):
    decisions.ask(wanted, SCHEME.criteria)
    return written(decisions)


@pytest.fixture
def sheet(tmp_path):
    def saved(contents):
        file = tmp_path / "overrides.csv"
        file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return Decisions(GradingFolder(tmp_path), STUDENTS, SCHEME)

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
    assert counting(sheet(contents)) == expected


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
    assert counting(saved) == [Override("007", "runs", "pass", comment)]


def test_a_note_in_the_criterion_column_is_kept(sheet):
    assert asked(sheet(typed := f"{HEADER}007,ask the lecturer")) == typed


@pytest.mark.parametrize(
    "contents",
    [
        f"{HEADER}11,runs,pass,slow, but right",
        f"{NAMED}11,runs,pass,slow, but right,Ann Lee",
        f"{NAMED}11,runs,pass,slow, but right,Ann,,",
        'id,criterion,status,comment,\n11,runs,pass,"slow, but right",Private',
        'id,criterion,status,Comments,my comments\n11,runs,pass,"slow, but right",Private',
    ],
)
def test_a_comment_is_all_of_its_sentence_and_nothing_from_another_column(sheet, contents):
    assert [each.comment for each in counting(sheet(contents))] == ["slow, but right"]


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
        (f"{HEADER}007,style,note,Tidy.", "line 2: The criterion must be .* in the scheme"),
        *(
            (HEADER + row, "line 2: It has nothing under status")
            for row in (
                "007,pass",
                "007,runs,,Fail",
                "11,adjust,,Late",
                "11,runs,,7",
                "007,runs;7;",
            )
        ),
        (f"{HEADER}007 runs 50%", "line 2: It has nothing under status"),
        *(
            (HEADER + row, "line 2: The whole row is in one cell")
            for row in ("007;runs;50%;", "007\truns\tpass", '"007,runs,7,Good"', "7;runs;7;a, b, c")
        ),
        (f"{HEADER}007,runs,pass,Good,Private", "line 2: It has more cells than the header"),
        (f"{HEADER}008,runs,pass,", 'line 2: No submission has the id "008"'),
        (f"{HEADER},runs,pass,", 'line 2: No submission has the id ""'),
        (f"{HEADER}anon,runs,pass,", 'line 2: "anon" could be 11 or 12'),
        (f"{NAMED}11,runs,pass,Good,Ann Chen", 'line 2: 11 is Ann Lee, but "Ann Chen"'),
        (f"{NAMED}007,runs,pass,Good,Ann Chen", "line 2: 007 is 007, but"),
        (f"{NAMED}11,runs,pass,slow, but right", 'line 2: 11 is Ann Lee, but "but right"'),
        (f"{NAMED}007,runs,pass,slow, but right", 'line 2: 007 is 007, but "but right"'),
        (f"{HEADER}11,new_work,yes,", "line 2: The status of new_work must be keep or drop"),
        ("id,criterion,status,comment,Comments", "line 1: Two columns could be the comment"),
        ("id,criterion,status,Status", "line 1: Two columns could be the status"),
        ("007,runs,pass,", "needs a header row"),
        (b"PK\x03\x04\x00\xff\x81", "saved as CSV"),
    ],
)
def test_a_mistake_is_named(sheet, contents, words):
    with pytest.raises(CommandError, match=words):
        sheet(contents)


def test_only_untouched_rows_are_ever_removed(sheet):
    typed = "Title\r\nid;criterion;status;comment;by\r\n"
    typed += "7;runs;Pass;;me\r\ngone;runs;;;\r\n7;game_end;;;ask\r\n"
    rewritten = asked(sheet(f"{typed}Café;runs;;;\r\n"), **{"=s3": ["runs"]})
    assert rewritten == f"{typed}'=s3;runs;;;\r\n"
    assert asked(sheet(rewritten), **{"=s3": ["runs"]}) == rewritten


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
    [override] = counting(sheet(f"{HEADER.replace(',', ';')}007;{row}"))
    assert override.status == status


@pytest.mark.parametrize(
    "contents",
    [f"{HEADER}007,runs,7,5 rounds were wrong", "id,criterion,status,week\n007,runs,7,5"],
)
def test_a_number_after_a_whole_mark_is_not_always_its_decimals(sheet, contents):
    assert counting(sheet(contents))[0].status == "7"


def test_adjustments_and_notes_may_repeat_and_a_decision_counts_once(sheet):
    rows = "11,adjust,-1,\n11,runs,note,Slow.\n11,runs,pass,\n11,,note,\n" * 2
    overrides = counting(sheet(HEADER + rows))
    assert [each.status for each in overrides] == ["-1", "note", "pass", "-1", "note"]


def test_a_private_remark_never_gets_a_status(sheet):
    typed = f"{HEADER}007,runs,,Copied?\r\n007,,,Ask her\r\n".replace("t\n", "t\r\n")
    assert counting(sheet(typed)) == []
    assert asked(sheet(typed), **{"007": ["runs"]}) == f"{typed}007,runs,,\r\n"
    (decisions := sheet(typed)).change("007", None, Override("007", "runs", "fail"))
    assert written(decisions) == f"{typed}007,runs,fail,\r\n"


def test_a_comment_stays_text_in_a_spreadsheet(sheet):
    decision = Override("=s3", "adjust", "-2", "=1+1 is wrong")
    (decisions := sheet("id,criterion,status\n")).change("=s3", None, decision)
    assert written(decisions).splitlines() == [HEADER.strip(), "'=s3,adjust,-2,'=1+1 is wrong"]
    assert counting(sheet(decisions.sheet.saved)) == [decision]


def test_an_id_from_an_earlier_release_still_applies(sheet):
    overrides = counting(sheet(f"{HEADER}007,runs,fail,\nLEE_11,runs,pass,"))
    assert [each[:3] for each in overrides] == [("007", "runs", "fail"), ("11", "runs", "pass")]


def test_rows_gain_names_where_an_id_is_not_one(sheet):
    before = f"{HEADER}11,runs,pass,slow, but right\n11,outcome,note\n"
    after = asked(sheet(before), **{"11": ["outcome"]})
    assert after.splitlines() == [
        NAMED.strip(),
        '11,runs,pass,"slow, but right"',
        "11,outcome,note",
        "11,outcome,,,Ann Lee",
    ]
    assert counting(sheet(after)) == counting(sheet(before))
    assert asked(sheet(after)).splitlines() == after.splitlines()[:-1]
