"""Runs share a sandbox, and often a process, but none sees anything of another."""

import time

import pytest

from api.grader import limits
from api.grader.dialogue.program import END_OF_INPUT, OutOfTime
from api.grader.languages import java_hosting
from api.grader.launch import prepare
from tests.support.grader import needs_tools, write

pytestmark = needs_tools

# Each counts its starts in a variable, and does what it is told.
OBEDIENT = {
    "a.py": """
        import math, sys
        math.starts = getattr(math, "starts", 0) + 1
        print(math.starts, end="", flush=True)
        for line in sys.stdin:
            if line == "exit\\n": sys.exit(3)
            if line == "crash\\n": [][0]
            if line == "close\\n": sys.stdin.close(); sys.stdout.close(); break
            print(line, end="", flush=True)
        else: print("end")""",
    "a.c": r"""
        #include <stdio.h>
        #include <string.h>
        int starts; char line[9];
        int main() {
            for (printf("%d", ++starts); gets(line); puts(line)) {
                if (!strcmp(line, "exit")) return 3;
                if (!strcmp(line, "crash")) *(volatile int *) 0 = 0;
                if (!strcmp(line, "close")) return fclose(stdin) + fclose(stdout);
            }
            puts("end");
        }""",
    "a.js": """
        process.stdout.write(`${(globalThis.starts = (globalThis.starts ?? 0) + 1)}`);
        const lines = require("readline").createInterface(process.stdin, process.stdout);
        lines.on("close", () => console.log("end")).on("line", (line) => {
            if (line == "exit" || line == "close") process.exit(3);
            if (line == "crash") null.x;
            console.log(line);
        });""",
    "A.java": """
        class A { static int starts;
            public static void main(String[] a) {
                System.out.print(++starts);
                try (java.util.Scanner in = new java.util.Scanner(System.in)) {
                    while (in.hasNextLine()) {
                        String line = in.nextLine();
                        if (line.equals("exit")) System.exit(3);
                        if (line.equals("crash")) a[0] = "";
                        if (line.equals("close")) { System.out.close(); return; }
                        System.out.println(line);
                    }
                } catch (IllegalStateException closed) {
                } finally { System.out.println("end"); }
        } }""",
}


def replies(program, *answers):
    with program.start(1) as run:
        return [run.opening[:2], *(run.answer(answer)[:2] for answer in answers)]


@pytest.mark.parametrize("name", OBEDIENT)
def test_however_a_run_ends_the_next_starts_afresh_in_the_same_sandbox(tmp_path, name):
    opening, echo = ("1", "waiting"), ("hi\n", "waiting")
    with prepare(write(tmp_path, {name: OBEDIENT[name]})) as program:
        assert replies(program, "hi") == [opening, echo]
        host = program._host
        assert replies(program, "exit") == [opening, ("", "exited")]
        assert replies(program, "close") == [opening, ("", "exited")]
        assert replies(program, "hi", END_OF_INPUT) == [opening, echo, ("end\n", "exited")]
        _, (report, stop) = replies(program, "crash")
        assert stop == "crashed"
        assert replies(program, "hi") == [opening, echo]
        assert host
        assert program._host is host
    assert not [word for word in ("parlour", "sitecustomize", "reflect") if word in report]


PLAIN_JAVASCRIPT = """
    const lines = require("readline").createInterface(process.stdin, process.stdout);
    starts = typeof starts == "undefined" ? require("./count").starts++ : "left";
    const later = async () => process.exit(4);
    const acts = {
        exit() { setTimeout(() => console.log("too late")); process.exit(3); },
        caught() { try { process.exit(3); } catch { console.log("too late"); } },
        later() { later(); console.log("too late"); },
        close() { lines.close(); setTimeout(() => console.log(Date.now()), 60000); },
        crash() { null.x; },
        dialog() { lines.close(); while (true) console.log(prompt("Number?")); },
        draw() { console.log(Math.random()); },
    };
    lines.on("close", () => console.log("end")).on("line", (line) => acts[line]());
    process.stdout.write(`${starts}`);"""


@pytest.mark.parametrize("sandbox", [True, False])
def test_runs_that_share_a_node_are_as_those_that_do_not(tmp_path, sandbox):
    games = [["draw"], ["exit"], ["close"], ["dialog", "7"], ["draw", END_OF_INPUT]]
    games += [["caught"], ["later"], ["draw"]]
    seen, hosts = [], []
    for extra in ("", "// globalThis"):
        files = {"a.js": PLAIN_JAVASCRIPT, "count.js": f"exports.starts = 1; {extra}"}
        with prepare(write(tmp_path, files), sandbox=sandbox) as program:
            seen.append([replies(program, *answers) for answers in games])
            assert replies(program, "crash")[1][1] == "crashed"
            for answers in games[:4]:
                replies(program, *answers)
                hosts.append(program._host)
            assert (program.how.host[0] == "sh") == bool(extra)
    assert seen[0] == seen[1]
    assert hosts[0]
    assert hosts[0] is hosts[3]


@pytest.mark.parametrize("sandbox", [True, False])
def test_each_run_starts_from_the_files_as_handed_in(tmp_path, sandbox):
    code = """
        import os
        print(open("scores.txt").read(), *sorted(os.listdir("saved")))
        open(input(), "w").write("old")"""
    files = {"a.py": code, "scores.txt": "new", "saved/game": ""}
    with prepare(write(tmp_path, files), sandbox=sandbox) as program:
        for name in ("scores.txt", "saved/another", "/dev/null"):
            assert replies(program, name)[0] == ("new game\n", "waiting")


@pytest.mark.parametrize(
    "act",
    [
        "open('/tmp/left', 'w')",
        "open('/dev/shm/left', 'w')",
        "os.fork() or signal.pause()",
        "tty.setraw(0)",
        "os.set_blocking(0, False)",
    ],
)
def test_nothing_else_is_left_for_the_next_run(tmp_path, act):
    code = f"""
        import glob, os, signal, termios, tty
        print(glob.glob("/tmp/left") + glob.glob("/dev/shm/*"), len(glob.glob("/proc/[0-9]*")))
        print(termios.tcgetattr(0), os.get_blocking(0))
        os.read(0, 1)
        {act}"""
    with prepare(write(tmp_path, {"a.py": code})) as program:
        assert replies(program, "more than it reads") == replies(program, "")


def test_a_module_of_its_own_comes_before_the_standard_one(tmp_path):
    files = {"a.py": "import random\ninput()", "random.py": "print('Mine')"}
    with prepare(write(tmp_path, files)) as program:
        assert replies(program) == replies(program) == [("Mine\n", "waiting")]


def test_java_that_could_reach_the_next_run_gets_a_jvm_for_each(tmp_path):
    code = """class A { public static void main(String[] a) {
        System.out.print(System.getProperty("left") + " " + (Math.random() < 1));
        System.setProperty("left", "something");
        System.exit(0); } }"""
    with prepare(write(tmp_path, {"A.java": code})) as program:
        assert replies(program) == replies(program) == [("null true", "exited")]


@pytest.mark.parametrize(
    ("names", "code", "is_plain"),
    [
        (b"java/util/Scanner Ljava/lang/String; java/io/FileWriter", "Map<String, Hand>", True),
        (b"java/lang/Thread", "", False),
        (b"java/util/Timer", "", False),
        (b"java/util/concurrent/Executors", "", False),
        (b"javax/swing/SwingUtilities", "", False),
        (b"java/util/Locale setDefault", "", False),
        (b"", "catch (final Throwable t)", False),
        (b"", "Map<Hand, String>", False),
    ],
)
def test_which_java_is_plain(tmp_path, names, code, is_plain):
    assert java_hosting.is_plain(write(tmp_path, {"A.class": names}), code, {"Hand"}) == is_plain


def test_play_ends_when_the_jobs_time_is_up_even_within_a_wait(tmp_path):
    with prepare(write(tmp_path, {"a.py": "input()\nwhile True: pass"})) as program:
        with program.start() as run:
            program.workspace.deadline = time.monotonic() + 0.1
            with pytest.raises(OutOfTime):
                run.answer("")
        with pytest.raises(OutOfTime), program.start():
            pass


def test_so_does_that_of_a_program_which_is_a_little_slow_at_every_answer(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCES_IN_ALL", 0.02)
    code = "while True:\n    sum(range(10**6))\n    input()"
    with prepare(write(tmp_path, {"a.py": code})) as program, pytest.raises(OutOfTime):
        replies(program, *[""] * 1000)
