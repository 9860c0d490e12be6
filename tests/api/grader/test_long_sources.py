"""Reading source takes time in step with its length. A pattern that did not would hang here."""

from contextlib import suppress

import pytest

from api.grader import launch, limits
from api.grader.errors import Unplayable
from api.grader.intake.submission import Submission
from api.grader.languages import LANGUAGES, c_compiling, data_files, javac, javascript, python
from api.grader.running.endings import ending
from tests.support.grader import needs_tools, write

pytestmark = needs_tools

STARTS = {
    "a.py": "input()\n",
    "A.java": "class A { public static void main(String[] a) {} }\n",
    "a.c": "int main() {}\n",
    "a.js": "prompt()\nimport",
    "a.txt": "",
}
QUICK = [("a.py", "a"), ("A.java", "\n"), ("a.txt", " "), ("a.c", "/* "), ("a.js", " ")]
OTHERS = {
    "a.py": ['\\"', 'f"{', "f'{\"{'", "import a;", "import a\nb%d\n", "'%d.txt', 'w'\n", "#"],
    "A.java": ['\\"', "'\\", "case ", "public static ", "catch (", "Set.of(", "new ", "{", "Math "],
    "a.c": [
        "char ",
        "typedef ",
        'scanf("%%s", &a%d);',
        "fflush(stdin);puts(a);",
        "a(",
        "#\n",
        'printf("%%ld%d',
        'scanf("%%ld",&%d',
    ],
    "a.js": ["from '.", "a"],
    "a.txt": ["a", "a=", "def a("],
}
SLOW = pytest.mark.slow(reason="reads a megabyte of source")


def megabyte_of(unit):
    units = range(limits.MEGABYTE // len(unit))
    return (
        "".join(unit % n for n in units)[: limits.MEGABYTE] if "%d" in unit else unit * len(units)
    )


@pytest.mark.parametrize(
    ("name", "unit"),
    [*QUICK, *(pytest.param(name, unit, marks=SLOW) for name in OTHERS for unit in OTHERS[name])],
)
def test_a_megabyte_of_one_thing_is_read(tmp_path, monkeypatch, name, unit):
    # The compilers have a time limit of their own.
    for module in (c_compiling, javac, javascript, python):
        monkeypatch.setattr(module, "compile_with", lambda *_: "")
    monkeypatch.setattr(javac, "_archive_options", lambda *_: [])
    monkeypatch.setattr(data_files, "_link", lambda *_: None)
    folder = write(tmp_path, {name: (STARTS[name] + megabyte_of(unit)).encode()})
    found = []
    with (
        launch.private_copy(Submission.at(folder), sandbox=True) as workspace,
        suppress(Unplayable),
    ):
        [program] = launch.find_programs(workspace, "morra").likely
        launch.build(workspace, program, limits.PATIENCE_SECONDS)
        found.append(program.main.path.name)
    assert found == ([] if name == "a.txt" else [name])


@pytest.mark.parametrize("unit", [" ", "\n", 'f"{', "Error ", "Error\n", " def a: "])
def test_so_are_the_last_words_of_a_run(unit):
    text = unit * (limits.OUTPUT_BYTES // len(unit))
    assert ending(text, 1, [each.errors for each in LANGUAGES]).output.stop == "exited"
