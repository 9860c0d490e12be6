"""Zips as other systems write them."""

import zipfile
from unicodedata import normalize

import pytest

from api.grader.intake.files import Allowance, unzip


def zip_of(path, names, encoding):
    """Write a zip whose names are in this encoding, and are not marked as UTF-8."""
    blanks = {chr(ord("A") + n) * len(name.encode(encoding)): name for n, name in enumerate(names)}
    with zipfile.ZipFile(path, "w") as opened:
        for blank in blanks:
            member = zipfile.ZipInfo(blank)
            member.create_system = 0
            opened.writestr(member, "")
    saved = path.read_bytes()
    for blank, name in blanks.items():
        saved = saved.replace(blank.encode(), name.encode(encoding))
    path.write_bytes(saved)
    return path


def unzipped(archive, **options):
    folder = archive.with_suffix("")
    return [
        str(file.relative_to(folder)) for file in unzip(archive, folder, Allowance(), **options)
    ]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp932", ["能登/main.py", "能勢/main.py"]),
        ("cp932", ["課題3/表示.py"]),
        ("cp932", ["ゲーム.py"]),
        ("cp932", ["たなか はなこ/a.py", "すずき いちろう/a.py"]),
        ("gbk", ["作业3/猜拳.py"]),
        ("gbk", ["游戏.py", "工具.py"]),
        ("big5", ["許功蓋/main.py"]),
        ("cp949", ["과제/가위.py"]),
        *(("cp866", [name]) for name in ("Кузнецов/a.py", "игра.py", "Лаба 3/МояИгра.java")),
        ("cp850", ["François/a.py", "Zoë/a.py", "Núñez/a.py"]),
        *(("cp850", [name]) for name in ("Müller/a.py", "João/a.py", "Søren/a.py", "módulo.py")),
        *(("cp850", [name]) for name in ("José/main.py", "Übung 3/Größe.py", "règles.py")),
        ("utf-8", ["Zoë/ゲーム.py"]),
        ("utf-8", ["José/a.py"]),
    ],
)
def test_names_are_read_as_they_were_written(tmp_path, encoding, names):
    assert unzipped(zip_of(tmp_path / "a.zip", names, encoding)) == names


def test_a_macs_accents_are_joined_to_their_letters(tmp_path):
    archive = zip_of(tmp_path / "a.zip", [normalize("NFD", "Zoë/módulo.py")], "utf-8")
    assert unzipped(archive) == ["Zoë/módulo.py"]


def test_backslashes_separate_folders(tmp_path):
    assert unzipped(zip_of(tmp_path / "a.zip", ["José\\a.py"], "cp850")) == ["José/a.py"]


def test_the_names_that_an_older_grading_folder_has(tmp_path):
    archive = zip_of(tmp_path / "a.zip", ["能登/main.py"], "cp932")
    assert unzipped(archive, as_before=True) == ["ö/ôo/main.py"]
