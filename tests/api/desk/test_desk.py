"""The desk's forms, and what they leave in the folder."""

import io
import re
import shutil
import subprocess
import sys
import zipfile
from unittest.mock import patch

import pytest
from fastapi.testclient import TestClient

from api.desk.app import create_desk
from api.desk.desk import Desk
from api.grader.results.folder import SavedMeanwhile
from api.process.errors import CommandError
from tests.support.desk import DOWNLOAD, EXPORT, SCHEME, graded_class, problem_in, seen_in
from tests.support.grader import BROKEN, RIGHT, WRONG, zipped
from tests.support.marking import MOODLE, Teacher
from tests.support.processes import ROOT, wait_until

KEY = "the-key-of-the-desk"


class Tab(TestClient):
    """One tab of a browser."""

    def __init__(self, teacher):
        app = create_desk(Desk(teacher.grades), KEY)
        super().__init__(app, base_url=f"http://127.0.0.1:8001/{KEY}/")

    def submit(self, page, id, seen=None, **fields):
        seen = seen or self.seen(id)
        return self.post(page, params={"id": id}, data={"seen": seen, **fields})

    def say(self, id, **fields):
        return self.submit("student", id, **fields)

    def seen(self, id):
        return seen_in(self.get("student", params={"id": id}).text)

    def undo(self, reply):
        return self.post("undo", data={"change": reply.url.params["saved"]})

    def start(self, game="target-sum", **files):
        return self.post("start", data={"game": game}, files=files)

    def grade(self, form, **changes):
        """Send the scheme's form as it was filled in, but for `changes`."""
        fields = {}
        for name, value in re.findall(r'<input[^>]* name="([^"]+)" value="([^"]*)"', form.text):
            fields.setdefault(name, []).append(value)
        fields["column"] = re.findall(r'<option value="([^"]*)" data-most[^>]* selected', form.text)
        return self.post(form.url, data=fields | changes)


@pytest.fixture
def teacher(tmp_path):
    return graded_class(tmp_path)


@pytest.fixture
def tab(teacher):
    with playing_in_process(teacher):
        yield Tab(teacher)


@pytest.fixture(scope="module")
def shared_teacher(tmp_path_factory):
    """For the tests that must change nothing."""
    return graded_class(tmp_path_factory.mktemp("class"))


@pytest.fixture(scope="module")
def shared_tab(shared_teacher):
    return Tab(shared_teacher)


def playing_in_process(teacher):
    """Have each run over as soon as it has begun. The tests in a browser use the real process."""

    class Played:
        is_over, problem = True, None

        def __init__(self, grading, then):
            self.then = then
            try:
                with teacher.playing():
                    grading.run(lambda counts, _: list(counts))
            except CommandError as error:
                self.problem = str(error)

    return patch("api.desk.desk.Playing", Played)


def where(reply):
    return reply.url.path.rpartition("/")[2], reply.url.params.get("id")


# Deciding.


def test_a_mark_by_hand_is_saved_and_leads_through_the_class_on_that_criterion(tab, teacher):
    replies = [
        tab.say("11", criterion="style", status="pass"),
        tab.say("12", criterion="style", marks="7,5", comment=" Name your\r\nnumbers. "),
        tab.say("13", criterion="style", status="30%"),
        tab.say("14", criterion="style", status="fail"),
    ]
    assert [where(each)[1] for each in replies] == ["12", "13", "14", None]
    assert {each.url.params["criterion"] for each in replies[:3]} == {"style"}
    assert 'data-comment="Name your\nnumbers."' in replies[1].text
    assert teacher.scores() == {"11": 20, "12": 11.5, "13": 3, "14": None}


def test_the_rest_is_settled_in_one_step_and_one_of_them_may_then_differ(tab, teacher):
    tab.say("14", criterion="runs", status="50%", for_the_rest="on", comment="It half works.")
    assert 'data-comment="It half works."' in tab.get("student?id=13&criterion=outcome").text
    tab.say("14", criterion="outcome", status="pass")
    tab.say("14", criterion="style", status="fail")
    assert [row[1:3] for row in teacher.decided()] == [
        ["rest", "50%"],
        ["style", "fail"],
        ["outcome", "pass"],
    ]
    assert teacher.scores()["14"] == 8


def test_settling_the_rest_again_overrides_nothing_that_the_grader_has_since_decided(tab, teacher):
    memory = teacher.grades / ".parlour/memory.json"
    memory.write_text(memory.read_text().replace('"settled": null', '"settled": ["runs"]'))
    tab.say("13", criterion="outcome", status="pass", for_the_rest="on")
    assert [row[1] for row in teacher.decided()] == ["game_end", "outcome"]


def test_a_penalty_a_comment_and_a_private_remark_come_and_go(tab, teacher):
    tab.say("12", action="penalty", marks="10%", comment="A day late.")
    tab.say("12", action="note", comment="- Tidy.")
    tab.say("12", action="remark", comment="Copied?")
    tab.say("12", criterion="style", comment="Nearly.")
    tab.say("12", criterion="style", status="pass")
    zoe = teacher.grade()["12"]
    assert (zoe["score"], zoe["comments"]) == (12, ["- Tidy."])
    assert zoe["criteria"]["style"]["comments"] == ["Nearly."]
    assert "Copied?" in tab.get("student?id=12").text
    assert "Copied?" not in tab.get("feedback?id=12").text
    for _ in range(4):
        tab.say("12", remove=0)
    tab.say("12", criterion="style", action="clear")
    assert teacher.decided() == []


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"marks": "11"}, "11 is more than style is worth, which is 10"),
        ({"marks": "good"}, "The status must be pass, fail, marks"),
        ({"action": "penalty"}, "Marks, such as 2 or 10%, go with"),
        ({"action": "penalty", "marks": "+2"}, "For +2, press Add on"),
        ({"action": "bonus", "marks": "\N{MINUS SIGN}2"}, "press Take off"),
        ({"action": "clear"}, "You had not decided that"),
        ({"action": "remark", "comment": "7"}, "nothing under status"),
    ],
)
def test_a_slip_is_named_and_the_words_are_still_there(shared_tab, shared_teacher, fields, words):
    before = shared_teacher.files()
    page = shared_tab.say("11", criterion="style", **{"comment": "My words.", **fields}).text
    assert words in problem_in(page)
    assert re.search(f'[>"]{fields.get("comment", "My words.")}[<"]', page)
    assert shared_teacher.files() == before


def test_a_second_tab_or_a_spreadsheet_is_not_overwritten_in_silence(tab, teacher):
    seen = tab.seen("11")
    teacher.decide("11,style,3,From the sheet.", "12,,,Mine")
    refused = tab.say("11", seen=seen, criterion="style", status="pass")
    assert (refused.status_code, "Nothing was saved" in problem_in(refused.text)) == (409, True)
    tab.say("11", criterion="style", status="pass")
    assert teacher.decided() == [["11", "style", "pass", ""], ["12", "", "", "Mine"]]


def opened(teacher):
    """Open the sheet in a spreadsheet, and return its Save, which takes rows to add."""
    file = teacher.grades / "overrides.csv"
    text = file.read_text("utf-8-sig")
    return lambda *rows: file.write_text("\n".join([text, *rows]).replace("0%", "0.00%"))


def test_the_save_of_a_spreadsheet_that_was_open_all_along_undoes_nothing(tab, teacher):
    save_the_first = opened(teacher)
    tab.say("11", criterion="style", status="50%")
    tab.say("12", action="penalty", marks="1")
    tab.say("13", action="penalty", marks="10%")
    save = opened(teacher)
    tab.say("11", criterion="style", status="pass", comment="- Tidy.")
    tab.say("12", action="penalty", marks="1")
    tab.say("12", action="remark", comment="Copied?")
    tab.say("13", remove=0)
    for each, mark in ((save, 3), (save, 4), (save_the_first, 5)):
        each(f"12,style,{mark},", "13,style,pass,")
        assert teacher.scores() == {"11": 20, "12": 2 + mark, "13": 10, "14": None}
        assert ["11", "style", "pass", "'- Tidy."] in teacher.decided()
        assert "Copied?" in tab.get("student?id=12").text


def test_a_row_that_is_deleted_from_the_current_sheet_stays_deleted(tab, teacher):
    tab.say("11", criterion="style", status="pass")
    tab.say("11", action="penalty", marks="1")
    file = teacher.grades / "overrides.csv"
    for unwanted in (r"11,adjust.*\n", r" \(save 2\)"):
        file.write_text(re.sub(unwanted, "", file.read_text()))
        assert teacher.scores()["11"] == 20
    file.unlink()
    assert [teacher.scores()["11"] for _ in range(2)] == [None, None]


def test_an_open_spreadsheet_and_the_desk_that_disagree_are_both_kept(tab, teacher):
    save = opened(teacher)
    tab.say("11", criterion="style", status="pass")
    tab.say("11", criterion="style", status="fail")
    save()
    assert "holds your decisions" in teacher.refusal(game="morra")
    save("11,style,pass,")
    assert "contradicts line 2. Reopen" in problem_in(tab.get("").text)
    assert [row[2] for row in teacher.decided()] == ["fail", "pass"]
    file = teacher.grades / "overrides.csv"
    file.write_text(re.sub(r"11,style,fail.*\n", "", file.read_text()))
    assert teacher.scores()["11"] == 20


def test_one_step_marks_everyone_who_is_left_and_is_undone_even_at_another_desk(tab, teacher):
    tab.say("11", criterion="style", marks="1")
    form = {"seen": seen_in(tab.get("").text), "criterion": "style", "status": "pass"}
    for_all = tab.post("", data=form)
    assert [row[2] for row in teacher.decided()] == ["1", "pass", "pass", "pass"]
    tab.say("12", criterion="style", marks="2")
    later = Tab(teacher)
    assert "Style: pass for 3 students." in later.get("").text
    assert "for 2 students" in later.undo(for_all).text
    assert [row[2] for row in teacher.decided()] == ["1", "2"]
    assert "Nothing was done" in problem_in(later.undo(for_all).text)


def test_one_mark_for_all_is_refused_if_it_is_too_much_or_the_class_has_changed(tab, teacher):
    form = {"seen": seen_in(tab.get("").text), "criterion": "style", "comment": "My words."}
    page = tab.post("", data=form | {"marks": "11"}).text
    assert ("more than style is worth" in problem_in(page), "My words." in page) == (True, True)
    teacher.download(DOWNLOAD | {"a_11_901_a.py": WRONG})
    teacher.run()
    assert "has changed" in problem_in(tab.post("", data=form | {"status": "pass"}).text)
    assert teacher.decided() == []


def test_undoing_brings_back_the_decision_before(tab, teacher):
    tab.say("11", criterion="style", marks="1", comment="First.")
    assert where(tab.undo(tab.say("11", criterion="style", marks="2"))) == ("student", "11")
    assert teacher.decided() == [["11", "style", "1", "First."]]


def test_nothing_is_decided_while_the_command_is_running(tab, teacher):
    hold = "import fcntl, sys; fcntl.lockf(f := open(sys.argv[1], 'w'), 2); print(); input()"
    command = [sys.executable, "-uc", hold, teacher.grades / ".parlour/lock"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        run.stdout.readline()
        assert "Another run" in problem_in(tab.say("11", criterion="style", status="pass").text)
        run.communicate(b"\n")
    assert teacher.decided() == []


@pytest.mark.parametrize(
    ("error", "words"),
    [(SavedMeanwhile, "saved just now"), (PermissionError(13, "Denied"), "close it and try again")],
)
def test_a_decision_that_cannot_be_saved_is_said_not_to_be(tab, teacher, error, words):
    with patch("api.grader.results.overrides_sheet.save", side_effect=error):
        assert words in problem_in(tab.say("11", criterion="style", status="pass").text)
    assert teacher.scores()["11"] is None


def test_an_undo_leaves_alone_what_was_decided_again_or_is_about_other_files(tab, teacher):
    given = tab.say("11", criterion="style", marks="1")
    cleared = tab.say("11", criterion="style", action="clear")
    tab.undo(cleared)
    cleared = tab.say("11", criterion="style", action="clear")
    tab.say("11", criterion="style", marks="1")
    assert "Nothing was done" in problem_in(tab.undo(cleared).text)
    teacher.download(DOWNLOAD | {"a_11_901_a.py": WRONG})
    teacher.run()
    assert "Nothing was done" in problem_in(tab.undo(given).text)
    assert teacher.decided()[0] == ["11", "style", "1", ""]


def test_a_bad_row_in_the_sheet_gets_the_commands_message(tab, teacher):
    teacher.decide("11,style,ok,")
    assert problem_in(tab.get("").text).endswith(teacher.refusal().partition(", line")[2].strip())


# Corrected copies, and new work.


def test_an_edit_is_played_as_a_copy_and_can_be_taken_back(tab, teacher):
    assert f"\n{BROKEN}</textarea>" in tab.get("edit?id=13").text
    mended = tab.submit("edit", "13", file="c.py", text=RIGHT.replace("\n", "\r\n"))
    assert (where(mended), "<strong>10</strong> of 20" in mended.text) == (("student", "13"), True)
    assert (teacher.grades / "corrected/13/c.py").read_bytes() == RIGHT.encode()
    assert (
        zipfile.ZipFile(io.BytesIO(tab.get("files?id=13").content)).read("c.py") == RIGHT.encode()
    )
    assert "<strong>0</strong> of 20" in tab.submit("drop-copy", "13").text
    assert (teacher.grades / "dropped/13/c.py").exists()


@pytest.mark.parametrize("name", ["../a.py", "/a.py", "a.sh", ".a.py"])
def test_a_new_file_needs_a_plain_name(shared_tab, shared_teacher, name):
    assert "plain name" in problem_in(shared_tab.submit("edit", "13", file=name, text=RIGHT).text)
    assert not (shared_teacher.grades / "corrected").exists()


def test_an_edit_keeps_a_files_encoding_and_line_ends_and_files_come_and_go(tab, teacher):
    saved = f"# Très bien, mais où est le résultat?{BROKEN}\n".replace("\n", "\r\n")
    teacher.write({"grades/corrected/13/c.py": saved.encode("cp1252")})
    tab.post("play")
    tab.submit("edit", "13", file="c.py", text=f"{saved}#")
    copy = teacher.grades / "corrected/13"
    assert (copy / "c.py").read_bytes() == f"{saved}#".encode("cp1252")
    assert "nothing to play" in problem_in(tab.submit("edit", "13", file="c.py", text=" ").text)
    tab.submit("edit", "13", file="new.py", text=RIGHT)
    tab.submit("edit", "13", file="c.py", text="")
    assert ([file.name for file in copy.iterdir()], teacher.grade()["13"]["score"]) == (
        ["new.py"],
        10,
    )


def test_of_two_versions_the_student_reads_both_and_the_teacher_leaves_one_out(tab, teacher):
    versions = ROOT / "tests/corpus/misread/target-sum/final-version-broken"
    files = {
        f"c_13_90{n}_{file.name}": file.read_text() for n, file in enumerate(versions.iterdir())
    }
    teacher.download(files)
    teacher.run()
    told = r"target_v1.py: Your program took.*target_final.py: Your program does not compile"
    assert re.search(told, tab.get("feedback?id=13").text)
    assert "leave out the others" in tab.get("student?id=13").text
    editor = tab.get("edit?id=13").text
    assert all(part in editor for part in ('"target_final.py"', 'data-line="4"', "leave_out"))
    chosen = tab.submit("edit", "13", file="target_final.py", text="#", leave_out="true")
    assert "<strong>10</strong> of 20" in chosen.text


def test_a_copy_that_was_changed_by_hand_is_played_before_a_mark_is_shown(tab, teacher):
    teacher.write({"grades/corrected/13.py": WRONG})
    assert "copy for Absent, Cy (13) has changed" in problem_in(tab.get("finish").text)
    tab.post("play")
    tab.submit("edit", "13", file="13.py", text=RIGHT)
    assert teacher.grade()["13"]["score"] == 10
    assert (teacher.grades / "dropped/13.py").read_text() == WRONG


@pytest.mark.parametrize(("answer", "score"), [("keep", 9), ("drop", 10)])
def test_a_later_download_shows_what_was_decided_about_the_old_work(tab, teacher, answer, score):
    tab.say("13", criterion="style", marks="5", comment="Untidy.")
    tab.submit("edit", "13", file="c.py", text=WRONG)
    stale = tab.seen("13")
    later = zipped(teacher.folder / "later.zip", DOWNLOAD | {"c_13_903_c.py": RIGHT})
    assert "New work" in tab.grade(tab.start(download=("later.zip", later.read_bytes()))).text
    assert not (teacher.grades / "scheme.toml").exists()
    page = tab.get("student?id=13").text
    assert all(words in page for words in ("This is new work", "Untidy.", "A corrected copy."))
    assert "Nothing was saved" in problem_in(tab.say("13", seen=stale, status="pass").text)
    assert "First keep or drop" in problem_in(tab.say("13", status="pass").text)
    assert "Nothing was saved" in problem_in(
        tab.submit("new-work", "13", stale, answer=answer).text
    )
    assert f"<strong>{score}</strong> of 20" in tab.submit("new-work", "13", answer=answer).text


# The start and the finish.


def test_a_first_download_is_graded_by_the_form_and_the_command_goes_on_from_there(tmp_path):
    (teacher := Teacher(tmp_path)).download(DOWNLOAD)
    with playing_in_process(teacher):
        tab = Tab(teacher)
        assert where(tab.get("")) == where(tab.get("finish")) == ("start", None)
        assert "Choose the zip" in problem_in(tab.start().text)
        assert "needs the download" in problem_in(tab.post("play").text)
        download = ("C:\\Users\\class.zip", (tmp_path / "class.zip").read_bytes())
        form = tab.start(download=download, export=("x.csv", EXPORT))
        assert "out of 20.00, but max_score is 7" in problem_in(tab.grade(form, max_score=7).text)
        hand = {"hand_name": "", "hand_title": 'It "runs"', "hand_weight": "100"}
        assert "4 submissions, marked out of 20" in tab.grade(form, **hand).text
    teacher.decide("11,it_runs,5,")
    assert teacher.scores()["11"] == 15
    assert teacher.rows("gradebook.csv")[0][-1] == "15"


def test_the_form_as_it_comes_gives_the_marks_of_the_bare_command(tmp_path):
    (teacher := Teacher(tmp_path)).download(DOWNLOAD)
    with playing_in_process(teacher):
        tab = Tab(teacher)
        tab.grade(tab.start(download=("class.zip", (tmp_path / "class.zip").read_bytes())))
    assert teacher.grade() == teacher.grade("--output=bare")


def test_marks_keep_their_share_when_the_form_changes_what_they_are_out_of(tab, teacher):
    teacher.decide("11,style,4,", "11,adjust,-1,", "11,adjust,-1,", "12,style,10,")
    form = tab.get("scheme?game=target-sum&without_export=true")
    assert 'You have marked "Style"' in problem_in(tab.grade(form, hand_title="").text)
    tab.grade(form, max_score=100)
    assert teacher.scores() == {"11": 60, "12": 70, "13": None, "14": None}
    tab.grade(tab.get("scheme?game=target-sum"), hand_weight=0)
    assert teacher.scores() == {"11": 90, "12": 40, "13": 0, "14": None}
    teacher.decide("13,adjust,+5,")
    teacher.download(DOWNLOAD | {"c_13_903_c.py": RIGHT})
    teacher.run()
    out_of_20 = tab.start(export=("x.csv", EXPORT))
    assert "First keep or drop" in problem_in(tab.grade(out_of_20).text)
    tab.submit("new-work", "13", answer="keep")
    tab.grade(out_of_20)
    assert teacher.scores() == {"11": 18, "12": 8, "13": 20, "14": None}


def test_a_folder_of_release_1_2_0_needs_only_its_download(tmp_path):
    shutil.unpack_archive(ROOT / "tests/api/grader/released/marked-by-1.2.0.zip", tmp_path)
    teacher = Teacher(tmp_path)
    with playing_in_process(teacher):
        tab = Tab(teacher)
        assert "has not played this class yet" in problem_in(tab.get("").text)
        form = tab.start(download=("class.zip", (tmp_path / "class.zip").read_bytes()))
        assert "4 of 5 final" in tab.grade(form).text
    assert [row[2] for row in teacher.rows("grades.csv")] == ["20", "12.5", "18", "8", ""]


def test_a_scheme_whose_file_has_gone_is_got_back_from_the_form(tab, teacher):
    (teacher.folder / "scheme.toml").unlink()
    assert "scheme.toml" in problem_in(tab.get("").text)
    assert "Style" in tab.grade(tab.get("scheme?game=target-sum")).text


def test_the_form_replaces_no_scheme_of_the_teachers_in_silence(tab, teacher):
    teacher.write({"grades/scheme.toml": "# Mine"})
    form = tab.get("scheme?game=target-sum")
    assert "whole number" in problem_in(tab.grade(form, **{"rule.tolerance": "-1"}).text)
    assert "were moved to" in tab.grade(form, **{"rule.tolerance": 2}).text
    assert teacher.grade()["12"]["score"] == 10
    assert (teacher.folder / "scheme.toml").read_text() == SCHEME
    assert (teacher.grades / "edited/scheme.toml").read_text() == "# Mine"
    assert "changed elsewhere" in problem_in(tab.grade(form).text)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"download": ("brief.pdf", "%PDF")}, "brief.pdf: A class is a folder or a zip."),
        ({"download": ("a.zip", "PK")}, "a.zip: a.zip cannot be opened"),
        ({"export": ("brief.pdf", "%PDF")}, "brief.pdf: It is not Moodle's grading worksheet"),
        ({"export": ("other.csv", MOODLE)}, "other.csv: No submission matches any of its rows"),
        ({"game": "morra", "download": ("a.zip", "PK")}, "holds your decisions about target-sum"),
    ],
)
def test_a_wrong_file_gets_the_commands_message_and_changes_nothing(tab, teacher, files, words):
    teacher.decide("11,style,pass,")
    before = teacher.files()
    problem = problem_in(tab.start(**files).text)
    assert (words in problem, "uploads" in problem) == (True, False)
    assert teacher.files() == before


def test_a_run_goes_on_in_a_process_of_its_own_and_its_refusal_reaches_the_page(teacher):
    tab = Tab(teacher)
    teacher.write({"grades/corrected/99.py": RIGHT})
    assert "<h1>Playing</h1>" in tab.post("play").text
    assert where(tab.get("student?id=11")) == ("playing", None)
    wait_until(lambda: tab.get("progress").json() == {})
    assert "99.py is not named by an id" in problem_in(tab.get("").text)


def test_no_file_that_goes_back_is_ever_out_of_date(tab, teacher):
    tab.say("11", criterion="style", status="pass")
    assert not (teacher.grades / "gradebook.csv").exists()
    assert re.search(r"Not final.*Müller, Zoë \(12\)", tab.get("finish").text, re.DOTALL)
    teacher.decide("12,style,1,")
    marks = tab.get("download?name=gradebook.csv").text.splitlines()[1:]
    assert [line.rpartition(",")[2] for line in marks] == ["20", "5"]
    for name in ("feedback.zip", "pages.zip"):
        assert (
            len(zipfile.ZipFile(io.BytesIO(tab.get(f"download?name={name}").content)).filelist) == 2
        )
    assert tab.get("download?name=overrides.csv").status_code == 404


def test_a_desk_that_is_closed_leaves_the_results_in_the_folder(teacher):
    with Tab(teacher) as tab:
        tab.say("11", criterion="style", status="pass")
    assert teacher.rows("gradebook.csv")[0][-1] == "20"
    with Tab(teacher):
        teacher.decide("11,adjust,-1,")
    assert teacher.rows("gradebook.csv")[0][-1] == "19"
    with Tab(teacher):
        teacher.decide("11,adjust,more,")
    assert not (teacher.grades / "gradebook.csv").exists()


# The walls.


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {}),
        ("/student", {}),
        (f"/{KEY[:-1]}/student", {}),
        ("/a-key-for-the-tests-only/student", {"X-API-Key": "a-key-for-the-tests-only"}),
        (f"/{KEY}/student", {"Host": "another.example:8001"}),
        (f"/{KEY}/student", {"Host": "127.0.0.1.another.example"}),
        (f"/{KEY}/student", {"Origin": "http://another.example"}),
        (f"/{KEY}/student", {"Origin": "http://127.0.0.1:8000"}),
        (f"/{KEY}/student", {"Origin": "null"}),
    ],
)
def test_only_the_key_opens_it_and_only_from_its_own_pages(
    shared_tab, shared_teacher, path, headers
):
    form = {"seen": shared_tab.seen("11"), "criterion": "style", "status": "pass"}
    for method in ("GET", "POST"):
        reply = shared_tab.request(
            method, f"http://127.0.0.1:8001{path}?id=11", data=form, headers=headers
        )
        assert (reply.status_code, KEY in reply.text) == (403, False)
    assert shared_teacher.decided() == []


def test_it_answers_behind_a_forwarded_port_and_lets_no_other_page_read_or_frame_it(shared_tab):
    for host in ("localhost:9000", "127.0.0.1:9000", "[::1]:9000", "192.168.1.20"):
        reply = shared_tab.get("", headers={"Host": host, "Origin": f"http://{host}"})
        assert reply.status_code == 200
    assert "Access-Control-Allow-Origin" not in reply.headers
    assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]
    assert shared_tab.post("start", headers={"Content-Length": str(10**10)}).status_code == 413
