"""`overrides.csv` is read as spreadsheets save it, and nothing typed into it is lost."""

import pytest

from api.grader.results.overrides import Override, Sheet
from api.process.errors import CommandError

IDS = ["007", "Café", "=s3"]
CRITERIA = ["runs", "game_end"]
CLEAN = "id,criterion,status,comment\n007,runs,pass,Très bien\nCafé,game_end,fail,\n"
HEADER = "id,criterion,status,comment\n"


@pytest.fixture
def sheet(tmp_path):
    def saved(contents):
        file = tmp_path / "overrides.csv"
        file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return Sheet.read(file)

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
    assert sheet(contents).overrides(IDS, CRITERIA) == (expected, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("comment", ["ñ 5€", "é", "Grüße…"])
def test_a_short_comment_is_not_garbled(sheet, comment, encoding):
    saved = sheet(f"{HEADER}007,runs,pass,{comment}\r\n".encode(encoding))
    assert saved.overrides(IDS, CRITERIA) == ([Override("007", "runs", "pass", comment)], [])


@pytest.mark.parametrize("row", ["007,pass", "007,runs,,Fail", "007;runs;pass;", "007\truns\tpass"])
def test_a_misplaced_decision_is_pointed_out_and_kept(sheet, row):
    saved = sheet(HEADER + row)
    overrides, [warning] = saved.overrides(IDS, CRITERIA)
    assert overrides == []
    assert "line 2: Pass or fail is not under status" in warning
    assert saved.asking_for([], IDS) is None


def test_a_note_in_the_criterion_column_is_kept(sheet):
    assert sheet(f"{HEADER}007,ask the lecturer").asking_for([], IDS) is None


def test_a_comment_keeps_its_unquoted_commas(sheet):
    [override], _ = sheet(f"{HEADER}007,runs,pass,slow, but right").overrides(IDS, CRITERIA)
    assert override.comment == "slow, but right"


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (f"{HEADER}007,runs,ok,", 'line 2: The status must be pass, fail or empty, not "ok"'),
        (f"{HEADER}\n007,run,pass,", "line 3: The criterion must be one of runs, game_end"),
        (f"{HEADER}007,runs,pass,\n7,runs,fail,", "line 3: It contradicts line 2"),
        (f'{HEADER}007,runs,pass,"open\nCafé,runs,fail,', "line 2: Check its quotation marks"),
        ("007,runs,pass,", "needs a header row"),
        (b"PK\x03\x04\x00\xff\x81", "saved as CSV"),
    ],
)
def test_a_mistake_is_named(sheet, contents, words):
    with pytest.raises(CommandError, match=words):
        sheet(contents).overrides(IDS, CRITERIA)


def test_a_row_about_no_one_is_pointed_out(sheet):
    overrides, [warning] = sheet(f"{HEADER}008,runs,pass,").overrides(IDS, CRITERIA)
    assert overrides == []
    assert 'line 2: No submission has the id "008"' in warning


def test_only_untouched_rows_are_ever_removed(sheet):
    typed = "Title\r\nid;criterion;status;comment;by\r\n"
    typed += "7;runs;Pass;;me\r\ngone;runs;;;\r\n7;game_end;;;ask\r\n"
    rewritten = sheet(f"{typed}Café;runs;;;\r\n").asking_for([("=s3", "runs")], IDS)
    assert rewritten.decode() == f"{typed}'=s3;runs;;;\r\n"
    assert sheet(rewritten).asking_for([("=s3", "runs")], IDS) is None
