"""The terminal, the limits and the sandbox. Each probe touches only what its test has made."""

import os
import re
import socket
import uuid
from contextlib import contextmanager

import psutil
import pytest

from api.grader import limits
from api.grader.errors import Missing, Unsupported
from api.grader.launch import prepare
from api.grader.running import terminal
from tests.support.grader import needs_tools, write
from tests.support.processes import wait_until

pytestmark = needs_tools


@pytest.fixture
def start(tmp_path):
    @contextmanager
    def started(code, name="main.py", **options):
        folder = write(tmp_path / "submission", {name: code})
        with prepare(folder, **options) as program, program.start() as run:
            yield run

    return started


@pytest.fixture
def outcome(start):
    """What a Python statement raises in the sandbox."""

    def attempt(statement):
        code = (
            f"try:\n    {statement}\n    print('done')\nexcept OSError as error:\n    print(error)"
        )
        with start(f"import os, socket\n{code}\ninput()") as run:
            return run.opening.text.strip()

    return attempt


@pytest.mark.parametrize("sandbox", [True, False])
def test_each_answer_gets_all_of_its_own_reply(start, sandbox):
    code = "while True:\n    n = int(input('? '))\n    for _ in range(n % 7): print(str(n) * 999)"
    with start(code, sandbox=sandbox) as run:
        for n in range(1000):
            assert run.answer(str(n)).text == f"{str(n) * 999}\n" * (n % 7) + "? "


def test_node_is_not_waiting_while_a_thread_works_on_its_reply(start):
    code = """
        require("readline").createInterface(process.stdin, process.stdout).on("line", (line) =>
            require("crypto").pbkdf2("", "", 20000, 8, "sha256", () => console.log(line + "!")));"""
    with start(code, "a.js") as run:
        assert [run.answer(str(n)).text for n in range(30)] == [f"{n}!\n" for n in range(30)]


def test_where_reads_cannot_be_seen_stillness_serves(start, monkeypatch):
    monkeypatch.setattr(terminal, "can_see_reads", lambda: False)
    code = "print('Title:')\nsum(range(10**7))\nprint(input('Name? ') * 2)"
    with start(code, sandbox=False) as run:
        assert run.opening[:2] == ("Title:\nName? ", "waiting")
        assert run.answer("ab")[:2] == ("abab\n", "exited")


@pytest.mark.parametrize(
    ("name", "code", "stop", "cause"),
    [
        ("a.py", "1 / 0", "crashed", "ZeroDivisionError"),
        ("a.js", "null.x", "crashed", "TypeError"),
        ("a.js", "throw 'no'", "crashed", "crashed"),
        ("a.c", "int main() { return *(volatile int *) 0; }", "crashed", "segmentation fault"),
        (
            "A.java",
            "class A { public static void main(String[] a) { a[1] = null; } }",
            "crashed",
            "ArrayIndex",
        ),
        ("a.c", "int main() { return 3; }", "exited", ""),
        ("a.c", "int main() { return 139; }", "exited", ""),
        ("a.py", "while True: pass", "hung", "still busy"),
        ("a.py", "import threading\nthreading.Event().wait()", "idle", "not seen to read"),
        ("a.py", "while True: print('x' * 99)", "over_limit", "seems to loop for ever"),
    ],
)
def test_why_a_program_stopped(start, name, code, stop, cause):
    with start(code, name, patience=1 if stop in ("hung", "idle") else 10) as run:
        assert run.opening.stop == stop
        assert cause in run.opening.cause


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("held = b'x' * 150_000_000", "more than 100 MB of memory"),
        ("held = bytearray(3_000_000_000)", "ran out of memory"),
        ("for _ in range(40): os.fork() or signal.pause()", "more than 32 processes"),
        ("for n in range(200): open(str(n), 'wb').write(bytes(2**20))", "128 MB of files"),
    ],
)
def test_a_limit_stops_it(start, monkeypatch, code, cause):
    if "150" in code:
        monkeypatch.setattr(limits, "MEMORY_BYTES", 100 * limits.MEGABYTE)
    with start(f"import os, signal\n{code}\nsignal.pause()") as run:
        assert run.opening.stop == "over_limit"
        assert cause in run.opening.cause


def test_so_does_the_memory_of_node_which_has_no_limit_of_its_own(start, monkeypatch):
    monkeypatch.setattr(limits, "MEMORY_BYTES", 150 * limits.MEGABYTE)
    with start("for (const held = []; ; ) held.push({ a: [1.5] });", "a.js") as run:
        assert (run.opening.stop, "memory" in run.opening.cause) == ("over_limit", True)


def test_so_does_a_full_folder_whose_error_it_ignores(start):
    code = """#include <stdio.h>
        char block[1 << 20], name[9];
        int main() { for (; *name < 'z'; name[0]++) for (name[1] = 'a'; name[1] < 'c'; name[1]++)
            if (*name >= '0') fwrite(block, sizeof block, 1, fopen(name, "w"));
        getchar(); }"""
    with start(code, "a.c") as run:
        assert (run.opening.stop, run.opening.cause) == (
            "over_limit",
            "It wrote more than 128 MB of files.",
        )


@pytest.mark.parametrize(
    ("name", "code", "doubt"),
    [
        ("a.py", "[][0]", ""),
        ("a.py", "int('y')", ""),
        ("a.py", "1 + 'a'", ""),
        ("a.py", "totl", ""),
        ("a.py", "import os; os.startfile('a')", "startfile"),
        ("a.py", "import os; os.environ['APPDATA']", "APPDATA"),
        ("a.py", "open('C:/Users/s1/scores.txt')", "FileNotFoundError"),
        ("a.py", "import no_such_library as a; a.b", "needs `no_such_library`"),
        ("a.js", "null.x", ""),
        ("a.js", "[].laterMethod()", "laterMethod"),
        ("a.c", "*(volatile int *) 0 = 1;", ""),
        ("a.c", 'fgetc(fopen("D:/a.txt", "r"));', "fopen"),
        ("a.c", "abort();", "an abort"),
        ("A.java", 'Integer.parseInt("y");', ""),
        ("A.java", 'new java.io.FileReader("D:/a.txt");', "FileNotFoundException"),
    ],
)
def test_a_crash_is_in_doubt_unless_it_would_happen_anywhere(start, name, code, doubt):
    after_an_answer = {
        "a.py": "input()\n%s",
        "a.js": "require('prompt-sync')()();\n%s",
        "a.c": "#include <stdio.h>\nint main() { getchar(); %s }",
        "A.java": "class A { public static void main(String[] a) throws Exception "
        "{ System.in.read(); %s } }",
    }
    with start(after_an_answer[name] % code, name) as run:
        output = run.answer("")
    assert (output.stop, bool(output.doubt)) == ("crashed", bool(doubt))
    assert doubt in output.doubt


def test_a_program_that_stays_idle_is_given_up_on(start):
    code = '#include <stdio.h>\nint main() { printf("Hi"); getchar(); pause(); }'
    with start(code, "a.c", patience=0.5) as run:
        assert [run.answer("").stop, run.answer("").stop] == ["idle", "idle"]
        with pytest.raises(Unsupported, match="not seen to read") as caught:
            run.answer("")
    assert caught.value.output == "Hi"


def test_it_cannot_see_or_change_the_markers_files(tmp_path, outcome):
    neighbour = write(tmp_path, {"other/main.py": "theirs"}) / "other/main.py"
    assert "No such file" in outcome(f"open({str(neighbour)!r})")
    assert "No such file" in outcome(f"open({__file__!r})")
    assert "No such file" in outcome(f"open({str(tmp_path / 'planted')!r}, 'w')")
    assert "Read-only" in outcome("open(os.environ['PARLOUR_CLOCK'], 'w')")
    assert "Read-only" in outcome("open('../cache/planted', 'w')")
    assert outcome("open('main.py', 'w')") == "done"
    assert (tmp_path / "submission/main.py").read_text().startswith("import")


def test_nor_can_its_compiler(tmp_path):
    header = write(tmp_path, {"secret.h": "int secret;"}) / "secret.h"
    folder = write(
        tmp_path / "submission", {"a.c": f'#include "{header}"\nint main() {{ secret++; }}'}
    )
    with pytest.raises(Missing, match="not handed in"), prepare(folder):
        pass


def test_a_link_does_not_bring_a_file_in(tmp_path, outcome):
    write(tmp_path, {"secret.txt": "secret", "submission/data.txt": "own"})
    (tmp_path / "submission/link.txt").symlink_to(tmp_path / "secret.txt")
    assert outcome("open('data.txt')") == "done"
    assert "No such file" in outcome("open('link.txt')")


def test_it_has_an_ordinary_user_and_machine(start):
    code = """
        import getpass, multiprocessing, os, pathlib, pwd, socket
        multiprocessing.Lock()
        pathlib.Path.home().joinpath("scores.txt").touch()
        print(getpass.getuser(), os.getlogin(), pwd.getpwuid(os.getuid()).pw_name, os.getuid())
        print(socket.gethostbyname(socket.gethostname()))"""
    with start(code) as run:
        assert run.opening.text == "student student student 1000\n127.0.0.1\n"


def test_it_has_no_capabilities(start):
    with start("print(open('/proc/self/status').read())") as run:
        held = dict(re.findall(r"(Cap\w+):\s+(\w+)", run.opening.text))
    assert {int(held[kind], 16) for kind in ("CapEff", "CapPrm", "CapBnd")} == {0}


def test_it_has_no_network(outcome):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        assert "refused" in outcome(f"socket.create_connection({address})")
        socket.create_connection(address).close()


def test_it_is_not_given_the_markers_environment(start, monkeypatch):
    monkeypatch.setenv("MARKERS_OWN", "value")
    with start("import os\nprint(os.environ.get('MARKERS_OWN'))") as run:
        assert run.opening.text == "None\n"


def test_no_process_is_left_behind(start):
    mark = uuid.uuid4().hex
    child = f"[sys.executable, '-c', 'import select; select.select([], [], [], 60)', '{mark}']"
    code = f"import subprocess, sys\nsubprocess.Popen({child}, start_new_session=True)\ninput()"
    with start(code):
        family = psutil.Process(os.getpid()).children(recursive=True)
        [stray] = [process for process in family if mark in process.cmdline()]
    wait_until(lambda: not stray.is_running() or stray.status() == psutil.STATUS_ZOMBIE, 30)
