"""A course system's export gives a file with this assignment's marks, and nothing else."""

import codecs
import re

import pytest

from api.grader.results.gradebook import Gradebook
from api.process.errors import CommandError
from tests.support.marking import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, entry

ANN, ZOE = "Ann ONeil", "Zoë Müller"
GERMAN_MOODLE = """\
ID;Vollständiger Name;Matrikelnummer;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;\
Zuletzt geändert (Bewertung);Feedback als Kommentar
Teilnehmer/in11;Ann O'Neil;5001;Abgegeben;;20,00;Ja;-;
Teilnehmer/in12;Zoë Müller;5002;Abgegeben;3,00;20,00;Ja;Freitag 2. Oktober 2026 09:00;Gut
Teilnehmer/in13;Cy Absent;5003;Keine Abgabe;;20,00;Nein;-;
"""
# Each system's export, Ann's and Zoë's keys, and the file that goes back with 7.5 and 20.
SYSTEMS = {
    "moodle": (
        MOODLE,
        ("11", "12"),
        "Identifier,Full name,Grade,Last modified (grade)\n"
        "Participant 11,Ann O'Neil,7.5,-\nParticipant 12,Zoë Müller,20,-\n",
    ),
    "canvas": (
        CANVAS,
        ("11", "12"),
        "Student,ID,SIS User ID,SIS Login ID,Section,Target sum (123)\n"
        '"O\'Neil, Ann",11,A1,ann,CS1,7.5\n"Müller, Zoë",12,A2,zoe,CS1,20\n',
    ),
    "blackboard": (
        BLACKBOARD,
        ("Ann", "zoe"),
        '"Last Name"\t"First Name"\t"Username"\t"Target sum [Total Pts: 20 Score] |664617"\n'
        '"O\'Neil"\t"Ann"\t"ann"\t"7.5"\n"Müller"\t"Zoë"\t"zoe"\t"20"\n',
    ),
    "brightspace": (
        BRIGHTSPACE,
        (None, None),
        BRIGHTSPACE.partition("\n")[0] + "\n#901,O'Neil,Ann,7.5,#\n#902,Müller,Zoë,20,#\n",
    ),
}
SAVED = {
    "as it came": str.encode,
    "on Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "in UTF-16": lambda text: text.encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "in Windows-1252": lambda text: text.encode("cp1252"),
}
UNTIDY = {
    "with no last line end": lambda text: text.rstrip("\n").encode(),
    "with a remark": lambda text: text.replace("\n", "\n,,,,in marks\n", 1).encode(),
    "with a title": lambda text: f"Week 3,,,\n\n{text},,,\n\n".encode(),
}


@pytest.fixture
def read(tmp_path):
    def saved(contents):
        file = tmp_path / "export.csv"
        file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return Gradebook.read(file)

    return saved


def filled(gradebook, system, keys):
    matches = gradebook.match([entry("a", ANN, system, keys[0]), entry("z", ZOE, system, keys[1])])
    [absent] = matches.absent
    assert "Absent" in absent
    scores = {matches.rows["a"].row.line: 7.5, matches.rows["z"].row.line: 20}
    return gradebook.with_marks(gradebook.column("SUM" if system == "canvas" else None, 20), scores)


@pytest.mark.parametrize("how", SAVED | UNTIDY)
@pytest.mark.parametrize("system", SYSTEMS)
def test_only_the_marks_go_back_in_the_same_encoding(read, system, how):
    export, keys, expected = SYSTEMS[system]
    gradebook = read((SAVED | UNTIDY)[how](export))
    assert filled(gradebook, system, keys) == SAVED.get(how, str.encode)(expected)


@pytest.mark.parametrize("delimiter", [";", ","])
def test_a_worksheet_in_another_language_keeps_its_times_and_its_decimal_comma(read, delimiter):
    def saved(text):
        return text if delimiter == ";" else re.sub(r"(\d+,\d+)", r'"\1"', text).replace(";", ",")

    gradebook = read(saved(GERMAN_MOODLE))
    assert filled(gradebook, "moodle", ("11", "12")).decode() == saved(
        "ID;Vollständiger Name;Bewertung;Zuletzt geändert (Bewertung)\n"
        "Teilnehmer/in11;Ann O'Neil;7,5;-\n"
        "Teilnehmer/in12;Zoë Müller;20;Freitag 2. Oktober 2026 09:00\n"
    )
    assert [each.is_locked for each in gradebook.export.students] == [False, False, True]


@pytest.mark.parametrize(
    ("status", "is_late", "is_draft"),
    [
        ("Zur Bewertung abgegeben - Bewertet", False, False),
        ("Zur Bewertung abgegeben - 2 Tage 3 Stunden später - Bewertet", True, False),
        ("Brouillon (non remis) - En retard de 5 min - Prolongation : 9 mai 2026", True, True),
        ("草稿\uff08尚未繳交\uff09", False, True),
        ("Submitted for grading - Extension granted until: 9 May 2026, 9:00 AM", False, False),
    ],
)
def test_late_work_and_drafts_are_known_in_any_language(read, status, is_late, is_draft):
    export = f"ID;Nom;Courriel;Statut;Note;Maximum\nParticipant 11;Ann;a@b.c;{status};;20\n"
    [ann] = read(export).export.students
    assert (ann.is_late, ann.is_draft) == (is_late, is_draft)


def test_a_comma_in_a_heading_is_not_taken_for_the_separator(read):
    export = "Achternaam;Voornaam;Gebruikersnaam;A, B, C [Punten: 20,00 Score] |6\nLee;Ann;ann;\n"
    gradebook = read(export)
    row = gradebook.match([entry("ann", "Ann", "blackboard", "ann")]).rows["ann"].row
    returned = gradebook.with_marks(gradebook.column(None, 20), {row.line: 7.5})
    assert returned.decode().replace('"', "") == export.replace("ann;", "ann;7,5")


def test_a_middle_name_in_the_worksheet_does_not_matter(read):
    gradebook = read(MOODLE.replace("Ann O", "Ann Marie O"))
    assert list(gradebook.match([entry("11", ANN, "moodle", "11")]).rows) == ["11"]


def test_a_short_row_is_filled_out(read):
    gradebook = read(CANVAS.replace("CS1,4.00,,80.00", "CS1"))
    assert b"ann,CS1,7.5\n" in filled(gradebook, "canvas", ("11", "12"))


def test_a_whole_heading_is_preferred_to_a_part_of_one(read):
    export = CANVAS.replace("Quiz (7)", "Late Target sum (123)")
    assert read(export).column("target  sum (123)", 20).place == 6


@pytest.mark.parametrize(("cell", "cause"), [("EX", "is excused"), ("N/A", "is not theirs")])
def test_a_cell_that_canvas_has_closed_takes_no_mark(read, cell, cause):
    gradebook = read(CANVAS.replace("4.00,,", f"4.00,{cell},"))
    ann, zoe, _ = (
        each.why_closed(gradebook.column("sum", 20)) for each in gradebook.export.students
    )
    assert (cause in ann, zoe) == (True, None)


@pytest.mark.parametrize(
    ("export", "column", "max_score", "words"),
    [
        (MOODLE, None, 100, 'line 2: "Grade" is out of 20.00, but max_score is 100'),
        (CANVAS, "quiz", 20, 'line 3: "Quiz (7)" is out of 5.00, but max_score is 20'),
        (BLACKBOARD, None, 10, "is out of 20, but max_score is 10"),
        (BRIGHTSPACE, None, 10, "is out of 20, but max_score is 10"),
        (CANVAS, None, 20, 'Pick one with --column: "Quiz (7)", "Target sum (123)".'),
        (CANVAS.replace("5.00,20.00", "20.00,n/a"), None, 20, "It has several columns"),
        (CANVAS.replace(",20.00", ",n/a"), "sum", 20, "is out of n/a"),
        (MOODLE.partition("\n")[2], None, 20, "It is not Moodle's"),
        (CANVAS.replace("5.00,3.00", "5.00,incomplete"), "sum", 20, "takes complete or incomplete"),
        *(
            (
                BLACKBOARD.replace("20 Score", f"20 {kind}"),
                None,
                20,
                f"takes {kind.lower()}, and not",
            )
            for kind in ("Percentage", "Letter", "Text", "Complete/Incomplete")
        ),
        (CANVAS, "morra", 20, 'No heading holds "morra"'),
        (CANVAS, "u", 20, 'Several headings hold "u"'),
        (MOODLE.replace("Maximum grade", "Scale").replace("20.00", "A"), None, 20, "no column"),
        (BRIGHTSPACE.replace(" Name", ""), None, 20, "Export it with Last Name and First Name"),
        (CANVAS.replace('Cy"', "Cy"), "sum", 20, "line 6: Check its quotation marks"),
        ("name,mark\nAnn,3\n", None, 20, "It is not Moodle's grading worksheet"),
        (b"PK\x03\x04\x00\xff\x81", None, 20, "saved as CSV"),
        ("", None, 20, "saved as CSV"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_mistake_is_named(read, export, column, max_score, words):
    with pytest.raises(CommandError, match=rf"export\.csv.*{re.escape(words)}"):
        read(export).column(column, max_score)


@pytest.mark.parametrize(
    ("export", "submissions", "cause"),
    [
        (MOODLE, [entry("11", "Team Red", "moodle", "11")], "matches no row"),
        (MOODLE, [entry("11", "Ann", "moodle", "11")], "matches no row"),
        (MOODLE, [entry("11", "Ann Other", "moodle", "11")], "matches no row"),
        (MOODLE, [entry("11", ANN, "moodle", None)], "matches no row"),
        (MOODLE, [entry("11")], "matches no row"),
        (CANVAS, [entry("11", "someone", "moodle", "11")], "matches no row"),
        (CANVAS, [entry("99", ANN, "canvas", "99")], "matches no row"),
        (
            BRIGHTSPACE.replace("Absent,Cy", "O'Neil,Ann"),
            [entry("5", ANN, "brightspace")],
            "matches more than one row",
        ),
        (
            BRIGHTSPACE,
            [entry("5", ANN, "brightspace"), entry("6", ANN, "brightspace")],
            "several submissions match one row",
        ),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_row_is_never_guessed(read, export, submissions, cause):
    matches = read(export).match(submissions)
    assert matches.rows == {}
    assert all(cause in matches.unmatched[each.id] for each in submissions)


@pytest.mark.parametrize(
    ("export", "handed_in"),
    [
        (MOODLE, entry("11", "Participant", "moodle", "11")),
        (MOODLE, entry("11", "Team Red-Ann ONeil", "moodle", "11")),
        (MOODLE, entry("oneil_ann")),
        (BLACKBOARD, entry("ann")),
        (BRIGHTSPACE, entry("901")),
        (BRIGHTSPACE, entry("77", ANN, "gradescope")),
    ],
    ids=["anonymous", "after its group", "a name", "a username", "a number", "from Gradescope"],
)
def test_other_ways_to_a_row(read, export, handed_in):
    assert read(export).match([handed_in]).rows[handed_in.id].name == "Ann O'Neil"
