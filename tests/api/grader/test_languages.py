"""Each language's programs are found, built and started as students hand them in."""

import subprocess

import pytest

from api.grader.dialogue.program import Output
from api.grader.errors import Broken, Missing, Unsupported
from api.grader.intake.submission import Submission
from api.grader.launch import find_programs, prepare, private_copy
from tests.support.grader import needs_tools, write

pytestmark = needs_tools

# Each prints a title, sleeps for an hour, asks for a name and greets it.
GREETERS = {
    "Java in a package, renamed, beside a stale class and a test": {
        "p/src/ie/app/Game-1.java": """
            package ie.app;
            import java.util.concurrent.TimeUnit;
            public class Game {
                public static void main(String[] args) throws InterruptedException {
                    System.out.println("Title:");
                    Thread.sleep(1_800_000);
                    TimeUnit.MINUTES.sleep(30);
                    System.out.print("Name? ");
                    System.out.println(Words.hello(new java.util.Scanner(System.in).next()));
                }
            }""",
        "p/Words.java": """package ie.app;
            class Words { static String hello(String número) { return "Olá " + número; } }
            """.encode("cp1252"),
        "p/src/ie/app/Game.class": b"stale",
        "p/GameTest.java": "class GameTest { public static void main(String[] a) { System.in } }",
    },
    "Java with dialogs that have a frame for a parent": {
        "App.java": """
            import javax.swing.*;
            public class App {
                public static void main(String[] args) {
                    JFrame frame = new JFrame();
                    JOptionPane.showMessageDialog(frame, "<html><style>b{}</style><b>Title&#58;");
                    String name = JOptionPane.showInputDialog(frame.getContentPane(), "Name?");
                    JTextArea area = new JTextArea("Olá " + name);
                    JOptionPane.showMessageDialog(null, new JScrollPane(area));
                }
            }"""
    },
    "Python in colour, in two files, ending with a message": {
        "week 1/play.py": """
            import os, sys
            from time import sleep
            import words
            os.system("cls")
            print("\\033[1;31mTitle:\\033[0m")
            sleep(3600)
            sys.exit(words.hello(input("Name? ")))""",
        "week 1/words.py": "def hello(name):\n    return 'Olá ' + name".encode("utf-16"),
    },
    "Python as a package": {
        "project/game/__init__.py": "from .words import hello",
        "project/game/__main__.py": "from . import hello\nimport game\nhello()",
        "project/game/words.py": "def hello():\n print('Title:')\n print('Olá', input('Name? '))",
    },
    "Python with readline": {
        "a.py": "import readline\nprint('Title:')\nprint('Olá', input('Name? '))"
    },
    "C for Windows, in two files": {
        "main.c": """
            #include <stdio.h>
            #include <windows.h>
            #include "words.h"
            void main() {
                char name[20];
                puts("Title:");
                Sleep(3600000);
                printf("Name? ");
                scanf("%s", name);
                hello(name);
                system("pause");
            }""",
        "include/words.h": "void hello(char *name);",
        "words.c": '#include <stdio.h>\nvoid hello(char *name) { printf("Olá %s\\n", name); }',
    },
    "C++": {
        "game.cpp": """
            #include <iostream>
            #include <thread>
            using namespace std;
            int byte = numeric_limits<int>::max();  // C++17 took this name.
            int main() {
                byte = accumulate(&byte, &byte, 0);  // Its header is not included.
                std::string name;
                std::cout << "Title:" << std::endl;
                std::this_thread::sleep_for(std::chrono::hours(1));
                std::cout << "Name? ";
                std::cin >> name;
                std::cout << "Olá " << name;
            }"""
    },
    "JavaScript with readline and a timer": {
        "index.js": """
            const rl = require("readline").createInterface(process.stdin, process.stdout);
            console.log("Title:");
            setTimeout(() => rl.question("Name? ", (name) => {
                console.log("Olá " + name);
                rl.close();
            }), 3600000);"""
    },
    "JavaScript without the package that it prompts with": {
        "a.js": """
            const prompt = require("prompt-sync")({ sigint: true });
            console.log("Title:");
            console.log("Olá " + prompt("Name? "));"""
    },
    "JavaScript as a module": {
        "index.js": """
            import { createInterface } from "node:readline/promises";
            import { setTimeout } from "node:timers/promises";
            const rl = createInterface({ input: process.stdin, output: process.stdout });
            console.log("Title:");
            await setTimeout(3600000);
            console.log("Olá " + await rl.question("Name? "));
            rl.close();"""
    },
}


@pytest.mark.slow(reason="compiles C++ or Java")
@pytest.mark.parametrize("kind", GREETERS)
def test_a_program_is_answered_only_when_it_reads(tmp_path, kind):
    with prepare(write(tmp_path, GREETERS[kind])) as program, program.start() as run:
        assert (run.opening.text.rstrip(), run.opening.stop) == ("Title:\nName?", "waiting")
        last = run.answer("s1")
        assert (last.text.rstrip(), last.stop) == ("Olá s1", "exited")


def test_a_dialog_gives_its_choices(tmp_path):
    code = """
        import javax.swing.JOptionPane;
        class A { public static void main(String[] args) {
            String[] sides = {"Odds", "Evens"};
            int i = JOptionPane.showOptionDialog(null, "Side?", "Morra", 0, 3, null, sides, null);
            System.out.println(i + " " + JOptionPane.showConfirmDialog(null, "Sure?"));
        } }"""
    with prepare(write(tmp_path, {"A.java": code})) as program, program.start() as run:
        assert run.opening == Output("Morra\nSide?\n", "waiting", ("Odds", "Evens"))
        assert run.answer("Evens").choices == ("Yes", "No", "Cancel")
        assert run.answer("Cancel").text == "1 2\n"


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "import time\nwhile True: input(f'{int(time.time())} {int(time.time())}')"},
        {
            "a.c": """#include <stdio.h>
            #include <time.h>
            int main() { do printf("%ld %ld", time(0), time(0)); while (getchar()); }"""
        },
    ],
    ids=["Python", "C"],
)
def test_the_clock_differs_between_runs_and_moves_with_each_answer(tmp_path, files):
    with prepare(write(tmp_path, files)) as program:
        starts = set()
        for seed in range(3):
            with program.start(seed) as run:
                first, again = map(int, run.opening.text.split())
                assert again - first <= 1
                assert int(run.answer("").text.split()[0]) > again
                starts.add(first // 100)
    assert len(starts) > 1


@pytest.mark.parametrize(
    ("files", "kind", "words"),
    [
        (
            {"A.java": "class A { public static void main(String[] a) { Thread.sleep(1) } }"},
            Broken,
            "Thread.sleep(1)",
        ),
        ({"a.c": "int main() { return x; }"}, Broken, "a.c:1"),
        ({"a.py": "print(input("}, Broken, "SyntaxError"),
        ({"a.js": "let = = 1"}, Broken, "SyntaxError"),
        ({"empty.py": ""}, Broken, "no program"),
        ({"essay.pdf": "%PDF", "empty.py": ""}, Unsupported, "essay.pdf"),
        ({"morra": "print(input())"}, Unsupported, "morra"),
        ({"a.py": "print 'Hello'"}, Missing, "Python 2"),
        ({"a.py": "raw_input('Name?')"}, Missing, "Python 2"),
        ({"a.py": "import no_such_library as a; a.b"}, Missing, "library"),
        ({"a.js": "require('./players')"}, Missing, "`./players`, which was not handed in"),
        ({"a.js": "require('no-such-library')"}, Missing, "library"),
        ({"a.js": "require('readline-sync').keyInSelect([])"}, Missing, "keyInSelect"),
        ({"a.js": "document.write(1)"}, Missing, "browser"),
        ({"a.c": "#include <no_such.h>\nint main() { such(); }"}, Missing, "header"),
        ({"a.py": "import tkinter\ntkinter.Tk()"}, Unsupported, "windows"),
        ({"Game.cs": "class Game {}"}, Unsupported, "Game.cs"),
        ({"work.rar": "Rar!"}, Unsupported, "work.rar cannot be opened"),
        ({"work.zip": "not a zip"}, Unsupported, "work.zip cannot be opened"),
    ],
)
def test_only_the_students_own_fault_is_called_broken(tmp_path, files, kind, words):
    with pytest.raises(kind) as caught, prepare(write(tmp_path, files)) as program, program.start():
        pass
    said = f"{caught.value} {caught.value.output}"
    assert caught.type is kind
    assert words in said
    assert "/parlour-" not in said


@pytest.mark.parametrize(
    ("files", "mains"),
    [
        ({"game.py": "input()", "test_game.py": "import game"}, ["game.py"]),
        ({"main.py": "import game", "game.py": "input()"}, ["main.py"]),
        ({"game.py": "input()", "scratch.py": "print(1)", "old/game.py": "input(1)"}, ["game.py"]),
        ({"a/game.py": "input()", "b/game.py": "input()"}, ["a/game.py"]),
        ({"one.py": "input()", "two.py": "input('longer')"}, ["two.py", "one.py"]),
        ({"a.js": "prompt()", "node_modules/b/b.js": "process.stdin"}, ["a.js"]),
        ({"A.java": "class A { /* void main(String[] a) */ }", "b.py": "print()"}, ["b.py"]),
    ],
)
def test_the_programs_in_a_submission(tmp_path, files, mains):
    with private_copy(Submission.at(write(tmp_path, files)), sandbox=True) as workspace:
        found = find_programs(workspace).likely
    assert [str(candidate.main.path) for candidate in found] == mains


def test_no_files_name_is_an_option_in_the_command_for_a_marker(tmp_path):
    with prepare(write(tmp_path, {"-ox.c": "int main() {}"})) as program:
        assert program.how.manual_command.startswith("gcc ./-ox.c ")


def test_the_command_for_a_marker_starts_the_program(tmp_path):
    code = """package p;
        public class A { public static void main(String[] a) { System.out.print("hi"); } }"""
    with prepare(write(tmp_path, {"my work/A (1).java": code})) as program:
        printed = subprocess.check_output(
            program.how.manual_command, shell=True, cwd=program.workspace.source
        )
    assert printed == b"hi"
