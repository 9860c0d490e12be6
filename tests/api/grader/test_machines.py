"""The marker's machine: its runtimes, its sandbox and its troubles."""

import json
import os
import shutil
import subprocess
import sys
import venv
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

import pytest

from api.cli.rules_option import read_rules
from api.grader import languages, limits
from api.grader.errors import Missing
from api.grader.examining import examine_submission
from api.grader.intake.files import Allowance
from api.grader.intake.submission import Submission
from api.grader.languages import jdk
from api.grader.launch import prepare
from api.grader.results.record import Task
from api.grader.running import cache, sandbox
from api.process.errors import CommandError
from tests.support.grader import RIGHT, WRONG, graded, needs_tools, write, zipped
from tests.support.platforms import java, notebook
from tests.support.processes import PARLOUR

pytestmark = needs_tools

TASK = Task("target-sum", {}, (), limits.PATIENCE_SECONDS, sandbox=True)

# For each language, a file that prints which of the paths in its place it can see.
_C = """#include <stdio.h>
    #include <unistd.h>
    const char *paths[] = {PATHS, 0};
    int main() { for (int i = 0; paths[i]; i++) if (!access(paths[i], F_OK)) puts(paths[i]); }"""
PEEKERS = {
    "python": "import os\nfor path in [PATHS]: os.path.exists(path) and print(path)",
    "javascript": "for (const path of [PATHS]) require('fs').existsSync(path) && console.log(path)",
    "c": _C,
    "cpp": _C,
    "java": """class A { public static void main(String[] a) {
        for (String path : new String[] {PATHS})
            if (new java.io.File(path).exists()) System.out.println(path); } }""",
}


def examined(path, task=TASK, **options):
    return examine_submission(Submission.at(path), task, **options)


def statuses(record):
    return {record.examination.criteria[name].status for name in ("runs", "game_end", "outcome")}


@pytest.mark.parametrize("language", languages.LANGUAGES, ids=lambda each: each.name)
def test_a_runtime_in_the_home_folder_shows_nothing_else_of_it(tmp_path, monkeypatch, language):
    private = [".local/share/notes", ".local/lib/notes", ".local/bin/notes", "bin/notes", "notes"]
    home = write(tmp_path / "home", dict.fromkeys(private, "private"))
    tool = home / ".local/bin" / Path(language.tool).name
    installed = Path(shutil.which(language.tool)).resolve()
    # Node is one file, which its users also copy there.
    (shutil.copy if language.name == "javascript" else os.symlink)(installed, tool)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.folder().parent))  # A new one is slow to fill.
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setattr(languages, "LANGUAGES", (replace(language, tool=str(tool)),))
    paths = json.dumps([*(str(home / name) for name in private), "/tmp"])[1:-1]
    assert language.name in PEEKERS, "A new language needs a program in PEEKERS."
    code = PEEKERS[language.name].replace("PATHS", paths)
    folder = write(tmp_path / "submission", {f"A{language.suffixes[0]}": code})
    with prepare(folder) as program, program.start() as run:
        assert run.opening.text == "/tmp\n"
        assert program.workspace.runtimes[-1].release


def test_the_marker_may_name_a_python_with_its_libraries(tmp_path):
    venv.create(tmp_path / "course", symlinks=True)
    [libraries] = (tmp_path / "course").glob("lib/*/site-packages")
    write(libraries, {"course_tools.py": "TITLE = 'Welcome'"})
    code = f"from course_tools import TITLE\nprint(TITLE){RIGHT}"
    folder = write(tmp_path / "s1", {"a.py": code})
    without = examined(folder)
    assert (statuses(without), without.is_provisional) == ({"needs_look"}, True)
    assert "course_tools" in without.examination.criteria["runs"].reason
    task = replace(TASK, python=tmp_path / "course/bin/python")
    record = examined(folder, task)
    assert (statuses(record), record.language_version) == (
        {"pass"},
        f"Python {sys.version.split()[0]}",
    )
    assert (record.still_serves(task), record.still_serves(TASK)) == (True, False)


@pytest.mark.slow(reason="compiles C++ or Java")
def test_without_a_later_jdk_the_version_that_is_needed_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(jdk, "_HOMES", ())
    monkeypatch.setattr(jdk, "_NEW_SYNTAX", {99: "=>"})
    folder = write(tmp_path, {"Main.java": java(end="sum => 0;")})
    with pytest.raises(Missing, match="It may need Java 99"), prepare(folder):
        pass


def test_a_node_that_is_too_old_is_named(tmp_path, monkeypatch):
    (write(tmp_path, {"node": "#!/bin/sh\necho 12.22.9 /usr/bin/node"}) / "node").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    record = examined(write(tmp_path / "s1", {"a.js": "prompt()"}))
    assert (statuses(record), record.is_provisional) == ({"needs_look"}, True)
    assert "has 12.22.9" in record.examination.criteria["runs"].reason


def test_an_old_bubblewrap_works_and_says_which_limit_is_weaker(tmp_path, monkeypatch, capsys):
    script = f"""#!/bin/sh
        case " $* " in *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1;; esac
        exec {shutil.which("bwrap")} "$@" """
    (write(tmp_path / "bin", {"bwrap": script}) / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(sandbox, "can_limit_folders", sandbox.can_limit_folders.__wrapped__)
    sandbox.require_sandbox()
    assert "their total size is not" in capsys.readouterr().err
    code = f"import os\nprint(os.path.exists({__file__!r}))"
    with prepare(write(tmp_path / "s1", {"a.py": code})) as program, program.start() as run:
        assert run.opening.text == "False\n"


def test_what_a_program_could_read_is_refused_as_a_place_for_private_files(tmp_path):
    (tmp_path / "link").symlink_to("/usr/share")
    sandbox.require_sandbox(private=[tmp_path, Path("/usr/src/app/parlour.db")])
    for shown in (tmp_path / "link/class", Path(pytest.__file__).with_name("parlour.db")):
        with pytest.raises(CommandError, match="programs could read"):
            sandbox.require_sandbox(private=[shown])


def test_the_cache_is_used_only_if_no_other_user_can_change_it(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert cache.folder() == tmp_path / "cache/parlour"
    for folder in (tmp_path / "cache/parlour", tmp_path / "cache"):
        folder.chmod(0o777)
        assert cache.folder() is None
        folder.chmod(0o700)
    tmp_path.chmod(0o777)
    folder = write(tmp_path / "s1", {"a.c": 'int main() { puts("Built"); }'})
    with prepare(folder) as program, program.start() as run:
        assert run.opening.text == "Built\n"
    assert not any((tmp_path / "cache/parlour").iterdir())


def graded_with_little_room(folder, path, small):
    """Grade with only 64 KB in the folder named `small`, and `tmp` as the temporary folder."""
    for name in ("tmp", small):
        (folder / name).mkdir(exist_ok=True)
    cramped = ["--size", "65536", "--tmpfs", folder / small, "--setenv", "TMPDIR", folder / "tmp"]
    grade = [PARLOUR, "grade", "target-sum", path, "--no-sandbox", "--format=json"]
    command = ["bwrap", "--dev-bind", "/", "/", *cramped, *grade]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.slow(reason="fills a disk")
def test_a_full_temporary_folder_stops_no_run_and_is_not_kept_as_a_result(tmp_path):
    write(tmp_path, {"class/s1/a.py": RIGHT, "class/s1/sound.wav": bytes(2**20)})
    [first] = json.loads(graded_with_little_room(tmp_path, "class", "tmp").stdout)["submissions"]
    assert first["verdict"] == "needs_look"
    assert "temporary folder: No space left" in first["criteria"]["runs"]["reason"]
    assert "a.py" in (tmp_path / "grades/feedback/s1.html").read_text()
    assert graded(tmp_path, "target-sum", "class")["s1"]["verdict"] == "pass"


def test_a_temporary_folder_that_fills_during_the_build_is_named(tmp_path):
    write(tmp_path, {"class/s1.py": RIGHT})
    [first] = json.loads(graded_with_little_room(tmp_path, "class", "tmp").stdout)["submissions"]
    assert first["criteria"]["runs"]["reason"].endswith("grading it: No space left on device.")


@pytest.mark.slow(reason="fills a disk")
def test_a_zip_that_fills_the_output_folder_leaves_no_page_without_its_source(tmp_path):
    # It passes every criterion, so it is unpacked in the output folder only to list its source.
    code = """
        while (target := int(input("Player 1, enter a number: "))) not in range(1, 101):
            pass
        total = sum(int(input("Player 2, enter a number: ")) for _ in range(5))
        print("Player 2 wins" if abs(total - target) <= 3 else "Player 1 wins")
    """
    folder = write(tmp_path / "class", {"s2.py": ""})
    zipped(folder / "s1.zip", {"a.py": dedent(code), "sound.wav": bytes(2**20)})
    result = graded_with_little_room(tmp_path, "class", "grades")
    assert result.returncode == 2
    assert "grades: This machine could not unpack s1.zip: No space left" in result.stderr


@pytest.mark.slow(reason="fills a disk")
@pytest.mark.parametrize(
    ("small", "words"), [("tmp", "Make room in {}/tmp,"), ("grades", "grades: No space left")]
)
def test_a_full_disk_that_stops_the_run_is_named(tmp_path, small, words):
    zipped(tmp_path / "class.zip", {"s1/a.py": RIGHT, "s1/sound.wav": bytes(2**20), "s2.py": RIGHT})
    result = graded_with_little_room(tmp_path, "class.zip", small)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert words.format(tmp_path) in line


def catching(statement, handler):
    """A right program that needs `statement` to work before it gives the result."""
    *play, result = RIGHT.strip().split("\n")
    return "\n".join([*play, f"try:\n {statement}\n {result}\nexcept Exception as e:\n {handler}"])


@pytest.mark.parametrize(
    ("statement", "handler", "cause"),
    [
        ("open('margin.txt')", "print(e); input('Press Enter')", "may need margin.txt"),
        ("open('margin.txt')", "pass", "may need margin.txt"),
        ("open('D:/lab 3/scores.txt', 'w')", "print('Oops')", "may need scores.txt"),
        ("import no_such_library", "print('Please install it.')", "not on this machine"),
    ],
)
def test_a_caught_error_of_this_machine_costs_no_mark(tmp_path, statement, handler, cause):
    record = examined(write(tmp_path, {"a.py": catching(statement, handler)}))
    assert statuses(record) == {"pass", "needs_look"}
    assert cause in record.examination.criteria["outcome"].reason


def test_text_that_linux_drops_beside_wide_text_costs_no_mark(tmp_path):
    code = r"""#include <stdio.h>
        #include <wchar.h>
        int main() {
            int gap, number;
            wprintf(L"Welcome\n");
            printf("Player 1, enter the target: "), scanf("%d", &gap);
            for (int i = 0; i < 5; i++, gap -= number) printf("Number: "), scanf("%d", &number);
            puts(gap * gap <= 9 ? "Player 2 wins" : "Player 1 wins");
        }"""
    outcome = examined(write(tmp_path, {"a.c": code})).examination.criteria["outcome"]
    assert outcome.status == "needs_look"
    assert "wide characters" in outcome.reason


@pytest.mark.parametrize("statement", ["open('Rules.TXT')", "open('scores.txt', 'a')"])
def test_a_file_that_is_here_or_that_it_makes_excuses_nothing(tmp_path, statement):
    record = examined(write(tmp_path, {"a.py": statement + WRONG, "rules.txt": "Welcome"}))
    assert record.examination.criteria["outcome"].status == "fail"


@pytest.mark.parametrize("name", ["lab3.pdf", "lab3.docx", "screen.png", "lab3"])
def test_a_file_that_is_no_program_needs_a_look(tmp_path, name):
    record = examined(write(tmp_path, {name: b"\x89 a document"}))
    assert (statuses(record), record.is_provisional) == ({"needs_look"}, False)
    assert name in record.examination.criteria["runs"].reason


@pytest.mark.parametrize("folder", ["venv", ".venv", ".vscode", ".idea"])
def test_of_an_ides_own_folder_in_a_zip_only_the_source_at_its_top_is_taken(tmp_path, folder):
    files = {"a.py": RIGHT, "._a.py": "", "pyvenv.cfg": "", "Scripts/activate_this.py": "input()"}
    archive = zipped(tmp_path / "s1.zip", {f"{folder}/{name}": files[name] for name in files})
    record = examined(archive, allowance=Allowance(limits.MEGABYTE, files=1))
    assert statuses(record) == {"pass"}


def test_a_caller_may_set_the_limits_on_a_zip(tmp_path):
    archive = zipped(tmp_path / "s1.zip", {"a.py": RIGHT, "b.txt": "", "c.txt": ""})
    record = examined(archive, allowance=Allowance(limits.MEGABYTE, files=2))
    assert record.examination.criteria["runs"].reason == "It holds more than 1 MB or 2 files."


def test_a_first_try_that_does_not_compile_costs_nothing(tmp_path):
    files = {"lab3.py": RIGHT, "Untitled-1.py": RIGHT.replace("else", "")}
    assert statuses(examined(write(tmp_path, files))) == {"pass"}


def test_a_terms_work_is_marked_on_the_game(tmp_path):
    others = {f"lab{n}/main.py": f"print(int(input('Number? ')) * {n})" for n in range(60)}
    record = examined(write(tmp_path, {**others, "lab77/main.py": WRONG}))
    assert record.examination.criteria["outcome"].status == "fail"
    assert "The marks are for lab77/main.py" in record.examination.notes[0]


@pytest.mark.parametrize(
    "files",
    [
        {"lab.txt": f"Here is my answer to lab 3.\n{RIGHT}"},
        {"lab.ipynb": notebook("print(later)", f"later = 1{RIGHT}")},
    ],
    ids=["text around the code", "cells that were run in another order"],
)
def test_what_was_taken_out_of_a_wrapper_wrongly_costs_nothing(tmp_path, files):
    assert statuses(examined(write(tmp_path, files))) == {"needs_look"}


def test_a_fingerprint_is_what_release_1_1_made_it(tmp_path):
    folder = write(tmp_path / "s1", {"a.py": "input()", "data/b.txt": "b"})
    task = replace(
        TASK, rules=read_rules("target-sum", '{"tolerance": 2}'), python=Path(sys.executable)
    )
    assert task.fingerprint(Submission.at(folder)) == "b2fe9223c328a17e5332af4b5449ff38"
