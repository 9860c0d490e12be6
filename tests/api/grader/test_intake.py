"""Submissions are found in folders, zips and the course systems' downloads."""

import zipfile

import pytest

from api.grader.errors import Missing, Unsupported
from api.grader.intake import files
from api.grader.intake.roster import find_class
from api.grader.intake.submission import Origin, Submission
from api.process.errors import CommandError
from tests.support.grader import write, zipped

CODE = "input()"
UUID = "0b9a3f1e-1234-4c5d-8e7f-123456789012"
RECEIPT = "Name: Student A (s_a)\nAssignment: CA_1\n"
METADATA = """---
submission_71:
  :submitters:
  - :name: Student A
    :sid: '1'
  - :name: Student B
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-10-01 10:00:00.000000000 Z
"""
CLASSES = {
    "plain": (
        ["s10/src/a.py", "s2.py", "__MACOSX/s2/._a.py", ".DS_Store", "grades/.parlour/lock"],
        [("s2", "s2", ["s2.py"]), ("s10", "s10", ["src/a.py"])],
    ),
    "Canvas": (
        [
            "studenta_101_9001_Morra-1.java",
            "studenta_101_9002_my_player.py",
            "studentb_LATE_102_9003_part-1.py",
            "studentb_LATE_102_9004_part-2.py",
            "studentc_103_text.html",
        ],
        [
            ("101", "studenta", ["Morra.java", "my_player.py"]),
            ("102", "studentb", ["part-1.py", "part-2.py"]),
            ("103", "studentc", ["text.html"]),
        ],
    ),
    "Canvas, graded anonymously": (
        [
            "anon_Ab3xZ_9001_Main.java",
            "anon_Ab3xZ_9002_2_Player.java",
            "LATE_anon_7kQ2m_9003_b.py",
            "anon_12345_text.html",
        ],
        [
            ("7kQ2m", "anon", ["b.py"]),
            ("12345", "anon", ["text.html"]),
            ("Ab3xZ", "anon", ["2_Player.java", "Main.java"]),
        ],
    ),
    "Canvas, with digits in names and in files": (
        [
            "1_104_9005_a.py",
            "3amigos_103_9004_a.py",
            "studenta_101_9001_20261234_a.py",
            "team_3_102_9002_a.py",
            "team_3_102_9003_b.py",
            "team_4_LATE_105_9006_a.py",
        ],
        [
            ("104", "1", ["a.py"]),
            ("103", "3amigos", ["a.py"]),
            ("101", "studenta", ["20261234_a.py"]),
            ("102", "team_3", ["a.py", "b.py"]),
            ("105", "team_4", ["a.py"]),
        ],
    ),
    "Canvas, where every group has a number": (
        ["lab_1_101_9001_a.py", "team_1_102_9002_a.py", "cs_201_103_9003_a.py"],
        [("103", "cs_201", ["a.py"]), ("101", "lab_1", ["a.py"]), ("102", "team_1", ["a.py"])],
    ),
    "Canvas, where every file has one": (
        ["a_101_9001_20261234_m.py", "b_102_9002_1_m.py"],
        [("101", "a", ["20261234_m.py"]), ("102", "b", ["1_m.py"])],
    ),
    "Canvas, with repeated files": (
        [f"a_101_9001_rules-{UUID}.py", "a_101_9002_Morra-2.java.txt"],
        [("101", "a", ["Morra.java.txt", "rules.py"])],
    ),
    "a Canvas quiz": (
        ["a_s101_question_7_9001_a.py", "a_s101_question_8_9002_b.py", "b102_question_7_9003_a.py"],
        [("101", "a_s", ["a.py", "b.py"]), ("102", "b", ["a.py"])],
    ),
    "Moodle, with a name that starts with a dot": (
        [". Student_11_assignsubmission_file/a.py", "._. Student_11_assignsubmission_file"],
        [("11", ". Student", ["a.py"])],
    ),
    "Moodle, in groups": (
        [
            "Default group_assignsubmission_file_a.py",
            "Default group_assignsubmission_file_b.py",
            "Owls 2_7_assignsubmission_file_a.py",
        ],
        [("Default group", "Default group", ["a.py", "b.py"]), ("7", "Owls 2", ["a.py"])],
    ),
    "Blackboard in Dutch": (
        [f"CA_1_s_a_poging_2026-10-02-09-00-00{end}" for end in ("_a.py", "_b.py", ".txt")],
        [("s_a", "Student A", ["a.py", "b.py"])],
    ),
    "Brightspace": (
        [
            "41-900 - Student A-B - Oct 3, 2026 1159 PM - a.py",
            "41-900 - Student A-B - Oct 3, 2026 1159 PM - my - b.py",
            "42-900 - Student C - Oct 3, 2026 905 AM/src/c.py",
            "index.html",
        ],
        [("41", "Student A-B", ["a.py", "my - b.py"]), ("42", "Student C", ["src/c.py"])],
    ),
    "times in names are not Blackboard's": (
        [f"ca_one_{s}_2026-10-02-09-00-00_m.py" for s in "ab"],
        [
            (name, name, [f"{name}.py"])
            for name in (f"ca_one_{s}_2026-10-02-09-00-00_m" for s in "ab")
        ],
    ),
    "a date at the start is not Canvas's": (
        ["2026_10_13_a.py", "2026_10_14_b.py"],
        [(name, name, [f"{name}.py"]) for name in ("2026_10_13_a", "2026_10_14_b")],
    ),
    "Moodle": (
        [
            "Student Á_11_assignsubmission_file_/a.py",
            "Student Á_11_assignsubmission_onlinetext_/text.html",
            "Student B_12_assignsubmission_file/src/b.py",
        ],
        [("11", "Student Á", ["a.py", "onlinetext/text.html"]), ("12", "Student B", ["src/b.py"])],
    ),
    "Moodle, flat": (
        [
            "Student A_11_assignsubmission_file_a.py",
            "Student A_11_assignsubmission_file_my_b.py",
        ],
        [("11", "Student A", ["a.py", "my_b.py"])],
    ),
    "Blackboard": (
        [
            "CA_1_s_a_attempt_2026-10-02-09-00-00_my_game.py",
            "CA_1_s_a_attempt_2026-10-02-09-00-00.txt",
            "CA_1_sb_attempt_2026-10-01-10-00-00_b.py",
        ],
        [("sb", "sb", ["b.py"]), ("s_a", "Student A", ["my_game.py"])],
    ),
    "Gradescope": (
        ["submission_71/a.py", "submission_72/b.py", "submission_metadata.yml"],
        [("71", "Student A, Student B", ["a.py"]), ("72", "submission_72", ["b.py"])],
    ),
    "dated names are not Canvas's": (
        ["ca_2026_10_a.py", "ca_2026_10_b.py"],
        [(f"ca_2026_10_{s}", f"ca_2026_10_{s}", [f"ca_2026_10_{s}.py"]) for s in "ab"],
    ),
    "nor are those that share a year": (
        ["a_2026_1_m.py", "b_2026_2_m.py"],
        [(name, name, [f"{name}.py"]) for name in ("a_2026_1_m", "b_2026_2_m")],
    ),
    "two with one name": (
        ["a.py", "A/b.py", "a.rar"],
        [("A", "A", ["b.py"]), ("a.py", "a", ["a.py"]), ("a.rar", "a", ["a.rar"])],
    ),
}


def listed(roster):
    return [
        (each.id, each.name, sorted(str(place) for place, _ in each.files()))
        for each in roster.submissions
    ]


@pytest.mark.parametrize("wrapper", ["", "export/week 1/"])
@pytest.mark.parametrize("kind", CLASSES)
def test_a_class_is_the_same_as_a_folder_or_a_zip(tmp_path, kind, wrapper):
    names, expected = CLASSES[kind]
    texts = {"txt": RECEIPT, "yml": METADATA}
    contents = {wrapper + name: texts.get(name[-3:], CODE) for name in names}
    archive = zipped(
        tmp_path / "class.zip", {n: c for n, c in contents.items() if "grades" not in n}
    )
    for path in (write(tmp_path / "class", contents), archive):
        roster = find_class(path, tmp_path / "scratch")
        assert (listed(roster), roster.warnings) == (expected, [])


def class_of(tmp_path, *names):
    texts = {"txt": RECEIPT, "yml": METADATA}
    archive = zipped(tmp_path / "class.zip", {name: texts.get(name[-3:], CODE) for name in names})
    return find_class(archive, tmp_path / "scratch")


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("CA_s1_attempt_2026-09-30-23-00-00_", "CA_s1_attempt_2026-10-02-09-00-00_"),
        ("CA_s1_尝试_2026-09-30-23-00-00_", "CA_s1_尝试_2026-10-02-09-00-00_"),
        ("1-9 - S - Sep 30, 2026 1159 PM - ", "1-9 - S - Oct 1, 2026 1201 AM - "),
        ("1-9 - S - Oct 3, 2026 1201 AM/", "1-9 - S - Oct 3, 2026 905 AM/"),
        ("1-9 - S - Oct 3, 2026 105 PM/", "1-9 - S - Oct 3, 2026 200 PM/"),
        ("1-9 - S - Oct 3, 2026 1130 AM/", "1-9 - S - Oct 3, 2026 1205 PM/"),
        ("1-9 - S - 9 October 2026 2359/", "1-9 - S - 10 October 2026 0800/"),
    ],
)
def test_the_last_attempt_counts_and_the_others_are_listed(tmp_path, earlier, later):
    roster = class_of(tmp_path, f"{earlier}old.py", f"{later}new.py")
    [(_, _, places)], [warning] = listed(roster), roster.warnings
    assert places == ["new.py"]
    assert earlier.rstrip("/") in warning


def test_attempts_that_cannot_be_ordered_are_all_kept(tmp_path):
    dates = ("3 okt 2026 0905", "4 mei 2026 0905")
    roster = class_of(tmp_path, *(f"1-9 - S - {date} - a.py" for date in dates))
    assert listed(roster) == [("1", "S", [f"{date}/a.py" for date in dates])]


@pytest.mark.parametrize(
    ("names", "origin"),
    [
        (
            ["a_LATE_101_9001_a.py"],
            Origin("canvas", "101", True, return_as="a_101_9001_feedback.txt"),
        ),
        (
            ["team_3_101_9001_a.py"],
            Origin("canvas", "101", return_as="team3_101_9001_feedback.txt"),
        ),
        (["3_101_9001_a.py"], Origin("canvas", "101", return_as="group_101_9001_feedback.txt")),
        (
            ["anon_12345_9001_a.py"],
            Origin("canvas", None, return_as="anon_12345_9001_feedback.txt"),
        ),
        (
            ["S A_11_assignsubmission_file/a.py"],
            Origin("moodle", "11", return_as="S A_11_assignsubmission_file_/feedback.html"),
        ),
        (["Group A_11_assignsubmission_file/a.py"], Origin("moodle", None)),
        (
            ["CA_s1_attempt_2026-10-02-09-00-00_a.py"],
            Origin("blackboard", "s1", handed_in_at="2026-10-02-09-00-00"),
        ),
        (
            ["1-9 - S - Oct 3, 2026 905 AM - a.py"],
            Origin("brightspace", None, handed_in_at="Oct 3, 2026 905 AM"),
        ),
        (
            ["submission_71/a.py", "submission_metadata.yml"],
            Origin("gradescope", None, handed_in_at="2026-10-01 10:00:00.000000000 Z"),
        ),
    ],
)
def test_how_its_course_system_knows_a_submission(tmp_path, names, origin):
    assert [each.origin for each in class_of(tmp_path, *names).submissions] == [origin]


@pytest.mark.parametrize(
    ("name", "former"),
    [
        ("anon_Ab3xZ_9001_a.py", "anon_Ab3xZ_9001_a"),
        ("team_3_101_9001_a.py", "3"),
        ("Default group_assignsubmission_file/a.py", "Default group_assignsubmission_file"),
        ("CA_s1_poging_2026-10-02-09-00-00_a.py", "CA_s1_poging_2026-10-02-09-00-00_a"),
        ("1-9 - S - Oct 3, 2026 905 AM/a.py", "1-9 - S - Oct 3, 2026 905 AM"),
    ],
)
def test_the_id_that_release_1_1_gave_is_remembered(tmp_path, name, former):
    assert former in class_of(tmp_path, name).submissions[0].former_ids


def test_but_not_if_it_could_mean_someone_else(tmp_path):
    roster = class_of(tmp_path, "lab_1_101_9001_a.py", "team_1_102_9002_a.py")
    assert not any("1" in each.former_ids for each in roster.submissions)


def test_a_file_that_now_gets_its_name_back_keeps_its_digest(tmp_path):
    [submission] = class_of(tmp_path, f"a_101_9001_rules-{UUID[:-1]}f.py").submissions
    before = write(tmp_path / "before", {f"rules-{UUID[:-1]}f.py": CODE})
    assert submission.digest == Submission.at(before).digest


def test_names_too_long_for_linux_are_shortened_apart(tmp_path):
    roster = class_of(tmp_path, *(f"a_101_900{n}_{'游' * 90}{n}.py" for n in (1, 2)))
    [(student, _, places)] = listed(roster)
    assert (student, [place[-3:] for place in places]) == ("101", [".py", ".py"])


@pytest.mark.parametrize("as_zip", [False, True])
def test_every_entry_that_is_not_used_is_listed(tmp_path, as_zip):
    names = ["notes.pdf", "in/s1/a.py", "in/s2/a.py", "in/.s3/a.py", "in/s4.pdf", "in/.DS_Store"]
    contents = dict.fromkeys(names, CODE)
    path = zipped(tmp_path / "c.zip", contents) if as_zip else write(tmp_path / "c", contents)
    warnings = find_class(path, tmp_path / "scratch").warnings
    assert [warning.split()[0] for warning in warnings] == ["notes.pdf", ".s3", "s4.pdf"]


def test_a_student_with_no_files_is_still_in_a_zipped_class(tmp_path):
    contents = {"s1/a.py": CODE, "s2/": "", "s3/.DS_Store": "", "s4/.git/HEAD": "", ".git/a/": ""}
    roster = find_class(zipped(tmp_path / "class.zip", contents), tmp_path / "scratch")
    assert [each.id for each in roster.submissions] == ["s1", "s2", "s3", "s4"]


@pytest.mark.parametrize("inside", ["", "project/src/"])
def test_a_class_of_one_is_not_taken_apart(tmp_path, inside):
    write(tmp_path, {f"s1/{inside}main.py": "import game", f"s1/{inside}game.py": CODE})
    assert [each.id for each in find_class(tmp_path, tmp_path).submissions] == ["s1"]


def test_what_may_be_a_mistake_is_pointed_out(tmp_path):
    write(tmp_path, {"main.py": "import game", "game.py": CODE, "s3.pdf": ""})
    left_out, one_program = find_class(tmp_path, tmp_path).warnings
    assert "s3.pdf" in left_out
    assert "--one" in one_program


def test_a_lone_zip_may_be_the_class_itself(tmp_path):
    zipped(tmp_path / "download.zip", {"s1.py": CODE, "s2.py": CODE})
    [warning] = find_class(tmp_path, tmp_path).warnings
    assert "download.zip was graded as one submission" in warning


@pytest.mark.parametrize(
    ("name", "words"),
    [("a.py", "pass --one"), ("a.zip", "cannot be opened"), ("empty", "holds no")],
)
def test_what_is_no_class_is_refused(tmp_path, name, words):
    write(tmp_path, {"a.py": CODE, "a.zip": "text", "empty/.hidden": ""})
    with pytest.raises(CommandError, match=words):
        find_class(tmp_path / name, tmp_path / "scratch")


def unpacked(archive):
    folder = archive.with_name("deep") / "copy"
    folder.mkdir(parents=True)
    Submission.at(archive).copy_to(folder)
    return sorted(str(file.relative_to(folder)) for file in archive.parent.rglob("*.py"))


def test_a_zip_is_unpacked_only_inside_its_folder(tmp_path):
    inner = zipped(tmp_path / "inner.zip", {"d.py": CODE}).read_bytes()
    contents = {"../a.py": CODE, f"{tmp_path}/b.py": CODE, "src\\c.py": CODE, "in.zip": inner}
    archive = zipped(tmp_path / "s.zip", contents)
    link = zipfile.ZipInfo("link.py")
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(archive, "a") as opened:
        opened.writestr(link, "../inner.zip")
    expected = ["a.py", "in-zip/d.py", "src/c.py", f"{str(tmp_path)[1:]}/b.py"]
    assert unpacked(archive) == sorted(expected)


def test_accents_survive_a_zip_that_does_not_declare_them(tmp_path):
    archive = zipped(tmp_path / "s.zip", {"Caf##.py": CODE})
    archive.write_bytes(archive.read_bytes().replace(b"Caf##", "Café".encode()))
    assert unpacked(archive) == ["Café.py"]


def test_a_zip_past_the_limits_is_refused_before_it_is_unpacked(tmp_path):
    archive = zipped(tmp_path / "s.zip", {"a.py": CODE, "big": bytes(2_000_000)})
    for allowance in (files.Allowance(size=1_500_000), files.Allowance(files=1)):
        with pytest.raises(Unsupported, match="holds more than"):
            files.unzip(archive, tmp_path / "out", allowance)
    assert not (tmp_path / "out").exists()


def test_a_full_disk_is_not_taken_for_a_damaged_zip(tmp_path):
    archive = zipped(tmp_path / "s.zip", {"full": CODE})
    (tmp_path / "full").symlink_to("/dev/full")
    with pytest.raises(Missing, match="No space left"):
        files.unzip(archive, tmp_path, files.Allowance())


def test_zips_may_not_nest_without_end(tmp_path):
    archive = zipped(tmp_path / "s.zip", {"a.py": CODE})
    for _ in range(3):
        zipped(archive, {"inner.zip": archive.read_bytes()})
    with pytest.raises(Unsupported, match="nested"):
        unpacked(archive)
