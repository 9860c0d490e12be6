"""Submissions are found in folders, zips and the course systems' downloads."""

import zipfile

import pytest

from api.grader.errors import Unsupported
from api.grader.intake import files
from api.grader.intake.roster import find_class
from api.grader.intake.submission import Submission
from api.process.errors import CommandError
from tests.support.grader import write, zipped

CODE = "input()"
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
    "Moodle": (
        [
            "Student Á_11_assignsubmission_file_/a.py",
            "Student Á_11_assignsubmission_onlinetext_/text.html",
            "Student B_12_assignsubmission_file/src/b.py",
        ],
        [("12", "Student B", ["src/b.py"]), ("11", "Student Á", ["a.py", "onlinetext/text.html"])],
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
            "CA_1_s_a_attempt_2026-10-01-09-00-00_old.py",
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


def test_zips_may_not_nest_without_end(tmp_path):
    archive = zipped(tmp_path / "s.zip", {"a.py": CODE})
    for _ in range(3):
        zipped(archive, {"inner.zip": archive.read_bytes()})
    with pytest.raises(Unsupported, match="nested"):
        unpacked(archive)
