"""The grading folder is the one record of one assignment, whatever slips a teacher makes."""

import json
import os
import shutil
import stat
from unittest.mock import patch

import pytest

from api.grader.intake import zip_names
from api.grader.report import pages
from api.grader.results.folder import grader_version
from api.grader.results.published import digest
from tests.support.grader import BROKEN, RIGHT, WINDOWED, WRONG, rows
from tests.support.marking import CANVAS, HEADER, Teacher
from tests.support.processes import ROOT

ANN, ZOE = "oneilann_11_901_a.py", "mullerzoe_12_902_z.py"
OPTIONS = ("--scheme=scheme.toml", "--gradebook=export.csv", "--column=target")
UPLOADS = ("gradebook.csv", "feedback.zip")


@pytest.fixture
def teacher(tmp_path):
    """One who has graded a download from Canvas once. Ann has 20, and Zoë 0."""
    teacher = Teacher(tmp_path / "course")
    teacher.write({"scheme.toml": "max_score = 20", "export.csv": CANVAS})
    teacher.download({ANN: RIGHT, ZOE: BROKEN})
    assert teacher.scores(*OPTIONS) == {"11": 20, "12": 0}
    return teacher


def uploaded(teacher):
    return {row[1]: float(row[-1]) for row in teacher.rows("gradebook.csv")}


def uploads(teacher):
    return [name for name in UPLOADS if (teacher.grades / name).exists()]


def while_pages_are_written(act):
    """Do something once, when a run has read the decisions and is writing the results."""
    acts, write = [act], pages.write_overview

    def write_and_act(*arguments):
        write(*arguments)
        while acts:
            acts.pop()()

    return patch.object(pages, "write_overview", write_and_act)


# It remembers.


def test_a_run_uses_the_last_runs_options_and_says_so_even_after_a_move(teacher, tmp_path):
    moved = Teacher(teacher.folder.rename(tmp_path / "moved"))
    assert moved.run().stderr.splitlines()[0] == (
        "parlour: From the last run: --scheme scheme.toml, --gradebook export.csv, --column target"
    )
    assert (uploaded(moved), moved.played) == ({"11": 20, "12": 0}, [])


def test_a_scheme_forgets_what_amended_it_and_a_new_gradebook_its_column(teacher):
    teacher.download({ANN: WRONG})
    assert teacher.scores('--weights={"outcome": 10}') == teacher.scores() == {"11": 16}
    assert teacher.scores("--scheme=scheme.toml", "--gradebook=export.csv") == {"11": 8}
    teacher.write({"later.csv": CANVAS})
    assert "Pick one with --column" in teacher.refusal("--gradebook=later.csv")


def test_a_file_that_has_gone_is_refused_until_it_is_forgotten(teacher):
    (teacher.folder / "scheme.toml").unlink()
    assert "The last run's --scheme has gone" in teacher.refusal()
    assert teacher.scores("--forget") == teacher.scores() == {"11": 100, "12": 0}


def test_one_submission_remembers_nothing(teacher):
    teacher.write({"a.py": RIGHT})
    for options, score in ((["--max-score=7"], 7), ([], 100)):
        assert teacher.scores("--one", "--output=one", *options, path="a.py") == {"a": score}
    teacher.run("--one", "--output=one", "--max-score=7", path="a.py")
    assert teacher.scores("--output=one")["11"] == 100


def test_the_stored_result_depends_on_the_rules_and_a_decision_does_not(teacher):
    teacher.download({ANN: WRONG})
    teacher.run()
    teacher.decide("11,adjust,-1,")
    assert teacher.scores() == {"11": 7}
    assert (teacher.scores('--rules={"tolerance": 2}'), teacher.played) == ({"11": 19}, ["11"])
    assert (teacher.scores("--rules={}"), teacher.played) == ({"11": 7}, [])


# It belongs to one game.


@pytest.mark.parametrize(
    "files", [{"overrides.csv": f"{HEADER}11,adjust,-2,Late"}, {"corrected/12.py": RIGHT}]
)
def test_a_folder_with_decisions_refuses_another_game(teacher, files):
    teacher.write({f"grades/{name}": text for name, text in files.items()})
    assert "holds your decisions about target-sum" in teacher.refusal(game="dice-health")


def test_one_with_none_starts_afresh(teacher):
    teacher.decide("12,adjust,+1,")
    teacher.run()
    (teacher.grades / "overrides.csv").unlink()
    teacher.download({ZOE: BROKEN})
    assert teacher.run(game="dice-health").stderr == ""
    assert json.loads((teacher.grades / "grades.json").read_text())["max_score"] == 100
    assert "has gone" not in (teacher.grades / "grades.csv").read_text()
    assert uploads(teacher) == ["feedback.zip"]
    assert not (teacher.grades / "feedback/11.html").exists()


# A decision is about certain files.


@pytest.fixture
def new_work(teacher):
    """Zoë's program was corrected, at a cost, and she has since handed in a right one."""
    teacher.write({"grades/corrected/12/z.py": WRONG})
    teacher.decide("12,adjust,-1,A bracket.", "12,,,Ask her")
    assert teacher.scores()["12"] == 7
    teacher.download({ANN: RIGHT, ZOE: RIGHT})
    return teacher


def test_new_work_is_played_and_waits_for_the_old_decisions_to_be_kept_or_dropped(new_work):
    for _ in range(2):
        zoe = new_work.grade()["12"]
        assert (zoe["verdict"], zoe["corrected"], zoe["adjustments"]) == ("needs_look", False, [])
    assert zoe["criteria"]["outcome"]["status"] == "pass"
    assert (uploaded(new_work), len(new_work.returned())) == ({"11": 20}, 1)
    assert [row[1:3] for row in new_work.rows()] == [["adjust", "-1"], ["", ""], ["new_work", ""]]
    assert "bracket" not in (new_work.grades / "feedback/12.html").read_text()


def test_a_comment_that_a_save_has_altered_does_not_make_an_old_decision_new(new_work):
    shutil.rmtree(new_work.grades / "corrected")
    new_work.run()
    sheet = new_work.grades / "overrides.csv"
    sheet.write_text(sheet.read_text().replace("A bracket.", "A missing bracket."))
    assert new_work.scores()["12"] is None


def test_kept_they_count_until_the_next_new_work(new_work):
    new_work.run()
    new_work.decide("12,new_work,Keep,")
    assert new_work.scores()["12"] == 7
    new_work.download({ZOE: WRONG})
    assert new_work.scores()["12"] is None
    assert new_work.rows()[-1][:3] == ["12", "new_work_2", ""]


def test_dropped_they_are_struck_out_and_the_same_may_be_decided_again(new_work):
    new_work.run()
    new_work.decide("12,new_work,drop,")
    assert new_work.scores()["12"] == 20
    assert new_work.rows()[0][:4] == ["12", "adjust", "dropped -1", "A bracket."]
    assert (new_work.grades / "dropped/12/z.py").read_text() == WRONG
    new_work.decide("12,adjust,-1,A bracket.")
    assert new_work.scores()["12"] == 19


def test_a_spreadsheet_that_was_open_all_along_brings_no_old_decision_back(new_work):
    as_it_was = (new_work.grades / "overrides.csv").read_bytes()
    new_work.run()
    new_work.decide("12,new_work,drop,")
    new_work.run()
    new_work.write({"grades/overrides.csv": as_it_was})
    assert new_work.scores()["12"] == 20
    assert ["12", "adjust", "dropped -1", "A bracket."] in new_work.decided()


def test_the_old_work_brings_its_decisions_back(new_work):
    new_work.run()
    new_work.download({ANN: RIGHT, ZOE: BROKEN})
    assert new_work.scores()["12"] == 7


@pytest.mark.parametrize("when", ["playing", "writing"])
def test_a_row_that_is_saved_during_the_run_is_about_the_work_that_was_on_show(teacher, when):
    def save():
        teacher.decide("12,outcome,fail,")

    teacher.download({ANN: RIGHT, ZOE: RIGHT})
    teacher.meanwhile = save if when == "playing" else lambda: None
    with while_pages_are_written(save if when == "writing" else lambda: None):
        assert teacher.scores()["12"] is None


def test_rows_for_someone_who_has_left_are_kept_and_listed(teacher):
    teacher.decide("12,adjust,+2,")
    teacher.download({ANN: RIGHT})
    assert "not in this download: Müller, Zoë (12)." in teacher.run().stderr
    teacher.download({ANN: RIGHT, ZOE: BROKEN})
    assert teacher.scores()["12"] == 2


def test_a_submission_that_could_not_be_played_gets_one_row(teacher):
    teacher.download({ANN: WINDOWED})
    teacher.run()
    assert teacher.rows() == [["11", "rest", "", "", "O'Neil, Ann"]]


# What is published agrees with the decisions on disk.


def test_a_decision_that_is_saved_while_pages_are_written_is_in_them(teacher):
    with while_pages_are_written(lambda: teacher.decide("11,outcome,fail,")):
        teacher.run()
    assert (uploaded(teacher)["11"], teacher.rows()) == (8, [["11", "outcome", "fail", ""]])


def test_a_decision_that_a_second_spreadsheet_saves_over_is_named_until_it_is_made_again(teacher):
    def notes_after(*rows):
        teacher.write({"grades/overrides.csv": HEADER + "\n".join(rows)})
        return [each["notes"] for each in teacher.grade().values()]

    assert notes_after("11,adjust,-1,Late.", "11,,,Private") == [[], []]
    gone = 'The row "adjust, -1, Late." has gone from overrides.csv.'
    for mark in (1, 2):
        assert notes_after(f"12,runs,{mark},") == [[], [gone]]
    assert notes_after("12,runs,2,", "11,adjust,-5%,") == [[], []]


def test_a_save_just_before_parlours_own_is_not_erased(teacher):
    def save_first(*arguments, copymode=shutil.copymode, **options):
        if arguments[0].name == "overrides.csv" and not teacher.rows():
            teacher.decide("12,adjust,+2,")
        copymode(*arguments, **options)

    teacher.download({ANN: WINDOWED, ZOE: BROKEN})
    with patch.object(shutil, "copymode", save_first):
        assert teacher.scores() == {"11": None, "12": 2}
    assert [row[1] for row in teacher.rows()] == ["adjust", "rest"]


@pytest.mark.parametrize(
    ("row", "options"),
    [("11,runs,ok,", []), ("", ["--rules={"]), ("", [])],
    ids=["for a row", "for an option", "for a row saved in mid-run"],
)
def test_a_refused_run_leaves_no_file_to_upload_that_is_out_of_date(teacher, row, options):
    teacher.decide("11,outcome,fail,", row)
    with while_pages_are_written(lambda: teacher.decide("11,runs,ok,")):
        teacher.refusal(*options)
    assert uploads(teacher) == []


# The teacher's files are the teacher's.


def test_a_link_stays_a_link_and_permissions_stay(teacher, tmp_path):
    (shared := tmp_path / "shared").mkdir()
    for name in ("overrides.csv", "gradebook.csv", "feedback"):
        (teacher.grades / name).rename(shared / name)
        (teacher.grades / name).symlink_to(shared / name)
    private = [shared / "overrides.csv", shared / "gradebook.csv", teacher.grades / "grades.csv"]
    for file in private:
        file.chmod(0o640)
    teacher.download({ANN: WINDOWED, ZOE: BROKEN})
    teacher.run()
    assert all((teacher.grades / each.name).is_symlink() for each in shared.iterdir())
    assert [stat.S_IMODE(file.stat().st_mode) for file in private] == [0o640] * 3
    assert (len(rows(shared / "overrides.csv")), len(rows(shared / "gradebook.csv"))) == (2, 2)
    assert "not final" in (shared / "feedback/11.html").read_text()


def test_a_sheet_that_a_failed_save_or_an_absent_drive_has_emptied_is_refused(teacher):
    teacher.write({"grades/overrides.csv": ""})
    assert "overrides.csv is empty" in teacher.refusal()
    (sheet := teacher.grades / "overrides.csv").unlink()
    sheet.symlink_to("../drive/overrides.csv")
    assert "which is not there" in teacher.refusal()


def test_a_result_that_was_edited_is_moved_aside_and_another_file_is_left_alone(teacher):
    edited = ["feedback/11.html", "feedback.zip", "gradebook.csv"]
    teacher.write({f"grades/{name}": "mine" for name in (*edited, "feedback/mine.html")})
    assert f"not among the results: {'; '.join(edited)}." in teacher.run("--forget").stderr
    assert [(teacher.grades / "edited" / name).read_text() for name in edited] == ["mine"] * 3
    assert (teacher.grades / "feedback/mine.html").read_text() == "mine"
    assert uploads(teacher) == ["feedback.zip"]


def test_a_page_that_parlour_did_not_write_is_not_replaced(teacher):
    teacher.write({"grades/feedback/13.html": "mine"})
    teacher.download({"absentcy_13_903_c.py": RIGHT})
    assert "13.html would be replaced, and Parlour did not write it" in teacher.refusal()


def test_a_first_run_that_is_refused_leaves_nothing(teacher):
    teacher.refusal("--output=new/grades", "--scheme=export.csv")
    assert not (teacher.folder / "new").exists()


# Older folders.


@pytest.fixture
def older(tmp_path):
    def unpacked(release):
        shutil.unpack_archive(ROOT / f"tests/api/grader/released/marked-by-{release}.zip", tmp_path)
        return Teacher(tmp_path)

    return unpacked


def test_a_folder_of_release_1_1_0_opens_with_its_overrides(older):
    teacher = older("1.1.0")
    grades = teacher.grades
    table, overrides = rows(grades / "grades.csv"), (grades / "overrides.csv").read_bytes()
    before = json.loads((grades / "grades.json").read_text())["submissions"]
    shutil.rmtree(teacher.folder / "class/wrong")

    result = teacher.run("--format=json", path="class")
    assert (result.returncode, result.stderr) == (0, "")
    assert [row[:8] for row in rows(grades / "grades.csv")] == table[:-1]
    assert (grades / "overrides.csv").read_bytes() == overrides
    assert not (grades / "feedback/wrong.html").exists()
    for old, new in zip(before[:-1], json.loads(result.stdout)["submissions"], strict=True):
        assert (old.keys() <= new.keys(), new["notes"]) == (True, [])
        for name, criterion in old["criteria"].items():
            assert criterion.keys() <= new["criteria"][name].keys()
    stored = [json.loads(file.read_text()) for file in grades.glob(".parlour/records/*")]
    assert [each.get("grader_version") for each in stored].count(grader_version()) == 4

    # It still knows which files each decision was about.
    teacher.write({"class/excused.py": BROKEN})
    assert teacher.scores(path="class")["excused"] is None


def test_one_that_had_options_must_be_told_them_once(older):
    teacher = older("1.1.0")
    results = (teacher.grades / "grades.json").read_text()
    teacher.write({"grades/grades.json": results.replace('"score": 40', '"score": 80')})
    assert "does not know the options" in teacher.refusal(path="class")
    for options in (['--weights={"outcome": 10}'], []):
        assert teacher.scores(*options, path="class")["wrong"] == 80


AS_IN_1_2_0 = {"101": 20, "102": 12.5, "103": 18, "104": 8, "105": None}
"""Eve's decision was out of date already."""


@pytest.mark.parametrize("options", [(), OPTIONS])
def test_a_folder_of_release_1_2_0_opens_with_its_scheme_decisions_and_copy(older, options):
    teacher = older("1.2.0")
    typed = teacher.rows()
    assert teacher.scores(*options) == teacher.scores() == AS_IN_1_2_0
    assert teacher.rows()[:-1] == typed
    assert teacher.rows()[-1][:3] == ["105", "new_work", ""]
    assert uploads(teacher) == list(UPLOADS if options else UPLOADS[1:])
    assert not (teacher.grades / "edited").exists()


def test_its_copy_belongs_to_the_files_that_it_last_showed(older):
    teacher = older("1.2.0")
    os.utime(page := teacher.grades / "feedback/103.html", (0, page.stat().st_mtime + 3600))
    teacher.download({"chencai_103_9009_sums.py": RIGHT.replace("<= 3", "<= 2")})
    cai = teacher.grade()["103"]
    assert (cai["corrected"], cai["undecided"]) == (False, 20)
    assert (teacher.grades / "edited/feedback/103.html").exists()


def test_it_opens_after_a_run_that_was_stopped(older):
    def stop():
        raise KeyboardInterrupt

    teacher = older("1.2.0")
    (teacher.grades / "grades.json").unlink()
    teacher.meanwhile = stop
    with pytest.raises(KeyboardInterrupt):
        teacher.run()
    teacher.meanwhile = lambda: None
    assert teacher.scores() == AS_IN_1_2_0


def from_windows(teacher, files, encoding):
    """Make a download as Windows does, with names in its own code page and no word of which."""
    stand_ins = {"?" * len(name.encode(encoding)) + str(n): name for n, name in enumerate(files)}
    teacher.download({f"{stand_in}/a.py": files[name] for stand_in, name in stand_ins.items()})
    saved = (teacher.folder / "class.zip").read_bytes()
    for stand_in, name in stand_ins.items():
        saved = saved.replace(stand_in.encode(), f"{name}1".encode(encoding))
    made_on_unix, made_on_windows = b"PK\1\2\x14\3", b"PK\1\2\x14\0"
    teacher.write({"class.zip": saved.replace(made_on_unix, made_on_windows)})


def as_by_1_2_0(teacher):
    """Grade with names decoded as they were then, and leave only what that release stored."""
    with patch.object(zip_names, "decoded", zip_names.as_before):
        ids = list(teacher.grade())
    state = teacher.grades / ".parlour"
    memory = json.loads((state / "memory.json").read_text())
    shown = {each["id"]: each["fingerprint"] for each in memory["entries"]}
    (state / "decisions.json").write_text(json.dumps({"shown": shown, "decided": {}}))
    (state / "scheme.json").write_text(json.dumps(memory["scheme"]))
    (state / "written.json").write_text(
        json.dumps({"scheme.html": digest(state.parent / "scheme.html")})
    )
    for name in ("memory.json", "published.json"):
        (state / name).unlink()
    return ids


def test_names_that_are_only_decoded_better_are_not_new_work_and_the_old_ids_apply(tmp_path):
    teacher = Teacher(tmp_path)
    from_windows(teacher, {"田中 花子": BROKEN, "鈴木 一郎": BROKEN}, "cp932")
    as_by_1_2_0(teacher)
    first, second = (name.encode("cp932").decode("cp437") for name in ("田中 花子1", "鈴木 一郎1"))
    teacher.decide(f"{first},adjust,+1,", f"{second},adjust,-1,")
    teacher.write({f"grades/corrected/{second}/a.py": RIGHT})
    for _ in range(2):
        assert teacher.scores() == {"田中 花子1": 1, "鈴木 一郎1": 99}


def test_two_students_whom_a_backslash_in_their_names_made_one_are_two(tmp_path):
    teacher = Teacher(tmp_path)
    from_windows(teacher, {"ann": RIGHT, "ソニア": RIGHT, "ソフィア": BROKEN}, "cp932")
    _, both = as_by_1_2_0(teacher)
    teacher.decide(f"{both},adjust,-1,")
    assert "could be ソニア1 or ソフィア1" in teacher.refusal()
    teacher.write({"grades/overrides.csv": HEADER})
    assert teacher.scores() == {"ann1": 100, "ソニア1": 100, "ソフィア1": 0}
